//! A grid as text, and the record of one solution.

use serde::Serialize;
use suds::{Grid, Ink, Puzzle};

use super::json;
use crate::page::{Page, Style};
use crate::record::Record;

/// How a grid is written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A line for each row.
    #[default]
    Grid,
    /// The whole grid on one line.
    Line,
    /// A drawing, with lines round the boxes.
    Boxed,
}

impl Format {
    /// Whether a grid takes several lines.
    pub fn is_block(self) -> bool {
        self != Self::Line
    }

    /// Writes `grid`, which is some state of `puzzle`.
    pub(super) fn write(self, puzzle: &Puzzle, grid: &Grid, page: &mut Page<'_>) {
        match self {
            Self::Grid => page.display(grid),
            Self::Line => {
                grid.write_line(page.buffer());
                page.write("\n");
            }
            Self::Boxed => puzzle.draw(grid, |text, ink| page.styled(text, style(ink))),
        }
    }
}

pub(super) fn style(ink: Ink) -> Style {
    match ink {
        Ink::Frame | Ink::Candidate => Style::Faint,
        Ink::Given => Style::Strong,
        Ink::Pattern => Style::Marked,
        Ink::Eliminated => Style::Struck,
        Ink::Extra => Style::Odd,
        Ink::Off => Style::Denied,
        _ => Style::Found,
    }
}

/// One solution of a puzzle.
#[derive(Debug, Serialize)]
pub struct Solution<'p> {
    /// The full grid.
    #[serde(rename = "solution", serialize_with = "json::grid")]
    pub grid: Grid,
    #[serde(skip)]
    pub(super) puzzle: &'p Puzzle,
    #[serde(skip)]
    pub(super) format: Format,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<usize>,
}

impl Record for Solution<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        self.format.write(self.puzzle, &self.grid, page);
    }

    fn is_block(&self) -> bool {
        self.format.is_block()
    }
}
