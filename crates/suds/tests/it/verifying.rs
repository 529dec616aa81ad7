//! `Puzzle::verify`, against the naive rules.

use proptest::prelude::*;
use rand::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suds::{Flaw, Grid, Puzzle, Reader};

use crate::common::{PLATINUM, seeded};
use crate::naive::{Sudoku, symbol};
use crate::random;
use crate::texts::{SOLVED, respelt};

fn answer(text: &str) -> Grid {
    let records = Reader::new().of_answers().read(text);
    records[0].answer().unwrap().grid.clone().unwrap()
}

fn answer_of(digits: &[u8]) -> Grid {
    let size = digits.len().isqrt();
    let row = |row: &[u8]| row.iter().copied().map(symbol).chain(['\n']).collect::<String>();
    answer(&digits.chunks(size).map(row).collect::<String>())
}

/// A full grid is right if it keeps the givens, and the naive solver accepts it as it stands.
fn is_right(sudoku: &Sudoku, digits: &[u8]) -> bool {
    let keeps_givens =
        sudoku.digits.iter().zip(digits).all(|(&given, &d)| given == 0 || given == d);
    keeps_givens && Sudoku { digits: digits.to_vec(), ..sudoku.clone() }.solutions(1).len() == 1
}

/// Full grids that are right, or nearly so, or right under fewer rules.
fn attempts(sudoku: &Sudoku, random: &mut Pcg64) -> Vec<Vec<u8>> {
    let mut attempts = sudoku.solutions(2);
    attempts.extend(Sudoku { variants: Vec::new(), ..sudoku.clone() }.solutions(4));
    attempts.extend(Sudoku { cages: Vec::new(), ..sudoku.clone() }.solutions(4));
    attempts.extend(Sudoku { regions: None, ..sudoku.clone() }.solutions(2));
    attempts.push(random::full_grid(sudoku.box_height, sudoku.box_width, random).digits);
    for mut spoilt in attempts.clone() {
        let a = random.random_range(0..spoilt.len());
        let b = random.random_range(0..spoilt.len());
        spoilt.swap(a, b);
        attempts.push(spoilt);
    }
    attempts
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_full_grid_is_right_just_if_the_naive_rules_say_so(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let sudoku = random::puzzle(seed);
        let puzzle = sudoku.puzzle();
        for digits in attempts(&sudoku, random) {
            match puzzle.verify(&answer_of(&digits)) {
                Ok(()) => prop_assert!(is_right(&sudoku, &digits)),
                Err(Flaw::Wrong(reason)) => prop_assert!(!is_right(&sudoku, &digits), "{}", reason),
                Err(flaw) => prop_assert!(false, "{}", flaw),
            }
        }
    }

    #[test]
    fn part_of_a_solution_is_incomplete(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let sudoku = random::puzzle(seed);
        for mut digits in sudoku.solutions(2) {
            for _ in 0..random.random_range(1..digits.len()) {
                *digits.choose_mut(random).unwrap() = 0;
            }
            let flaw = sudoku.puzzle().verify(&answer_of(&digits));
            prop_assert!(matches!(flaw, Err(Flaw::Incomplete(_))), "{:?}", flaw);
        }
    }
}

#[track_caller]
fn assert_wrong(puzzle: &str, rows: &str, reason: &str) {
    let flaw = Puzzle::parse(puzzle).unwrap().verify(&answer(&rows.replace(' ', "\n")));
    assert_eq!(flaw, Err(Flaw::Wrong(reason.to_owned())));
}

#[test]
fn each_rule_names_its_cells() {
    let under = |rules: &str| format!("{rules}\n....\n....\n....\n...4");
    let plain = &under("");
    assert_wrong(plain, ".... .... .... ...1", "r4c4 is given as 4, but the answer has 1");
    assert_wrong(plain, "1..1 .... .... ....", "row 1 has 1 twice, at r1c1 and r1c4");
    assert_wrong(plain, "...4 .... .... ....", "column 4 has 4 twice, at r1c4 and r4c4");
    assert_wrong(plain, "..2. ...2 .... ....", "box 2 has 2 twice, at r1c3 and r2c4");
    assert_wrong(plain, SOLVED, "the answer is 9×9, but the puzzle is 4×4");
    let diagonal = "4... .... .... ....";
    assert_wrong(&under("variant: x"), diagonal, "a diagonal has 4 twice, at r1c1 and r4c4");
    let touching = ".... .1.. ..1. ....";
    assert_wrong(&under("variant: windoku"), touching, "a window has 1 twice, at r2c2 and r3c3");
    let king = "r2c2 and r3c3 are a king's move apart, and both hold 1";
    assert_wrong(&under("variant: anti-king"), touching, king);
    let knight = "r1c1 and r2c3 are a knight's move apart, and both hold 1";
    assert_wrong(&under("variant: anti-knight"), "1... ..1. .... ....", knight);
    let jigsaw = &under("regions: aaab cabb ccdb cddd");
    assert_wrong(jigsaw, "..1. .1.. .... ....", "a region has 1 twice, at r1c3 and r2c2");
    let cage = &under("cage: 4 r2c2 r3c3");
    assert_wrong(cage, touching, "the cage at r2c2 has 1 twice, at r2c2 and r3c3");
    assert_wrong(cage, ".... .1.. ..2. ....", "the cage at r2c2 adds up to 3, not 4");
    let too_much = "the cage at r2c2 is to add up to 4, but has 4 before it is full";
    assert_wrong(cage, ".... .4.. .... ....", too_much);
    let marked = "12 1234 1234 1234\n".repeat(4);
    assert_wrong(&marked, "3... .... .... ....", "r1c1 has 3, which its pencil marks rule out");
}

#[test]
fn blanks_are_counted() {
    let puzzle = Puzzle::parse(PLATINUM).unwrap();
    let incomplete = |reason: &str| Err(Flaw::Incomplete(reason.to_owned()));
    assert_eq!(puzzle.verify(&answer(&SOLVED.replacen('3', ".", 1))), incomplete("r1c2 is blank"));
    let nine = incomplete("9 cells are blank, starting with r1c2");
    assert_eq!(puzzle.verify(&answer(&SOLVED.replace('3', "0"))), nine);
}

#[test]
fn an_answer_is_read_in_its_puzzles_symbols() {
    for symbols in ["012345678", "ABCDEFGHI", "abcdefghi", "WORDPLAYS"] {
        let puzzle = Puzzle::parse(&respelt(PLATINUM, symbols)).unwrap();
        assert_eq!(puzzle.verify(&answer(&respelt(SOLVED, symbols))), Ok(()), "{symbols}");
    }
}
