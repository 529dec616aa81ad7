//! The record for a puzzle that has no other.

use serde::Serialize;

use crate::error::Error;
use crate::page::Page;
use crate::record::{Record, Status};

/// In text, this stands for the solutions of a puzzle that has none.
pub(super) const NO_SOLUTION: &str = "none";

/// Keeps the place of a puzzle that has nothing else to print, among the answers to others.
#[derive(Debug, Serialize)]
pub struct Unanswered {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    line: usize,
    #[serde(skip)]
    is_block: bool,
    #[serde(skip)]
    is_comment: bool,
}

impl Unanswered {
    /// For the puzzle on `line`, which has no solution.
    pub fn none(line: usize) -> Self {
        Self { status: NO_SOLUTION, error: None, line, is_block: true, is_comment: false }
    }

    /// For one that was refused. `is_block` says whether the other answers are blocks of lines.
    pub fn invalid(line: usize, error: &Error, is_block: bool) -> Self {
        Self { status: "invalid", error: Some(error.summary()), line, is_block, is_comment: false }
    }

    /// Makes its text a comment, so that the puzzles round it can still be read.
    #[must_use]
    pub fn among_puzzles(self) -> Self {
        Self { is_comment: true, ..self }
    }
}

impl Record for Unanswered {
    fn write_text(&self, page: &mut Page<'_>) {
        if self.is_comment {
            page.write("# ");
        }
        match &self.error {
            Some(error) => page.line(&format!("{}\tline {}: {error}", self.status, self.line)),
            None => page.line(self.status),
        }
    }

    fn is_block(&self) -> bool {
        self.is_block
    }

    fn status(&self) -> Status {
        if self.error.is_some() { Status::Invalid } else { Status::NoSolution }
    }
}
