//! `quad:`, some digits and some cells. The cells hold the digits, with their repeats.

use crate::constraint::{Automaton, Constraints};
use crate::model::{Figure, Grid, and_list};
use crate::rule::breach::digits_in;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;
use crate::rule::tips::Tips;

pub(super) const ENTRY: Entry = Entry {
    names: &["quad", "quadruple"],
    noun: "quad",
    syntax: Syntax::line(Form::Digits, "1 2 5 r3c3 r3c4 r4c3 r4c4"),
    statement: |_| "The digits in a circle on a corner are in the cells round it.".to_owned(),
    treats_digits_alike: false,
    objection: Some(objection),
    demand: |rule| {
        format!("must hold {}", and_list(rule.arguments.numbers.iter().map(usize::to_string)))
    },
    breach,
    lower,
    figures: |rule| {
        let digits = rule.arguments.numbers.clone();
        vec![Figure::AtCorner { cells: rule.cells.to_vec(), digits }]
    },
    sampler: Sampler::Corner,
};

pub(super) const TIPS: Tips =
    Tips { digits_in_demand: |rule| rule.arguments.numbers.clone(), ..Tips::of(&ENTRY) };

/// A quad usually has up to four. Its automaton has a state for each subset of them.
const MOST_DIGITS: usize = 9;

fn objection(rule: Rule<'_>) -> Option<String> {
    let has_too_many = rule.arguments.numbers.len() > MOST_DIGITS;
    has_too_many.then(|| format!("a quad is limited to {MOST_DIGITS} digits"))
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let present = digits_in(grid, rule.cells);
    let mut missing = rule.arguments.numbers.clone();
    for digit in &present {
        if let Some(place) = missing.iter().position(|wanted| wanted == digit) {
            missing.remove(place);
        }
    }
    let blanks = rule.cells.len() - present.len();
    rule.require(missing.len() <= blanks, grid, rule.cells)
}

/// A state has a bit for each of the quad's digits that is still missing.
fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let digits = &rule.arguments.numbers;
    let step = |&missing: &u16, _, digit: usize| {
        let is_met = |&index: &usize| digits[index] == digit && missing & (1 << index) != 0;
        let met = (0..digits.len()).find(is_met);
        Some(met.map_or(missing, |index| missing - (1 << index)))
    };
    let all = (1 << digits.len()) - 1;
    let has_all = |&missing: &u16| missing == 0;
    let cells = rule.cells.to_vec();
    constraints.add_automaton(Automaton::new(rule.geometry, cells, all, step, has_all));
}
