//! `thermo:` and `slow-thermo:`, with the cells from the bulb. The digits rise, or never fall.

use crate::constraint::Constraints;
use crate::model::{Colour, Digits, Figure, Glyph, Grid, Pen, Stroke};
use crate::rule::breach::filled;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;
use crate::rule::tips::{Narrowing, Tips};

pub(super) const THERMO: Entry = Entry {
    names: &["thermo", "thermometer"],
    noun: "thermometer",
    syntax: Syntax::line(Form::LINE, "r1c1 r1c2 r2c3"),
    statement: |_| "Digits rise along a thermometer, from its bulb.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| "rises from its bulb".to_owned(),
    breach: |rule, grid| breach(rule, grid, |earlier, later| earlier < later),
    lower,
    figures: |rule| figures(rule, Stroke::Wide),
    sampler: Sampler::Path { shortest: 3, longest: 6 },
};

pub(super) const SLOW: Entry = Entry {
    names: &["slow-thermo", "slow-thermometer"],
    noun: "slow thermometer",
    statement: |_| {
        "Digits rise or stay the same along a hollow thermometer, from its bulb.".to_owned()
    },
    demand: |_| "never falls from its bulb on".to_owned(),
    breach: |rule, grid| breach(rule, grid, |earlier, later| earlier <= later),
    lower: lower_slow,
    figures: |rule| figures(rule, Stroke::Hollow),
    ..THERMO
};

pub(super) const TIPS: Tips = Tips { account: Some(account), ..Tips::of(&THERMO) };

fn breach(rule: Rule<'_>, grid: &Grid, in_order: fn(usize, usize) -> bool) -> Option<String> {
    let filled = filled(grid, rule.cells);
    rule.test_pairs(grid, filled.windows(2).map(|pair| [pair[0], pair[1]]), in_order)
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    if rule.cells.len() > rule.size() {
        return constraints.refute(rule.cells[0]);
    }
    // The relations imply these bounds, but only a step at a time. A player sees them at once.
    let slack = rule.size() - rule.cells.len();
    for (least, &cell) in (1..).zip(rule.cells) {
        constraints.restrict(cell, |digit| (least..=least + slack).contains(&digit));
    }
    for cells in rule.cells_apart(1) {
        constraints.relate(cells, |earlier, later| earlier < later);
    }
    constraints.separate_all(rule.cells, "on one thermometer");
}

fn lower_slow(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in rule.cells_apart(1) {
        constraints.relate(cells, |earlier, later| earlier <= later);
    }
}

fn figures(rule: Rule<'_>, stroke: Stroke) -> Vec<Figure> {
    let pen = Pen::new(Colour::Grey, stroke);
    vec![Figure::line(rule.cells, pen), Figure::InCell(rule.cells[0], Glyph::Bulb(pen))]
}

/// A clause for each run of cells whose lowest digits go, and for each whose highest do.
fn account(rule: Rule<'_>, narrowing: &Narrowing<'_>) -> Vec<String> {
    let mut clauses = limits(rule, narrowing, true);
    clauses.extend(limits(rule, narrowing, false));
    clauses
}

fn limits(rule: Rule<'_>, narrowing: &Narrowing<'_>, is_from_bulb: bool) -> Vec<String> {
    let mut cells = rule.cells.to_vec();
    if !is_from_bulb {
        cells.reverse();
    }
    let end = |digits: Digits| if is_from_bulb { digits.lowest() } else { digits.highest() };
    let at = if is_from_bulb { "at least" } else { "at most" };
    let mut clauses: Vec<String> = Vec::new();
    let mut is_in_run = false;
    for (steps, pair) in (1..).zip(cells.windows(2)) {
        let [_, earlier] = narrowing.candidates(pair[0]);
        let [before, after] = narrowing.candidates(pair[1]);
        if end(before) == end(after) {
            is_in_run = false;
            continue;
        }
        let bound = if is_from_bulb { end(earlier) + 1 } else { end(earlier) - 1 };
        let limit = format!("{at} {}", narrowing.symbol(bound));
        let cell = rule.geometry.cell_name(pair[1]);
        if let Some(clause) = clauses.last_mut().filter(|_| is_in_run) {
            *clause += &format!(", {cell} {limit}");
            continue;
        }
        let why = if usize::from(bound.abs_diff(end(rule.geometry.digits()))) == steps {
            let from = if is_from_bulb { "on" } else { "from the tip of" };
            format!("{cell} is {} {from} its thermometer", ordinal(steps + 1))
        } else {
            let order = if is_from_bulb { "after" } else { "before" };
            let neighbour = rule.geometry.cell_name(pair[0]);
            let digit = narrowing.symbol(end(earlier));
            let has = if earlier.len() == 1 { digit } else { format!("{at} {digit}") };
            format!("on its thermometer, {cell} comes {order} {neighbour}, which is {has}")
        };
        clauses.push(format!("{why}, so it is {limit}"));
        is_in_run = true;
    }
    clauses
}

/// For a number from 2 up to the size of a grid.
fn ordinal(number: usize) -> String {
    const WORDS: [&str; 8] =
        ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (WORDS.get(number - 2), number) {
        (Some(&word), _) => word.to_owned(),
        (None, 21) => "21st".to_owned(),
        (None, 22) => "22nd".to_owned(),
        (None, 23) => "23rd".to_owned(),
        (None, _) => format!("{number}th"),
    }
}
