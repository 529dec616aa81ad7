//! dlx-core against a naive solver, through its public API.

mod control;
mod counting;
mod editing;
mod engines;
mod naive;
mod problems;
mod text;

/// Seeded, so that a failure comes back on the next run.
fn config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
