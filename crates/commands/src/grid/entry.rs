//! One puzzle of a file, and its place there.

use dlx_core::Diagnostic;
use grizzly::Puzzle;
use serde::Deserialize;

use super::answers::Answer;
use super::block::Block;
use super::read::{read_below, read_rows};
use super::values::json_fault;
use crate::error::Error;
use crate::input::{Input, check_plain, read_text};

/// One puzzle of a file, before it is read.
#[derive(Debug)]
pub struct Entry {
    /// Where it starts in its file, from 1.
    pub line: usize,
    /// What its errors and warnings point into.
    pub text: String,
    /// Whether it is written as JSON, rightly or not.
    pub is_json: bool,
    /// Whether `text` is the field of a JSON record, so that its lines are not the file's.
    is_field: bool,
    /// Why `text` is no puzzle, if that is known already.
    fault: Option<Diagnostic>,
    /// The solution that comes with it.
    pub(super) answer: Option<Answer>,
}

#[derive(Deserialize)]
struct Fields {
    puzzle: String,
}

impl Entry {
    /// The lines of the file that come before `text`, as its clues are numbered.
    fn lines_above(&self) -> usize {
        if self.is_field { 0 } else { self.line - 1 }
    }

    /// What its errors and warnings point into, if it is from `file`.
    pub fn input(&self, file: &str) -> Input {
        let name =
            if self.is_field { format!("{file}:{}: puzzle", self.line) } else { file.to_owned() };
        Input { name, text: self.text.clone(), lines_before: self.lines_above() }
    }

    /// Reads it, and reports all its errors at once.
    pub fn read(&self) -> Result<Puzzle, Error> {
        self.check()?;
        read_below(self.lines_above(), &self.text)
    }

    /// Reads its rows, with or without a line `%%` and clues. Messages call it `name`.
    pub fn read_rows(&self, name: &str) -> Result<Puzzle, Error> {
        self.check()?;
        read_rows(name, &self.text)
    }

    fn check(&self) -> Result<(), Diagnostic> {
        self.fault.clone().map_or_else(|| check_plain(&self.text), Err)
    }

    pub(super) fn of_text(block: Block) -> Self {
        let fault = block.excess().map(|excess| Diagnostic::new(0..0, excess));
        let line = block.line.max(1);
        let answer = Answer::in_comments(&block.text, line - 1);
        Self { line, text: block.text, is_json: false, is_field: false, fault, answer }
    }

    pub(super) fn of_json(block: Block) -> Self {
        let line = block.line;
        match puzzle_field(block.text.trim()) {
            Ok(text) => {
                let answer = Some(Answer::of_json(block));
                Self { line, text, is_json: true, is_field: true, fault: None, answer }
            }
            Err(message) => {
                let help = "a record is one line, such as {\"puzzle\": \"a b\\nx y\\n%%\\n= a x\"}";
                let fault = Diagnostic::new(0..block.text.len(), message).with_help(help);
                let fault = Some(fault);
                Self { line, text: block.text, is_json: true, is_field: false, fault, answer: None }
            }
        }
    }
}

/// It is cleaned as a file's text would be.
pub(super) fn puzzle_field(json: &str) -> Result<String, String> {
    if json.starts_with('[') {
        return Err("this is a JSON array, and not a record".to_owned());
    }
    let Fields { puzzle } = serde_json::from_str(json).map_err(|error| json_fault(&error))?;
    read_text(puzzle.as_bytes()).map_err(|error| error.to_string())
}
