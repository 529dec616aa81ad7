//! `nabner:` and its cells. Their digits differ, and no two are consecutive.

use crate::constraint::{Constraints, every_two};
use crate::model::{Colour, Figure, Pen, Stroke};
use crate::rule::breach::filled;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["nabner"],
    noun: "nabner line",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4"),
    statement: |_| "No two digits anywhere on a yellow line are equal or consecutive.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| "has no two digits that are equal or consecutive".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, every_two(&filled(grid, rule.cells)), are_apart),
    lower,
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Yellow, Stroke::Barred))],
    sampler: Sampler::Path { shortest: 3, longest: 4 },
};

fn are_apart(first: usize, second: usize) -> bool {
    first.abs_diff(second) > 1
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    // The longest has every odd digit.
    if rule.cells.len() > rule.size().div_ceil(2) {
        return constraints.refute(rule.cells[0]);
    }
    for cells in every_two(rule.cells) {
        constraints.relate(cells, are_apart);
    }
    constraints.separate_all(rule.cells, "on one nabner line");
}
