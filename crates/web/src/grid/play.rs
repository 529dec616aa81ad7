//! What follows at sight from a player's marks, and the solution that they are after.

use commands::Host;
use grizzly::{Extent, Progress, Solution, Solver, Squares, Verdict};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::marks::{TICK, holding, progress, ruled_out};
use super::read::Read;
use crate::fault::{Fault, Reply};
use crate::job::Job;
use crate::worker::sent;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LogicView {
    /// The squares that a tick in their block rules out.
    ruled_out: Vec<usize>,
    /// The solution, if the marks are right and settle it.
    reached: Option<Table>,
}

/// A line for each position, with a symbol of each category.
#[derive(Serialize, Tsify)]
pub struct Table {
    lines: Vec<Vec<String>>,
}

#[wasm_bindgen(js_name = viewLogic)]
pub fn view_logic(text: &str, marks: &str) -> Reply<LogicView> {
    let Read { puzzle, .. } = Read::first(text)?;
    let squares = Squares::of(&puzzle);
    let progress = progress(&squares, marks)?;
    // Fewer ticks cannot join each symbol to its position.
    let fewest_ticks = (puzzle.symbols().len() - 1) * puzzle.positions();
    let may_be_done = holding(TICK, marks).count() >= fewest_ticks;
    let reached = if may_be_done { reached(&progress) } else { None };
    Ok(sent(&LogicView { ruled_out: ruled_out(&squares, marks), reached }))
}

fn reached(progress: &Progress) -> Option<Table> {
    let job = Job::unasked();
    let solver = Solver::new().stop_when(&*job.settings().stop);
    let hint = solver.hint_from(progress, Extent::Step).ok()?;
    let Verdict::Unique(solution) = &hint.explanation.verdict else { return None };
    let is_done = hint.mistake.is_none() && hint.explanation.steps.is_empty();
    is_done.then(|| Table::of(solution))
}

/// If there are several solutions, it is any one.
#[wasm_bindgen(js_name = solveLogic)]
pub fn solve_logic(text: &str) -> Reply<Table> {
    let read = Read::first(text)?;
    let verdict = Solver::new().judge(&read.puzzle).map_err(|halt| read.fault(halt.into()))?;
    let solution = verdict.solution().ok_or_else(|| Fault::plain("the puzzle has no solution"))?;
    Ok(sent(&Table::of(solution)))
}

impl Table {
    pub fn of(solution: &Solution) -> Self {
        Self { lines: solution.lines().map(|line| line.map(str::to_owned).collect()).collect() }
    }
}
