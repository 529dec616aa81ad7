//! Every engine, instruction set and shard gives the naive solver's solutions.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, Event, InstructionSet, Priced, Progress, Technique};
use proptest::prelude::*;

use crate::common::{ENGINES, list, seeded, sorted};
use crate::naive::{Column, Problem};
use crate::random::{self, with_costs};

const INSTRUCTION_SETS: [InstructionSet; 3] =
    [InstructionSet::Best, InstructionSet::Avx2, InstructionSet::Portable];

/// The naive solver is given no problem with more solutions than this, to keep the tests quick.
const MOST_SOLUTIONS: u64 = 5000;

fn engines_agree(problem: &Problem) {
    let matrix = problem.matrix();
    let expected = problem.solve();
    let in_order = list(matrix.search().engine(Engine::Links));
    for engine in ENGINES {
        for set in INSTRUCTION_SETS {
            let search = || matrix.search().engine(engine).instruction_set(set);
            let found = list(search());
            if engine == Engine::Bits {
                assert!(found == in_order, "the order differs for {set:?}");
            }
            assert_eq!(sorted(found), expected, "{engine:?}, {set:?}");
            assert_eq!(search().count().solutions, expected.len() as u64, "{engine:?}, {set:?}");
        }
    }
}

fn shards_partition(problem: &Problem, count: u32) {
    let matrix = problem.matrix();
    let shard = |index, engine| matrix.search().engine(engine).shard(index, count).unwrap();
    let split = shard(0, Engine::Auto).count().split;
    let mut all = Vec::new();
    for index in 0..count {
        let part = sorted(list(shard(index, Engine::Links)));
        for engine in ENGINES {
            assert_eq!(sorted(list(shard(index, engine))), part);
            let report = shard(index, engine).count();
            assert_eq!(report.solutions, part.len() as u64);
            assert_eq!(report.split, split);
        }
        all.extend(part);
    }
    assert_eq!(sorted(all), problem.solve());
}

fn costs_of(solutions: &[Priced]) -> Vec<u128> {
    solutions.iter().map(|solution| solution.cost).collect()
}

pub fn cheapest_agree(problem: &Problem, wanted: usize, engine: Engine) {
    let solutions = problem.solve();
    let mut costs: Vec<u128> = solutions.iter().map(|rows| problem.cost(rows)).collect();
    costs.sort_unstable();
    costs.truncate(wanted);

    let matrix = problem.matrix();
    let usual = || matrix.search().engine(engine).limit(wanted as u64);
    // Listing would mostly end so small a search before any bound did.
    let by_bounds = || usual().insist_on(Technique::Bounding);
    let searches: [&dyn Fn() -> _; 2] = [&usual, &by_bounds];
    for search in searches {
        let (best, report) = search().monitor(|progress| is_bounded(progress, &costs)).cheapest();
        assert_eq!(costs_of(&best), costs);
        assert_eq!(report.end == End::Limit, costs.len() == wanted);
        assert_eq!(report.least_cost.unwrap().found, costs.first().copied());
        for solution in &best {
            assert!(solutions.contains(&solution.rows));
            assert_eq!(solution.cost, problem.cost(&solution.rows));
        }
        assert!(best.is_sorted_by(|a, b| a < b), "a solution is repeated");

        let mut best_of_shards = Vec::new();
        for index in 0..2 {
            let (best, _) = search().shard(index, 2).unwrap().cheapest();
            best_of_shards.extend(best);
        }
        best_of_shards.sort();
        assert!(best_of_shards.is_sorted_by(|a, b| a < b), "two shards share a solution");
        best_of_shards.truncate(wanted);
        assert_eq!(costs_of(&best_of_shards), costs);
    }
}

/// Holds what a search says on its way to the least of the true `costs`.
fn is_bounded(progress: &Progress, costs: &[u128]) -> ControlFlow<()> {
    if let (Some(known), Some(&least)) = (progress.least_cost, costs.first()) {
        assert!(known.bound <= least, "{known:?} for {least}");
        assert!(known.found.is_none_or(|found| found >= least), "{known:?} for {least}");
    }
    ControlFlow::Continue(())
}

/// Replays a search's events on a stack of rows, and checks each against the definition.
struct Replay<'p> {
    problem: &'p Problem,
    standing: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Replay<'_> {
    fn check(&mut self, event: Event<'_>) {
        match event {
            Event::Try { column, size, row, forced, .. } => {
                assert!(self.problem.covers(row, column));
                if self.has_no_bounds() {
                    assert_eq!(size, self.live_rows(column));
                    assert_eq!(forced, size == 1);
                }
                self.standing.push(row);
                assert!(self.problem.fits(&self.standing));
            }
            Event::Undo { row, .. } => {
                let last = self.standing.pop();
                assert_eq!(last, Some(row));
            }
            Event::Solution { rows, .. } => {
                assert!(self.problem.is_solution(&self.standing));
                assert!(rows.iter().all(|row| self.standing.contains(row)));
                self.found.push(rows.to_vec());
            }
            Event::DeadEnd { column, .. } => {
                if self.has_no_bounds() {
                    assert_eq!(self.live_rows(column), 0);
                }
            }
            _ => panic!("unknown event {event:?}"),
        }
    }

    /// With bounds, the search also sets aside rows that it has tried, which no event tells.
    fn has_no_bounds(&self) -> bool {
        self.problem.columns.iter().all(|column| [Column::ONCE, Column::Optional].contains(column))
    }

    /// How many of a column's rows could join those that stand.
    fn live_rows(&self, column: usize) -> usize {
        let could_join = |row: &usize| {
            let joined = [&self.standing[..], &[*row]].concat();
            !self.standing.contains(row) && self.problem.fits(&joined)
        };
        let rows = (0..self.problem.rows.len()).filter(|&row| self.problem.covers(row, column));
        rows.filter(could_join).count()
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn small_problems(problem in random::small()) {
        engines_agree(&problem);
    }

    #[test]
    fn small_shards(problem in random::small(), count in 1..4_u32) {
        shards_partition(&problem, count);
    }

    #[test]
    fn small_costs(
        problem in with_costs(random::small()),
        wanted in 1..6_usize,
        engine in 0..ENGINES.len(),
    ) {
        cheapest_agree(&problem, wanted, ENGINES[engine]);
    }

    #[test]
    fn the_observer_hears_the_truth(problem in random::small()) {
        let mut replay = Replay { problem: &problem, standing: Vec::new(), found: Vec::new() };
        problem.matrix().search().observe(|event| {
            replay.check(event);
            ControlFlow::Continue(())
        });
        prop_assert!(replay.standing.is_empty());
        prop_assert_eq!(sorted(replay.found), problem.solve());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn wide_problems(problem in random::wide()) {
        engines_agree(&problem);
    }

    #[test]
    fn wide_costs(problem in with_costs(random::wide()), wanted in 1..4_usize) {
        cheapest_agree(&problem, wanted, Engine::Auto);
    }

    #[test]
    fn deep_problems(problem in with_costs(random::banded()), wanted in 1..20_usize) {
        let report = problem.matrix().search().limit(MOST_SOLUTIONS).count();
        prop_assume!(report.end == End::Exhausted);
        engines_agree(&problem);
        shards_partition(&problem, 2);
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}
