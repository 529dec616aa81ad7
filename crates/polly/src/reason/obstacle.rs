//! The reasons why a puzzle may have no packing, and where each is looked for.

use std::collections::BTreeMap;
use std::fmt;

use dlx_core::Certificate;

use super::area::Mismatch;
use super::colouring::Colouring;
use super::patterns;
use super::wording::Wording;
use crate::draw::{Figure, Fill, Patch, chart_of_marks};
use crate::encode::Cover;
use crate::lattice::Cell;
use crate::model::words::place;
use crate::model::{CellId, Puzzle};

/// The 1s of the matrix that may be read in trying familiar patterns, which takes a tenth of a second.
const MOST_ONES_READ: usize = 30_000_000;

/// Why a puzzle has no packing. It prints as the words that follow "no solution:", which may run to
/// several lines, and refer to its [`picture`](Self::picture).
#[derive(Clone, Debug)]
pub struct Obstacle<'p> {
    puzzle: &'p Puzzle,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Area(Mismatch),
    /// The piece with this index must be used, and fits nowhere.
    Piece(usize),
    /// These must be filled, and no placement covers them.
    Cells(Vec<CellId>),
    Colouring(Colouring),
}

impl Puzzle {
    /// The obstacle, if no choice of pieces has an area that suits the board.
    pub fn area_obstacle(&self) -> Option<Obstacle<'_>> {
        Mismatch::find(self).map(|mismatch| Obstacle { puzzle: self, kind: Kind::Area(mismatch) })
    }
}

impl<'p> Cover<'p> {
    /// The obstacle, if a piece that must be used fits nowhere, or nothing can cover a cell that must be
    /// filled.
    pub fn fit_obstacle(&self) -> Option<Obstacle<'p>> {
        let puzzle = self.puzzle;
        let is_misfit = |&piece: &usize| {
            puzzle.pieces[piece].copies.least > 0 && self.placements.rows_of(piece).is_empty()
        };
        let kind = (0..puzzle.pieces.len()).find(is_misfit).map(Kind::Piece);
        kind.or_else(|| self.bare_cells().map(Kind::Cells)).map(|kind| Obstacle { puzzle, kind })
    }

    /// Looks for a colouring of the board that rules out every packing. It tries chessboards, stripes and
    /// the like, and then asks for a `certificate` of the matrix, to take the weights from that.
    pub fn colouring_obstacle(
        &self,
        certificate: impl FnOnce() -> Option<Certificate>,
    ) -> Option<Obstacle<'p>> {
        let board = &self.puzzle.board;
        let test = |weights| Colouring::test(self, weights);
        let ones: usize = (0..self.matrix().rows()).map(|row| self.matrix().row(row).count()).sum();
        let affordable = patterns::familiar(board).take(MOST_ONES_READ / (ones + board.size()));
        // A difference of two colours that has the wrong remainder is easier to check as a count of one.
        let is_plain =
            |it: &Colouring| it.modulus == 0 || it.weights.iter().all(|&weight| weight >= 0);
        let mut colouring = affordable.filter_map(test).find(is_plain);
        if colouring.is_none() {
            let suggestions = patterns::of_certificate(self, &certificate()?);
            colouring = suggestions.into_iter().filter_map(test).find(is_plain);
        }
        Some(Obstacle { puzzle: self.puzzle, kind: Kind::Colouring(colouring?) })
    }

    fn bare_cells(&self) -> Option<Vec<CellId>> {
        let board = &self.puzzle.board;
        let mut is_covered = vec![false; board.size()];
        for id in (0..self.matrix().rows()).flat_map(|row| self.cells_of(row)) {
            is_covered[id.index()] = true;
        }
        let bare: Vec<CellId> = board.required().filter(|id| !is_covered[id.index()]).collect();
        (!bare.is_empty()).then_some(bare)
    }
}

impl Obstacle<'_> {
    /// What kind it is: `area`, `piece`, `cell` or `colouring`. Later releases may add others.
    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::Area(_) => "area",
            Kind::Piece(_) => "piece",
            Kind::Cells(_) => "cell",
            Kind::Colouring(_) => "colouring",
        }
    }

    /// The cells that it is about, each with its weight. A cell that nothing can cover weighs 1.
    pub fn weights(&self) -> impl Iterator<Item = (Cell, i64)> {
        let board = &self.puzzle.board;
        let cells = board.ids().map(|id| (board.cell(id), self.weight(id)));
        cells.filter(|&(_, weight)| weight != 0)
    }

    /// For a colouring, 0 if the pieces cannot cover enough weight. With any other number, the weight that
    /// they cover leaves the wrong remainder.
    pub fn modulus(&self) -> Option<u64> {
        match &self.kind {
            Kind::Colouring(colouring) => Some(colouring.modulus.unsigned_abs()),
            _ => None,
        }
    }

    /// The board in characters, with the marks that the words refer to, if they refer to any.
    pub fn picture(&self) -> Option<String> {
        Some(chart_of_marks(self.puzzle, &self.marks()?))
    }

    /// The same, drawn. Cells that weigh more than 0 are shaded.
    pub fn figure(&self) -> Option<Figure> {
        let board = &self.puzzle.board;
        let mut patches: BTreeMap<i64, Patch> = BTreeMap::new();
        for (id, label) in board.ids().zip(self.marks()?) {
            let weight = self.weight(id);
            let fill = if weight > 0 { Fill::Shaded } else { Fill::Blank };
            let patch = patches.entry(weight).or_insert(Patch {
                cells: Vec::new(),
                fill,
                label,
                title: None,
            });
            patch.cells.push(board.cell(id));
        }
        Some(Figure::new(self.puzzle.lattice, &patches.into_values().collect::<Vec<_>>()))
    }

    fn weight(&self, id: CellId) -> i64 {
        match &self.kind {
            Kind::Area(_) | Kind::Piece(_) => 0,
            Kind::Cells(cells) => cells.binary_search(&id).is_ok().into(),
            Kind::Colouring(colouring) => colouring.weights[id.index()],
        }
    }

    /// What is written in each cell of the board.
    fn marks(&self) -> Option<Vec<String>> {
        let weights = self.puzzle.board.ids().map(|id| self.weight(id));
        match &self.kind {
            Kind::Area(_) | Kind::Piece(_) => None,
            Kind::Cells(_) => {
                Some(weights.map(|weight| if weight > 0 { "X" } else { "-" }.to_owned()).collect())
            }
            Kind::Colouring(colouring) => {
                let wording = Wording::new(self.puzzle, colouring);
                Some(weights.map(|weight| wording.mark(weight)).collect())
            }
        }
    }
}

impl fmt::Display for Obstacle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { lattice, board, pieces, .. } = self.puzzle;
        match &self.kind {
            Kind::Area(mismatch) => f.write_str(&mismatch.sentence()),
            Kind::Piece(piece) => write!(f, "`{}` fits nowhere on the board", pieces[*piece].name),
            Kind::Cells(cells) => match cells[..] {
                [only] => write!(
                    f,
                    "no piece can cover {}, which is marked X",
                    place(*lattice, board.cell(only))
                ),
                _ => write!(f, "no piece can cover any of the {} cells marked X", cells.len()),
            },
            Kind::Colouring(colouring) => {
                f.write_str(&Wording::new(self.puzzle, colouring).argument())
            }
        }
    }
}
