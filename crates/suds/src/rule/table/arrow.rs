//! `arrow:` and its cells. The first, in the circle, is the sum of the rest.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;
use crate::rule::tips::{Tips, are_all_of};

pub(super) const ENTRY: Entry = Entry {
    names: &["arrow"],
    noun: "arrow",
    syntax: Syntax::line(Form::LINE, "r3c3 r3c4 r4c5"),
    statement: |_| "The digits along an arrow add up to the one in its circle.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| "adds up to the digit in its circle".to_owned(),
    breach: |rule, grid| rule.test_equal_totals(grid, &circle_and_shaft(rule)),
    lower,
    figures: |rule| vec![Figure::Pill(vec![rule.cells[0]]), Figure::Arrow(rule.cells.to_vec())],
    sampler: Sampler::Path { shortest: 3, longest: 5 },
};

pub(super) const TIPS: Tips = Tips {
    name_of_part: |rule, cells| {
        let [_, shaft] = circle_and_shaft(rule);
        (shaft.len() > 1 && are_all_of(cells, shaft)).then_some("the shaft")
    },
    ..Tips::of(&ENTRY)
};

fn circle_and_shaft(rule: Rule<'_>) -> [&[Cell]; 2] {
    rule.cells.split_at(1).into()
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let [circle, shaft] = circle_and_shaft(rule);
    constraints.add_equal_totals(&[circle, shaft]);
    if shaft.len() > 1 {
        for &cell in shaft {
            constraints.separate([circle[0], cell], "on one arrow, and one is its circle");
        }
    }
}
