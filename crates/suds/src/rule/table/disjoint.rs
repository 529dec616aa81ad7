//! `variant: disjoint`. Cells at the same place in their boxes differ.

use crate::constraint::Constraints;
use crate::model::{Cell, Geometry, Grid};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["disjoint", "disjoint-groups"],
    noun: "disjoint rule",
    syntax: Syntax::Variant(Variant::Disjoint),
    statement: |_| "Cells at the same place in their boxes are different.".to_owned(),
    treats_digits_alike: true,
    objection: Some(objection),
    demand: |_| "forbids equal digits at the same place in two boxes".to_owned(),
    breach,
    lower,
    figures: |_| Vec::new(),
    sampler: Sampler::WholeGrid,
};

fn objection(rule: Rule<'_>) -> Option<String> {
    let is_boxless = rule.geometry.box_shape.is_boxless();
    is_boxless.then(|| "disjoint needs boxes, and a grid of this size has none".to_owned())
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let repeat_in = |cells: &Vec<Cell>| Repeat::among(cells, grid, rule.geometry);
    let Repeat { symbol, cells } = groups(rule.geometry).iter().find_map(repeat_in)?;
    Some(format!("{cells} are at the same place in their boxes, and both hold {symbol}"))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in groups(rule.geometry) {
        constraints.add_house("disjoint group", cells);
    }
}

/// For each place in a box, the cells that are there.
fn groups(geometry: Geometry) -> Vec<Vec<Cell>> {
    let shape = geometry.box_shape;
    let mut groups = vec![Vec::new(); geometry.size];
    for cell in geometry.cells() {
        let row = geometry.row_of(cell) % shape.rows;
        let column = geometry.column_of(cell) % shape.columns;
        groups[row * shape.columns + column].push(cell);
    }
    groups
}
