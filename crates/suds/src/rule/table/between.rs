//! `between:` and its cells. The inner digits lie strictly between those at the ends.

use crate::constraint::{Automaton, Constraints, tally};
use crate::model::{Cell, Colour, Figure, Glyph, Grid, Pen, Stroke};
use crate::rule::breach::digit_in;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["between", "between-line"],
    noun: "between line",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4 r4c5"),
    statement: |_| {
        "The digits on a thin grey line lie strictly between those in its two circles.".to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "lies strictly between the digits in its circles".to_owned(),
    breach: |rule, grid| test_inner(rule, grid, is_between),
    lower,
    figures,
    sampler: Sampler::Path { shortest: 4, longest: 6 },
};

/// The digits at the two ends of a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Ends {
    pub low: usize,
    pub high: usize,
}

fn is_between(ends: Ends, digit: usize) -> bool {
    ends.low < digit && digit < ends.high
}

/// Tests each inner digit of a line against its ends.
pub(super) fn test_inner(
    rule: Rule<'_>,
    grid: &Grid,
    fits: fn(Ends, usize) -> bool,
) -> Option<String> {
    let [first, last] = rule.ends();
    let digits = [digit_in(grid, first)?, digit_in(grid, last)?];
    let ends = Ends { low: digits[0].min(digits[1]), high: digits[0].max(digits[1]) };
    let test = |&cell| rule.require(fits(ends, digit_in(grid, cell)?), grid, &[first, cell, last]);
    rule.inner().iter().find_map(test)
}

/// Makes the ends of a line differ by `gap` or more, and each inner digit fit them. No digit may fit
/// an end that it equals. `relation` is that of a pair with an end in it.
pub(super) fn lower_line(
    rule: Rule<'_>,
    constraints: &mut Constraints,
    gap: usize,
    fits: fn(Ends, usize) -> bool,
    relation: &'static str,
) {
    let [first, last] = rule.ends();
    if first == last || rule.inner().contains(&first) || rule.inner().contains(&last) {
        return constraints.refute(first);
    }
    let inner: Vec<Cell> = tally(rule.inner()).iter().map(|term| term.cell).collect();
    constraints.separate([first, last], relation);
    for &cell in &inner {
        constraints.separate([first, cell], relation);
        constraints.separate([last, cell], relation);
    }
    let step = |ends: &Option<Ends>, place: usize, digit: usize| match *ends {
        None => Some(Some(Ends { low: digit, high: digit })),
        Some(Ends { low, high }) if place == 1 => {
            let ends = Ends { low: low.min(digit), high: high.max(digit) };
            (ends.high - ends.low >= gap).then_some(Some(ends))
        }
        Some(ends) => fits(ends, digit).then_some(Some(ends)),
    };
    let cells = [&[first, last], &inner[..]].concat();
    constraints.add_automaton(Automaton::new(rule.geometry, cells, None, step, |_| true));
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    if rule.inner().is_empty() {
        return;
    }
    // Inner cells that share a house each need a digit of their own between the ends.
    let gap = 1 + constraints.most_in_one_house(rule.inner());
    lower_line(rule, constraints, gap, is_between, "on one between line, and one is a circle");
}

fn figures(rule: Rule<'_>) -> Vec<Figure> {
    let [first, last] = rule.ends().map(|end| Figure::InCell(end, Glyph::Circle(Colour::Grey)));
    vec![Figure::line(rule.cells, Pen::new(Colour::Grey, Stroke::Thin)), first, last]
}
