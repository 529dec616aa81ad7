//! Every way to lay each piece on the board. They are numbered as the matrix's rows are.

use std::cmp::Reverse;
use std::ops::Range;

use dlx_core::Diagnostic;

use crate::lattice::{Shape, Step};
use crate::model::limits::{MAX_PLACED_CELLS, MAX_PLACEMENTS};
use crate::model::{Board, CellId, Piece, Placement, Puzzle};

/// A piece, turned one way.
pub(crate) struct Orientation {
    pub piece: usize,
    pub shape: Shape,
    /// Its placements, in the order of their anchors.
    pub rows: Range<usize>,
}

pub(crate) struct Placements {
    /// Those of each piece together, in the order of their shapes.
    pub orientations: Vec<Orientation>,
    /// For each piece, where its own are among those.
    by_piece: Vec<Range<usize>>,
    /// For each row, the cell of the board that the first cell of its shape lies on.
    anchors: Vec<CellId>,
}

impl Placements {
    /// Fails if there are too many. Each takes only its anchor, so that is soon known.
    pub fn find(puzzle: &Puzzle) -> Result<Self, Diagnostic> {
        let Puzzle { lattice, board, .. } = puzzle;
        let mut orientations = Vec::new();
        let mut anchors = Vec::new();
        let mut placed_cells = 0;
        let mut by_piece = vec![0..0; puzzle.pieces.len()];
        for (index, shapes) in awkward_first(puzzle) {
            by_piece[index] = orientations.len()..orientations.len() + shapes.len();
            for shape in shapes {
                let first_row = anchors.len();
                let points_down = lattice.points_down(shape.cells()[0]);
                for anchor in board.ids() {
                    let faces_alike = lattice.points_down(board.cell(anchor)) == points_down;
                    // The cells furthest from the anchor are the likeliest to be off the board.
                    if faces_alike && laid(&shape, anchor, board).rev().all(|id| id.is_some()) {
                        anchors.push(anchor);
                        placed_cells += shape.size();
                    }
                    if anchors.len() > MAX_PLACEMENTS || placed_cells > MAX_PLACED_CELLS {
                        return Err(too_many());
                    }
                }
                orientations.push(Orientation {
                    piece: index,
                    shape,
                    rows: first_row..anchors.len(),
                });
            }
        }
        Ok(Self { orientations, by_piece, anchors })
    }

    /// The indices of the orientations of `piece`.
    pub fn orientations_of(&self, piece: usize) -> Range<usize> {
        self.by_piece[piece].clone()
    }

    /// The rows that place `piece`.
    pub fn rows_of(&self, piece: usize) -> Range<usize> {
        let Range { start, end } = self.orientations_of(piece);
        self.orientations[start].rows.start..self.orientations[end - 1].rows.end
    }

    /// The cells that `row` covers, in reading order.
    pub fn cells(&self, row: usize, board: &Board) -> impl Iterator<Item = CellId> {
        laid(&self.orientation(row).shape, self.anchors[row], board).flatten()
    }

    /// The cell that `row` covers with the cell of its shape that has this `index`.
    pub fn cell(&self, row: usize, shape: &Shape, index: usize, board: &Board) -> CellId {
        let id = laid(shape, self.anchors[row], board).nth(index).flatten();
        id.expect("a placement is on the board")
    }

    pub fn placement(&self, row: usize, board: &Board) -> Placement {
        Placement { piece: self.orientation(row).piece, cells: self.cells(row, board).collect() }
    }

    /// The row that lays `orientation` at `anchor`, if it fits there.
    pub fn row(&self, orientation: &Orientation, anchor: CellId) -> Option<usize> {
        let index = self.anchors[orientation.rows.clone()].binary_search(&anchor).ok()?;
        Some(orientation.rows.start + index)
    }

    fn orientation(&self, row: usize) -> &Orientation {
        &self.orientations[self.orientations.partition_point(|it| it.rows.end <= row)]
    }
}

/// Each piece's index and orientations. Those with the longest edge and the fewest ways to turn come first.
///
/// A search tries rows in order, so it keeps the compact pieces for the last gaps, which they are far likelier to fit.
fn awkward_first(puzzle: &Puzzle) -> Vec<(usize, Vec<Shape>)> {
    let turned = |piece: &Piece| piece.shape.orientations(puzzle.lattice, puzzle.flips);
    let mut pieces: Vec<(usize, Vec<Shape>)> =
        puzzle.pieces.iter().map(turned).enumerate().collect();
    pieces.sort_by_cached_key(|(_, shapes)| {
        (Reverse(shapes[0].perimeter(puzzle.lattice)), shapes.len())
    });
    pieces
}

/// What each cell of `shape` lies on, when its first is at `anchor`.
fn laid(
    shape: &Shape,
    anchor: CellId,
    board: &Board,
) -> impl DoubleEndedIterator<Item = Option<CellId>> {
    let step = Step::between(shape.cells()[0], board.cell(anchor));
    shape.cells().iter().map(move |&cell| board.id(cell + step))
}

fn too_many() -> Diagnostic {
    let help = format!(
        "the limit is {MAX_PLACEMENTS} ways to place a piece, with {MAX_PLACED_CELLS} cells among them"
    );
    Diagnostic::new(0..0, "this puzzle is too large to compile").with_help(help)
}
