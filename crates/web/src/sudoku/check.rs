//! Judges a puzzle, and a player's entries in it.

use commands::sudoku::{self, Check};
use commands::words::counted;
use commands::{Error, Record, Request};
use serde::Serialize;
use suds::{Puzzle, Solver, Worksheet};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::source::{Notes, Source};
use crate::fault::{Fault, Reply};
use crate::job::Job;
use crate::verdict::Verdict;
use crate::worker::sent;

const NO_SOLUTION: &str = "the puzzle has no solution, so a given or a rule may be mistyped";

#[derive(Serialize, Tsify)]
pub struct CheckedEntries {
    /// The cells whose entries no solution has.
    wrong: Vec<usize>,
    text: String,
}

#[wasm_bindgen(js_name = gradeSudoku)]
pub fn grade_sudoku(source: Ts<Source>) -> Reply<Verdict> {
    let puzzle = source.to_rust()?.read()?;
    Ok(sent(&Verdict::of(sudoku::grade(&puzzle, &Job::unasked()))?))
}

/// What `suds check` says, below its verdict.
#[wasm_bindgen(js_name = reportOnSudoku)]
pub fn report_on_sudoku(source: Ts<Source>) -> Result<String, Fault> {
    let report = Check.run(&source.to_rust()?.read()?, &Job::new())?.to_text();
    Ok(report.split_once('\n').unwrap_or_default().1.to_owned())
}

/// Notes that have a solution for their entries. If there are several, it is any one.
#[wasm_bindgen(js_name = solveSudoku)]
pub fn solve_sudoku(source: Ts<Source>) -> Reply<Notes> {
    let puzzle = source.to_rust()?.read()?;
    let verdict = judge(&puzzle)?;
    let entries = verdict.solution().ok_or_else(|| Fault::plain(NO_SOLUTION))?.digits().to_vec();
    let solved = Notes { marks: vec![0; entries.len()], entries };
    Ok(sent(&Notes::of(&solved.on(&puzzle)?)))
}

#[wasm_bindgen(js_name = checkSudokuEntries)]
pub fn check_sudoku_entries(source: Ts<Source>, notes: Ts<Notes>) -> Reply<CheckedEntries> {
    let puzzle = source.to_rust()?.read()?;
    let sheet = notes.to_rust()?.on(&puzzle)?;
    let entries = sheet.entries();
    let entered = || (0..entries.len()).filter(|&cell| entries[cell] != 0);
    let wrong: Vec<usize> = match judge(&puzzle)? {
        suds::Verdict::None => return Err(Fault::plain(NO_SOLUTION)),
        suds::Verdict::Unique(solution) => {
            entered().filter(|&cell| entries[cell] != solution.digits()[cell]).collect()
        }
        suds::Verdict::Multiple(_) => wrong_among_several(&puzzle, &sheet)?,
    };
    let text = summary(entered().count(), &wrong, puzzle.givens().size());
    Ok(sent(&CheckedEntries { wrong, text }))
}

/// The entries that no solution has together with the right ones before them.
fn wrong_among_several(puzzle: &Puzzle, sheet: &Worksheet<'_>) -> Result<Vec<usize>, Error> {
    let mut right = puzzle.givens().digits().to_vec();
    let mut wrong = Vec::new();
    for (cell, entry) in sheet.entries().into_iter().enumerate().filter(|&(_, entry)| entry != 0) {
        right[cell] = entry;
        let tried = puzzle.with_givens(&right).expect("entries are digits of the puzzle");
        if judge(&tried)? == suds::Verdict::None {
            right[cell] = 0;
            wrong.push(cell);
        }
    }
    Ok(wrong)
}

fn judge(puzzle: &Puzzle) -> Result<suds::Verdict, Error> {
    Ok(Solver::new().judge(puzzle)?)
}

fn summary(entered: usize, wrong: &[usize], size: usize) -> String {
    let name = |cell: &usize| format!("r{}c{}", cell / size + 1, cell % size + 1);
    match (entered, wrong) {
        (0, _) => "You have not entered a digit yet.".to_owned(),
        (1, []) => "Your entry is right.".to_owned(),
        (_, []) => format!("All {entered} of your entries are right."),
        _ => {
            let names = Vec::from_iter(wrong.iter().map(name)).join(", ");
            format!("You have {}: {names}.", counted(wrong.len(), "wrong digit"))
        }
    }
}
