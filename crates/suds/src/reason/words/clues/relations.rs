//! The words for restrictions and relations: `r1c1 is 4 or 5, so r1c2 is not 9`.

use super::view::{View, grouped, is_told_by_what_is_left};
use crate::model::{Digits, and_list};
use crate::reason::clue::{Places, Relations, Revision};

/// What the clue demands and which of its cells must differ for the rest to hold. Then a clause for
/// each thing that follows, in the order in which it does.
pub(super) fn argument(view: &View<'_>, relations: &Relations) -> (String, Vec<String>) {
    let mut clauses = restrictions(view, relations);
    let mut differing = Vec::new();
    let all = view.terms.matrix().geometry().digits();
    let mut domains = view.domains.clone();
    let barred = relations.barred(all);
    if domains.iter().any(|&digits| !(digits & barred).is_empty()) {
        let digits = view.any_of(barred);
        clauses.push(format!("no digit goes with {digits}, so a {digits} cannot be on it"));
        differing.extend(relations.barring_by_house(barred));
        for digits in &mut domains {
            *digits = *digits - barred;
        }
    }

    let mut revisions = Vec::new();
    relations.narrow(&domains, &mut |revision| revisions.push(revision));
    let needing = revisions.iter().filter(|it| loses_a_repeat(it) || passes_over_a_repeat(it));
    differing.extend(needing.map(|it| [it.cause, it.target]));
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
    (view.opening() + &shared_houses(view, &differing), clauses)
}

/// The sentences, each after a space, on the cells that must differ for the relations to fail.
pub(super) fn differences(view: &View<'_>, relations: &Relations) -> String {
    let mut differing = Vec::new();
    relations.narrow(&view.domains, &mut |revision| {
        if loses_a_repeat(&revision) {
            differing.push([revision.cause, revision.target]);
        }
    });
    shared_houses(view, &differing)
}

fn loses_a_repeat(revision: &Revision) -> bool {
    !(revision.lost & revision.barred_repeats).is_empty()
}

/// Whether its words seem to list all that the rule allows, but leave out a repeat.
fn passes_over_a_repeat(revision: &Revision) -> bool {
    is_told_by_what_is_left(revision.left, revision.lost)
        && revision.left == revision.partners
        && !revision.barred_repeats.is_empty()
}

/// ` r1c1 and r1c2 share a row, so they differ.`, for each house that has any of `pairs`.
fn shared_houses(view: &View<'_>, pairs: &[[usize; 2]]) -> String {
    let houses = &view.terms.matrix().constraints().houses;
    let with_house = |pair: &[usize; 2]| {
        let cells = view.cells(pair);
        let house = houses.iter().position(|it| cells.iter().all(|cell| it.cells.contains(cell)));
        pair.map(|place| (house.expect("only a house bars a repeat"), place))
    };
    let sentence = |(house, mut places): (usize, Places)| {
        places.sort_by_key(|&place| view.clue.cells[place]);
        places.dedup();
        format!(" {} share a {}, so they differ.", view.list(&places), houses[house].kind.noun())
    };
    grouped(pairs.iter().flat_map(with_house)).into_iter().map(sentence).collect()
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
