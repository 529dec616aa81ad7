//! What a check says of rules and candidates agrees with the plain test of full grids.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use suds::{Candidate, Check, Flaw, Puzzle, Solver, Verdict};

use crate::plain_rules::{Full, Line};
use crate::random_rules::{self, Loose, NAMES, seeded_random};

fn check(text: &str) -> Check {
    Solver::new().check(&Puzzle::parse(text).unwrap()).unwrap()
}

fn written(line: &Line) -> String {
    line.to_string().trim().to_owned()
}

/// Some lines that one grid obeys, perhaps under a negative rule, and perhaps some that it need not.
fn random_lines(loose: &Loose, seed: u64) -> Vec<Line> {
    let random = &mut seeded_random(seed);
    let names = Vec::from_iter(NAMES.split_whitespace());
    let target = loose.grids.choose(random).unwrap();
    let mut lines = Vec::new();
    if random.random_ratio(1, 3) {
        let name = ["non-consecutive", "all-ratios", "all-xv"].choose(random).unwrap();
        lines = random_rules::negative(name, target, random);
    }
    for _ in 0..random.random_range(2..=6) {
        let source =
            if random.random_ratio(1, 4) { loose.grids.choose(random).unwrap() } else { target };
        lines.extend(loose.line(names.choose(random).unwrap(), source, random));
    }
    let mut seen = BTreeSet::new();
    lines.retain(|line| seen.insert(written(line)));
    lines
}

fn assert_minimal_conflict(loose: &Loose, lines: &[Line], check: &Check) {
    let blamed =
        Vec::from_iter(lines.iter().filter(|it| check.conflicting_rules.contains(&written(it))));
    assert_eq!(blamed.len(), check.conflicting_rules.len());
    let can_hold_without = |spared: Option<usize>| {
        let enforced = || blamed.iter().enumerate().filter(|(index, _)| Some(*index) != spared);
        loose.grids.iter().any(|grid| enforced().all(|(_, line)| grid.obeys(line, lines)))
    };
    assert!(!can_hold_without(None), "{check:?}");
    assert!((0..blamed.len()).all(|spared| can_hold_without(Some(spared))), "{check:?}");
}

fn assert_redundant_rules(loose: &Loose, lines: &[Line], check: &Check) {
    let solutions = loose.solutions(lines);
    let can_go = |&index: &usize| {
        loose.solutions(&[&lines[..index], &lines[index + 1..]].concat()) == solutions
    };
    let expected = (0..lines.len()).filter(can_go).map(|index| written(&lines[index]));
    assert_eq!(BTreeSet::from_iter(check.redundant_rules.clone()), expected.collect());
}

fn candidates_of<'g>(grids: impl Iterator<Item = &'g Full>) -> Vec<Candidate> {
    let mut seen = BTreeSet::new();
    for Full { size, digits, .. } in grids {
        for (cell, &digit) in digits.iter().enumerate() {
            seen.insert(Candidate {
                row: cell / size + 1,
                column: cell % size + 1,
                digit: digit as u8,
            });
        }
    }
    Vec::from_iter(seen)
}

#[test]
fn conflicts_redundant_rules_and_candidates_agree() {
    // It has no givens, so its grids are all that there are.
    let loose = Loose::classic(4, &mut seeded_random(0));
    assert_eq!(loose.grids.len(), 288);
    let mut verdicts = BTreeSet::new();
    for seed in 0..100 {
        let lines = random_lines(&loose, seed);
        let check = Solver::new().check(&loose.puzzle(&lines)).unwrap();
        verdicts.insert(check.verdict.name());
        assert!(check.unsettled_rules.is_empty());
        let obedient = loose.grids.iter().filter(|grid| grid.obeys_all(&lines));
        assert_eq!(check.candidates, candidates_of(obedient), "seed {seed}");
        match check.verdict {
            Verdict::None => assert_minimal_conflict(&loose, &lines, &check),
            _ => assert_redundant_rules(&loose, &lines, &check),
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn candidates_are_found_among_more_solutions_than_are_counted() {
    let check = check("cage: 3 r1c1 r1c2\nthermo: r1c3 r1c4 r1c5 r1c6 r1c7 r1c8");
    assert_eq!(check.solutions, Check::MOST_SOLUTIONS);
    let digits_at = |row, column| {
        let there = check.candidates.iter().filter(|it| (it.row, it.column) == (row, column));
        Vec::from_iter(there.map(|candidate| candidate.digit))
    };
    assert_eq!(digits_at(1, 3), [3, 4]);
    assert_eq!(digits_at(1, 9), [3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(digits_at(9, 9), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert!(check.unsettled_candidates.is_empty());
    assert_eq!(check.unsettled_rules.len(), 2);
}

#[test]
fn a_conflict_has_the_givens_and_the_lines_as_they_were_written() {
    let check = check("odd: r4c4\nThermometer: r1c1 r1c2 r1c3\n3...\n..1.\n....\n....");
    assert_eq!(check.conflicting_rules, ["Thermometer: r1c1 r1c2 r1c3"]);
    assert_eq!(check.conflict, [Candidate { row: 1, column: 1, digit: 3 }]);
}

#[test]
fn cages_that_fill_houses_must_total_them() {
    let mut text = String::new();
    for row in 1..=9 {
        let first = if row == 5 { 16 } else { 15 };
        for (total, left) in [(first, 1), (15, 4), (15, 7)] {
            text +=
                &format!("cage: {total} r{row}c{left} r{row}c{} r{row}c{}\n", left + 1, left + 2);
        }
    }
    let check = check(&text);
    let [house, grid] = &check.wrong_totals[..] else { panic!("{check:?}") };
    assert_eq!((house.total, house.expected), (46, 45));
    assert_eq!((&grid.place[..], grid.total, grid.expected), ("the grid", 406, 405));
    assert_eq!(check.conflicting_rules.len(), 3);
    assert!(check.conflicting_rules.contains(&"cage: 16 r5c1 r5c2 r5c3".to_owned()));
}

#[test]
fn a_stored_solution_is_tested() {
    let with_solution = |digits: &str| {
        let row = "[{}, {}, {}, {}]";
        check(&format!(
            r#"{{"size": 4, "grid": [{row}, {row}, {row}, {row}], "solution": [{digits}],
                "thermometer": [{{"lines": [["R1C1", "R1C2"]]}}]}}"#
        ))
    };
    assert_eq!(with_solution("1,2,3,4, 3,4,1,2, 2,1,4,3, 4,3,2,1").stored_solution, None);
    let flaw = with_solution("2,1,3,4, 3,4,2,1, 1,2,4,3, 4,3,1,2").stored_solution;
    assert!(matches!(&flaw, Some(Flaw::Wrong(why)) if why.contains("thermometer")), "{flaw:?}");
}
