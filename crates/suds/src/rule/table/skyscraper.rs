//! `skyscraper:`, a count, a side and a row or column. So many of its digits exceed all those
//! before them.

use super::outside;
use crate::constraint::{Automaton, Constraints};
use crate::model::{Frame, Grid};
use crate::rule::breach::digit_in;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["skyscraper", "skyscrapers"],
    noun: "skyscraper clue",
    syntax: Syntax::line(Form::Side, "3 right 5"),
    statement: |_| {
        "A number in a square outside the grid counts the digits from there that are higher \
                than all before them."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: Some(outside::objection),
    demand: |rule| {
        format!("sees exactly {} of its digits, as higher ones hide lower", rule.number())
    },
    breach,
    lower,
    figures: |rule| outside::figures(rule, Frame::Square),
    sampler: Sampler::Sides,
};

/// What has been seen of the digits so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Skyline {
    highest: usize,
    seen: usize,
}

impl Skyline {
    fn with(self, digit: usize) -> Self {
        if digit > self.highest { Self { highest: digit, seen: self.seen + 1 } } else { self }
    }
}

/// It goes by the digits before the first blank.
fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let digits: Vec<usize> = rule.cells.iter().map_while(|&cell| digit_in(grid, cell)).collect();
    let skyline = digits.iter().copied().fold(Skyline::default(), Skyline::with);
    let higher = rule.size() - skyline.highest;
    // The highest digit of all is always seen.
    let counts = skyline.seen + higher.min(1)..=skyline.seen + higher;
    rule.require(counts.contains(&rule.number()), grid, &rule.cells[..digits.len()])
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let step = |&skyline: &Skyline, place: usize, digit: usize| {
        let next = skyline.with(digit);
        // The digits differ, so the highest of them is at least their number.
        let could_differ = digit != skyline.highest && next.highest > place;
        (could_differ && next.seen <= rule.number()).then_some(next)
    };
    let cells = rule.cells.to_vec();
    let accepts = |skyline: &Skyline| skyline.seen == rule.number();
    let start = Skyline::default();
    constraints.add_automaton(Automaton::new(rule.geometry, cells, start, step, accepts));
}
