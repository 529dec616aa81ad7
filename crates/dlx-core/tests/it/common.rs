//! What several of the tests need.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, Search};
use proptest::test_runner::{Config, RngSeed};

pub const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn];

/// Seeded, so that a failure comes back on the next run.
pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(cases) }
}

/// Every solution of a search that must run to its end, in the order found.
pub fn list(search: Search<'_>) -> Vec<Vec<usize>> {
    let mut solutions = Vec::new();
    let report = search.for_each(|rows| {
        solutions.push(rows.to_vec());
        ControlFlow::Continue(())
    });
    assert_eq!(report.end, End::Exhausted);
    assert_eq!(report.solutions, solutions.len() as u64);
    solutions
}

pub fn sorted(mut solutions: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    solutions.sort();
    solutions
}
