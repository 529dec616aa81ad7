//! `variant: windoku`. The windows between the boxes hold every digit.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure, Geometry, Grid, Shape};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["windoku"],
    syntax: Syntax::Variant(Variant::Windoku, || Box::new(Windoku)),
    statement: "Nothing repeats in a shaded window.",
    treats_digits_alike: true,
};

#[derive(Debug)]
struct Windoku;

impl Rule for Windoku {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        let repeat_in = |cells: &Vec<Cell>| Repeat::among(cells, grid, geometry);
        Some(windows(geometry).iter().find_map(repeat_in)?.within("a window"))
    }

    fn lower(&self, constraints: &mut Constraints) {
        for cells in windows(constraints.geometry) {
            constraints.add_house("window", cells);
        }
    }

    fn figures(&self, geometry: Geometry) -> Vec<Figure> {
        windows(geometry).into_iter().map(Figure::Shading).collect()
    }

    fn objection(&self, box_shape: Shape) -> Option<String> {
        let is_square = box_shape.rows == box_shape.columns;
        (!is_square).then(|| format!("windoku needs square boxes, and these are {box_shape}"))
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
