//! `lockout:`, perhaps a gap, and some cells. The ends differ by the gap or more, and the inner
//! digits lie outside their range.

use super::between::{Ends, lower_line, test_inner};
use crate::constraint::Constraints;
use crate::model::{Colour, Figure, Glyph, Grid, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["lockout", "lockout-line"],
    noun: "lockout line",
    syntax: Syntax::line(
        Form::Cells(Number::Default(|size| size / 2), Cells::AtLeast(2)),
        "r3c2 r3c3 r4c4 r4c5",
    ),
    statement: |rule| {
        format!(
            "The diamonds of a thin blue line{} differ by at least {}. Its other digits are below \
             both or above both.",
            rule.marked(),
            rule.number()
        )
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| {
        format!(
            "lies outside the range of its diamonds, and has them {} or more apart",
            rule.number()
        )
    },
    breach,
    lower,
    figures,
    sampler: Sampler::Path { shortest: 3, longest: 6 },
};

fn is_outside(ends: Ends, digit: usize) -> bool {
    digit < ends.low || ends.high < digit
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    rule.test_pairs(grid, [rule.ends()], |first, last| first.abs_diff(last) >= rule.number())
        .or_else(|| test_inner(rule, grid, is_outside))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let relation = "on one lockout line, and one is a diamond";
    lower_line(rule, constraints, rule.number(), is_outside, relation);
}

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let [first, last] = rule.ends().map(|end| Figure::InCell(end, Glyph::Diamond(Colour::Blue)));
    let pen = Pen::new(Colour::Blue, Stroke::Thin);
    vec![Figure::Line { cells: rule.cells.to_vec(), pen, label: rule.label() }, first, last]
}
