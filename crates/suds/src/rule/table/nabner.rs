//! `nabner:` and its cells. Their digits differ, and no two are consecutive.

use crate::constraint::{Cage, Constraints, every_two};
use crate::model::{Colour, Digits, Figure, Pen, Stroke};
use crate::rule::breach::filled;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["nabner"],
    noun: "nabner line",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4"),
    statement: |_| "No two digits anywhere on a yellow line are equal or consecutive.".to_owned(),
    treats_digits_alike: false,
    objection: None,
    demand: |_| "has no two digits that are equal or consecutive".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, every_two(&filled(grid, rule.cells)), are_apart),
    lower,
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Yellow, Stroke::Barred))],
    sampler: Sampler::Path { shortest: 3, longest: 4 },
};

fn are_apart(first: usize, second: usize) -> bool {
    first.abs_diff(second) > 1
}

/// The sets that a line can hold tell much more than its pairs do. Up to here there are at most 56.
const LARGEST_WITH_SETS: usize = 10;

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    // The longest has every odd digit.
    if rule.cells.len() > rule.size().div_ceil(2) {
        return constraints.refute(rule.cells[0]);
    }
    for cells in every_two(rule.cells) {
        constraints.relate(cells, are_apart);
    }
    constraints.separate_all(rule.cells, "on one nabner line");
    let is_simple = every_two(rule.cells).all(|[first, second]| first != second);
    if is_simple && rule.cells.len() > 2 && rule.size() <= LARGEST_WITH_SETS {
        let combinations = spread_sets(rule.size(), rule.cells.len());
        let mut cells = rule.cells.to_vec();
        cells.sort_unstable();
        constraints.add_cage(Cage { noun: rule.entry.noun, total: None, cells, combinations });
    }
}

/// Every set of `count` digits in which no two are consecutive.
fn spread_sets(size: usize, count: usize) -> Vec<Digits> {
    let is_spread = |bits: &u32| bits & (bits >> 1) == 0;
    let sets = (0..=Digits::up_to(size).bits()).filter(is_spread).map(Digits::from_bits);
    sets.filter(|set| set.len() == count).collect()
}
