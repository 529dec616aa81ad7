//! `cage:`, perhaps a sum, and some cells. Their digits differ, and add up to the sum.

use crate::constraint::{Cage, Constraints};
use crate::model::{Figure, Grid};
use crate::rule::breach::digits_in;
use crate::rule::entry::{Entry, Genre, LineSyntax, Rule, Syntax};
use crate::rule::form::{Cells, Form, Number};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;

pub(super) const ENTRY: Entry = Entry {
    names: &["cage", "killer", "killer-cage"],
    noun: "cage",
    syntax: Syntax::Line(LineSyntax {
        form: Form::Cells(Number::Optional, Cells::Set),
        example: "15 r1c1 r1c2 r2c1",
        genre: Some(Genre { name: "killer", help: "a killer needs only its `cage:` lines" }),
    }),
    statement: |rule| match rule.arguments.number {
        Some(_) => "Each dashed cage adds up to its small number, with no repeats.".to_owned(),
        None => "A dashed cage with no number has no repeats.".to_owned(),
    },
    treats_digits_alike: false,
    objection: Some(objection),
    demand: |rule| match rule.arguments.number {
        Some(total) => format!("adds up to {total} with no repeats"),
        None => "has no repeats".to_owned(),
    },
    breach,
    lower,
    figures: |rule| vec![Figure::Cage { cells: rule.cells.to_vec(), label: rule.label() }],
    sampler: Sampler::Tiling,
};

/// The most sets of digits that are listed for a cage. No cage of a 16×16 grid has more, and with
/// so many a list rules out little that the sum does not.
const MOST_COMBINATIONS: usize = 1000;

fn objection(rule: Rule<'_>) -> Option<String> {
    let size = rule.size();
    let count = rule.cells.len();
    if count > size {
        return Some(format!("this cage has {count} cells, but a cage has from 1 to {size}"));
    }
    let possible = Cage::possible_totals(size, count);
    let total = rule.arguments.number.filter(|total| !possible.contains(total))?;
    Some(format!(
        "no {count} different digits add up to {total}; this cage's sum is from {} to {}",
        possible.start(),
        possible.end()
    ))
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    if let Some(repeat) = Repeat::among(rule.cells, grid, rule.geometry) {
        return Some(repeat.within(&rule.name()));
    }
    let wanted = rule.arguments.number?;
    let digits = digits_in(grid, rule.cells);
    let total: usize = digits.iter().sum();
    if digits.len() == rule.cells.len() {
        (total != wanted).then(|| format!("{} adds up to {total}, not {wanted}", rule.name()))
    } else {
        (total >= wanted).then(|| {
            format!("{} is to add up to {wanted}, but has {total} before it is full", rule.name())
        })
    }
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    let cells = rule.cells;
    match rule.arguments.number {
        None if cells.len() == rule.size() => constraints.add_house("extra region", cells.to_vec()),
        None => constraints.separate_all(cells, "in one cage"),
        Some(total) => match Cage::new(rule.geometry, total, cells.to_vec(), MOST_COMBINATIONS) {
            Some(cage) => constraints.add_cage(cage),
            None => {
                constraints.separate_all(cells, "in one cage");
                constraints.add_total(cells, total);
            }
        },
    }
}
