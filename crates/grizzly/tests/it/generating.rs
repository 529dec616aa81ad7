//! New puzzles, checked by brute force and by proving their steps.

use grizzly::{Generated, Generator, Level, Puzzle, Solver};

use crate::common::by_brute_force;
use crate::step_checker::explain_and_verify;

const EVERY_CLUE_TYPE: &str = "=!<>A1ip?X^";

/// A generator's puzzle, which must have just the solution that comes with it.
fn make_unique(generator: &Generator, number: u64) -> Generated {
    let made = generator.puzzle(number, Solver::new()).unwrap().unwrap();
    assert_eq!(by_brute_force(&made.puzzle), [made.solution.to_string()]);
    made
}

#[test]
fn new_puzzles_are_unique_lean_and_at_their_level() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for (number, columns) in (0..).zip([4, 5, 4, 5, 4, 5]) {
            let generator = Generator::themed(4, columns, 1).unwrap();
            let generator = generator.level(level).clues(EVERY_CLUE_TYPE).unwrap();
            let made = make_unique(&generator, number);
            let check = Solver::new().check(&made.puzzle).unwrap();
            assert!(check.redundant.is_empty(), "{}", made.text);

            let steps = explain_and_verify(&made.text);
            let supposes = steps.iter().any(|step| !step.steps.is_empty());
            assert_eq!(supposes, level >= Level::Hard, "{}", made.text);
        }
    }
}

#[test]
fn a_users_rows_survive_generation() {
    let rows = [
        "cost: $1.50 $2.00 $4.25 $9",
        r#""my name": and Al "B, C" 7"#,
        r##"kid: Al "#" x:y (z)"##,
        "%%",
    ];
    let model = Puzzle::parse(&rows.join("\n")).unwrap();
    let generator = Generator::with_rows(&model, 1).unwrap().clues("?,=").unwrap();
    for number in 0..30 {
        let made = make_unique(&generator, number);
        for (_, clue, wording) in made.puzzle.clues() {
            assert!(clue.starts_with(['?', '=']), "{clue}");
            assert!(wording.is_some(), "{clue}");
        }
    }
}

#[test]
fn a_level_out_of_reach_gives_no_puzzle() {
    let generator = Generator::themed(2, 2, 1).unwrap().level(Level::Expert);
    assert!(generator.puzzle(0, Solver::new()).unwrap().is_none());
}

#[test]
fn where_the_first_row_is_only_names_clues_compare_a_later_one() {
    let model = Puzzle::parse("Ann Ben Cy Di\n$2 $5 $9 $10\ncat dog eel fox\n%%").unwrap();
    let generator = Generator::with_rows(&model, 1).unwrap();
    let text: String = (0..10).map(|number| make_unique(&generator, number).text).collect();
    assert!(text.contains(" paid more than "), "{text}");
    assert!(!text.contains("in the list") && !text.contains("left of"), "{text}");
}
