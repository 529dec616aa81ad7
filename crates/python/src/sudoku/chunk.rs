//! Cuts a collection of sudokus into chunks of work for threads.

use std::ops::Range;

use commands::input::{check_plain, read_text};
use commands::sudoku::Reading;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyString};
use suds::{Puzzle, Reader, Record};

use crate::errors::refused;
use crate::text::Text;

/// A collection as the package gives it.
#[derive(FromPyObject)]
pub enum Collection {
    /// An item for each puzzle, and a function that gives the text of one that is no string.
    Texts(Py<PyList>, Py<PyAny>),
    /// The side of a grid, and the digits of one after another, with 0 for a blank.
    Digits(usize, PyBackedBytes),
    File(Py<Text>),
}

/// The puzzles that have not been handed out yet.
pub(super) enum Unread {
    Texts { items: Py<PyList>, to_text: Py<PyAny> },
    Digits { side: usize, digits: PyBackedBytes },
    Records(std::vec::IntoIter<Record>),
}

/// Some puzzles, copied out of Python so that any thread can read them.
pub(super) enum Chunk {
    /// Each text stops at its place in `ends`.
    Texts {
        texts: String,
        ends: Vec<usize>,
    },
    Digits {
        side: usize,
        digits: Vec<u8>,
    },
    Records(Vec<Record>),
}

impl Unread {
    /// A file is read at once, since only that shows where its puzzles start.
    pub fn new(collection: Collection, reading: &Reading) -> Self {
        match collection {
            Collection::Texts(items, to_text) => Self::Texts { items, to_text },
            Collection::Digits(side, digits) => Self::Digits { side, digits },
            Collection::File(text) => {
                let records = reading.reader().streaming().read(&text.get().input.text);
                Self::Records(records.into_iter())
            }
        }
    }

    /// The number of puzzles, before any is handed out.
    pub fn total(&self) -> usize {
        match self {
            Self::Texts { items, .. } => Python::attach(|py| items.bind(py).len()),
            Self::Digits { side, digits } => digits.len() / (side * side),
            Self::Records(records) => records.len(),
        }
    }

    /// The next puzzles, which are those from `start` up to `end`.
    pub fn take(&mut self, start: usize, end: usize) -> PyResult<Chunk> {
        Ok(match self {
            Self::Texts { items, to_text } => {
                Python::attach(|py| copy_texts(items.bind(py), start..end, to_text.bind(py)))?
            }
            Self::Digits { side, digits } => {
                let cells = *side * *side;
                Chunk::Digits { side: *side, digits: digits[start * cells..end * cells].to_vec() }
            }
            Self::Records(records) => Chunk::Records(records.take(end - start).collect()),
        })
    }
}

fn copy_texts(
    items: &Bound<'_, PyList>,
    indices: Range<usize>,
    to_text: &Bound<'_, PyAny>,
) -> PyResult<Chunk> {
    /// Room for a classic puzzle on a line, with its line end.
    const USUAL_BYTES: usize = 82;

    let mut texts = String::with_capacity(indices.len() * USUAL_BYTES);
    let mut ends = Vec::with_capacity(indices.len());
    for index in indices {
        let item = items.get_item(index)?;
        match item.cast::<PyString>() {
            Ok(text) => texts += &text.to_string_lossy(),
            Err(_) => texts += to_text.call1((item,))?.cast::<PyString>()?.to_str()?,
        }
        ends.push(texts.len());
    }
    Ok(Chunk::Texts { texts, ends })
}

impl Chunk {
    /// A record for each puzzle.
    pub fn read(self, reading: &Reading) -> PyResult<Vec<Record>> {
        match self {
            Self::Texts { texts, ends } => {
                let mut records = Vec::with_capacity(ends.len());
                let mut start = 0;
                for end in ends {
                    records.push(record_of_text(&texts[start..end], reading)?);
                    start = end;
                }
                Ok(records)
            }
            Self::Digits { side, digits } => {
                let grids = digits.chunks(side * side);
                Ok(grids.map(|grid| record_of_digits(side, grid, reading)).collect())
            }
            Self::Records(records) => Ok(records),
        }
    }
}

fn record_of_text(text: &str, reading: &Reading) -> PyResult<Record> {
    if let Some(puzzle) = reading.classic_line(text) {
        return Ok(Record::new(1, Ok(puzzle)));
    }
    let clean = read_text(text.as_bytes()).map_err(refused)?;
    Ok(match check_plain(&clean) {
        Ok(()) => Record::new(1, reading.one(&clean)),
        Err(fault) => bad_record(fault.message()),
    })
}

fn bad_record(reason: &str) -> Record {
    let mut reader = Reader::new();
    reader.push_unread(reason);
    reader.read("").remove(0)
}

fn record_of_digits(side: usize, digits: &[u8], reading: &Reading) -> Record {
    if reading.is_plain()
        && let Some(puzzle) = digits.try_into().ok().and_then(Puzzle::classic)
    {
        return Record::new(1, Ok(puzzle));
    }
    // In a text, a larger number would be read as pencil marks.
    if digits.iter().any(|&digit| usize::from(digit) > side) {
        return bad_record("a cell holds no digit");
    }
    let rows = Vec::from_iter(digits.chunks(side));
    Record::new(1, reading.one(&format!("{rows:?}")))
}
