//! `renban:` and its cells. Their digits differ, and are consecutive in some order.

use crate::constraint::{Cage, Constraints, every_two};
use crate::model::{Colour, Figure, Grid, Pen, Stroke};
use crate::rule::breach::filled;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["renban"],
    noun: "renban",
    syntax: Syntax::line(Form::LINE, "r3c2 r3c3 r4c4"),
    statement: |_| {
        "A purple line holds consecutive digits, in any order and with no repeats.".to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |rule| format!("holds {} consecutive digits in some order", rule.cells.len()),
    breach,
    lower,
    figures: |rule| vec![Figure::line(rule.cells, Pen::new(Colour::Purple, Stroke::Cored))],
    sampler: Sampler::Path { shortest: 3, longest: 6 },
};

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let gaps = 1..rule.cells.len();
    let fit_one_run = |first: usize, second: usize| gaps.contains(&first.abs_diff(second));
    rule.test_pairs(grid, every_two(&filled(grid, rule.cells)), fit_one_run)
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let cells = rule.cells;
    if cells.len() > rule.size() || every_two(cells).any(|[first, second]| first == second) {
        constraints.refute(cells[0]);
    } else {
        constraints.add_cage(Cage::of_runs(rule.geometry, rule.entry.noun, cells.to_vec()));
    }
}
