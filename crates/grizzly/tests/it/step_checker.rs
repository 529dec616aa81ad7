//! Proves each step of an explanation by solving again from only what it cites.

use grizzly::{Puzzle, Solver, Step, Verdict};

use crate::common::{clue, with_clues};

/// The steps of a puzzle's explanation. Panics unless they are a proof with nothing to spare.
pub fn explain_and_verify(text: &str) -> Vec<Step> {
    let explanation = Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap();
    let steps = explanation.steps;
    assert_proved(&steps, text, "");
    for (index, step) in steps.iter().enumerate() {
        assert!(!step.steps.is_empty() || step.clues.len() <= 1, "{step:?}\n{text}");
        let is_used = steps.iter().any(|later| later.uses.contains(&index));
        let only_crosses_out = step.same.is_empty() && !step.apart.is_empty();
        assert!(is_used || !only_crosses_out, "{step:?} leads nowhere\n{text}");
    }
    match explanation.verdict {
        Verdict::Unique(_) => {
            let mut reached = with_clues(text, |_| false);
            reached.extend(steps.iter().flat_map(findings));
            assert_eq!(judge(&reached), explanation.verdict, "{text}");
        }
        Verdict::None => assert!(steps.last().is_some_and(is_contradiction), "{text}"),
        Verdict::Multiple(_) => {}
    }
    steps
}

/// Panics unless each step follows from what it cites, and from a player's `marks`, which are clues.
pub fn assert_proved(steps: &[Step], text: &str, marks: &str) {
    let puzzle = Puzzle::parse(text).unwrap();
    let lines: Vec<usize> = puzzle.clues().map(|(line, ..)| line).collect();
    for (index, step) in steps.iter().enumerate() {
        assert!(step.uses.iter().all(|&used| used < index), "{step:?}\n{text}");
        let numbered = step.clue_numbers.iter().map(|number| lines[number - 1]);
        assert_eq!(Vec::from_iter(numbered), step.clues);

        let mut cited = with_clues(text, |line| step.clues.contains(&line)) + marks;
        for &used in &step.uses {
            cited.extend(findings(&steps[used]));
        }
        assert_follows(step, &cited);
        assert_inner_steps_follow(step, &steps[..index], text, marks);
    }
}

/// A step inside a supposition may use its own clues, the steps that it `uses`, and all before it in
/// the suppositions round it. Those are in `known`.
fn assert_inner_steps_follow(supposition: &Step, outermost: &[Step], text: &str, known: &str) {
    let Some((first, rest)) = supposition.steps.split_first() else { return };
    assert_eq!(first.same, supposition.apart);
    assert!(rest.last().is_some_and(is_contradiction), "{supposition:?}\n{text}");
    let mut known = known.to_owned() + &findings(first).concat();
    for step in rest {
        let mut cited = with_clues(text, |line| step.clues.contains(&line)) + &known;
        for &used in &step.uses {
            cited.extend(findings(&outermost[used]));
        }
        assert_follows(step, &cited);
        assert_inner_steps_follow(step, outermost, text, &known);
        known.extend(findings(step));
    }
}

/// `cited` is a puzzle with only what the step may use.
fn assert_follows(step: &Step, cited: &str) {
    if is_contradiction(step) {
        assert_eq!(judge(cited), Verdict::None, "{step:?}\n{cited}");
    }
    for denial in denials(step) {
        assert_eq!(judge(&format!("{cited}{denial}")), Verdict::None, "{step:?}\n{cited}");
    }
}

pub fn judge(text: &str) -> Verdict {
    Solver::new().judge(&Puzzle::parse(text).unwrap()).unwrap()
}

fn is_contradiction(step: &Step) -> bool {
    step.same.is_empty() && step.apart.is_empty()
}

/// A clue for each thing that a step finds.
pub fn findings(step: &Step) -> Vec<String> {
    let same = step.same.iter().map(|[a, b]| clue('=', a, b));
    let apart = step.apart.iter().map(|[a, b]| clue('!', a, b));
    same.chain(apart).collect()
}

/// A clue that denies each thing that a step finds.
fn denials(step: &Step) -> Vec<String> {
    let same = step.same.iter().map(|[a, b]| clue('!', a, b));
    let apart = step.apart.iter().map(|[a, b]| clue('=', a, b));
    same.chain(apart).collect()
}
