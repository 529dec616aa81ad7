//! `variant: x`, `diagonal+` and `diagonal-`. Both long diagonals hold every digit, or the rising
//! one does, or the falling one.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure, Grid};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const BOTH: Entry = Entry {
    names: &["x"],
    noun: "diagonal rule",
    syntax: Syntax::Variant(Variant::X),
    statement: |_| "Nothing repeats on either of the two long diagonals.".to_owned(),
    treats_digits_alike: true,
    objection: None,
    demand: |_| "forbids repeats on a marked diagonal".to_owned(),
    breach,
    lower,
    figures: |rule| diagonals(rule).into_iter().map(Figure::Shading).collect(),
    sampler: Sampler::WholeGrid,
};

pub(super) const RISING: Entry = Entry {
    names: &["diagonal+"],
    syntax: Syntax::Variant(Variant::RisingDiagonal),
    statement: |_| "Nothing repeats on the long diagonal from the bottom left.".to_owned(),
    ..BOTH
};

pub(super) const FALLING: Entry = Entry {
    names: &["diagonal-"],
    syntax: Syntax::Variant(Variant::FallingDiagonal),
    statement: |_| "Nothing repeats on the long diagonal from the top left.".to_owned(),
    ..BOTH
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let repeat_in = |cells: &Vec<Cell>| Repeat::among(cells, grid, rule.geometry);
    Some(diagonals(rule).iter().find_map(repeat_in)?.within("a diagonal"))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in diagonals(rule) {
        constraints.add_house("diagonal", cells);
    }
}

fn diagonals(rule: Rule<'_>) -> Vec<Vec<Cell>> {
    let last = rule.size() - 1;
    let falling = (0..=last).map(|row| rule.geometry.cell(row, row)).collect();
    let rising = (0..=last).map(|row| rule.geometry.cell(row, last - row)).collect();
    match rule.entry.variant() {
        Some(Variant::RisingDiagonal) => vec![rising],
        Some(Variant::FallingDiagonal) => vec![falling],
        _ => vec![falling, rising],
    }
}
