//! `little-killer:`, a sum, a cell and a direction. The diagonal from that cell adds up to the sum.

use super::outside;
use crate::model::Frame;
use crate::rule::entry::{Entry, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["little-killer"],
    noun: "little killer",
    syntax: Syntax::line(Form::Diagonal, "12 r1c4 DL"),
    statement: |_| {
        "A number with an arrow is the sum of the diagonal that it points along.".to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("adds up to {}", rule.number()),
    breach: |rule, grid| rule.test_total(grid, rule.number()),
    lower: |rule, constraints| constraints.add_total(rule.cells, rule.number()),
    figures: |rule| outside::figures(rule, Frame::Bare),
    sampler: Sampler::Diagonals,
};
