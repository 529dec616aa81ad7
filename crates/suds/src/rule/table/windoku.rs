//! `variant: windoku`. The windows between the boxes hold every digit.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure, Geometry, Grid};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::sampler::Sampler;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["windoku"],
    noun: "windoku rule",
    syntax: Syntax::Variant(Variant::Windoku),
    statement: |_| "Nothing repeats in a shaded window.".to_owned(),
    treats_digits_alike: true,
    objection: Some(objection),
    demand: |_| "forbids repeats in a window".to_owned(),
    breach,
    lower,
    figures: |rule| windows(rule.geometry).into_iter().map(Figure::Shading).collect(),
    sampler: Sampler::WholeGrid,
};

fn objection(rule: Rule<'_>) -> Option<String> {
    let shape = rule.geometry.box_shape;
    if shape.is_boxless() {
        return Some("windoku needs square boxes, and a grid of this size has none".to_owned());
    }
    let is_square = shape.rows == shape.columns;
    (!is_square).then(|| format!("windoku needs square boxes, and these are {shape}"))
}

fn breach(rule: Rule<'_>, grid: &Grid) -> Option<String> {
    let repeat_in = |cells: &Vec<Cell>| Repeat::among(cells, grid, rule.geometry);
    Some(windows(rule.geometry).iter().find_map(repeat_in)?.within("a window"))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints) {
    for cells in windows(rule.geometry) {
        constraints.add_house("window", cells);
    }
}

/// Windows are the size of boxes, with a line of cells round each.
fn windows(geometry: Geometry) -> Vec<Vec<Cell>> {
    let side = geometry.box_shape.rows;
    let starts = (1..geometry.size).step_by(side + 1);
    let mut windows = Vec::new();
    for top in starts.clone() {
        for left in starts.clone() {
            let row_cells = |row| (left..left + side).map(move |column| geometry.cell(row, column));
            windows.push((top..top + side).flat_map(row_cells).collect());
        }
    }
    windows
}
