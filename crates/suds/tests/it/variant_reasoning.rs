//! Explanations, ratings and hints for the rules of variant sudoku.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use suds::{Candidate, Explanation, Halt, Hint, Puzzle, Solver, Step};

use crate::common::verdict_name;
use crate::plain_rules::Line;
use crate::random_rules::{self, Loose, NAMES, digits_of, seeded_random};

/// The techniques that only clues give. The random puzzles must need each, so that it is checked.
const TECHNIQUES: &[&str] = &[
    "allowed digits",
    "remainder",
    "related cells",
    "sum limits",
    "clue options",
    "combinations",
    "required digit",
    "confined digit",
    "combined clues",
    "rule of 45",
    "supposition",
    "contradiction",
];

/// Holds each step to every solution, and the last grid to all that they agree on.
fn assert_explained(loose: &Loose, lines: &[Line]) -> Explanation {
    let puzzle = loose.puzzle(lines);
    let solutions = loose.solutions(lines);
    let explanation = Solver::new().explain(&puzzle).unwrap();
    assert_eq!(explanation.verdict.name(), verdict_name(solutions.len()), "{puzzle}");
    let size = loose.grids[0].size;
    let is_in = |solution: &[usize], it: &Candidate| {
        solution[(it.row - 1) * size + it.column - 1] == usize::from(it.digit)
    };
    for step in &explanation.steps {
        for solution in &solutions {
            assert!(step.place.iter().all(|it| is_in(solution, it)), "{puzzle}{step:?}");
            assert!(!step.eliminate.iter().any(|it| is_in(solution, it)), "{puzzle}{step:?}");
        }
        assert_reads_well(step, &puzzle);
        // If a step that a single rests on were left out, it would have other candidates.
        if step.rating.technique().ends_with("single") {
            assert_eq!(step.premises, std::slice::from_ref(&step.place), "{puzzle}{step:?}");
        }
    }
    let Some(first) = solutions.first() else {
        assert_eq!(
            explanation.steps.last().unwrap().rating.technique(),
            "contradiction",
            "{puzzle}"
        );
        return explanation;
    };
    for (cell, digit) in digits_of(&explanation.reached).into_iter().enumerate() {
        let all_agree = solutions.iter().all(|solution| solution[cell] == first[cell]);
        assert_eq!(digit > 0, all_agree, "cell {cell} of\n{puzzle}");
    }
    let rating = Solver::new().rate(&puzzle).unwrap();
    assert_eq!(rating.is_some(), solutions.len() == 1, "{puzzle}");
    explanation
}

/// A list with nothing in it would leave a gap.
fn assert_reads_well(step: &Step, puzzle: &Puzzle) {
    for line in step.words.text.lines().map(str::trim_start) {
        let has_gap = ["  ", " .", " ,", "()"].iter().any(|gap| line.contains(gap));
        assert!(line.ends_with(['.', ':', ')']) && !has_gap, "{puzzle}{}", step.words.text);
    }
}

/// Each rule with some others that one grid obeys, and with one that is drawn blindly. It gives the
/// techniques that were used.
fn explain_each_rule(loose: &Loose, rounds: usize, random: &mut Pcg64) -> BTreeSet<&'static str> {
    let names = Vec::from_iter(NAMES.split_whitespace());
    let mut used = BTreeSet::new();
    for &name in names.iter().cycle().take(rounds * names.len()) {
        let target = loose.grids.choose(random).unwrap();
        let mut lines = Vec::from_iter(loose.line(name, target, random));
        for _ in 0..random.random_range(0..=3) {
            lines.extend(loose.line(names.choose(random).unwrap(), target, random));
        }
        let mut steps = assert_explained(loose, &lines).steps;
        lines.push(random_rules::line(name, target, random));
        steps.extend(assert_explained(loose, &lines).steps);
        used.extend(steps.iter().map(|step| step.rating.technique()));
    }
    used
}

#[test]
fn each_step_holds_of_every_solution() {
    let random = &mut seeded_random(15);
    let mut used = BTreeSet::new();
    for (size, rounds) in [(4, 8), (6, 2), (6, 2), (9, 1)] {
        used.extend(explain_each_rule(&Loose::classic(size, random), rounds, random));
    }
    let unused = Vec::from_iter(TECHNIQUES.iter().filter(|name| !used.contains(**name)));
    assert!(unused.is_empty(), "no step used {unused:?}");
}

