//! The few forms that the arguments of a rule can have.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    /// Perhaps a number, and then cells.
    Cells(Number, Cells),
    /// Digits, and then different cells.
    Digits,
    /// A number, a cell and a way to go from it, such as `DL`.
    Diagonal,
    /// A number, a side of the grid, and the number of a row or column.
    Side,
    /// A label for each cell. They may be written with a row on each line.
    Labels,
}

/// The number before a rule's cells.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Number {
    None,
    Required,
    /// It may be left out or be 0, and then there is none.
    Optional,
    /// It is at least 1. If it is left out, this gives it from the size of the grid.
    Default(fn(usize) -> usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    /// At least so many, in order. A cell may come again, as it does in a loop.
    AtLeast(usize),
    /// Two different ones.
    Two,
    /// Different ones, whose order does not matter.
    Set,
    /// Each has the rule by itself.
    Each,
}

impl Form {
    /// That of most lines: two cells or more, and no number.
    pub const LINE: Self = Self::Cells(Number::None, Cells::AtLeast(2));
    /// That of a sign between two cells, with no number.
    pub const TWO_CELLS: Self = Self::Cells(Number::None, Cells::Two);
    /// That of a mark which several cells may have.
    pub const MARKS: Self = Self::Cells(Number::None, Cells::Each);

    /// The number that a rule has if none is written.
    pub fn default_number(self, size: usize) -> Option<usize> {
        match self {
            Self::Cells(Number::Default(of_size), _) => Some(of_size(size)),
            _ => None,
        }
    }
}
