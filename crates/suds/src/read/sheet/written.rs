//! A puzzle as it is written.

use super::rule_lines::RuleLines;
use super::walls::Walls;
use crate::model::{Grid, Notes};
use crate::text::{Line, ReadError};

/// A puzzle whose rules are not yet built.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    /// The line where it starts.
    pub line: usize,
    pub givens: Grid,
    pub notes: Notes,
    pub rules: RuleLines,
    pub walls: Walls,
}

impl Sheet {
    /// A sheet with nothing but givens.
    pub fn new(line: usize, givens: Grid) -> Self {
        Self {
            line,
            givens,
            notes: Notes::default(),
            rules: RuleLines::default(),
            walls: Walls::Usual,
        }
    }

    pub fn is_full(&self) -> bool {
        self.givens.is_full()
    }

    /// An error that has the sheet's first line for its place, but no text to point into.
    pub fn error(&self, message: &str) -> ReadError {
        Line::new(self.line, "").whole().error(message)
    }
}
