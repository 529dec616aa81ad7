//! `pill:`, a count and some cells. So many of the first, read as a decimal number, are the sum of
//! the rest.

use crate::constraint::{Automaton, Constraints, Sum, Term, every_two, tally};
use crate::model::{Cell, Figure, Grid};
use crate::rule::breach::{digits_in, totals};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::sampler::Sampler;
use crate::rule::tips::{Tips, are_all_of};

pub(super) const ENTRY: Entry = Entry {
    names: &["pill"],
    noun: "pill arrow",
    syntax: Syntax::line(
        Form::Cells(Number::Required, Cells::AtLeast(2)),
        "2 r1c1 r1c2 r2c3 r3c4 r4c5",
    ),
    statement: |_| "The digits along an arrow add up to the number in its pill.".to_owned(),
    treats_digits_alike: false,
    objection: Some(objection),
    demand: |_| "adds up to the number in its pill".to_owned(),
    breach,
    lower,
    figures: |rule| {
        let from_pill = rule.cells[rule.number() - 1..].to_vec();
        vec![Figure::Pill(pill_and_shaft(rule).0.to_vec()), Figure::Arrow(from_pill)]
    },
    sampler: Sampler::Pill,
};

pub(super) const TIPS: Tips = Tips {
    name_of_part: |rule, cells| {
        let (pill, shaft) = pill_and_shaft(rule);
        let is_shaft = are_all_of(cells, shaft).then_some("the shaft");
        is_shaft.or_else(|| are_all_of(cells, pill).then_some("the pill"))
    },
    ..Tips::of(&ENTRY)
};

/// All the digits of the largest grid add up to a number of four figures.
const MOST_IN_PILL: usize = 4;
/// Up to here a digit has one figure, so that its place in the pill gives its worth.
const HIGHEST_FIGURE: usize = 9;
/// Past that, the arrow is an automaton, which grows with the square of its length.
const LONGEST_AUTOMATON: usize = 100;

fn pill_and_shaft(rule: Rule<'_>) -> (&[Cell], &[Cell]) {
    rule.cells.split_at(rule.number())
}

fn objection(rule: Rule<'_>) -> Option<String> {
    if !(1..=MOST_IN_PILL).contains(&rule.number()) {
        Some(format!("a pill has from 1 to {MOST_IN_PILL} cells"))
    } else if rule.cells.len() <= rule.number() {
        Some("this pill has no cells after it to add up".to_owned())
    } else if every_two(pill_and_shaft(rule).0).any(|[first, second]| first == second) {
        Some("this pill has one cell twice".to_owned())
    } else if rule.size() > HIGHEST_FIGURE && rule.cells.len() > LONGEST_AUTOMATON {
        Some(format!("in a grid this large, a pill arrow is limited to {LONGEST_AUTOMATON} cells"))
    } else {
        None
    }
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let (pill, shaft) = pill_and_shaft(rule);
    let digits = digits_in(grid, pill);
    if digits.len() < pill.len() {
        return None;
    }
    let written: String = digits.iter().map(usize::to_string).collect();
    let holds = written.parse().is_ok_and(|number| totals(grid, shaft).contains(&number));
    rule.require(holds, grid, rule.cells)
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let (pill, shaft) = pill_and_shaft(rule);
    if rule.size() > HIGHEST_FIGURE && pill.len() > 1 {
        return constraints.add_automaton(automaton(rule));
    }
    let figures = pill.iter().rev().zip(0..);
    let number = figures.map(|(&cell, power)| Term { cell, weight: -10_i32.pow(power) });
    constraints.add_sum(Sum::new(Term::each(shaft, 1).chain(number), 0), pill[0]);
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    /// What has been read of the pill. Once it is all read, what the shaft still owes.
    number: usize,
    /// The sum of the cells so far that are both in the pill and on the shaft.
    paid: usize,
}

/// Reads the pill and then the shaft. A pill that holds 12 and 3 is 123.
fn automaton(rule: Rule<'_>) -> Automaton {
    let (pill, shaft) = pill_and_shaft(rule);
    let others = tally(shaft).into_iter().map(|term| term.cell).filter(|cell| !pill.contains(cell));
    let cells: Vec<Cell> = pill.iter().copied().chain(others).collect();
    let times_on_shaft = |cell| shaft.iter().filter(|&other| other == cell).count();
    let weights: Vec<usize> = cells.iter().map(times_on_shaft).collect();
    let most = shaft.len() * rule.size();
    let step = |state: &State, place: usize, digit: usize| {
        let mut number = state.number;
        let paid = state.paid + weights[place] * digit;
        if place < pill.len() {
            let shift = if digit > HIGHEST_FIGURE { 100 } else { 10 };
            number = number * shift + digit;
        }
        if place + 1 < pill.len() {
            return (number <= most).then_some(State { number, paid });
        }
        let owed = number.checked_sub(paid).filter(|&owed| owed <= most)?;
        Some(State { number: owed, paid: 0 })
    };
    Automaton::new(rule.geometry, cells, State::default(), step, |state| state.number == 0)
}
