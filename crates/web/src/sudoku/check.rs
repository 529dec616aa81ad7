//! Judges a puzzle, and a player's entries in it.

use commands::sudoku::{self, Check, Checked};
use commands::words::{counted, solutions_up_to};
use commands::{Error, Layout, Page, Record, Request};
use serde::Serialize;
use suds::Solver;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::source::{Notes, Source, cell_at, filled_in};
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

#[derive(Serialize, Tsify)]
pub struct SudokuDiagnosis {
    /// The givens that clash, or the cells in which the solutions differ.
    cells: Vec<usize>,
    lines: Vec<String>,
}

#[wasm_bindgen(js_name = gradeSudoku)]
pub fn grade_sudoku(source: Ts<Source>) -> Reply<Verdict> {
    let puzzle = source.to_rust()?.read()?;
    Ok(sent(&Verdict::of(sudoku::grade(&puzzle, &Job::unasked()))?))
}

/// Why a puzzle has no solution, or several.
#[wasm_bindgen(js_name = diagnoseSudoku)]
pub fn diagnose_sudoku(source: Ts<Source>) -> Reply<SudokuDiagnosis> {
    let puzzle = source.to_rust()?.read()?;
    let checked = Check.run(&puzzle, &Job::new())?;
    let check = &checked.check;
    let cell = |row, column| cell_at(&puzzle, row, column);
    let Some((given, left)) = check.helpful else {
        let cells = check.conflict.iter().map(|given| cell(given.row, given.column)).collect();
        return Ok(sent(&SudokuDiagnosis { cells, lines: findings(&checked) }));
    };
    let solutions = |count| solutions_up_to(suds::Check::MOST_SOLUTIONS, count);
    let mut lines =
        vec![format!("It has {}, which differ in the marked cells.", solutions(check.solutions))];
    if left < suds::Check::MOST_SOLUTIONS {
        let given = puzzle.name(given);
        lines.push(format!("One more given, {given}, would leave {}.", solutions(left)));
    }
    let cells = check.open.iter().map(|&(row, column)| cell(row, column)).collect();
    Ok(sent(&SudokuDiagnosis { cells, lines }))
}

/// What `suds check` says below its verdict, with each sentence on one line.
fn findings(checked: &Checked<'_>) -> Vec<String> {
    let mut text = Vec::new();
    checked.write_text(&mut Page::new(&mut text, Layout { width: usize::MAX, ..Layout::PLAIN }));
    String::from_utf8_lossy(&text).lines().skip(1).map(|line| line.trim().to_owned()).collect()
}

/// Notes that have a solution for their entries. If there are several, it is any one.
#[wasm_bindgen(js_name = solveSudoku)]
pub fn solve_sudoku(source: Ts<Source>) -> Reply<Notes> {
    let puzzle = source.to_rust()?.read()?;
    let verdict = Solver::new().judge(&puzzle).map_err(Error::from)?;
    let solution = verdict.solution().ok_or_else(|| Fault::plain(NO_SOLUTION))?;
    Ok(sent(&Notes::of(&filled_in(&puzzle, solution))))
}

#[wasm_bindgen(js_name = checkSudokuEntries)]
pub fn check_sudoku_entries(source: Ts<Source>, notes: Ts<Notes>) -> Reply<CheckedEntries> {
    let puzzle = source.to_rust()?.read()?;
    let sheet = notes.to_rust()?.on(&puzzle)?;
    let wrong = sheet.wrong_entries(&Solver::new()).map_err(Error::from)?;
    let wrong = wrong.ok_or_else(|| Fault::plain(NO_SOLUTION))?;
    let entered = sheet.entries().into_iter().filter(|&entry| entry != 0).count();
    let text = summary(entered, &wrong, puzzle.givens().size());
    Ok(sent(&CheckedEntries { wrong, text }))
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
