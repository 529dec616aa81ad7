//! Tells the puzzles on a line from the solutions and answers beside them.

use crate::read::sheet::{Answer, Puzzles, Sheet};
use crate::text::{Line, ReadError};

/// A full grid beside a puzzle is its solution, and a grid that adds to the one before is its
/// state.
pub(super) fn without_solutions(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    if !sheets.iter().all(Sheet::is_full) {
        sheets.retain(|sheet| !sheet.is_full());
    }
    sheets.dedup_by(|later, earlier| {
        let is_own_solution = later == earlier && later.is_full();
        later.givens.adds_to(&earlier.givens) || is_own_solution
    });
    sheets
}

/// Of two grids, the fuller is an answer to the other, however wrong it is. `unread` is the error
/// about a field that is nearly a grid.
pub(super) fn with_answer(
    line: &Line,
    mut sheets: Vec<Sheet>,
    unread: Option<ReadError>,
) -> Puzzles {
    sheets.sort_by_key(|sheet| sheet.givens.filled());
    let mut sheets = sheets.into_iter();
    let Some(mut puzzle) = sheets.next() else { return Ok(Vec::new()) };
    let mut answers: Vec<_> =
        sheets.map(|sheet| Ok(sheet.state())).chain(unread.map(Err)).collect();
    answers.dedup();
    if answers.len() > 1 {
        let message = "this line has several answers; head the one to test `answer`";
        return Err(line.trimmed().error(message));
    }
    puzzle.answer = answers.pop().map(|grid| Box::new(Answer::new(line.number, grid)));
    Ok(vec![puzzle])
}
