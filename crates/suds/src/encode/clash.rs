//! Finds two givens that cannot both stand, without building the matrix.

use std::fmt;

use super::encoding::{ColumnId, Encoding};
use super::phrases::Phrases;
use crate::model::Placement;
use crate::puzzle::Puzzle;

/// Two givens that cannot both stand, so that the puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    text: String,
    pub(crate) givens: [Placement; 2],
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Clash {}

impl Puzzle {
    /// The first two givens that are equal, though the rules make their cells differ.
    pub fn clash(&self) -> Option<Clash> {
        let encoding = Encoding::of(&self.rules);
        let mut holders = vec![None; encoding.column_count()];
        for given in self.givens.placements() {
            for column in encoding.columns_of(encoding.row(given)) {
                if let Some(earlier) = holders[column.index()].replace(given) {
                    return Some(self.clash_in(column, [earlier, given]));
                }
            }
        }
        None
    }

    /// The clash between one of the givens and another, if it has any.
    pub(crate) fn clash_with(&self, given: Placement) -> Option<Clash> {
        let encoding = Encoding::of(&self.rules);
        let columns_of = |placement| encoding.columns_of(encoding.row(placement));
        self.givens.placements().filter(|&other| other != given).find_map(|other| {
            let column = columns_of(given).find(|&own| columns_of(other).any(|it| it == own))?;
            Some(self.clash_in(column, [given.min(other), given.max(other)]))
        })
    }

    fn clash_in(&self, column: ColumnId, givens: [Placement; 2]) -> Clash {
        Clash { text: Phrases::new(self).clash(givens, column), givens }
    }
}
