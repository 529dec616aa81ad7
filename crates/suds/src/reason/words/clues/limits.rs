//! The words for the bounds of a sum: `the shaft is at least 1+2, so r4c4 is at least 3`.

use super::sums::weighted;
use super::view::{View, grouped};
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
    let digit = match own_end {
        End::Most => left.div_euclid(weight.abs()),
        End::Least => -(-left).div_euclid(weight.abs()),
    };
    format!("{} {digit}{}", at(own_end), view.terms.written(digit))
}

/// How far the other side goes, and the rest of the side that `place` is on.
fn premise(view: &View<'_>, bounds: &Bounds, place: usize, end: End) -> String {
    let own = Side::of(bounds.weights[place]);
    let is_one_sided = bounds.weights.iter().all(|&weight| Side::of(weight) == own);
    let mut claims = Vec::new();
    for side in [own.opposite(), own] {
        let mut extremes = bounds.extremes(&view.domains, end, place);
        extremes.retain(|&(weight, _)| Side::of(weight) == side);
        if extremes.is_empty() {
            continue;
        }
        extremes.sort_unstable_by_key(|&(weight, digit)| (-weight.abs(), digit));
        let terms = extremes.iter().map(|&(weight, digit)| weighted(weight, &digit.to_string()));
        let digits = if extremes.len() <= MOST_TERMS {
            terms.collect::<Vec<_>>().join("+")
        } else {
            let values = extremes.iter().map(|&(weight, digit)| weight.abs() * i32::from(digit));
            values.sum::<i32>().to_string()
        };

        let mut places: Places =
            (0..bounds.weights.len()).filter(|&it| Side::of(bounds.weights[it]) == side).collect();
        let own_name = view.rule().and_then(|rule| rule.name_of_part(&view.cells(&places)));
        let whole = places.clone();
        places.retain(|it| *it != place);
        let spelt = |places: &[usize]| {
            let cells = places.iter().map(|&it| weighted(bounds.weights[it], &view.cell(it)));
            cells.collect::<Vec<_>>().join("+")
        };
        let name = match own_name {
            Some(name) if side != own => name.to_owned(),
            Some(name) => format!("the rest of {name}"),
            None if is_one_sided && places.len() > 1 => "the rest".to_owned(),
            None if is_one_sided
                && whole
                    .iter()
                    .all(|it| view.open.contains(it) && bounds.weights[*it].abs() == 1) =>
            {
                "the other cell".to_owned()
            }
            None if side == own && places.len() > 1 => format!("the rest of {}", spelt(&whole)),
            None => spelt(&places),
        };
        let side_end = if side == Side::Left { end } else { end.opposite() };
        if places.iter().any(|it| view.open.contains(it)) {
            claims.push(format!("{name} is {} {digits}", at(side_end)));
        } else {
            claims.push(format!("{name} is {digits}"));
        }
    }
    claims.join(" and ")
}
