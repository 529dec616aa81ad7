//! Says how hard a puzzle is.

use grizzly::Puzzle;
use serde::Serialize;

use super::grade::level_of;
use super::remarks::SEE_TRANSLATE;
use super::solver::solver;
use crate::error::Error;
use crate::generate::Level;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::one_field;

/// Asks for a puzzle's level.
#[derive(Clone, Copy, Debug)]
pub struct Rate;

/// How hard one is.
#[derive(Debug, Serialize)]
pub struct Rated {
    /// `unique`, `multiple` or `none`.
    status: &'static str,
    /// Only a unique puzzle has one.
    level: Option<&'static str>,
    rows: usize,
    columns: usize,
    /// A puzzle is too long to repeat on its line, so this stands for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(skip)]
    has_sentences: bool,
}

impl Request<Puzzle> for Rate {
    type Record<'p> = Rated;

    fn run(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Rated, Error> {
        let rating = solver(host.settings()).rate(puzzle)?;
        Ok(Rated {
            status: rating.verdict.name(),
            level: rating.level.and_then(level_of).map(Level::name),
            rows: puzzle.symbols().len(),
            columns: puzzle.positions(),
            source: None,
            has_sentences: puzzle.has_sentences(),
        })
    }
}

impl Rated {
    /// Says where the puzzle is, such as `book.gr:12`.
    #[must_use]
    pub fn with_source(self, source: &str) -> Self {
        Self { source: Some(source.to_owned()), ..self }
    }
}

impl Record for Rated {
    fn write_text(&self, page: &mut Page<'_>) {
        let Self { status, level, rows, columns, source, .. } = self;
        page.write(&format!("{}\t{rows}x{columns}", level.unwrap_or(status)));
        if let Some(source) = source {
            page.write(&format!("\t{}", one_field(source)));
        }
        page.write("\n");
    }

    fn is_block(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        if self.level.is_some() { Status::Solved } else { Status::NoSolution }
    }

    fn remark(&self) -> Option<String> {
        let is_in_doubt = self.has_sentences && self.level.is_none();
        is_in_doubt.then(|| SEE_TRANSLATE.to_owned())
    }
}
