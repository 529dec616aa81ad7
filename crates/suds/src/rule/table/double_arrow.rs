//! `double-arrow:` and its cells. The two ends add up to the sum of the rest.

use crate::model::{Colour, Figure, Glyph, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["double-arrow"],
    noun: "double arrow",
    syntax: Syntax::line(Form::Cells(Number::None, Cells::AtLeast(3)), "r3c2 r3c3 r4c4 r4c5"),
    statement: |_| {
        "The digits along a double red line add up to the sum of those in its two circles."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "adds up to the sum of its two circles".to_owned(),
    breach: |rule, grid| rule.test_equal_totals(grid, &[&rule.ends(), rule.inner()]),
    lower: |rule, constraints| constraints.add_equal_totals(&[&rule.ends(), rule.inner()]),
    figures,
    sampler: Sampler::Path { shortest: 4, longest: 6 },
};

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let [first, last] = rule.ends().map(|end| Figure::InCell(end, Glyph::Circle(Colour::Red)));
    vec![Figure::line(rule.cells, Pen::new(Colour::Red, Stroke::Hollow)), first, last]
}
