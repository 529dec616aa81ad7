//! Tests proposed packings against a puzzle's rules.

use polly::{Cell, Flaw, Puzzle, Verifier};
use serde::Deserialize;
use serde_json::error::Category;

use super::answers::Answer;
use super::json::{Placed, cell};
use crate::error::Error;
use crate::verify::{Finding, Verifiable, Verified};

/// A puzzle is a whole file.
const PUZZLE_LINE: usize = 1;
const EXAMPLE: &str = r#"{"solution":[{"piece":"I","cells":[[0,0],[0,1]]}]}"#;

/// A puzzle, ready for its answers.
#[derive(Debug)]
pub struct Verify {
    /// Or else why the puzzle could not be read.
    verifier: Result<Verifier, String>,
}

impl Verify {
    /// `read` is what came of reading the puzzle.
    pub fn new(read: Result<Puzzle, Error>) -> Self {
        Self { verifier: read.map(Verifier::new).map_err(|error| error.summary()) }
    }
}

impl Verifiable for Verify {
    type Answer = Answer;

    fn test(&self, answer: Option<&Answer>) -> Verified {
        match (&self.verifier, answer) {
            (Err(error), _) => Verified { finding: Finding::invalid(error), line: PUZZLE_LINE },
            (Ok(_), None) => Verified { finding: Finding::no_answer(), line: PUZZLE_LINE },
            (Ok(verifier), Some(answer)) => {
                Verified { finding: finding(verifier, answer), line: answer.line }
            }
        }
    }

    /// A puzzle's file has no place for a solution.
    fn test_own(&self) -> Verified {
        self.test(None)
    }

    fn surplus(answer: &Answer) -> Verified {
        Verified { finding: Finding::no_puzzle(), line: answer.line }
    }
}

fn finding(verifier: &Verifier, answer: &Answer) -> Finding {
    let text = match &answer.text {
        Ok(text) => text,
        Err(reason) => return Finding::invalid(reason),
    };
    let tested = if text.len() > Puzzle::MAX_TEXT {
        Err(Flaw::Unreadable(format!("this is over the limit of {} MiB", Puzzle::MAX_TEXT >> 20)))
    } else if text.trim_start().starts_with(['{', '[']) {
        verify_json(verifier, text, answer.line)
    } else if text.trim_start().starts_with('<') {
        Err(Flaw::Unreadable("this is not a drawing of a packing, as polly prints it".to_owned()))
    } else {
        verifier.verify_picture(text)
    };
    match tested {
        Ok(()) => Finding::Right,
        Err(Flaw::Wrong(reason)) => Finding::wrong(&reason),
        Err(Flaw::Incomplete(reason)) => Finding::incomplete(&reason),
        Err(flaw) => Finding::invalid(&flaw.to_string()),
    }
}

#[derive(Deserialize)]
struct Record {
    solution: Vec<Placed<String>>,
}

/// The answer is a record, or just its list of pieces.
fn verify_json(verifier: &Verifier, text: &str, line: usize) -> Result<(), Flaw> {
    let parsed = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|Record { solution }| solution)
    };
    let placed = parsed.map_err(|error| Flaw::Unreadable(json_fault(&error, text, line)))?;
    let mut pieces: Vec<(&str, Vec<Cell>)> = Vec::new();
    for Placed { piece, cells } in &placed {
        let cells: Option<Vec<Cell>> = cells.iter().map(|coordinates| cell(coordinates)).collect();
        let unreadable =
            || Flaw::Unreadable(format!("a cell of `{piece}` is not two or three numbers"));
        pieces.push((piece, cells.ok_or_else(unreadable)?));
    }
    verifier.verify(pieces.iter().map(|(name, cells)| (*name, &cells[..])))
}

/// What is amiss with some `json` that starts at `first_line` of its file.
fn json_fault(error: &serde_json::Error, json: &str, first_line: usize) -> String {
    match error.classify() {
        Category::Eof => "this JSON stops short".to_owned(),
        Category::Syntax | Category::Io => {
            let line = first_line + error.line() - 1;
            // serde counts a column in bytes.
            let own_line = json.lines().nth(error.line() - 1).unwrap_or_default();
            let column = own_line.char_indices().take_while(|&(at, _)| at < error.column()).count();
            format!("this JSON is not valid at line {line}, column {column}")
        }
        Category::Data => format!("this JSON is not one packing, such as {EXAMPLE}"),
    }
}
