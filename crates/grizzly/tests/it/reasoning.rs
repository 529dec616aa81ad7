//! Explanations and hints.

use grizzly::{Puzzle, Solver};
use proptest::prelude::*;

use crate::common::seeded;
use crate::step_checker::explain_and_verify;
use crate::{random_clues, random_expressions};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_clues_are_explained(text in random_clues::puzzle()) {
        explain_and_verify(&text);
    }

    #[test]
    fn random_expressions_are_explained(seed: u64) {
        explain_and_verify(&random_expressions::puzzle(seed));
    }
}

/// The matches of a hint's last step, if it has any steps.
fn hinted_matches(text: &str) -> Option<Vec<[String; 2]>> {
    let hint = Solver::new().hint(&Puzzle::parse(text).unwrap()).unwrap();
    hint.steps.last().map(|step| step.same.clone())
}

#[test]
fn a_hint_gives_the_next_match_that_no_clue_states() {
    let mut text = "Ann Ben Cy\nharp oboe tuba\n%%\n! Cy oboe\n= Ann tuba\n".to_owned();
    assert_eq!(hinted_matches(&text).unwrap(), [["oboe", "Ben"]]);
    text += "= Ben oboe\n";
    assert_eq!(hinted_matches(&text).unwrap(), [["Cy", "harp"]]);
    text += "= Cy harp\n";
    assert_eq!(hinted_matches(&text), None);
}
