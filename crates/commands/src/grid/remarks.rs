//! What is said beside the answer for a puzzle that has no solution, or several.

use grizzly::Verdict;

use crate::outcome::no_solution;

const SEE_CHECK: &str = "`grizzly check` finds the clues that clash";
pub(super) const SEE_TRANSLATE: &str = "`grizzly translate` shows how each sentence was read";

pub(super) fn on_verdict(verdict: &Verdict, has_sentences: bool) -> Option<String> {
    match verdict {
        Verdict::Unique(_) => None,
        Verdict::None => Some(no_solution(Some(&advice_on_none(has_sentences)))),
        Verdict::Multiple(_) => on_several(has_sentences),
    }
}

pub(super) fn advice_on_none(has_sentences: bool) -> String {
    if has_sentences { format!("{SEE_CHECK}, and {SEE_TRANSLATE}") } else { SEE_CHECK.to_owned() }
}

/// A formal puzzle may be meant to have several, but one in English has most likely been misread.
pub(super) fn on_several(has_sentences: bool) -> Option<String> {
    has_sentences.then(|| format!("several solutions: {SEE_TRANSLATE}"))
}
