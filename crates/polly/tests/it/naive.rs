//! A packer that shares nothing with the library. It turns cells by their centres in space, with sines
//! and cosines, and tries every placement in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_3};

use polly::{Cell, Lattice, Packing};

pub type Cells = BTreeSet<Cell>;
/// Each copy of a piece, by the piece's index and its cells.
pub type Solution = BTreeSet<(usize, Cells)>;

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    pub cells: Cells,
    pub least: usize,
    pub most: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub lattice: Lattice,
    pub flips: bool,
    pub board: Cells,
    /// Some of the board's cells.
    pub optional: Cells,
    pub pieces: Vec<Piece>,
}

/// A cell in space.
#[derive(Clone, Copy)]
struct Spot {
    centre: [f64; 3],
    points_down: bool,
}

/// A reflection or none, and then some turns, each in the plane of two axes.
struct Turn {
    mirrors: bool,
    planes: Vec<(usize, usize)>,
}

impl Problem {
    /// Every packing, unless there are more than `most`.
    pub fn solutions(&self, most: usize) -> Option<BTreeSet<Solution>> {
        let of_piece = |piece| self.placements(piece).into_iter().map(move |cells| (piece, cells));
        let placements: Vec<(usize, Cells)> = (0..self.pieces.len()).flat_map(of_piece).collect();
        let mut found = BTreeSet::new();
        self.extend(&placements, self.board.clone(), &mut Vec::new(), &mut found, most);
        (found.len() <= most).then_some(found)
    }

    fn extend(
        &self,
        placements: &[(usize, Cells)],
        mut open: Cells,
        chosen: &mut Vec<(usize, Cells)>,
        found: &mut BTreeSet<Solution>,
        most: usize,
    ) {
        let used =
            |chosen: &[(usize, Cells)], piece| chosen.iter().filter(|it| it.0 == piece).count();
        let lacking = |(index, piece): (usize, &Piece)| {
            piece.least.saturating_sub(used(chosen, index)) * piece.cells.len()
        };
        if found.len() > most
            || self.pieces.iter().enumerate().map(lacking).sum::<usize>() > open.len()
        {
            return;
        }
        let Some(&first) = open.first() else {
            found.insert(chosen.iter().cloned().collect());
            return;
        };
        for (piece, cells) in placements.iter().filter(|(_, cells)| cells.contains(&first)) {
            let has_room = self.pieces[*piece].most.is_none_or(|most| used(chosen, *piece) < most);
            if has_room && cells.is_subset(&open) {
                chosen.push((*piece, cells.clone()));
                self.extend(placements, &open - cells, chosen, found, most);
                chosen.pop();
            }
        }
        if self.optional.contains(&first) {
            open.remove(&first);
            self.extend(placements, open, chosen, found, most);
        }
    }

    pub fn placements(&self, piece: usize) -> BTreeSet<Cells> {
        let turns = self.turns().into_iter().filter(|turn| self.flips || !turn.mirrors);
        let images =
            turns.flat_map(|turn| self.images(&self.pieces[piece].cells, &turn, &self.board));
        images.map(|image| image.into_values().collect()).collect()
    }

