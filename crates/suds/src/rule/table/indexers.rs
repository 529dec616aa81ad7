//! `column-index:` and `row-index:`, with some cells. The digit in each says where in its row the
//! number of its column stands, or where in its column the number of its row.

use crate::constraint::Constraints;
use crate::model::{Cell, Colour, Figure, Geometry, Grid};
use crate::rule::breach::digit_in;
use crate::rule::entry::{Entry, Rule, Syntax};
use crate::rule::form::Form;
use crate::rule::sampler::Sampler;

pub(super) const COLUMN: Entry = Entry {
    names: &["column-index", "column-indexer"],
    noun: "column indexer",
    syntax: Syntax::line(Form::MARKS, "r1c1 r2c1"),
    statement: |_| {
        "The digit in a cell marked C is the column in which that row holds the number of \
                the cell’s own column."
            .to_owned()
    },
    treats_digits_alike: false,
    objection: None,
    demand: |_| "gives the column where its row holds the number of its own column".to_owned(),
    breach: |rule, grid| breach(rule, grid, in_row),
    lower: |rule, constraints| lower(rule, constraints, in_row),
    figures: |rule| figures(rule, Colour::Red, "C"),
    sampler: Sampler::Cell,
};

pub(super) const ROW: Entry = Entry {
    names: &["row-index", "row-indexer"],
    noun: "row indexer",
    syntax: Syntax::line(Form::MARKS, "r1c1 r1c2"),
    statement: |_| {
        "The digit in a cell marked R is the row in which that column holds the number of \
                the cell’s own row."
            .to_owned()
    },
    demand: |_| "gives the row where its column holds the number of its own row".to_owned(),
    breach: |rule, grid| breach(rule, grid, in_column),
    lower: |rule, constraints| lower(rule, constraints, in_column),
    figures: |rule| figures(rule, Colour::Blue, "R"),
    ..COLUMN
};

/// A cell whose digit is the place, from 1, at which a row or column holds a certain digit.
pub(super) struct Pointer {
    pub cell: Cell,
    pub line: Vec<Cell>,
    pub digit: usize,
}

impl Pointer {
    pub fn breach(&self, rule: Rule<'_>, grid: &Grid) -> Option<String> {
        let target = self.line[digit_in(grid, self.cell)? - 1];
        rule.require(digit_in(grid, target)? == self.digit, grid, &[self.cell, target])
    }

    /// The line has the digit only once, so a cell that is not pointed at lacks it.
    pub fn lower(&self, constraints: &mut Constraints) {
        for (place, &target) in (1..).zip(&self.line) {
            let agree = |pointed, found| (pointed == place) == (found == self.digit);
            constraints.relate([self.cell, target], agree);
        }
    }
}

fn in_row(geometry: Geometry, cell: Cell) -> Pointer {
    let line = (0..geometry.size).map(|column| geometry.cell(geometry.row_of(cell), column));
    Pointer { cell, line: line.collect(), digit: geometry.column_of(cell) + 1 }
}

fn in_column(geometry: Geometry, cell: Cell) -> Pointer {
    let line = (0..geometry.size).map(|row| geometry.cell(row, geometry.column_of(cell)));
    Pointer { cell, line: line.collect(), digit: geometry.row_of(cell) + 1 }
}

fn breach(rule: Rule<'_>, grid: &Grid, pointer: fn(Geometry, Cell) -> Pointer) -> Option<String> {
    rule.cells.iter().find_map(|&cell| pointer(rule.geometry, cell).breach(rule, grid))
}

fn lower(rule: Rule<'_>, constraints: &mut Constraints, pointer: fn(Geometry, Cell) -> Pointer) {
    for &cell in rule.cells {
        pointer(rule.geometry, cell).lower(constraints);
    }
}

fn figures(rule: Rule<'_>, colour: Colour, letter: &str) -> Vec<Figure> {
    vec![Figure::Tint { cells: rule.cells.to_vec(), colour, label: letter.to_owned() }]
}
