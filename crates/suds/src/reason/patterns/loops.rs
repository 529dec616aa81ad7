//! Continuous loops: chains whose last side conflicts with their first.
//!
//! Then either every `on` side is in or every `off` side is. So of two sides that conflict one is
//! in, and each almost locked set lacks one of its two linked digits and needs all its others.

use super::grouped_chains::{has_one_digit, is_of_sets};
use crate::reason::deduction::{Deduction, Effect, Reason};
use crate::reason::link::{AlmostLockedSet, Link};
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths};
use crate::reason::submatrix::{Row, RowSet, Submatrix};

/// A chain rated below this is a small pattern that has a name of its own, such as the W-wing.
const FIRST_CHAIN: Tenths = 55;

/// A chain as a loop, if it is one and that rules more out. Anything else is left as it is.
pub fn closed(position: &Position<'_>, deduction: Deduction) -> Deduction {
    let (Reason::Chain(links), Effect::Remove(by_chain)) = (&deduction.reason, &deduction.effect)
    else {
        return deduction;
    };
    let links = with_ends_merged(links);
    let seen_by_last = position.seen_by(links[links.len() - 1].on.iter().copied());
    let is_loop = links[0].off.iter().all(|&row| seen_by_last.contains(row));
    if !is_loop || deduction.rating.tenths < FIRST_CHAIN {
        return deduction;
    }
    let out = eliminations(position, &links);
    if !by_chain.is_subset(&out) || out == *by_chain {
        return deduction;
    }
    let rating = Rating::new(name(position.matrix, &links), deduction.rating.tenths);
    Deduction { rating, effect: Effect::Remove(out), reason: Reason::Loop(links) }
}

pub fn eliminations(position: &Position<'_>, links: &[Link]) -> RowSet {
    let mut out = position.matrix.row_set([]);
    for certainty in certainties(position, links) {
        out |= &position.seen_by(certainty.rows);
    }
    out
}

/// Some rows of which a loop shows that one is in.
pub struct Certainty<'l> {
    pub rows: Vec<Row>,
    /// The set that needs their digit, unless they are two sides that conflict.
    pub set: Option<&'l AlmostLockedSet>,
}

pub fn certainties<'l>(position: &Position<'_>, links: &'l [Link]) -> Vec<Certainty<'l>> {
    let matrix = position.matrix;
    let mut certainties = Vec::new();
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        certainties.push(Certainty { rows: [&link.on[..], &next.off[..]].concat(), set: None });
        let Some(set) = link.set() else { continue };
        let rows = || set.cells.iter().flat_map(|&cell| position.rows(cell));
        let unlinked = matrix.digits_of(rows()) - matrix.digits_of([link.off[0], link.on[0]]);
        for digit in unlinked.iter() {
            let rows = rows().filter(|&row| matrix.digit(row) == Some(digit)).collect();
            certainties.push(Certainty { rows, set: Some(set) });
        }
    }
    certainties
}

/// A chain may leave a set and come back to it, to show that it needs a third digit. Its two ends
/// are then one link of a loop.
fn with_ends_merged(links: &[Link]) -> Vec<Link> {
    if let [first, middle @ .., last] = links
        && first.set().is_some()
        && first.basis == last.basis
        && first.on != last.off
        && !middle.is_empty()
    {
        let merged = Link { off: last.off.clone(), ..first.clone() };
        return [&[merged], middle].concat();
    }
    links.to_vec()
}

fn name(matrix: &Submatrix<'_>, links: &[Link]) -> &'static str {
    let has_sets = links.iter().any(|link| link.set().is_some());
    let has_groups = links.iter().any(Link::is_grouped);
    if has_sets && links.len() == 2 && is_of_sets(matrix, links) {
        "doubly linked ALS-XZ"
    } else if has_sets {
        "continuous loop with ALS"
    } else if has_one_digit(matrix, links) {
        if has_groups { "grouped X-cycle" } else { "X-cycle" }
    } else if has_groups {
        "grouped continuous loop"
    } else {
        "continuous loop"
    }
}
