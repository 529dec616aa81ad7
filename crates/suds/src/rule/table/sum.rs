//! `sum:`, a sum and some cells. Their digits add up to it, and may repeat.

use crate::model::Figure;
use crate::rule::entry::{Entry, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["sum"],
    noun: "dotted cage",
    syntax: Syntax::line(Form::Cells(Number::Required, Cells::AtLeast(1)), "12 r3c3 r3c4 r4c4"),
    statement: |_| "Each dotted cage adds up to its small number, and may have repeats.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("adds up to {}", rule.number()),
    breach: |rule, grid| rule.test_total(grid, rule.number()),
    lower: |rule, constraints| constraints.add_total(rule.cells, rule.number()),
    figures: |rule| vec![Figure::DottedCage { cells: rule.cells.to_vec(), label: rule.label() }],
    sampler: Sampler::Group,
};
