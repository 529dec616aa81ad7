//! Judges a puzzle, and finds the clues at fault if it has no solution or several.

use commands::Request;
use commands::grid::{self, Check};
use grizzly::Puzzle;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::read::Read;
use crate::fault::Reply;
use crate::job::Job;
use crate::verdict::Verdict;
use crate::worker::sent;

/// What `grizzly check` finds. Clues are given by their numbers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    solutions: u64,
    /// Whether counting stopped there.
    may_be_more: bool,
    /// Clues that cannot all hold.
    conflict: Vec<usize>,
    /// Those of them without which there would be a solution.
    droppable: Vec<usize>,
    /// Clues that the others imply.
    redundant: Vec<usize>,
    /// Clues that leave their symbols room to move.
    loose: Vec<usize>,
    open: Vec<OpenSymbol>,
    /// A clue that would leave fewer solutions.
    helpful: Option<HelpfulClue>,
}

/// A symbol that can move, and those of the first category that it can go with.
#[derive(Serialize, Tsify)]
pub struct OpenSymbol {
    symbol: String,
    with: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct HelpfulClue {
    /// In English, if it can be worded.
    words: String,
    leaves: u64,
}

#[wasm_bindgen(js_name = gradeLogic)]
pub fn grade_logic(text: &str) -> Reply<Verdict> {
    let read = Read::first(text)?;
    let verdict = Verdict::of(grid::grade(&read.puzzle, &Job::unasked()));
    Ok(sent(&verdict.map_err(|error| read.fault(error))?))
}

#[wasm_bindgen(js_name = diagnoseLogic)]
pub fn diagnose_logic(text: &str) -> Reply<Diagnosis> {
    let read = Read::first(text)?;
    let check = Check.run(&read.puzzle, &Job::new()).map_err(|error| read.fault(error))?.check;
    Ok(sent(&Diagnosis {
        solutions: check.solutions,
        may_be_more: check.solutions == grizzly::Check::MOST_SOLUTIONS,
        loose: loose_clues(&read.puzzle, &check),
        conflict: check.conflict_numbers,
        droppable: check.droppable_numbers,
        redundant: check.redundant_numbers,
        open: check.open.into_iter().map(|(symbol, with)| OpenSymbol { symbol, with }).collect(),
        helpful: check
            .helpful
            .map(|(formal, leaves)| HelpfulClue { words: worded(&read.puzzle, formal), leaves }),
    }))
}

/// Those about a symbol that can move, unless all their symbols move as one. `Ann has the cat` says
/// all that it could, wherever Ann is.
fn loose_clues(puzzle: &Puzzle, check: &grizzly::Check) -> Vec<usize> {
    let is_open = |symbol: &String| check.open.iter().any(|(open, _)| open == symbol);
    let are_together = |symbols: &[String]| {
        check.certain.iter().any(|group| symbols.iter().all(|symbol| group.contains(symbol)))
    };
    let is_loose = |symbols: &[String]| symbols.iter().any(is_open) && !are_together(symbols);
    let numbered = puzzle.clue_numbers().zip(puzzle.clue_symbols());
    numbered.filter(|(_, symbols)| is_loose(symbols)).map(|(number, _)| number).collect()
}

/// A `formal` clue about the puzzle's symbols, as a sentence if it can be one.
fn worded(puzzle: &Puzzle, formal: String) -> String {
    let extended = Puzzle::parse(&(puzzle.formal_text() + &formal));
    extended.ok().and_then(|extended| extended.readings().pop().flatten()).unwrap_or(formal)
}
