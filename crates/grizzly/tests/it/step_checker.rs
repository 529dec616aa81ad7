//! Proves each step of an explanation by solving again from only what it cites.

use grizzly::{Puzzle, Solver, Step, Verdict};

use crate::common::{clue, with_clues};

/// The steps of a puzzle's explanation. Panics unless they are a proof with nothing to spare.
pub fn explain_and_verify(text: &str) -> Vec<Step> {
    let explanation = Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap();
    let steps = explanation.steps;
    for (index, step) in steps.iter().enumerate() {
        assert_follows(step, &steps[..index], text);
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

fn assert_follows(step: &Step, earlier: &[Step], text: &str) {
    let is_supposition = !step.steps.is_empty();
    assert!(is_supposition || step.clues.len() <= 1, "{step:?}\n{text}");
    assert!(step.uses.iter().all(|&used| used < earlier.len()), "{step:?}\n{text}");

    let mut cited = with_clues(text, |line| step.clues.contains(&line));
    for &used in &step.uses {
        cited.extend(findings(&earlier[used]));
    }
    if is_contradiction(step) {
        assert_eq!(judge(&cited), Verdict::None, "{step:?}\n{text}");
    }
    for denial in denials(step) {
        assert_eq!(judge(&format!("{cited}{denial}")), Verdict::None, "{step:?}\n{text}");
    }
}

fn judge(text: &str) -> Verdict {
    Solver::new().judge(&Puzzle::parse(text).unwrap()).unwrap()
}

fn is_contradiction(step: &Step) -> bool {
    step.same.is_empty() && step.apart.is_empty()
}

/// A clue for each thing that a step finds.
fn findings(step: &Step) -> Vec<String> {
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
