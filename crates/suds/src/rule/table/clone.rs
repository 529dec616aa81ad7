//! `clone:` and its cells. The first half equals the second half, cell by cell.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["clone"],
    noun: "clone",
    syntax: Syntax::line(Form::LINE, "r1c1 r1c2 r5c5 r5c6"),
    statement: |_| "Shaded cells with the same small letter hold the same digit.".to_owned(),
    treats_digits_alike: true,
    objection: Some(objection),
    demand: |_| "matches its twin cell by cell".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, twins(rule), |first, second| first == second),
    lower,
    figures,
    sampler: Sampler::Twins,
};

fn objection(rule: Rule<'_>) -> Option<String> {
    let count = rule.cells.len();
    (count % 2 == 1).then(|| format!("a clone has two equal halves, but this has {count} cells"))
}

fn twins(rule: Rule<'_>) -> impl Iterator<Item = [Cell; 2]> {
    rule.cells_apart(rule.cells.len() / 2)
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in twins(rule) {
        constraints.relate(cells, |first, second| first == second);
    }
}

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let (first, second) = rule.cells.split_at(rule.cells.len() / 2);
    vec![Figure::Twins([first.to_vec(), second.to_vec()])]
}
