//! Cells that hold every digit once.

use std::fmt;

use crate::model::Cell;

/// It prints as `box 3`.
#[derive(Clone, Debug)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// From 1, among the houses of its kind.
    pub number: usize,
    /// In ascending order.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// One that a rule adds, with the rule's word for it, such as `diagonal`.
    Extra(&'static str),
}

impl HouseKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Extra(noun) => noun,
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.noun(), self.number)
    }
}
