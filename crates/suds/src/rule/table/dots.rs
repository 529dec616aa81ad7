//! `difference:` and `ratio:`, perhaps a number, and two cells. Their digits differ by the number,
//! or one is so many times the other.

use crate::constraint::Constraints;
use crate::model::{Figure, Sign};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const DIFFERENCE: Entry = Entry {
    names: &["difference", "white-dot"],
    noun: "white dot",
    syntax: Syntax::line(Form::Cells(Number::Default(|_| 1), Cells::Two), "r1c1 r1c2"),
    statement: |rule| {
        format!("Digits joined by a white dot{} differ by {}.", rule.marked(), rule.number())
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("joins digits that differ by {}", rule.number()),
    breach: |rule, grid| rule.test_pairs(grid, [rule.ends()], have_difference(rule.number())),
    lower: |rule, constraints| lower(rule, constraints, have_difference(rule.number())),
    figures: |rule| vec![Figure::OnEdge(rule.ends(), Sign::WhiteDot(rule.arguments.number))],
    sampler: Sampler::Edge,
};

pub(super) const RATIO: Entry = Entry {
    names: &["ratio", "black-dot"],
    noun: "black dot",
    syntax: Syntax::line(Form::Cells(Number::Default(|_| USUAL_RATIO), Cells::Two), "r1c1 r1c2"),
    statement: |rule| {
        let factor = rule.number();
        format!(
            "Of digits joined by a black dot{}, one is {factor} times the other.",
            rule.marked()
        )
    },
    demand: |rule| format!("joins digits in the ratio 1:{}", rule.number()),
    breach: |rule, grid| rule.test_pairs(grid, [rule.ends()], have_ratio(rule.number())),
    lower: |rule, constraints| lower(rule, constraints, have_ratio(rule.number())),
    figures: |rule| vec![Figure::OnEdge(rule.ends(), Sign::BlackDot(rule.arguments.number))],
    ..DIFFERENCE
};

pub(super) const USUAL_RATIO: usize = 2;

fn have_difference(difference: usize) -> impl Fn(usize, usize) -> bool {
    move |first, second| first.abs_diff(second) == difference
}

fn have_ratio(ratio: usize) -> impl Fn(usize, usize) -> bool {
    move |first, second| first.max(second) == first.min(second) * ratio
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints, holds: impl Fn(usize, usize) -> bool) {
    constraints.relate(rule.ends(), &holds);
    // Only a ratio of 1 allows equal digits.
    if !holds(1, 1) {
        constraints.separate(rule.ends(), "joined by a dot");
    }
}
