//! Two cells that must differ.

use crate::model::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    /// Why, as the end of "r1c1 and r2c3 are both 5, …": such as `a knight's move apart`.
    pub relation: &'static str,
}
