//! `x-sum:`, a sum, a side and a row or column. The first X digits add up to the sum, where X is
//! the first.

use super::outside::{self, Summing};
use crate::constraint::{Automaton, Cage, Constraints};
use crate::model::{Frame, Grid};
use crate::rule::breach::{digit_in, totals};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["x-sum"],
    noun: "X-sum clue",
    syntax: Syntax::line(Form::Side, "20 top 2"),
    statement: |_| {
        "A circled number outside the grid is the sum of the first X digits from there, \
                where X is the first digit."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| {
        format!("makes the first X digits add up to {}, X being the first", rule.number())
    },
    breach,
    lower,
    figures: |rule| outside::figures(rule, Frame::Circle),
    sampler: Sampler::Sides,
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let counted = &rule.cells[..digit_in(grid, rule.cells[0])?];
    rule.require(totals(grid, counted).contains(&rule.number()), grid, counted)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Start,
    /// With the number of cells that are still to be added.
    Adding(Summing, usize),
    Done,
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let step = |&state: &State, _, digit: usize| {
        let (summing, cells_left) = match state {
            State::Start => (Summing::start(rule), digit - 1),
            State::Adding(summing, cells) => (summing, cells - 1),
            State::Done => return Some(State::Done),
        };
        let summing = summing.with(rule, digit)?;
        if !Cage::possible_totals(rule.size(), cells_left).contains(&summing.owed) {
            return None;
        }
        Some(if cells_left == 0 { State::Done } else { State::Adding(summing, cells_left) })
    };
    let cells = rule.cells.to_vec();
    let is_done = |&state: &State| state == State::Done;
    constraints.add_automaton(Automaton::new(rule.geometry, cells, State::Start, step, is_done));
}
