//! Each rule, alone and with others, allows just the grids that a plain test says it does.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use suds::{Flaw, Puzzle, Solver};

use crate::common::verdict_name;
use crate::plain_rules::{Full, Line};
use crate::random_rules::{self, Loose, NAMES, covers, digits_of, seeded_random};

/// How many grids `verify` is tried on for each puzzle.
const VERIFIED: usize = 6;

/// Holds the solver, the matrix and `verify` to the plain test. It gives the number of solutions.
fn assert_agrees(loose: &Loose, lines: &[Line], random: &mut Pcg64) -> usize {
    let puzzle = loose.puzzle(lines);
    let expected = loose.solutions(lines);
    assert_eq!(covers(&puzzle), expected, "the matrix of\n{puzzle}");
    let count = Solver::new().count(&puzzle, u64::MAX).unwrap();
    assert_eq!(count, expected.len() as u64, "the count of\n{puzzle}");
    let verdict = Solver::new().judge(&puzzle).unwrap();
    assert_eq!(verdict.name(), verdict_name(expected.len()), "{puzzle}");
    assert!(verdict.solution().is_none_or(|grid| expected.contains(&digits_of(grid))), "{puzzle}");
    assert_eq!(Puzzle::parse(&puzzle.to_string()).unwrap().rule_lines(), puzzle.rule_lines());

    let verify = |digits: &[usize]| puzzle.verify(loose.with_givens(&[], digits).givens());
    for grid in loose.grids.sample(random, VERIFIED) {
        assert_eq!(
            verify(&grid.digits).is_ok(),
            grid.obeys_all(lines),
            "{puzzle}{:?}",
            grid.digits
        );
    }
    for digits in expected.sample(random, VERIFIED) {
        let part = Vec::from_iter(digits.iter().map(|&digit| digit * random.random_range(0..=1)));
        assert!(!matches!(verify(&part), Err(Flaw::Wrong(_))), "{puzzle}{part:?}");
    }
    expected.len()
}

/// Tries each rule with lines that some grid obeys, and with lines that are drawn blindly.
fn assert_each_rule_agrees(loose: &Loose, rounds: usize, random: &mut Pcg64) {
    let mut telling = 0;
    for name in NAMES.split_whitespace() {
        for _ in 0..rounds {
            let target = loose.grids.choose(random).unwrap();
            let lines = Vec::from_iter(loose.line(name, target, random));
            if assert_agrees(loose, &lines, random) < loose.grids.len() {
                telling += 1;
            }
            assert_agrees(loose, &[random_rules::line(name, target, random)], random);
        }
    }
    let tried = rounds * NAMES.split_whitespace().count();
    assert!(loose.grids.len() == 1 || 10 * telling > 9 * tried, "{telling} of {tried} lines told");
}

#[test]
fn each_rule_agrees_at_4x4() {
    let random = &mut seeded_random(4);
    assert_each_rule_agrees(&Loose::classic(4, random), 10, random);
}

#[test]
fn each_rule_agrees_at_6x6() {
    let random = &mut seeded_random(6);
    assert_each_rule_agrees(&Loose::classic(6, random), 5, random);
}

#[test]
fn each_rule_agrees_at_9x9() {
    let random = &mut seeded_random(9);
    assert_each_rule_agrees(&Loose::classic(9, random), 3, random);
}

#[test]
fn each_rule_agrees_at_12x12() {
    let random = &mut seeded_random(12);
    assert_each_rule_agrees(&Loose::classic(12, random), 1, random);
}

#[test]
fn each_rule_agrees_in_a_jigsaw() {
    assert_each_rule_agrees(&Loose::jigsaw(), 2, &mut seeded_random(5));
}

#[test]
fn each_rule_agrees_without_boxes() {
    let random = &mut seeded_random(7);
    for size in [4, 7] {
        assert_each_rule_agrees(&Loose::without_boxes(size, random), 2, random);
    }
}

#[test]
fn each_rule_judges_a_full_25x25_grid() {
    let random = &mut seeded_random(25);
    let loose = Loose::full(25, random);
    let grid = &loose.grids[0];
    for name in NAMES.split_whitespace() {
        let blind = random_rules::line(name, grid, random);
        for line in loose.line(name, grid, random).into_iter().chain([blind]) {
            let lines = [line];
            let verdict = Solver::new().judge(&loose.puzzle(&lines)).unwrap();
            assert_eq!(verdict.solution().is_some(), grid.obeys_all(&lines), "{}", lines[0]);
        }
    }
}

