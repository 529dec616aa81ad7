//! The sizes and variants that a user can name.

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
    pub(crate) const MAX_SIZE: usize = 25;
    /// The sizes that are recognised without being told.
    pub(crate) const USUAL_SIZES: [usize; 8] = [4, 6, 8, 9, 10, 12, 16, 25];

    /// Boxes of at least 2 rows and 2 columns, with at most 25 cells.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let fits = rows.min(columns) >= 2 && rows.saturating_mul(columns) <= Self::MAX_SIZE;
        fits.then_some(Self { rows, columns })
    }

    /// The usual boxes for a grid of `size` rows: as square as can be, and never taller than wide.
    pub fn of_size(size: usize) -> Option<Self> {
        let rows = (2..=5).rev().find(|&rows| rows * rows <= size && size.is_multiple_of(rows))?;
        Self::new(rows, size / rows)
    }

    /// The number of cells in a box, which is the number of rows in the grid.
    pub fn size(self) -> usize {
        self.rows * self.columns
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
        let sides = text.split_once(['x', 'X', '×']);
        let shape =
            sides.and_then(|(rows, columns)| Self::new(rows.parse().ok()?, columns.parse().ok()?));
        shape.ok_or_else(|| {
            Diagnostic::new(0..text.len(), "a box is rows by columns, such as 2x3")
                .with_help("each is at least 2, and a box has at most 25 cells")
        })
    }
}

/// An extra rule that needs only its name. It reads and prints as in a `variant:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals hold every digit.
    X,
    /// The windows between the boxes hold every digit. It needs square boxes.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
}

impl Variant {
    /// Houses come before pairs.
    pub(crate) const ALL: &[Self] = &[Self::X, Self::Windoku, Self::AntiKnight, Self::AntiKing];

    /// Every variant, in the order that a `variant:` line is printed in.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
        }
    }

    /// Why this cannot be had with boxes of `shape`, if it cannot.
    pub(crate) fn objection(self, shape: Shape) -> Option<String> {
        (self == Self::Windoku && shape.rows != shape.columns)
            .then(|| format!("windoku needs square boxes, and these are {shape}"))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let known =
            Self::ALL.iter().copied().find(|variant| variant.name().eq_ignore_ascii_case(text));
        known.ok_or_else(|| {
            let error = Diagnostic::new(
                0..text.len(),
                format!("there is no variant `{}`", text.escape_debug()),
            );
            match text.to_lowercase().as_str() {
                "jigsaw" => error.with_help("a jigsaw needs only its `regions:` line"),
                "killer" => error.with_help("a killer needs only its `cage:` lines"),
                _ => error
                    .with_help("the variants are x, windoku, anti-knight and anti-king")
                    .suggesting(text, Self::ALL.iter().map(|variant| variant.name())),
            }
        })
    }
}
