//! Reads a problem.

use dlx_core::Document;

use crate::error::Error;

/// The format of a problem's text.
#[derive(Clone, Copy, Debug, Default)]
pub enum Syntax {
    /// Knuth's format if it is valid as that, and else a table.
    #[default]
    Auto,
    /// Knuth's DLX format.
    Knuth,
    /// A table of 0s and 1s.
    Table,
}

impl Syntax {
    /// Reads `text` in this format.
    pub fn read(self, text: &str) -> Result<Document<'_>, Error> {
        let document = match self {
            Self::Auto => Document::parse(text),
            Self::Knuth => Document::parse_knuth(text),
            Self::Table => Document::parse_table(text),
        };
        Ok(document?)
    }
}
