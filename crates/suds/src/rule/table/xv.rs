//! `x:` and `v:`, with two cells. Their digits add up to 10, or to 5.

use crate::model::{Figure, Sign};
use crate::rule::entry::{Entry, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const X_TOTAL: usize = 10;
pub(super) const V_TOTAL: usize = 5;

pub(super) const X: Entry = Entry {
    names: &["x"],
    noun: "X",
    syntax: Syntax::line(Form::TWO_CELLS, "r1c1 r1c2"),
    statement: |_| "Digits joined by an X add up to 10.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| format!("joins digits that add up to {X_TOTAL}"),
    breach: |rule, grid| rule.test_total(grid, X_TOTAL),
    lower: |rule, constraints| constraints.add_total(rule.cells, X_TOTAL),
    figures: |rule| vec![Figure::OnEdge(rule.ends(), Sign::Letter('X'))],
    sampler: Sampler::Edge,
};

pub(super) const V: Entry = Entry {
    names: &["v"],
    noun: "V",
    statement: |_| "Digits joined by a V add up to 5.".to_owned(),
    demand: |_| format!("joins digits that add up to {V_TOTAL}"),
    breach: |rule, grid| rule.test_total(grid, V_TOTAL),
    lower: |rule, constraints| constraints.add_total(rule.cells, V_TOTAL),
    figures: |rule| vec![Figure::OnEdge(rule.ends(), Sign::Letter('V'))],
    ..X
};
