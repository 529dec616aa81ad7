//! Commands that answer each record of a collection with one line.

use serde::Serialize;
use suds::ReadError;

use super::prepare::Prepared;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};

/// A command for a collection of any length, which a front end hands it a chunk at a time.
pub trait Bulk {
    /// What it says of a puzzle.
    type Answer: Record;

    /// So many classic puzzles make a chunk of a few milliseconds' work.
    const CHUNK: usize;
    /// So many at once are worth starting threads for, as more are likely to follow.
    const MANY: usize;

    /// Hands `each` a line for every record, in order. It fails only if it is stopped.
    fn run(
        &self,
        records: &[suds::Record],
        host: &impl Host,
        each: impl FnMut(Line<Self::Answer>),
    ) -> Result<(), Error>;
}

/// Roughly the work in a record, counted in classic puzzles.
pub fn weight(record: &suds::Record) -> usize {
    /// A larger grid can take as long as a whole chunk of classic ones.
    const LARGEST_SMALL: usize = 12;
    /// Without the kernel, a puzzle takes tens of times as long.
    const WITHOUT_KERNEL: usize = 32;

    match &record.puzzle {
        Ok(puzzle) if puzzle.givens().size() > LARGEST_SMALL => Prepared::TOGETHER,
        Ok(puzzle) if !puzzle.is_classic() => WITHOUT_KERNEL,
        _ => 1,
    }
}

/// The line for one record.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Line<A> {
    /// It is a puzzle, and this is its answer.
    Answer(A),
    /// It is not.
    Invalid(Invalid),
}

/// A record that could not be read, or is past a limit.
#[derive(Debug, Serialize)]
#[serde(tag = "status", rename = "invalid")]
pub struct Invalid {
    /// Where it is, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub error: String,
}

impl<A> From<&ReadError> for Line<A> {
    fn from(error: &ReadError) -> Self {
        let message = error.diagnostic().message();
        Self::Invalid(Invalid { line: error.line(), error: message.to_owned() })
    }
}

impl<A: Record> Record for Line<A> {
    fn write_text(&self, page: &mut Page<'_>) {
        match self {
            Self::Answer(answer) => answer.write_text(page),
            Self::Invalid(Invalid { line, error }) => {
                page.line(&format!("invalid\tline {line}: {error}"));
            }
        }
    }

    fn is_block(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        match self {
            Self::Answer(answer) => answer.status(),
            Self::Invalid(_) => Status::Invalid,
        }
    }
}
