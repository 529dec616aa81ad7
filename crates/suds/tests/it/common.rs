//! What several of the tests need.

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// Platinum Blonde, one of the hardest sudokus known.
pub const PLATINUM: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// What a verdict is called when a puzzle has this many solutions.
pub fn verdict_name(solutions: usize) -> &'static str {
    match solutions {
        0 => "none",
        1 => "unique",
        _ => "multiple",
    }
}
