//! What a rule adds to a picture of the grid, apart from how any format draws that.

use super::cell::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// Cells with a grey background.
    Shading(Vec<Cell>),
    /// A dashed line round some cells, with a label in the corner of the first.
    Cage { cells: Vec<Cell>, label: String },
}
