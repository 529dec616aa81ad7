//! `sandwich:`, a sum, a side and a row or column. The digits between its lowest and its highest,
//! which are the crusts, add up to the sum.

use super::outside::{self, Summing};
use crate::constraint::{Automaton, Cage, Constraints};
use crate::model::{Digit, Digits, Frame, Grid, or_list};
use crate::rule::breach::{digit_in, totals};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;
use crate::rule::tips::Tips;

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

pub(super) const TIPS: Tips =
    Tips { remark, digits_in_demand: |rule| vec![1, rule.size()], ..Tips::of(&ENTRY) };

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

/// The sets of digits that can lie between the crusts if they are few, and else how many cells do.
fn remark(rule: Rule<'_>) -> Option<String> {
    /// More than this many would not be read.
    const MOST_LISTED: usize = 6;
    let total = rule.number();
    if total == 0 {
        return Some(format!("so 1 and {} are next to each other", rule.size()));
    }
    // Without the crusts, the digits are those from 1 to two below the size, each raised by one.
    let inner = rule.size() - 2;
    let can_make = |&count: &usize| {
        let lowered = total.checked_sub(count);
        lowered.is_some_and(|lowered| Cage::possible_totals(inner, count).contains(&lowered))
    };
    let counts: Vec<usize> = (1..=inner).filter(can_make).collect();
    let crusts = Digits::only(1) | Digits::only(rule.size() as Digit);
    let fillings = |&count: &usize| {
        let cells = rule.cells[..count].to_vec();
        // The sets that have a crust count toward this limit too, so it leaves room for them.
        let cage = Cage::new(rule.geometry, total, cells, MOST_LISTED * rule.size())?;
        Some(cage.combinations.into_iter().filter(|&set| (set & crusts).is_empty()))
    };
    let all: Option<Vec<_>> = counts.iter().map(fillings).collect();
    let sets: Option<Vec<Digits>> = all.map(|all| all.into_iter().flatten().collect());
    let written = |set: Digits| Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("+");
    match sets.filter(|sets| sets.len() <= MOST_LISTED) {
        Some(sets) if sets.is_empty() => None,
        Some(sets) => Some(format!("those are {}", or_list(sets.into_iter().map(written)))),
        None => Some(format!("that takes {} cells", or_list(counts.iter().map(usize::to_string)))),
    }
}
