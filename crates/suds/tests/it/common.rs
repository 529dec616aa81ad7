//! What several of the tests need.

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

/// Platinum Blonde, one of the hardest sudokus known.
pub const PLATINUM: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";

/// The number of random cases to try, of `all` that `.ci/run` does by setting `ALL_CASES`. The first quarter keeps
/// a plain `cargo test` short.
pub fn cases(all: u32) -> u32 {
    if std::env::var_os("ALL_CASES").is_some() { all } else { all.div_ceil(4) }
}

/// The same cases on every run.
pub fn seeded(all_cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: cases(all_cases),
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
