//! Every technique: that the checker proves its steps, how they are told, and puzzles to practise on.

use std::collections::BTreeSet;

use suds::{Generated, Generator, Level, Puzzle, Shape, Solver, Step, Technique, Variant};

use crate::common::PLATINUM;
use crate::naive::Sudoku;
use crate::reasoning::explain_and_verify;

/// Each line has a technique and a tab, and then a puzzle that uses it, from `suds generate`.
const EXAMPLES: &str = include_str!("techniques.tsv");

fn examples() -> impl Iterator<Item = (&'static str, Puzzle)> {
    let fields = EXAMPLES.lines().map(|line| line.split_once('\t').unwrap());
    fields.map(|(technique, puzzle)| (technique, Puzzle::parse(puzzle).unwrap()))
}

fn steps(puzzle: &Puzzle) -> Vec<Step> {
    Solver::new().explain(puzzle).unwrap().steps
}

fn first_step(technique: &str, puzzle: &Puzzle) -> Step {
    steps(puzzle).into_iter().find(|step| step.rating.technique() == technique).unwrap()
}

#[test]
fn a_step_of_every_technique_follows_from_its_premises() {
    let mut unused: BTreeSet<String> = Technique::all().map(|name| name.to_string()).collect();
    for (technique, puzzle) in examples() {
        let explanation = explain_and_verify(&Sudoku::classic(puzzle.givens().digits()));
        let is_used = explanation.steps.iter().any(|step| step.rating.technique() == technique);
        assert!(is_used, "{technique}");
        unused.remove(technique);
    }
    // Locked candidates have that name only in variants, which the property tests cover.
    assert_eq!(Vec::from_iter(unused), ["locked candidates"]);
}

#[test]
fn ratings_go_by_none_of_the_patterns_that_only_explain() {
    let only_explain = ["finned", "sashimi", "remote", "colouring", "Sue", "ALS", "hidden rect"];
    for (technique, puzzle) in examples() {
        let rated_by = Solver::new().rate(&puzzle).unwrap().unwrap().technique();
        assert!(!only_explain.iter().any(|word| rated_by.contains(word)), "{technique}");
    }
}

#[test]
fn a_finned_x_wing_is_told_by_its_two_cases() {
    let text = "82.9..47346.38.29..39.42.86.83.2.96.976..382....698.37.1.8.4359.9813.7423..2.9618";
    let step = first_step("finned X-wing", &Puzzle::parse(text).unwrap());
    assert_eq!(
        step.words.text,
        "In rows 3 and 6, 1 fits only columns 1 and 7, apart from the fin r6c3. If r6c3 is not 1, \
         then rows 3 and 6 take the 1s of columns 1 and 7, and leave none for r4c1. If r6c3 is 1, \
         then r4c1 is not 1 (same box). Either way, this rules out 1 in r4c1."
    );
}

#[test]
fn a_chain_is_told_a_link_to_a_line_and_each_follows_the_last() {
    let (technique, puzzle) = examples().find(|&(name, _)| name == "ALS-XZ").unwrap();
    let expected = [
        "Each of these sets has one digit more than cells, so it can lose only one.",
        "  Set A is r2c6, r3c6, r6c6 and r7c6 in column 6, with 1, 4, 5, 6 and 7.",
        "  Set B is r6c4 and r7c4 in column 4, with 4, 6 and 7.",
        "If r3c6 and r7c6 are not 6, then r6c6 is 4 (without 6, set A needs all the rest).",
        "  Then r6c4 is not 4 (same row), so r7c4 is 6 (without 4, set B needs all the rest).",
        "So r3c6, r7c4 or r7c6 is 6. This rules out 6 in r8c6 and r9c6, which see them all.",
    ];
    assert_eq!(first_step(technique, &puzzle).words.text, expected.join("\n"));
}

#[test]
fn each_move_of_a_supposition_names_only_earlier_moves_as_its_causes() {
    let mut moves = 0;
    for step in steps(&Puzzle::parse(PLATINUM).unwrap()) {
        if step.rating.technique() != "supposition" {
            continue;
        }
        let supposed = step.eliminate[0];
        let mut facts = vec![format!("r{}c{}={}", supposed.row, supposed.column, supposed.digit)];
        for line in step.words.text.lines().filter(|line| line.starts_with(' ')) {
            let (causes, effect) = line.split_once(" leave").unwrap();
            for cause in causes.replace(" and ", ", ").split(", ") {
                assert!(facts.iter().any(|fact| fact == cause.trim()), "{line}");
            }
            if let Some((_, placed)) = effect.split_once(", so ") {
                facts.push(placed.trim_end_matches('.').to_owned());
                moves += 1;
            }
        }
    }
    assert!(moves > 100);
}

fn practice(shape: Shape, variants: &[Variant], technique: &str) -> Generator {
    let generator = Generator::new(shape, variants, 3).unwrap().any_level();
    generator.technique(technique.parse().unwrap()).unwrap()
}

fn first_two(generator: &Generator) -> Vec<Generated> {
    let round = |number| generator.round(number, Solver::new()).unwrap();
    let made: Vec<Generated> = (0..generator.patience()).flat_map(round).take(2).collect();
    assert_eq!(made.len(), 2);
    made
}

fn assert_is_hardest(technique: &str, puzzle: &Puzzle) {
    let steps = steps(puzzle);
    let hardest = steps.iter().map(|step| step.rating.value()).fold(0.0, f64::max);
    let is_it =
        |step: &Step| step.rating.technique() == technique && step.rating.value() == hardest;
    assert!(steps.iter().any(is_it), "{technique}: {puzzle}");
}

#[test]
fn a_puzzle_to_practise_on_has_its_technique_as_the_hardest_step() {
    for technique in ["naked single", "claiming", "X-wing", "finned X-wing", "Sue de Coq"] {
        for made in first_two(&practice(Shape::CLASSIC, &[], technique)) {
            assert_is_hardest(technique, &made.puzzle);
            let solutions = Sudoku::classic(made.puzzle.givens().digits()).solutions(2);
            assert_eq!(solutions, [made.solution.digits()]);
        }
    }
}

#[test]
fn a_technique_goes_with_a_number_of_givens_and_with_variants() {
    for made in first_two(&practice(Shape::CLASSIC, &[], "naked pair").givens(32).unwrap()) {
        assert_is_hardest("naked pair", &made.puzzle);
        assert_eq!(made.puzzle.givens().digits().iter().filter(|&&digit| digit > 0).count(), 32);
    }
    let diagonals = ["x".parse().unwrap()];
    for made in first_two(&practice(Shape::CLASSIC, &diagonals, "naked pair")) {
        assert_is_hardest("naked pair", &made.puzzle);
    }
}

#[test]
fn a_technique_that_does_not_suit_the_level_is_refused() {
    let refusal = |level: Level, technique: &str| {
        let generator = Generator::new(Shape::CLASSIC, &[], 1).unwrap().level(level);
        generator.technique(technique.parse().unwrap()).err().map(|error| error.to_string())
    };
    assert_eq!(refusal(Level::Easy, "x-wing").unwrap(), "X-wing is too hard for level easy");
    assert_eq!(refusal(Level::Expert, "x-wing").unwrap(), "X-wing is too easy for level expert");
    assert_eq!(refusal(Level::Expert, "finned swordfish"), None);
}
