//! The figures of a packing, a board and its pieces.

use super::figure::{Figure, Fill, Patch};
use super::labels::labels;
use super::neighbours::Neighbours;
use super::tint::{Tint, tints};
use crate::lattice::{Frame, Shape};
use crate::model::{CellId, Copies, Need, Packing, Piece, Puzzle};

impl Packing<'_> {
    /// Each piece in colour, with an outline and its character. The figure's `desc` element holds the
    /// picture in characters.
    pub fn figure(&self) -> Figure {
        let Puzzle { lattice, board, pieces, .. } = self.puzzle;
        let neighbours = Neighbours::new(self);
        let looks = labels(&neighbours).into_iter().zip(tints(&neighbours));
        let mut patches =
            vec![blank(self.puzzle, Fill::Optional, |id| neighbours.owners[id.index()].is_none())];
        for (placement, (label, tint)) in self.placements.iter().zip(looks) {
            patches.push(Patch {
                cells: placement.cells.iter().map(|&id| board.cell(id)).collect(),
                fill: Fill::Tinted(tint),
                label: label.to_string(),
                title: Some(pieces[placement.piece].name.clone()),
            });
        }
        Figure::new(*lattice, &patches).described(&self.to_string())
    }
}

impl Puzzle {
    /// The empty board. Cells that may stay empty have a dashed outline.
    pub fn board_figure(&self) -> Figure {
        let optional = blank(self, Fill::Optional, |id| self.board.need(id) == Need::Optional);
        let required = blank(self, Fill::Blank, |id| self.board.need(id) == Need::Required);
        Figure::new(self.lattice, &[Patch { label: "?".to_owned(), ..optional }, required])
    }

    /// Each piece at the board's scale, above its name and its copies.
    pub fn piece_figures(&self) -> impl Iterator<Item = Figure> {
        self.pieces.iter().enumerate().map(|(index, piece)| {
            let orientations = piece.shape.orientations(self.lattice, false);
            let in_corner = orientations.iter().map(|shape: &Shape| shape.in_corner(self.lattice));
            let flattest = in_corner.min_by_key(|cells| Frame::around(cells.iter().copied()));
            let patch = Patch {
                cells: flattest.unwrap_or_default(),
                fill: Fill::Tinted(Tint::of_piece(index)),
                label: String::new(),
                title: None,
            };
            Figure::new(self.lattice, &[patch]).captioned(&caption(piece))
        })
    }
}

/// The cells of the board that are `chosen`, with nothing written in them.
fn blank(puzzle: &Puzzle, fill: Fill, chosen: impl Fn(CellId) -> bool) -> Patch {
    let cells = puzzle.board.ids().filter(|&id| chosen(id)).map(|id| puzzle.board.cell(id));
    Patch { cells: cells.collect(), fill, label: String::new(), title: None }
}

fn caption(Piece { name, copies, .. }: &Piece) -> String {
    match *copies {
        Copies::ONE => name.clone(),
        Copies { most: None, .. } => format!("{name}, any number"),
        Copies { least, .. } if copies.is_exact() => format!("{name} × {least}"),
        Copies { least, most: Some(most) } => format!("{name} × {least} to {most}"),
    }
}
