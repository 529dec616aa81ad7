//! Each part of a check agrees with the naive solver.

use proptest::prelude::*;
use suds::{Candidate, Check, Puzzle, Solver};

use crate::common::seeded;
use crate::naive::Sudoku;
use crate::random;

/// Redundancy takes a naive search for each given, so it is checked only below this many solutions.
const FEW_SOLUTIONS: usize = 20;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn checks_agree_with_the_naive_solver(seed: u64) {
        let sudoku = random::puzzle(seed);
        let check = Solver::new().check(&sudoku.puzzle()).unwrap();
        let solutions = sudoku.solutions(usize::MAX);
        assert_counts_and_open_cells(&sudoku, &check, &solutions);
        if (1..FEW_SOLUTIONS).contains(&solutions.len()) {
            assert_redundant_givens(&sudoku, &check, solutions.len());
        }
        // The naive solver is slow to refute a classic grid with few givens.
        if solutions.is_empty() && sudoku.size() < 9 {
            assert_minimal_conflict(&sudoku, &check);
        }
    }
}

/// In this format a given is a cell with one pencil mark.
#[test]
fn givens_that_were_read_among_pencil_marks_are_blamed_for_their_conflict() {
    let text = format!("....5........5....12.......{}", "123456789".repeat(78));
    let check = Solver::new().check(&Puzzle::parse(&text).unwrap()).unwrap();
    assert_eq!(check.conflict, [1, 2].map(|column| Candidate { row: 1, column, digit: 5 }));
}

fn assert_counts_and_open_cells(sudoku: &Sudoku, check: &Check, solutions: &[Vec<u8>]) {
    let capped = |count: usize| (count as u64).min(Check::MOST_SOLUTIONS);
    assert_eq!(check.solutions, capped(solutions.len()));

    let is_open = |&cell: &usize| solutions.iter().any(|other| other[cell] != solutions[0][cell]);
    let open = (0..sudoku.digits.len()).filter(is_open).map(|cell| sudoku.coordinates(cell));
    assert_eq!(check.open, Vec::from_iter(open));

    if let Some((given, left)) = check.helpful {
        let cell = sudoku.cell_of(&given);
        let agreeing = solutions.iter().filter(|solution| solution[cell] == given.digit);
        assert_eq!(left, capped(agreeing.count()));
    }
}

fn assert_redundant_givens(sudoku: &Sudoku, check: &Check, solutions: usize) {
    let is_redundant = |&given: &usize| {
        let without = keeping(sudoku, |cell| cell != given);
        without.solutions(solutions + 1).len() == solutions
    };
    let givens = (0..sudoku.digits.len()).filter(|&cell| sudoku.digits[cell] > 0);
    let expected: Vec<usize> = givens.filter(is_redundant).collect();
    let found: Vec<usize> = check.redundant.iter().map(|given| sudoku.cell_of(given)).collect();
    assert_eq!(found, expected);
}

fn assert_minimal_conflict(sudoku: &Sudoku, check: &Check) {
    let conflict: Vec<usize> = check.conflict.iter().map(|given| sudoku.cell_of(given)).collect();
    let whole = keeping(sudoku, |cell| conflict.contains(&cell));
    assert!(whole.solutions(1).is_empty());
    for &spared in &conflict {
        let rest = keeping(&whole, |cell| cell != spared);
        assert_eq!(rest.solutions(1).len(), 1, "cell {spared} is not needed");
    }
}

/// The puzzle with the givens of only some cells.
fn keeping(sudoku: &Sudoku, is_kept: impl Fn(usize) -> bool) -> Sudoku {
    let mut fewer = sudoku.clone();
    for (cell, digit) in fewer.digits.iter_mut().enumerate() {
        if !is_kept(cell) {
            *digit = 0;
        }
    }
    fewer
}
