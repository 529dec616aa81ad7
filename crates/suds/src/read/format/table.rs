//! Tables with a puzzle in each row, whose header matters: it names a column of rules, or one of
//! answers that are asked for. The rows of any other table are read as lines with fields.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::value::{Content, Value};
use crate::read::line::fields::SHORTEST_PUZZLE;
use crate::read::settings::Purpose;
use crate::read::sheet::roles::Role;
use crate::text::{CSV_DELIMITERS, is_digit_or_dot};

/// A longer line is no header. This bounds the work on a long line.
const LONGEST_HEADER: usize = 1 << 16;
/// It starts each line of a table in Markdown, and parts the fields.
const BAR: u8 = b'|';

pub(super) struct Table {
    /// The role of each column.
    pub roles: Vec<Role>,
    pub delimiter: u8,
    parser: Reader,
}

/// A field of a row.
pub(super) struct Field {
    place: Range<usize>,
    pub text: String,
}

impl Table {
    /// The table that starts with this line, if it is such a header.
    pub fn headed_by(line: &str, purpose: Purpose) -> Option<Self> {
        let bytes = line.as_bytes();
        if bytes.len() > LONGEST_HEADER || !bytes.iter().any(u8::is_ascii_alphabetic) {
            return None;
        }
        let delimiters = if bytes.starts_with(&[BAR]) { &[BAR] } else { CSV_DELIMITERS };
        let delimiter = *delimiters.iter().find(|delimiter| bytes.contains(delimiter))?;
        let mut runs = bytes.split(|&c| !is_digit_or_dot(c));
        if bytes.contains(&b':') || runs.any(|run| run.len() >= SHORTEST_PUZZLE) {
            return None;
        }
        // A name is a word or two. More are prose, whose commas part no fields.
        let role = |name: &str| match name.split_whitespace().nth(2) {
            Some(_) => Role::Other,
            None => Role::of(name),
        };
        let roles: Vec<Role> = line.split(char::from(delimiter)).map(role).collect();
        let matters = |role: &Role| match role {
            Role::Rule(_) | Role::BoxSide(_) => purpose != Purpose::Answers,
            Role::Answer(_) => purpose != Purpose::Puzzles,
            _ => false,
        };
        if !roles.iter().any(matters) {
            return None;
        }
        Some(Self { roles, delimiter, parser: ReaderBuilder::new().delimiter(delimiter).build() })
    }

    /// Whether a line is the dashes below a header in Markdown.
    pub fn is_rule(&self, line: &str) -> bool {
        self.delimiter == BAR && line.contains('-') && line.bytes().all(|c| b"|:- ".contains(&c))
    }

    /// The fields of the row that `text` is, or `None` if a quoted field goes on to the next line.
    pub fn row(&mut self, text: &str) -> Option<Vec<Field>> {
        self.parser.reset();
        let mut unquoted = vec![0; text.len()];
        let mut fields = Vec::new();
        let mut start = 0;
        while start < text.len() {
            let (result, read, written) =
                self.parser.read_field(&text.as_bytes()[start..], &mut unquoted);
            let ReadFieldResult::Field { record_end } = result else { return None };
            let text = String::from_utf8_lossy(&unquoted[..written]).into_owned();
            fields.push(Field { place: start..start + read - 1, text });
            if record_end {
                return Some(fields);
            }
            start += read;
        }
        None
    }
}

impl Value for Field {
    fn place(&self) -> Range<usize> {
        self.place.clone()
    }

    fn open(&self) -> Content<'_, Self> {
        Content::Text(self.text.as_str().into())
    }
}
