//! `greater:` and two cells. The first digit is greater than the second.

use crate::constraint::Constraints;
use crate::model::{Figure, Sign};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["greater", "greater-than"],
    noun: "inequality sign",
    syntax: Syntax::line(Form::TWO_CELLS, "r1c1 r1c2"),
    statement: |_| "An inequality sign points at the smaller of its two digits.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("makes {} the greater", rule.geometry.cell_name(rule.cells[0])),
    breach: |rule, grid| rule.test_pairs(grid, [rule.ends()], |first, second| first > second),
    lower,
    figures: |rule| vec![Figure::OnEdge(rule.ends(), Sign::Greater)],
    sampler: Sampler::Edge,
};

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    constraints.relate(rule.ends(), |first, second| first > second);
    constraints.separate(rule.ends(), "joined by an inequality sign");
}
