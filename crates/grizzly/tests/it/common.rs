//! What several of the tests need.

use std::ops::ControlFlow;

use dlx_core::{Diagnostic, Engine};
use grizzly::Puzzle;
use proptest::test_runner::{Config, RngSeed};

/// The number of random cases to try, of `all` that `.ci/run` does by setting `ALL_CASES`. The first quarter keeps
/// a plain `cargo test` short.
pub fn cases(all: u32) -> u32 {
    if std::env::var_os("ALL_CASES").is_some() { all } else { all.div_ceil(4) }
}

/// The same cases on every run.
pub fn seeded(all_cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(cases(all_cases))
    }
}

/// Every solution, sorted.
pub fn by_brute_force(puzzle: &Puzzle) -> Vec<String> {
    let mut solutions = Vec::new();
    puzzle.brute_force(|solution| {
        if let Some(solution) = solution {
            solutions.push(solution.to_string());
        }
        ControlFlow::Continue(())
    });
    solutions.sort();
    solutions
}

/// The solutions, which every engine and brute force must agree on.
pub fn solve(text: &str) -> Vec<String> {
    let puzzle = Puzzle::parse(text).unwrap();
    let cover = puzzle.cover().unwrap();
    let expected = by_brute_force(&puzzle);
    for engine in [Engine::Auto, Engine::Links, Engine::Learn] {
        let covers = cover.matrix().search().engine(engine).solutions();
        let mut found: Vec<String> = covers.map(|rows| cover.solution(&rows).to_string()).collect();
        found.sort();
        assert_eq!(found, expected, "{engine:?} on\n{text}");
    }
    expected
}

/// A puzzle's rows with some of its clues, chosen by their line numbers.
pub fn with_clues(text: &str, is_kept: impl Fn(usize) -> bool) -> String {
    let divider = text.lines().position(|line| line == "%%").unwrap();
    let mut kept = String::new();
    for (index, line) in text.lines().enumerate() {
        if index <= divider || is_kept(index + 1) {
            kept += &format!("{line}\n");
        }
    }
    kept
}

/// The line of a clue about two symbols.
pub fn clue(sign: char, a: &str, b: &str) -> String {
    format!("{sign} \"{a}\" \"{b}\"\n")
}

/// Asserts that a text's first error points at `place`, and has `words` in it.
#[track_caller]
pub fn assert_refused(text: &str, place: &str, words: &str) {
    let error = &Puzzle::parse(text).unwrap_err()[0];
    assert_eq!(&text[error.span()], place, "{text:?}: {error}");
    assert!(error.to_string().contains(words), "{text:?}: {error}");
}

#[track_caller]
pub fn assert_placed_and_worded(errors: &[Diagnostic], text: &str) {
    assert!(!errors.is_empty());
    for error in errors {
        assert!(text.get(error.span()).is_some(), "{text:?}: {error:?}");
        assert!(!error.message().is_empty(), "{text:?}: {error:?}");
    }
}
