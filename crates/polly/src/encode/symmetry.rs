//! The motions that take the board to itself and the pieces to themselves, as permutations of the rows.

use std::collections::BTreeMap;

use super::placements::{Orientation, Placements};
use crate::lattice::{Cell, Motion, Shape, Step};
use crate::model::{CellId, Copies, Puzzle};

/// A few permutations whose products are all the puzzle's symmetries.
pub(super) fn generators(puzzle: &Puzzle, placements: &Placements) -> Vec<Vec<usize>> {
    let lattice = puzzle.lattice;
    let unmoved: Vec<usize> = (0..puzzle.pieces.len()).collect();
    let mirrored =
        if puzzle.flips { Some(unmoved.clone()) } else { mirror_partners(puzzle, placements) };
    let mut group = Group::default();
    let mut generators = Vec::new();
    for motion in lattice.motions() {
        let pieces = if lattice.is_reflection(motion) { mirrored.as_ref() } else { Some(&unmoved) };
        if !group.motions.contains(&motion)
            && let Some(pieces) = pieces
            && let Some(cells) = moved_cells(puzzle, motion)
        {
            generators.push(Symmetry { puzzle, motion, cells, pieces }.moved_rows(placements));
            group.add_generator(motion);
        }
    }
    generators
}

/// The piece that each becomes in a mirror, if each has one with as many copies.
///
/// Pieces that are alike but for their names are paired in order, so two reflections undo each other.
fn mirror_partners(puzzle: &Puzzle, placements: &Placements) -> Option<Vec<usize>> {
    let mut alike: BTreeMap<(Shape, Copies), Vec<usize>> = BTreeMap::new();
    for (index, piece) in puzzle.pieces.iter().enumerate() {
        let canonical = &placements.orientations[placements.orientations_of(index).start].shape;
        alike.entry((canonical.clone(), piece.copies)).or_default().push(index);
    }
    let mut partners = vec![0; puzzle.pieces.len()];
    for ((shape, copies), pieces) in &alike {
        let image = shape.mirrored(puzzle.lattice).canonical(puzzle.lattice, false);
        let images = alike.get(&(image, *copies)).filter(|images| images.len() == pieces.len())?;
        for (&piece, &image) in pieces.iter().zip(images) {
            partners[piece] = image;
        }
    }
    Some(partners)
}

/// Where each cell goes, if `motion` and then some translation take the board to itself.
fn moved_cells(puzzle: &Puzzle, motion: Motion) -> Option<Vec<CellId>> {
    let Puzzle { lattice, board, .. } = puzzle;
    let moved: Vec<Cell> = board.ids().map(|id| lattice.moved(board.cell(id), motion)).collect();
    let first_moved = *moved.iter().min()?;
    let first = board.cell(board.ids().next()?);
    if lattice.points_down(first_moved) != lattice.points_down(first) {
        return None;
    }
    let step = Step::between(first_moved, first);
    let image = |(id, cell): (CellId, Cell)| {
        board.id(cell + step).filter(|&image| board.need(image) == board.need(id))
    };
    board.ids().zip(moved).map(image).collect()
}

/// A motion of the puzzle, with where it takes each cell and each piece.
struct Symmetry<'s> {
    puzzle: &'s Puzzle,
    motion: Motion,
    cells: Vec<CellId>,
    pieces: &'s [usize],
}

impl Symmetry<'_> {
    /// Shapes are compared once for each orientation. Each of its rows then needs only its new anchor.
    fn moved_rows(&self, placements: &Placements) -> Vec<usize> {
        let Puzzle { lattice, board, .. } = self.puzzle;
        let mut images = Vec::new();
        for Orientation { piece, shape, rows } in &placements.orientations {
            let moved_shape = shape.moved(*lattice, self.motion);
            let candidates =
                &placements.orientations[placements.orientations_of(self.pieces[*piece])];
            let image = candidates.iter().find(|candidate| candidate.shape == moved_shape);
            let image = image.expect("a symmetry takes pieces to pieces");
            let moved = |&index: &usize| lattice.moved(shape.cells()[index], self.motion);
            let becomes_anchor = (0..shape.size()).min_by_key(moved).unwrap_or_default();
            images.extend(rows.clone().map(|row| {
                let anchor = self.cells[placements.cell(row, shape, becomes_anchor, board).index()];
                placements.row(image, anchor).expect("a symmetry takes the board to itself")
            }));
        }
        images
    }
}

/// The products of some motions.
struct Group {
    generators: Vec<Motion>,
    motions: Vec<Motion>,
}

impl Default for Group {
    fn default() -> Self {
        Self { generators: Vec::new(), motions: vec![Motion::IDENTITY] }
    }
}

impl Group {
    fn add_generator(&mut self, generator: Motion) {
        self.generators.push(generator);
        let mut done = 0;
        while let Some(&motion) = self.motions.get(done) {
            for generator in &self.generators {
                let product = generator.after(motion);
                if !self.motions.contains(&product) {
                    self.motions.push(product);
                }
            }
            done += 1;
        }
    }
}
