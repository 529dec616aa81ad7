//! The shape of a box.

use std::fmt;
use std::str::FromStr;

use dlx_core::Diagnostic;

/// The shape of a box, which also fixes the size of the grid. It reads and prints as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Shape {
    /// The boxes of a 9×9 grid.
    pub const CLASSIC: Self = Self { rows: 3, columns: 3 };
    pub(crate) const MIN_SIZE: usize = Self::MIN_SIDE * Self::MIN_SIDE;
    pub(crate) const MAX_SIZE: usize = 25;
    /// The sizes that are recognised without being told.
    pub(crate) const USUAL_SIZES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 25];
    /// A narrower box would only be a row or a column.
    const MIN_SIDE: usize = 2;

    /// Boxes of at least 2 rows and 2 columns, with at most 25 cells.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let wide_enough = rows.min(columns) >= Self::MIN_SIDE;
        let small_enough = rows.saturating_mul(columns) <= Self::MAX_SIZE;
        (wide_enough && small_enough).then_some(Self { rows, columns })
    }

    /// The usual boxes for a grid of `size` rows: as square as can be, and never taller than wide.
    pub fn of_size(size: usize) -> Option<Self> {
        const TALLEST: usize = Shape::MAX_SIZE.isqrt();
        let mut heights = (Self::MIN_SIDE..=TALLEST).rev();
        let rows = heights.find(|&rows| rows * rows <= size && size.is_multiple_of(rows))?;
        Self::new(rows, size / rows)
    }

    /// The usual boxes for a grid of `size` rows. A prime size has none, so its rows stand in for
    /// them, and its puzzle needs regions or `no-boxes`.
    pub fn of_any_size(size: usize) -> Option<Self> {
        let is_allowed = (Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size);
        Self::of_size(size).or(is_allowed.then_some(Self { rows: 1, columns: size }))
    }

    /// Whether it is only a row, which stands in for a box.
    pub(crate) fn is_boxless(self) -> bool {
        self.rows < Self::MIN_SIDE
    }

    /// The number of cells in a box, which is the number of rows in the grid.
    pub fn size(self) -> usize {
        self.rows * self.columns
    }

    /// Whether a grid is read with these boxes if nothing says otherwise.
    pub(crate) fn is_usual(self) -> bool {
        Self::USUAL_SIZES.contains(&self.size()) && Self::of_size(self.size()) == Some(self)
    }

    fn parse(text: &str) -> Option<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×'])?;
        Self::new(rows.parse().ok()?, columns.parse().ok()?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Shape {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Self::parse(text).ok_or_else(|| {
            Diagnostic::new(0..text.len(), "a box is rows by columns, such as 2x3")
                .with_help("each is at least 2, and a box has at most 25 cells")
        })
    }
}
