//! Reads a text whose format is not known.

use super::document::Document;
use super::table;
use crate::diagnostic::Diagnostic;

impl<'t> Document<'t> {
    /// Reads Knuth's format or a 0/1 table. A text that is valid both ways is Knuth's format.
    pub fn parse(text: &'t str) -> Result<Self, Diagnostic> {
        match Self::parse_knuth(text) {
            Err(_) if table::looks_like_one(text) => Self::parse_table(text),
            result => result,
        }
    }
}
