//! What a booklet must know of a puzzle, beyond the puzzle itself.

use crate::generate::Level;
use crate::record::Status;

/// A puzzle's answer and level, or why it has neither.
#[derive(Clone, Debug)]
pub enum Grade<S> {
    /// It has one solution.
    Unique {
        /// That solution.
        solution: S,
        /// A puzzle that is too large to reason about has none.
        level: Option<Level>,
    },
    /// It has several, so any one of them would mislead whoever marks it.
    Multiple,
    /// It has no solution.
    None,
}

impl<S> Grade<S> {
    /// What it says of its puzzle.
    pub fn status(&self) -> Status {
        if matches!(self, Self::None) { Status::NoSolution } else { Status::Solved }
    }

    /// What the maker of a booklet should be told of the puzzle with this `number`.
    pub fn remark(&self, number: usize) -> Option<String> {
        let lacks_answer = self.solution().is_none();
        let fault = self.label().filter(|_| lacks_answer)?;
        Some(format!("puzzle {number} has {fault}, so it is drawn with no level and no answer"))
    }

    pub(crate) fn solution(&self) -> Option<&S> {
        match self {
            Self::Unique { solution, .. } => Some(solution),
            Self::Multiple | Self::None => None,
        }
    }

    /// What stands beside the puzzle's number.
    pub(crate) fn label(&self) -> Option<&'static str> {
        match self {
            Self::Unique { level, .. } => level.map(Level::name),
            Self::Multiple => Some("several solutions"),
            Self::None => Some("no solution"),
        }
    }

    /// `name`, and then the label.
    pub(crate) fn caption(&self, name: &str) -> String {
        match self.label() {
            Some(label) => format!("{name} · {label}"),
            None => name.to_owned(),
        }
    }

    /// The heading of the puzzle with this `number`, in HTML.
    pub(crate) fn heading(&self, number: usize) -> String {
        let label = self.label().unwrap_or_default();
        format!("<h3>Puzzle {number} <span class=\"level\">{label}</span></h3>\n")
    }

    /// What stands in the place of an answer that there is not, in HTML.
    pub(crate) fn in_place_of_answer(&self) -> String {
        format!("<p>This puzzle has {}.</p>\n", self.label().unwrap_or_default())
    }
}
