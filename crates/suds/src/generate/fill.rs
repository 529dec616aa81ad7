//! Makes random full grids, each a solution of a few random givens.

use std::ops::ControlFlow;

use dlx_core::{Engine, Progress};
use kit::Random;
use rand::prelude::*;

use crate::encode::Encoding;
use crate::model::{Cell, Digit, Geometry, Grid, Placement, Symbols};
use crate::puzzle::Puzzle;
use crate::rule::{RulesBuilder, StatedRule};
use crate::solve::{Halt, Solver, Verdict};

/// The most nodes of search to spend on filling one grid, before trying again with fewer givens.
const NODES_PER_GRID: u64 = 100_000;
/// The same for the spare grid. It is sought only once, and without it the rules are refused.
const NODES_FOR_SPARE: u64 = 10 * NODES_PER_GRID;
/// The same where other rules can be drawn instead.
const NODES_FOR_QUICK: u64 = NODES_PER_GRID / 10;
/// The random givens that a grid starts from, for each of its rows. More give grids that are more
/// varied, but have a solution less often.
const GIVENS_PER_ROW: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Filler {
    /// The rules, with no givens.
    pub empty: Puzzle,
    /// Some full grid, for rules so tight that random givens seldom lead to one.
    spare: Option<Grid>,
}

impl Filler {
    /// `None` if no grid is found that obeys the rules.
    pub fn new(empty: Puzzle) -> Option<Self> {
        if empty.rules.is_plain() {
            return Some(Self { empty, spare: None });
        }
        let start = head_start(&empty);
        let solver = Solver::new();
        let Ok(Some(spare)) = complete(&start, NODES_FOR_SPARE, solver) else { return None };
        Some(Self { empty, spare: Some(spare) })
    }

    /// `count` full grids, unless the search fails even from no givens. If it found none at all,
    /// there is only the spare.
    pub fn fill(
        &self,
        count: usize,
        solver: Solver<'_>,
        random: &mut Random,
    ) -> Result<Vec<Grid>, Halt> {
        let mut grids = Vec::new();
        let mut givens = GIVENS_PER_ROW * self.empty.geometry().size;
        loop {
            let missing = count - grids.len();
            let starts: Vec<Puzzle> = (0..missing).map(|_| self.scatter(givens, random)).collect();
            grids.extend(self.solve(&starts, solver)?);
            if grids.len() == count || givens == 0 {
                break;
            }
            // Each try has a third fewer, until there are none.
            givens = givens * 2 / 3;
        }
        if grids.is_empty() {
            grids.extend(self.spare.clone());
        }
        let rules = &self.empty.rules;
        if rules.treat_digits_alike() {
            for grid in &mut grids {
                relabel(grid, random);
            }
        }
        debug_assert!(grids.iter().all(|grid| rules.breach(grid).is_none()));
        Ok(grids)
    }

    /// A solution of each of `starts` for which one is found.
    fn solve(&self, starts: &[Puzzle], solver: Solver<'_>) -> Result<Vec<Grid>, Halt> {
        if self.empty.is_classic() {
            let verdicts = solver.judge_all(starts)?;
            return Ok(verdicts.iter().filter_map(Verdict::solution).cloned().collect());
        }
        let mut grids = Vec::new();
        for start in starts {
            if let Some(grid) = complete(start, NODES_PER_GRID, solver)? {
                grids.push(grid);
            }
        }
        Ok(grids)
    }

    /// Up to `count` random givens that do not clash outright.
    fn scatter(&self, count: usize, random: &mut Random) -> Puzzle {
        let geometry = self.empty.geometry();
        let encoding = Encoding::of(&self.empty.rules);
        let mut puzzle = self.empty.clone();
        let mut covered = vec![false; encoding.column_count()];
        for _ in 0..count {
            let cell = Cell(random.random_range(0..geometry.cell_count()));
            let digit = random.random_range(1..=geometry.size as Digit);
            let row = encoding.row(Placement { cell, digit });
            if encoding.columns_of(row).any(|column| covered[column.index()]) {
                continue;
            }
            for column in encoding.columns_of(row) {
                covered[column.index()] = true;
            }
            puzzle.givens.set(cell, digit);
        }
        puzzle
    }
}

