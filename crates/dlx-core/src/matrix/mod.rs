//! The problem: its rows and columns, their names, and what is left of it once rows are taken.

mod classes;
mod compact;
mod components;
mod dictionary;
mod ids;
mod lists;
mod names;
mod palette;
mod picks;
mod problem;
mod residue;
mod verify;

pub use problem::Matrix;
pub use verify::Violation;

pub(crate) use classes::{Class, Classes, Limit};
pub(crate) use compact::{Bound, Cell, Compact, Compactor, LocalColumn, LocalRow};
pub(crate) use components::connected;
pub(crate) use ids::{Colour, Column, Row, append_sorted, sorted_numbers};
pub(crate) use lists::Lists;
pub(crate) use problem::{ColumnKind, Entry, Status};
pub(crate) use residue::{Demand, Residue};