    /// For each of `solutions`, the least of its images.
    pub fn classes<'s>(&self, solutions: impl IntoIterator<Item = &'s Solution>) -> Vec<Solution> {
        let mut symmetries = Vec::new();
        for turn in self.turns() {
            let keeps_optional = |cells: &BTreeMap<Cell, Cell>| {
                self.optional.iter().all(|it| self.optional.contains(&cells[it]))
            };
            let cells =
                self.images(&self.board, &turn, &self.board).into_iter().find(keeps_optional);
            let pieces: Option<Vec<usize>> = (0..self.pieces.len())
                .map(|piece| {
                    if turn.mirrors && !self.flips {
                        self.mirror_partner(piece)
                    } else {
                        Some(piece)
                    }
                })
                .collect();
            symmetries.extend(cells.zip(pieces));
        }
        let least_image = |solution: &Solution| {
            let image = |(cells, pieces): &(BTreeMap<Cell, Cell>, Vec<usize>)| -> Solution {
                solution
                    .iter()
                    .map(|(piece, own)| (pieces[*piece], own.iter().map(|it| cells[it]).collect()))
                    .collect()
            };
            symmetries.iter().map(image).min().unwrap()
        };
        solutions.into_iter().map(least_image).collect()
    }

    pub fn solution_of(&self, packing: &Packing<'_>) -> Solution {
        let index = |name| self.pieces.iter().position(|piece| piece.name == name).unwrap();
        packing.pieces().map(|(name, cells)| (index(name), cells.collect())).collect()
    }

    /// The piece that has the same rank among the mirror images of this one as it has among its own kind.
    fn mirror_partner(&self, index: usize) -> Option<usize> {
        let piece = &self.pieces[index];
        let alike = |mirrors: bool| -> Vec<usize> {
            let is_alike = |other: &Piece| {
                let mut turns = self.turns().into_iter().filter(|turn| turn.mirrors == mirrors);
                (other.least, other.most, other.cells.len())
                    == (piece.least, piece.most, piece.cells.len())
                    && turns.any(|turn| !self.images(&piece.cells, &turn, &other.cells).is_empty())
            };
            (0..self.pieces.len()).filter(|&other| is_alike(&self.pieces[other])).collect()
        };
        let rank = alike(false).iter().position(|&other| other == index)?;
        alike(true).get(rank).copied()
    }

    /// Each way to lay `cells` within `target` after `turn`, as where each goes.
    fn images(&self, cells: &Cells, turn: &Turn, target: &Cells) -> Vec<BTreeMap<Cell, Cell>> {
        let key =
            |spot: Spot| (spot.centre.map(|at| (at * 100.0).round() as i64), spot.points_down);
        let by_key: BTreeMap<_, Cell> =
            target.iter().map(|&cell| (key(self.spot(cell)), cell)).collect();
        let turned: Vec<Spot> =
            cells.iter().map(|&cell| self.turned(self.spot(cell), turn)).collect();
        let at_anchor = |&anchor: &Cell| {
            let shifted = |spot: &Spot| Spot {
                centre: [0, 1, 2].map(|axis| {
                    spot.centre[axis] - turned[0].centre[axis] + self.spot(anchor).centre[axis]
                }),
                ..*spot
            };
            cells
                .iter()
                .zip(&turned)
                .map(|(&cell, spot)| Some((cell, *by_key.get(&key(shifted(spot)))?)))
                .collect()
        };
        target.iter().filter_map(at_anchor).collect()
    }

    fn spot(&self, cell: Cell) -> Spot {
        let [x, y, z] = [cell.column, cell.row, cell.layer].map(f64::from);
        let points_down = self.lattice == Lattice::Triangle && (cell.row + cell.column) % 2 != 0;
        let centre = match self.lattice {
            Lattice::Hex => [x, y * 3_f64.sqrt(), 0.0],
            Lattice::Triangle if points_down => [x, (y + 1.0 / 3.0) * 3_f64.sqrt(), 0.0],
            Lattice::Triangle => [x, (y + 2.0 / 3.0) * 3_f64.sqrt(), 0.0],
            _ => [x, y, z],
        };
        Spot { centre, points_down }
    }

    fn turned(&self, mut spot: Spot, turn: &Turn) -> Spot {
        let is_square = matches!(self.lattice, Lattice::Square | Lattice::Cube);
        let (sine, cosine) = if is_square { FRAC_PI_2 } else { FRAC_PI_3 }.sin_cos();
        if turn.mirrors {
            spot.centre[0] = -spot.centre[0];
        }
        for &(a, b) in &turn.planes {
            let old = spot.centre;
            spot.centre[a] = cosine * old[a] - sine * old[b];
            spot.centre[b] = sine * old[a] + cosine * old[b];
            spot.points_down ^= self.lattice == Lattice::Triangle;
        }
        spot
    }

    fn turns(&self) -> Vec<Turn> {
        let spins = if matches!(self.lattice, Lattice::Square | Lattice::Cube) { 4 } else { 6 };
        // These bring each face of a cube to the top.
        let tilts = [(1, 2, 0), (1, 2, 1), (1, 2, 2), (1, 2, 3), (0, 2, 1), (0, 2, 3)];
        let tilts = if self.lattice == Lattice::Cube { &tilts[..] } else { &tilts[..1] };
        let mut turns = Vec::new();
        for mirrors in [false, true] {
            for &(a, b, times) in tilts {
                for spin in 0..spins {
                    turns.push(Turn {
                        mirrors,
                        planes: [vec![(a, b); times], vec![(0, 1); spin]].concat(),
                    });
                }
            }
        }
        turns
    }
}
