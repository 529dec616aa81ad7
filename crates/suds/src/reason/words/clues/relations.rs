//! The words for restrictions and relations: `r1c1 is 4 or 5, so r1c2 is not 9`.

use super::view::{View, grouped};
use crate::model::{Digits, and_list};
use crate::reason::clue::{Places, Relations, Revision};

/// A clause for each thing that follows, in the order in which it does.
pub(super) fn clauses(view: &View<'_>, relations: &Relations) -> Vec<String> {
    let mut clauses = restrictions(view, relations);
    let all = view.terms.matrix().geometry().digits();
    let mut domains = view.domains.clone();
    let barred = relations.barred(all);
    if domains.iter().any(|&digits| !(digits & barred).is_empty()) {
        let digits = view.any_of(barred);
        clauses.push(format!("no digit goes with {digits}, so a {digits} cannot be on it"));
        for digits in &mut domains {
            *digits = *digits - barred;
        }
    }

    let mut revisions = Vec::new();
    relations.narrow(&domains, &mut |revision| revisions.push(revision));
    let have_one_cause = |one: &Revision, next: &Revision| {
        one.had == next.had && (one.cause == next.cause || one.had == all)
    };
    for run in revisions.chunk_by(have_one_cause) {
        let outcome = |it: &Revision| (view.either_way(it.left, it.lost), it.target);
        let outcomes = grouped(run.iter().map(outcome));
        let claims = and_list(outcomes.iter().map(|(digits, places)| view.claim(places, digits)));
        let Revision { cause, had, .. } = run[0];
        clauses.push(if had == all {
            format!("so {claims}")
        } else {
            format!("{}, so {claims}", view.has(cause, had))
        });
    }
    clauses
}

fn restrictions(view: &View<'_>, relations: &Relations) -> Vec<String> {
    let all = view.terms.matrix().geometry().digits();
    let restrictions = relations.restrictions.iter();
    let telling = restrictions.filter(|&&(place, digits)| !view.domains[place].is_subset(digits));
    let clause = |(digits, places): (Digits, Places)| {
        format!("so {}", view.claim(&places, &view.either_way(digits, all - digits)))
    };
    grouped(telling.map(|&(place, digits)| (digits, place))).into_iter().map(clause).collect()
}
