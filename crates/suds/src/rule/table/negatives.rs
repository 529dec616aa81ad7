//! `variant: non-consecutive`, `all-ratios` and `all-xv`. Each forbids something of the neighbours
//! that no sign joins.

use std::collections::BTreeSet;

use super::{dots, xv};
use crate::constraint::Constraints;
use crate::model::{Cell, Grid, Offset, or_list};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const NON_CONSECUTIVE: Entry = Entry {
    names: &["non-consecutive"],
    noun: "non-consecutive rule",
    syntax: Syntax::Variant(Variant::NonConsecutive),
    statement: |_| {
        "Cells that share an edge do not differ by 1, unless a dot joins them.".to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "forbids consecutive neighbours with no dot between them".to_owned(),
    breach,
    lower,
    figures: |_| Vec::new(),
    sampler: Sampler::Unmarked(&["difference"]),
};

pub(super) const ALL_RATIOS: Entry = Entry {
    names: &["all-ratios"],
    noun: "all-ratios rule",
    syntax: Syntax::Variant(Variant::AllRatios),
    statement: |rule| {
        let ratios = listed_ratios(rule);
        format!("Cells that share an edge are not in the ratio {ratios}, unless a dot joins them.")
    },
    demand: |rule| {
        let ratios = listed_ratios(rule);
        format!("forbids neighbours in the ratio {ratios} with no dot between them")
    },
    sampler: Sampler::Unmarked(&["ratio"]),
    ..NON_CONSECUTIVE
};

pub(super) const ALL_XV: Entry = Entry {
    names: &["all-xv"],
    noun: "all-XV rule",
    syntax: Syntax::Variant(Variant::AllXv),
    statement: |_| {
        "Cells that share an edge with no X or V on it add up to neither 10 nor 5.".to_owned()
    },
    demand: |_| "forbids neighbours that add up to 5 or 10 with no V or X between them".to_owned(),
    sampler: Sampler::Unmarked(&["x", "v"]),
    ..NON_CONSECUTIVE
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    rule.test_pairs(grid, unmarked(rule), allowed(rule))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let allows = allowed(rule);
    for cells in unmarked(rule) {
        constraints.relate(cells, &allows);
    }
}

/// Tests the digits of two neighbours that no sign joins.
fn allowed(rule: Rule<'_>) -> impl Fn(usize, usize) -> bool {
    let variant = rule.entry.variant();
    let ratios = ratios(rule);
    move |first, second| match variant {
        Some(Variant::AllXv) => ![xv::V_TOTAL, xv::X_TOTAL].contains(&(first + second)),
        Some(Variant::AllRatios) => {
            let low = first.min(second);
            let high = first.max(second);
            !(high.is_multiple_of(low) && ratios.contains(&(high / low)))
        }
        _ => first.abs_diff(second) != 1,
    }
}

/// Those of the puzzle's black dots, or the usual one if it has none.
fn ratios(rule: Rule<'_>) -> BTreeSet<usize> {
    let used: BTreeSet<usize> = rule.all_of(&dots::RATIO).map(Rule::number).collect();
    if used.is_empty() { BTreeSet::from([dots::USUAL_RATIO]) } else { used }
}

/// `1:2 or 1:3`.
fn listed_ratios(rule: Rule<'_>) -> String {
    or_list(ratios(rule).iter().map(|ratio| format!("1:{ratio}")))
}

/// The neighbours that have none of the signs that lift the rule.
fn unmarked(rule: Rule<'_>) -> impl Iterator<Item = [Cell; 2]> {
    let signs = match rule.entry.variant() {
        Some(Variant::AllXv) => [&xv::X, &xv::V],
        _ => [&dots::DIFFERENCE, &dots::RATIO],
    };
    let marked: BTreeSet<[Cell; 2]> =
        signs.into_iter().flat_map(|sign| rule.all_of(sign)).map(Rule::ends).collect();
    rule.geometry.cells_apart(&Offset::EDGES).filter(move |&[first, second]| {
        !marked.contains(&[first, second]) && !marked.contains(&[second, first])
    })
}
