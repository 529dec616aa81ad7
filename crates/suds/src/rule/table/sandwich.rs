//! `sandwich:`, a sum, a side and a row or column. The digits between its lowest and its highest,
//! which are the crusts, add up to the sum.

use super::outside::{self, Summing};
use crate::constraint::{Automaton, Cage, Constraints};
use crate::model::{Frame, Grid};
use crate::rule::breach::{digit_in, totals};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["sandwich"],
    noun: "sandwich clue",
    syntax: Syntax::line(Form::Side, "8 left 3"),
    statement: |rule| {
        format!(
            "A plain number outside the grid is the sum of the digits between 1 and {} in its row \
             or column.",
            rule.size()
        )
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| {
        format!("makes the digits between 1 and {} add up to {}", rule.size(), rule.number())
    },
    breach,
    lower,
    figures: |rule| outside::figures(rule, Frame::Bare),
    sampler: Sampler::LeftAndTop,
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let place_of = |digit| rule.cells.iter().position(|&cell| digit_in(grid, cell) == Some(digit));
    let mut crusts = [place_of(1)?, place_of(rule.size())?];
    crusts.sort_unstable();
    let [first, last] = crusts;
    let holds = totals(grid, &rule.cells[first + 1..last]).contains(&rule.number());
    rule.require(holds, grid, &rule.cells[first..=last])
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Before,
    Inside(Summing),
    After,
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let step = |&state: &State, place: usize, digit: usize| {
        let is_crust = digit == 1 || digit == rule.size();
        // The second crust takes one of the cells that follow.
        let room = rule.size().saturating_sub(place + 2);
        let most = *Cage::possible_totals(rule.size() - 1, room).end();
        let inside = |filling: Summing| (filling.owed <= most).then_some(State::Inside(filling));
        match (state, is_crust) {
            (State::Before, true) => inside(Summing::start(rule)),
            (State::Inside(filling), false) => filling.with(rule, digit).and_then(inside),
            (State::Inside(filling), true) => (filling.owed == 0).then_some(State::After),
            (State::After, true) => None,
            (State::Before | State::After, false) => Some(state),
        }
    };
    let cells = rule.cells.to_vec();
    let is_closed = |&state: &State| state == State::After;
    constraints.add_automaton(Automaton::new(rule.geometry, cells, State::Before, step, is_closed));
}
