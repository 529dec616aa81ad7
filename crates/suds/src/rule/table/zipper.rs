//! `zipper:` and its cells. Pairs that are equally far from the middle have one sum, which a middle
//! cell equals.

use super::palindrome::mirrored;
use crate::model::{Cell, Colour, Figure, Glyph, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["zipper", "zipper-line"],
    noun: "zipper",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4 r4c5 r5c6"),
    statement: |_| {
        "On a lilac line, digits equally far from the middle have the same sum. A spot in \
                the middle holds that sum."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| match middle(rule) {
        Some(_) => "has its middle digit as the sum of each two equally far from it".to_owned(),
        None => "has one sum for each two digits equally far from its middle".to_owned(),
    },
    breach: |rule, grid| rule.test_equal_totals(grid, &groups(rule)),
    lower: |rule, constraints| constraints.add_equal_totals(&groups(rule)),
    figures,
    sampler: Sampler::Path { shortest: 4, longest: 7 },
};

fn middle(rule: Rule<'_>) -> Option<Cell> {
    let count = rule.cells.len();
    (count % 2 == 1).then(|| rule.cells[count / 2])
}

fn groups(rule: Rule<'_>) -> Vec<Vec<Cell>> {
    mirrored(rule).map(Vec::from).chain(middle(rule).map(|cell| vec![cell])).collect()
}

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let mut figures = vec![Figure::line(rule.cells, Pen::new(Colour::Lilac, Stroke::Beaded))];
    figures.extend(middle(rule).map(|cell| Figure::InCell(cell, Glyph::Spot(Colour::Lilac))));
    figures
}
