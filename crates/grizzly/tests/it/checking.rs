//! Each part of a check agrees with brute force.

use grizzly::{Check, Puzzle, Solver};
use proptest::prelude::*;

use crate::common::{by_brute_force, clue, seeded, with_clues};
use crate::{random_clues, random_expressions};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_clues_are_checked(text in random_clues::puzzle()) {
        check_and_verify(&text);
    }

    #[test]
    fn random_expressions_are_checked(seed: u64) {
        check_and_verify(&random_expressions::puzzle(seed));
    }
}

fn count(text: &str) -> usize {
    by_brute_force(&Puzzle::parse(text).unwrap()).len()
}

fn check_and_verify(text: &str) {
    let check = Solver::new().check(&Puzzle::parse(text).unwrap()).unwrap();
    let total = count(text);
    assert_eq!(check.solutions, Check::MOST_SOLUTIONS.min(total as u64));
    if total == 0 {
        assert_minimal_conflict(text, &check.conflict);
        assert_eq!(check.droppable, clues_whose_loss_leaves(text, |left| left > 0), "{text}");
        return;
    }
    assert_eq!(check.redundant, clues_whose_loss_leaves(text, |left| left == total), "{text}");
    assert_certain_and_open(text, &check, total);
    assert_eq!(check.helpful.is_some(), total > 1);
    if let Some((helpful, left)) = check.helpful {
        assert_eq!(count(&format!("{text}\n{helpful}")) as u64, left);
    }
}

/// The line of each clue without which the number of solutions passes a test.
fn clues_whose_loss_leaves(text: &str, test: impl Fn(usize) -> bool) -> Vec<usize> {
    let puzzle = Puzzle::parse(text).unwrap();
    let count_without = |dropped: usize| count(&with_clues(text, |line| line != dropped));
    let lines = puzzle.clues().map(|(line, ..)| line);
    lines.filter(|&line| test(count_without(line))).collect()
}

fn assert_minimal_conflict(text: &str, conflict: &[usize]) {
    let whole = with_clues(text, |line| conflict.contains(&line));
    assert_eq!(count(&whole), 0, "{text}");
    for &spared in conflict {
        let rest = with_clues(text, |line| line != spared && conflict.contains(&line));
        assert!(count(&rest) > 0, "line {spared} is not needed\n{text}");
    }
}

fn assert_certain_and_open(text: &str, check: &Check, total: usize) {
    let count_together = |a: &str, b: &str| count(&format!("{text}\n{}", clue('=', a, b)));
    for group in &check.certain {
        for symbol in group {
            assert_eq!(count_together(symbol, &group[0]), total, "{text}");
        }
    }
    for (symbol, places) in &check.open {
        let counts: Vec<usize> = places.iter().map(|place| count_together(symbol, place)).collect();
        assert!(!counts.contains(&0), "{text}");
        assert_eq!(counts.iter().sum::<usize>(), total, "{text}");
    }
}
