//! Phrases that several kinds of message use.

use std::fmt::Display;

use crate::lattice::{Cell, Lattice};

/// A message names at most so many pieces in one list, which is enough for all the hexominoes.
pub const MOST_NAMED: usize = 35;

/// `1 cell`, `2 cells`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `a`, `a and b`, `a, b and c`, where `last` is "and".
pub fn listed(items: &[String], last: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., final_item] => format!("{} {last} {final_item}", others.join(", ")),
    }
}

/// Where a cell is in the board's picture, counted from 1 as a person would.
pub fn place(lattice: Lattice, cell: Cell) -> String {
    let from_one = |at: i32| i64::from(at) + 1;
    let in_layer = format!("row {}, column {}", from_one(cell.row), from_one(cell.column));
    if lattice == Lattice::Cube || cell.layer != 0 {
        format!("{in_layer} of layer {}", from_one(cell.layer))
    } else {
        in_layer
    }
}
