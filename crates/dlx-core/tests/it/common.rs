//! What several of the tests need.

use std::collections::HashMap;
use std::ops::ControlFlow;

use dlx_core::{End, Engine, Matrix, Search};
use proptest::test_runner::{Config, RngSeed};

pub const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn];

/// How many standard errors a random figure may be from the truth.
pub const TOLERANCE: f64 = 4.0;

/// The number of random cases to try, of `all` that `.ci/run` does by setting `ALL_CASES`. The first quarter keeps
/// a plain `cargo test` short.
pub fn cases(all: u32) -> u32 {
    if std::env::var_os("ALL_CASES").is_some() { all } else { all.div_ceil(4) }
}

/// Seeded, so that a failure comes back on the next run.
pub fn seeded(all_cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(cases(all_cases))
    }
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

/// As many random solutions as the search's limit.
pub fn draws(search: Search<'_>, seed: u64) -> Vec<Vec<usize>> {
    let mut draws = Vec::new();
    search.sample(seed, |rows| {
        draws.push(rows.to_vec());
        ControlFlow::Continue(())
    });
    draws
}

pub fn assert_samples_are_uniform(matrix: &Matrix) {
    const DRAWS_OF_EACH: f64 = 10.0;
    let mut tally: HashMap<_, f64> = matrix.solutions().map(|rows| (rows, 0.0)).collect();
    let solutions = tally.len() as f64;
    let search = matrix.search().limit((DRAWS_OF_EACH * solutions) as u64);
    for rows in draws(search, 7) {
        *tally.get_mut(&rows).expect("a draw is a solution") += 1.0;
    }
    // Over n outcomes, chi-square has a mean of about n and a variance of about 2n.
    let term = |times: &f64| (times - DRAWS_OF_EACH).powi(2) / DRAWS_OF_EACH;
    let chi_square: f64 = tally.values().map(term).sum();
    let error = (2.0 * solutions).sqrt();
    assert!((chi_square - solutions).abs() < TOLERANCE * error, "{chi_square} for {solutions}");
}