#[test]
fn each_step_holds_without_the_usual_boxes() {
    let random = &mut seeded_random(16);
    for loose in [Loose::jigsaw(), Loose::without_boxes(7, random)] {
        assert!(explain_each_rule(&loose, 1, random).contains("hidden single"));
    }
}

#[test]
fn each_step_holds_under_the_negative_rules() {
    let random = &mut seeded_random(17);
    for size in [4, 6] {
        let loose = Loose::classic(size, random);
        for name in ["non-consecutive", "all-ratios", "all-xv"].repeat(4) {
            let target = loose.grids.choose(random).unwrap();
            let mut lines = random_rules::negative(name, target, random);
            assert_explained(&loose, &lines);
            lines.pop();
            assert_explained(&loose, &lines);
        }
    }
}

pub fn explained(text: &str) -> Vec<Step> {
    Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap().steps
}

pub fn assert_says(text: &str, words: &str) {
    let texts = Vec::from_iter(explained(text).into_iter().map(|step| step.words.text));
    assert!(texts.iter().any(|said| said.contains(words)), "{text}\n{}", texts.join("\n"));
}

#[test]
fn the_rule_of_45_shows_its_arithmetic() {
    assert_says(
        "size: 6\ncage: 9 r1c1 r1c2\ncage: 10 r1c3 r1c4 r1c5",
        "Row 1 adds up to 21, and the cages inside it to 9+10 = 19. So the innie r1c6 is 21−19 = 2.",
    );
    assert_says(
        "size: 6\ncage: 9 r1c1 r1c2\ncage: 16 r1c3 r1c4 r1c5 r1c6 r2c6",
        "Row 1 adds up to 21, and the cages covering it to 9+16 = 25. So the outie r2c6 is 25−21 = 4.",
    );
    assert_says(
        "size: 4\ncage: 4 r1c1 r1c2\ncage: 7 r1c3 r1c4",
        "Row 1 adds up to 10, but the cages filling it to 4+7 = 11. So there is no solution.",
    );
}

#[test]
fn rules_are_explained_in_a_setters_words() {
    assert_says(
        "size: 4\nthermo: r1c1 r1c2 r1c3\nv: r1c2 r2c2\ngreater: r1c2 r2c2",
        "r1c2 is second on its thermometer, so it is at least 2, r1c3 at least 3.",
    );
    assert_says(
        "size: 6\narrow: r1c1 r1c2 r1c3 r1c4",
        "The shaft is at least 1+2+3, so r1c1 is at least 6.",
    );
    assert_says(
        "whisper: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8\n",
        "No digit goes with 5, so a 5 cannot be on it.",
    );
}

/// Without its rule, 1 and 2 could swap in r1c1, r1c2, r3c1 and r3c2.
#[test]
fn a_rectangle_that_a_rule_tells_apart_is_not_deadly() {
    let steps = explained("greater: r1c2 r1c1\n..34\n3412\n..43\n4321");
    assert!(steps.iter().all(|step| step.deadly.is_empty()));
    assert_eq!(steps.iter().flat_map(|step| &step.place).count(), 4);
}

#[test]
fn a_hint_names_the_rule_that_an_entry_breaks() {
    let puzzle = Puzzle::parse("greater: r1c2 r1c1\n..34\n3412\n..43\n4321").unwrap();
    let Hint::Next(next) = Solver::new().hint(&puzzle).unwrap() else { panic!("no mistake") };
    assert_eq!(next.steps.last().unwrap().place.len(), 1);

    let records = suds::Reader::new().of_answers().read("21343412..434321");
    let attempt = suds::Attempt::new(&puzzle, records[0].answer().unwrap()).unwrap();
    let advice = Solver::new().advise(&attempt, suds::Reach::Digit).unwrap();
    assert!(matches!(advice.hint, Hint::WrongEntry(_)));
    assert!(advice.why.unwrap().contains("r1c1"));
}

#[test]
fn an_explanation_stops_whenever_it_is_asked_to() {
    let puzzle = Puzzle::parse("size: 4\narrow: r1c1 r2c2 r3c3\nthermo: r4c1 r4c2 r4c3").unwrap();
    let asked = AtomicUsize::new(0);
    let explain_until = |last: usize| {
        asked.store(0, Ordering::Relaxed);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= last;
        Solver::new().stop_when(&stop).explain(&puzzle).map(|_| ())
    };
    assert_eq!(explain_until(usize::MAX), Ok(()));
    let times = asked.load(Ordering::Relaxed);
    for last in (0..times).step_by(5) {
        assert_eq!(explain_until(last), Err(Halt::Stopped));
    }
}