fn some_lines(loose: &Loose, target: &Full, count: usize, random: &mut Pcg64) -> Vec<Line> {
    let names = Vec::from_iter(NAMES.split_whitespace());
    let chosen = Vec::from_iter((0..count).map(|_| *names.choose(random).unwrap()));
    chosen.into_iter().filter_map(|name| loose.line(name, target, random)).collect()
}

#[test]
fn rules_combine() {
    let random = &mut seeded_random(1);
    for size in [4, 6, 9] {
        let loose = Loose::classic(size, random);
        for _ in 0..40 {
            let target = loose.grids.choose(random).unwrap();
            let count = random.random_range(2..=5);
            assert_agrees(&loose, &some_lines(&loose, target, count, random), random);
        }
    }
}

#[test]
fn a_sign_lifts_a_negative_rule_from_its_own_edge() {
    let random = &mut seeded_random(2);
    for size in [4, 6, 9] {
        let loose = Loose::classic(size, random);
        for name in ["non-consecutive", "all-ratios", "all-xv"].repeat(4) {
            let target = loose.grids.choose(random).unwrap();
            let mut lines = random_rules::negative(name, target, random);
            assert_agrees(&loose, &lines, random);
            lines.swap_remove(random.random_range(0..lines.len()));
            assert_agrees(&loose, &lines, random);
        }
    }
}

#[test]
fn a_mark_is_not_compared_with_the_same_mark_on_another_line() {
    let random = &mut seeded_random(3);
    let loose = Loose::classic(4, random);
    for name in ["minimum", "maximum"] {
        let mark = |column| Line { name, cells: vec![(2, column)], ..Line::default() };
        assert!(assert_agrees(&loose, &[mark(2), mark(3)], random) > 0);
    }
}

#[test]
fn variants_that_add_houses_agree() {
    let random = &mut seeded_random(8);
    let variant = |word| Line { name: "variant", word, ..Line::default() };
    for loose in [Loose::classic(4, random), Loose::without_boxes(4, random)] {
        for word in ["diagonal+", "diagonal-", "disjoint"] {
            let count = assert_agrees(&loose, &[variant(word)], random);
            assert!((1..loose.grids.len()).contains(&count), "{word}");
        }
        assert_agrees(&loose, &["diagonal+", "diagonal-", "disjoint"].map(variant), random);
    }
}

#[test]
fn a_cage_with_too_many_sets_of_digits_is_still_solved() {
    let random = &mut seeded_random(10);
    let loose = Loose::full(25, random);
    let grid = &loose.grids[0];
    let cells = Vec::from_iter((1..=12).map(|column| (1, column)));
    let total: usize = cells.iter().map(|&cell| grid.at(cell)).sum();
    for (number, verdict) in [(total, "unique"), (total + 1, "none")] {
        let cage = Line { name: "cage", numbers: vec![number], cells: cells.clone(), word: "" };
        assert_eq!(Solver::new().judge(&loose.puzzle(&[cage])).unwrap().name(), verdict);
    }
}

/// Thirteen cells of a row are even, and only twelve digits are. With cages, the propagator has the puzzle.
#[test]
fn a_pigeonhole_clash_in_a_large_grid_is_refuted() {
    let cells: Vec<String> = (1..=25).step_by(2).map(|column| format!("r1c{column}")).collect();
    let even = format!("even: {}\n", cells.join(" "));
    let cage =
        |row: usize, column: usize| format!("cage: 26 r{row}c{column} r{row}c{}\n", column + 1);
    let cages: String = (2..=15).flat_map(|row| [cage(row, row - 1), cage(row, row + 8)]).collect();
    let grid = format!("{}\n", ". ".repeat(25)).repeat(25);
    for rules in [even.clone(), even + &cages] {
        let puzzle = Puzzle::parse(&(rules + &grid)).unwrap();
        assert_eq!(Solver::new().judge(&puzzle).unwrap().name(), "none");
    }
}
