//! `minimum:` and `maximum:`, with some cells. Each is below, or above, every neighbour that lacks
//! the same mark.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure, PerCell};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const MINIMUM: Entry = Entry {
    names: &["minimum"],
    noun: "minimum",
    syntax: Syntax::line(Form::MARKS, "r2c2 r5c5"),
    statement: |_| {
        "A cell whose arrowheads point inward is lower than the cells across them.".to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "is lower than each neighbour that is no minimum".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, edges(rule), |own, other| own < other),
    lower: |rule, constraints| lower(rule, constraints, |own, other| own < other),
    figures: |rule| vec![Figure::Chevrons { cells: rule.cells.to_vec(), point_out: false }],
    sampler: Sampler::Cell,
};

pub(super) const MAXIMUM: Entry = Entry {
    names: &["maximum"],
    noun: "maximum",
    statement: |_| {
        "A cell whose arrowheads point outward is higher than the cells across them.".to_owned()
    },
    demand: |_| "is higher than each neighbour that is no maximum".to_owned(),
    breach: |rule, grid| rule.test_pairs(grid, edges(rule), |own, other| own > other),
    lower: |rule, constraints| lower(rule, constraints, |own, other| own > other),
    figures: |rule| vec![Figure::Chevrons { cells: rule.cells.to_vec(), point_out: true }],
    ..MINIMUM
};

/// Each of its cells, with each neighbour that no line gives the same mark.
fn edges(rule: Rule<'_>) -> Vec<[Cell; 2]> {
    let mut is_marked = PerCell::filled(false, rule.geometry.cell_count());
    for &cell in rule.all_of(rule.entry).flat_map(|other| other.cells).chain(rule.cells) {
        is_marked[cell] = true;
    }
    let mut edges = Vec::new();
    for &cell in rule.cells {
        let neighbours = rule.geometry.neighbours(cell);
        edges.extend(neighbours.filter(|&other| !is_marked[other]).map(|other| [cell, other]));
    }
    edges
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints, holds: fn(usize, usize) -> bool) {
    for cells in edges(rule) {
        constraints.relate(cells, holds);
    }
}
