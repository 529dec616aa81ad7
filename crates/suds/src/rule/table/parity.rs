//! `odd:` and `even:`, with some cells. Each holds such a digit.

use crate::constraint::Constraints;
use crate::model::{Figure, Glyph};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ODD: Entry = Entry {
    names: &["odd"],
    noun: "grey circle",
    syntax: Syntax::line(Form::MARKS, "r1c1 r5c5"),
    statement: |_| "A grey circle holds an odd digit.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| "holds an odd digit".to_owned(),
    breach: |rule, grid| rule.test_each(grid, |digit| digit % 2 == 1),
    lower: |rule, constraints| lower(rule, constraints, 1),
    figures: |rule| figures(rule, Glyph::Disc),
    sampler: Sampler::Cell,
};

pub(super) const EVEN: Entry = Entry {
    names: &["even"],
    noun: "grey square",
    statement: |_| "A grey square holds an even digit.".to_owned(),
    demand: |_| "holds an even digit".to_owned(),
    breach: |rule, grid| rule.test_each(grid, |digit| digit % 2 == 0),
    lower: |rule, constraints| lower(rule, constraints, 0),
    figures: |rule| figures(rule, Glyph::Square),
    ..ODD
};

fn lower(rule: Rule<'_>, constraints: &mut Constraints, remainder: usize) {
    for &cell in rule.cells {
        constraints.restrict(cell, |digit| digit % 2 == remainder);
    }
}

fn figures(rule: Rule<'_>, glyph: Glyph) -> Vec<Figure> {
    rule.cells.iter().map(|&cell| Figure::InCell(cell, glyph)).collect()
}
