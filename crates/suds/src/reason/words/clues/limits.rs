//! The words for the bounds of a sum: `the shaft is at least 1+2, so r4c4 is at least 3`.

use super::sums::weighted;
use super::view::{View, grouped};
use crate::model::Digit;
use crate::reason::clue::{Bounds, End, Places, Side};

/// A sum of more digits than this is given by its total.
const MOST_TERMS: usize = 9;

/// A clause for each limit that rules something out. Cells that have one reason are named together.
pub(super) fn clauses(view: &View<'_>, bounds: &Bounds) -> Vec<String> {
    let mut limits = Vec::new();
    for end in [End::Least, End::Most] {
        for &place in &view.open {
            if bounds.allowed(&view.domains, place, end) != view.domains[place] {
                let argument = (premise(view, bounds, place, end), limit(view, bounds, place, end));
                limits.push((argument, place));
            }
        }
    }
    let clause = |((premise, limit), places): ((String, String), Places)| {
        let conclusion = view.claim(&places, &limit);
        if premise.is_empty() { conclusion } else { format!("{premise}, so {conclusion}") }
    };
    grouped(limits).into_iter().map(clause).collect()
}

fn at(end: End) -> &'static str {
    if end == End::Least { "at least" } else { "at most" }
}

/// `at most 7`, for `place`, when the other terms go no further than `end`.
fn limit(view: &View<'_>, bounds: &Bounds, place: usize, end: End) -> String {
    let weight = bounds.weights[place];
    let left = weight.signum() * (bounds.total - bounds.reach(&view.domains, end, Some(place)));
    let own_end = if weight > 0 { end.opposite() } else { end };
    // An upper limit is rounded down, and a lower one up.
    let digit = match own_end {
        End::Most => left.div_euclid(weight.abs()),
        End::Least => -(-left).div_euclid(weight.abs()),
    };
    format!("{} {digit}{}", at(own_end), view.terms.written(digit))
}

/// How far the other side goes, and the rest of the side that `place` is on.
fn premise(view: &View<'_>, bounds: &Bounds, place: usize, end: End) -> String {
    let own = Side::of(bounds.weights[place]);
    let mut claims = Vec::new();
    for side in [own.opposite(), own] {
        let mut extremes = bounds.extremes(&view.domains, end, place);
        extremes.retain(|&(weight, _)| Side::of(weight) == side);
        if extremes.is_empty() {
            continue;
        }
        let name = name_of_side(view, bounds, side, place);
        let digits = sum_of(extremes);
        let side_end = if side == Side::Left { end } else { end.opposite() };
        let is_other_term =
            |&other: &usize| other != place && Side::of(bounds.weights[other]) == side;
        if view.open.iter().any(is_other_term) {
            claims.push(format!("{name} is {} {digits}", at(side_end)));
        } else {
            claims.push(format!("{name} is {digits}"));
        }
    }
    claims.join(" and ")
}

/// `10×1+2`, for some weights and digits, or their total if they are many.
fn sum_of(mut terms: Vec<(i32, Digit)>) -> String {
    if terms.len() > MOST_TERMS {
        let values = terms.iter().map(|&(weight, digit)| weight.abs() * i32::from(digit));
        return values.sum::<i32>().to_string();
    }
    terms.sort_unstable_by_key(|&(weight, digit)| (-weight.abs(), digit));
    let written = terms.iter().map(|&(weight, digit)| weighted(weight, &digit.to_string()));
    Vec::from_iter(written).join("+")
}

/// `the shaft`, `the rest` or `r1c1+r1c2`, for the terms of a side apart from any that is `left_out`.
fn name_of_side(view: &View<'_>, bounds: &Bounds, side: Side, left_out: usize) -> String {
    let weights = &bounds.weights;
    let whole: Places =
        (0..weights.len()).filter(|&place| Side::of(weights[place]) == side).collect();
    let rest: Places = whole.iter().copied().filter(|&place| place != left_out).collect();
    let is_own_side = rest.len() < whole.len();
    let is_only_side = whole.len() == weights.len();
    let is_plain_cell = |&place: &usize| view.open.contains(&place) && weights[place].abs() == 1;
    let spelt = |places: &[usize]| {
        let terms = places.iter().map(|&place| weighted(weights[place], &view.cell(place)));
        Vec::from_iter(terms).join("+")
    };
    match view.rule().and_then(|rule| rule.name_of_part(&view.cells(&whole))) {
        Some(name) if is_own_side => format!("the rest of {name}"),
        Some(name) => name.to_owned(),
        None if is_only_side && rest.len() > 1 => "the rest".to_owned(),
        None if is_only_side && whole.iter().all(is_plain_cell) => "the other cell".to_owned(),
        None if is_own_side && rest.len() > 1 => format!("the rest of {}", spelt(&whole)),
        None => spelt(&rest),
    }
}
