//! What a request yields.

use serde::Serialize;

use crate::page::{Layout, Page};

/// What a record says of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// All is well.
    Solved,
    /// It has no solution, or several where one was expected, or the answer to it is not right.
    NoSolution,
    /// It could not be read, or is past a limit.
    Invalid,
}

/// One result. It serializes as the tool's JSON, whose fields are kept from release to release.
pub trait Record: Serialize {
    /// Writes it for a person, in whole lines.
    fn write_text(&self, page: &mut Page<'_>);

    /// Whether its text may take several lines, so that a blank line is to part it from others.
    fn is_block(&self) -> bool {
        true
    }

    /// What it says of its puzzle.
    fn status(&self) -> Status {
        Status::Solved
    }

    /// What a person should be told beside it, in any format, such as "no solution".
    fn remark(&self) -> Option<String> {
        None
    }

    /// Its text, with no styles.
    fn to_text(&self) -> String {
        let mut buffer = Vec::new();
        self.write_text(&mut Page::new(&mut buffer, Layout::PLAIN));
        String::from_utf8(buffer).expect("a page holds UTF-8")
    }
}
