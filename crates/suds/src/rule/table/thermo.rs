//! `thermo:` and `slow-thermo:`, with the cells from the bulb. The digits rise, or never fall.

use crate::constraint::Constraints;
use crate::model::{Colour, Figure, Glyph, Grid, Pen, Stroke};
use crate::rule::breach::filled;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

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
