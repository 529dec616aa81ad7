//! Reads sudokus, under the rules that a call adds.

use std::slice;

use commands::sudoku::{Reading, place_of};
use pyo3::prelude::*;
use suds::{Puzzle, ReadError};

use crate::errors::{refused_at, refused_at_line};
use crate::job::run_plainly;
use crate::options::parse;
use crate::text::Text;

/// The shape of a box, and the names of variants.
#[derive(FromPyObject)]
pub struct Rules(Option<String>, Vec<String>);

impl Rules {
    pub(super) fn reading(&self) -> PyResult<Reading> {
        let Self(shape, variants) = self;
        Ok(Reading {
            shape: shape.as_ref().map(parse).transpose()?,
            variants: variants.iter().map(parse).collect::<PyResult<_>>()?,
        })
    }
}

/// The exception for an error in the text that messages call `name`.
pub(super) fn unread(name: &str, error: &ReadError) -> PyErr {
    match place_of(name, error) {
        Some(line) => refused_at(&line, slice::from_ref(error.diagnostic())),
        None => refused_at_line(name, error.line(), error.diagnostic().message()),
    }
}

/// What was passed over in reading the puzzle that messages call `name`.
pub(super) fn warnings(name: &str, puzzle: &Puzzle) -> Vec<String> {
    puzzle.warnings().iter().map(|warning| format!("{name}: {warning}")).collect()
}

/// Each puzzle of a file as its rule lines and one line of cells, and then all their warnings. It
/// fails at the first that cannot be read.
#[pyfunction]
pub fn split_sudokus(
    py: Python<'_>,
    text: &Text,
    rules: Rules,
) -> PyResult<(Vec<String>, Vec<String>)> {
    run_plainly(py, || {
        let input = text.plain()?;
        let mut texts = Vec::new();
        let mut all_warnings = Vec::new();
        for record in rules.reading()?.reader().read(&input.text) {
            let puzzle = record.puzzle.map_err(|error| unread(&input.name, &error))?;
            texts.push(puzzle.rule_lines() + &puzzle.to_line());
            if !puzzle.warnings().is_empty() {
                all_warnings.extend(warnings(&format!("{}:{}", input.name, record.line), &puzzle));
            }
        }
        Ok((texts, all_warnings))
    })
}
