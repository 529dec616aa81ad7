//! `variant: x`. Both long diagonals hold every digit.

use crate::constraint::Constraints;
use crate::model::{Cell, Figure, Geometry, Grid};
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::repeat::Repeat;
use crate::rule::variant::Variant;

pub(super) const ENTRY: Entry = Entry {
    names: &["x"],
    syntax: Syntax::Variant(Variant::X, || Box::new(Diagonals)),
    statement: "Nothing repeats on either of the two long diagonals.",
    treats_digits_alike: true,
};

#[derive(Debug)]
struct Diagonals;

impl Rule for Diagonals {
    fn breach(&self, grid: &Grid, geometry: Geometry) -> Option<String> {
        let repeat_in = |cells: &Vec<Cell>| Repeat::among(cells, grid, geometry);
        Some(diagonals(geometry).iter().find_map(repeat_in)?.within("a diagonal"))
    }

    fn lower(&self, constraints: &mut Constraints) {
        for cells in diagonals(constraints.geometry) {
            constraints.add_house("diagonal", cells);
        }
    }

    fn figures(&self, geometry: Geometry) -> Vec<Figure> {
        diagonals(geometry).into_iter().map(Figure::Shading).collect()
    }
}

fn diagonals(geometry: Geometry) -> [Vec<Cell>; 2] {
    let last = geometry.size - 1;
    let falling = (0..=last).map(|row| geometry.cell(row, row));
    let rising = (0..=last).map(|row| geometry.cell(row, last - row));
    [falling.collect(), rising.collect()]
}
