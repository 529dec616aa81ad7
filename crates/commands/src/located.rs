//! A record, with the place of its puzzle in a stream.

use serde::Serialize;

use crate::page::Page;
use crate::record::{Record, Status};

/// Its JSON is that of the record, with one more field.
#[derive(Debug, Serialize)]
pub struct Located<R> {
    /// What is said of the puzzle.
    #[serde(flatten)]
    pub record: R,
    /// Where the puzzle starts in its file, from 1.
    pub line: usize,
}

impl<R: Record> Record for Located<R> {
    fn write_text(&self, page: &mut Page<'_>) {
        self.record.write_text(page);
    }

    fn is_block(&self) -> bool {
        self.record.is_block()
    }

    fn status(&self) -> Status {
        self.record.status()
    }

    fn remark(&self) -> Option<String> {
        self.record.remark()
    }
}
