//! `palindrome:` and its cells. They read the same from both ends.

use crate::constraint::Constraints;
use crate::model::{Cell, Colour, Figure, Pen, Stroke};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["palindrome"],
    noun: "palindrome",
    syntax: Syntax::line(Form::LINE, "r2c3 r3c4 r4c5"),
    statement: |_| "A plain grey line reads the same from both ends.".to_owned(),
    treats_digits_alike: true,
    objection: None,
    demand: |_| "reads the same from both ends".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, mirrored(rule), |first, second| first == second),
    lower,
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Grey, Stroke::Medium))],
    sampler: Sampler::Path { shortest: 3, longest: 7 },
};

/// The pairs of a line's cells that are equally far from its middle.
pub(super) fn mirrored(rule: Rule<'_>) -> impl Iterator<Item = [Cell; 2]> {
    let first_half = &rule.cells[..rule.cells.len() / 2];
    first_half.iter().zip(rule.cells.iter().rev()).map(|(&first, &second)| [first, second])
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in mirrored(rule) {
        constraints.relate(cells, |first, second| first == second);
    }
}
