//! Which categories meet where in a staircase grid.

use crate::model::{CategoryId, Fact, Shape, Symbol};

/// Each pair of categories meets once, in a *block*. The first runs down the left, and then the
/// others from the last back, so each row of blocks is one shorter than the one above.
pub(super) struct Blocks {
    shape: Shape,
    /// The categories along the top.
    pub across: Vec<CategoryId>,
    /// The categories down the left.
    pub down: Vec<CategoryId>,
}

/// Counted from 0 across the whole grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square {
    pub row: usize,
    pub column: usize,
}

impl Blocks {
    pub fn new(shape: Shape) -> Self {
        Self::among(shape, &Vec::from_iter(shape.categories()))
    }

    /// For only some `categories`, of which there is at least one.
    pub fn among(shape: Shape, categories: &[CategoryId]) -> Self {
        let across = categories[1..].to_vec();
        let mut down = vec![categories[0]];
        down.extend(across.iter().skip(1).rev());
        Self { shape, across, down }
    }

    /// The categories along the top that the one at `row` down the left meets.
    pub fn in_row(&self, row: usize) -> &[CategoryId] {
        &self.across[..self.across.len() - row]
    }

    /// Where the mark of a fact goes, if its two categories meet.
    pub fn square(&self, Fact { a, b, .. }: Fact) -> Option<Square> {
        self.square_of(a, b).or_else(|| self.square_of(b, a))
    }

    fn square_of(&self, left: Symbol, top: Symbol) -> Option<Square> {
        let shape = self.shape;
        let row = self.down.iter().position(|&own| own == shape.category_of(left))?;
        let column = self.in_row(row).iter().position(|&own| own == shape.category_of(top))?;
        Some(Square {
            row: row * shape.width + shape.index_of(left),
            column: column * shape.width + shape.index_of(top),
        })
    }
}
