//! The board's picture in characters, with something written in each cell. Layers stand side by side.

use std::fmt;
use std::ops::Range;

use super::labels::labels;
use super::neighbours::Neighbours;
use super::tint::{Tint, tints};
use crate::lattice::{Cell, Lattice};
use crate::model::{CellId, Need, Packing, Puzzle};

/// How a packing is set out in characters. The default is the board's own picture, with no colour.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Lettering {
    /// Whether a space follows each square, which makes it about as wide as it is tall.
    pub is_spaced: bool,
    /// Whether pieces come with their tints.
    pub is_tinted: bool,
    /// Layers that would make a line longer than this go below the others, after a line `--`.
    pub width: Option<usize>,
}

impl Packing<'_> {
    /// Hands `write` its picture bit by bit, in whole lines. Each cell of a piece is one bit.
    pub fn write(&self, lettering: Lettering, mut write: impl FnMut(&str, Option<Tint>)) {
        let neighbours = Neighbours::new(self);
        let labels = labels(&neighbours);
        let tints = if lettering.is_tinted { tints(&neighbours) } else { Vec::new() };
        let fill = |id: CellId, text: &mut String| {
            let Some(owner) = neighbours.owners[id.index()] else {
                text.push(if self.puzzle.board.need(id) == Need::Optional { '?' } else { '#' });
                return None;
            };
            text.push(labels[owner]);
            tints.get(owner).copied()
        };
        // A character is about as wide as a triangle of its height is.
        let is_spaced = lettering.is_spaced && self.puzzle.lattice != Lattice::Triangle;
        Chart::new(self.puzzle, 1, is_spaced).write(lettering.width, fill, &mut write);
    }
}

impl fmt::Display for Packing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut picture = String::new();
        self.write(Lettering::default(), |text, _| picture.push_str(text));
        f.write_str(&picture)
    }
}

/// The board's picture, with one of `marks` in each cell. They are ASCII, and in reading order.
pub(crate) fn chart_of_marks(puzzle: &Puzzle, marks: &[String]) -> String {
    /// Most terminals are at least so wide.
    const WIDTH: usize = 80;
    let widest = marks.iter().map(String::len).max().unwrap_or_default();
    let fill = |id: CellId, text: &mut String| {
        text.push_str(&format!("{:>widest$}", marks[id.index()]));
        None
    };
    let mut picture = String::new();
    Chart::new(puzzle, widest, true)
        .write(Some(WIDTH), fill, &mut |text, _| picture.push_str(text));
    picture
}

struct Chart<'c> {
    puzzle: &'c Puzzle,
    /// The characters of what is written in a cell, and the spaces after them.
    mark_width: usize,
    gap: String,
}

impl<'c> Chart<'c> {
    fn new(puzzle: &'c Puzzle, mark_width: usize, is_spaced: bool) -> Self {
        let spaces = match puzzle.lattice {
            // A row of hexagons is shifted by half of one, so each takes an even width.
            Lattice::Hex => 2 - mark_width % 2,
            _ => usize::from(is_spaced),
        };
        Self { puzzle, mark_width, gap: " ".repeat(spaces) }
    }

    /// `fill` appends what is written in a cell, and gives its tint.
    fn write(
        &self,
        width: Option<usize>,
        fill: impl Fn(CellId, &mut String) -> Option<Tint>,
        write: &mut impl FnMut(&str, Option<Tint>),
    ) {
        let frame = self.puzzle.board.frame();
        let bar = format!("|{}", self.gap);
        let layer_width = frame.columns * (self.mark_width + self.gap.len()) + bar.len();
        let abreast = width.map_or(frame.layers, |width| (width / layer_width).max(1));
        for first in (0..frame.layers).step_by(abreast) {
            if first > 0 {
                write("--\n", None);
            }
            let layers = first as i32..frame.layers.min(first + abreast) as i32;
            for row in 0..frame.rows as i32 {
                for layer in layers.clone() {
                    if layer > layers.start {
                        write(&bar, None);
                    }
                    self.write_row(layer, row, layer + 1 == layers.end, &fill, write);
                }
                write("\n", None);
            }
        }
    }

    fn write_row(
        &self,
        layer: i32,
        row: i32,
        ends_line: bool,
        fill: impl Fn(CellId, &mut String) -> Option<Tint>,
        write: &mut impl FnMut(&str, Option<Tint>),
    ) {
        let columns = self.columns(row);
        // Only a row of hexagons starts past column 0, and each of them is two columns wide.
        write(&" ".repeat(columns.start as usize * (self.mark_width + self.gap.len()) / 2), None);
        let mut text = String::new();
        for column in columns.clone().step_by(self.stride()) {
            text.clear();
            let tint = match self.puzzle.board.id(Cell { layer, row, column }) {
                Some(id) => fill(id, &mut text),
                None => {
                    text.extend(std::iter::repeat_n(' ', self.mark_width - 1).chain(['.']));
                    None
                }
            };
            let is_last = ends_line && column + 1 == columns.end;
            if tint.is_some() || !is_last {
                text.push_str(&self.gap);
            }
            write(&text, tint);
        }
    }

    /// The columns that are shown of `row`. There is always one, since a blank line ends a picture.
    fn columns(&self, row: i32) -> Range<i32> {
        let board = &self.puzzle.board;
        let all = 0..board.frame().columns as i32;
        if self.puzzle.lattice != Lattice::Hex {
            return all;
        }
        let mut filled = all.filter(|&column| board.id(Cell::flat(row, column)).is_some());
        let first = filled.next().unwrap_or_default();
        first..filled.next_back().unwrap_or(first) + 1
    }

    /// The columns from one cell of a row to the next.
    fn stride(&self) -> usize {
        if self.puzzle.lattice == Lattice::Hex { 2 } else { 1 }
    }
}