/// The puzzle that has these rules and no givens. The error is why it cannot have them.
pub(super) fn empty_puzzle(geometry: Geometry, rules: Vec<StatedRule>) -> Result<Puzzle, String> {
    /// Up to this size a grid is written `1-9A-G`, and a larger one in letters alone.
    const LARGEST_WITH_NUMERALS: usize = 16;
    let mut builder = RulesBuilder::new(geometry.box_shape, &[])?;
    for rule in rules {
        builder.add(rule)?;
    }
    let rules = builder.build().map_err(|error| error.to_string())?;
    let size = geometry.size;
    let symbols = if size > LARGEST_WITH_NUMERALS { Symbols::LETTERS } else { Symbols::USUAL };
    Ok(Puzzle { rules, givens: Grid::blank(size, symbols), notes: None })
}

/// A full grid, if a short search finds one. It suits rules that are random themselves, and may
/// have no solution.
pub(super) fn quick_solution(
    empty: &Puzzle,
    solver: Solver<'_>,
    random: &mut Random,
) -> Result<Option<Grid>, Halt> {
    let mut solution = first_solution(&head_start(empty), NODES_FOR_QUICK, solver)?;
    if let Some(grid) = &mut solution
        && empty.rules.treat_digits_alike()
    {
        relabel(grid, random);
    }
    Ok(solution)
}

/// If any grid can be relabelled to have its first row in order, that row shortens the search.
fn head_start(empty: &Puzzle) -> Puzzle {
    let mut start = empty.clone();
    if start.rules.treat_digits_alike() {
        let geometry = start.geometry();
        for (cell, digit) in geometry.cells().zip(geometry.digits().iter()) {
            start.givens.set(cell, digit);
        }
    }
    start
}

/// Swaps the digits about at random, since a search favours some over others.
fn relabel(grid: &mut Grid, random: &mut Random) {
    let mut labels: Vec<Digit> = (1..=grid.size() as Digit).collect();
    labels.shuffle(random);
    for digit in &mut grid.digits {
        *digit = labels[usize::from(*digit) - 1];
    }
}

/// A solution, if one turns up within so many nodes. That does not depend on the machine.
fn complete(puzzle: &Puzzle, most_nodes: u64, solver: Solver<'_>) -> Result<Option<Grid>, Halt> {
    // Conditions make a matrix that takes longer to build than the propagator takes to search.
    if !puzzle.rules.constraints.conditions.is_empty() {
        return first_solution(puzzle, most_nodes, solver);
    }
    let Ok(cover) = puzzle.cover() else { return Ok(None) };
    let monitor = |progress: &Progress| {
        if progress.nodes > most_nodes || solver.proceed().is_err() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let search = solver.search(cover.matrix()).engine(Engine::Learn).monitor(monitor);
    let mut found = None;
    let report = search.limit(1).for_each(|rows| {
        found = Some(cover.solution(rows));
        ControlFlow::Continue(())
    });
    solver.proceed()?;
    // The monitor is asked only now and then, so the search may have run past the limit.
    Ok(if report.nodes <= most_nodes { found } else { None })
}

/// The same by the propagator.
fn first_solution(
    puzzle: &Puzzle,
    most_guesses: u64,
    solver: Solver<'_>,
) -> Result<Option<Grid>, Halt> {
    Ok(solver.solutions_within(puzzle, 1, most_guesses)?.and_then(|mut found| found.pop()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_not_relabelled_or_fixed_under_a_rule_that_tells_them_apart() {
        // With a first row of 1234, or almost any relabelling, this cage could not have its sum.
        let empty = Puzzle::parse("cage: 7 r1c1 r1c2\n....\n....\n....\n....").unwrap();
        let filler = Filler::new(empty).expect("a grid obeys the cage");
        let grids = filler.fill(20, Solver::new(), &mut kit::random(1, 0)).unwrap();
        assert_eq!(grids.len(), 20);
        for grid in grids {
            assert_eq!(grid.digits[0] + grid.digits[1], 7, "{grid}");
        }
    }
}
