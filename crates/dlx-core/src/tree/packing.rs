//! What it costs to pack a subproblem into a `bits` engine, and what staying in `links` would cost.

use super::bits::{MOST_FIXED_WORDS, Shape, WORD_ROWS};
use super::bucket::{Bucket, BucketSet};
use crate::fuel::Fuel;
use crate::matrix::{Matrix, Residue};

/// The most live rows at which `links` looks into packing. `bits` could not hold many more.
const MOST_ROWS_FROM_LINKS: usize = 1 << 21;

/// Up to this many rows, the live set of `bits` is one vector, and `masks` would gain nothing on it.
const MOST_ROWS_BEFORE_MASKS: usize = 256;

// The fuel for packing: for the call, for each row and each 1, and for each word of a column.
const PACKING_FUEL: usize = 200;
const PACKING_FUEL_PER_ROW: usize = 6;
const PACKING_FUEL_PER_ONE: usize = 4;
const PACKING_FUEL_PER_WORD: usize = 2;

/// The fuel for setting up `links`, for each 1 and each column of the matrix.
const LINKING_FUEL_PER_NODE: usize = 8;

// The fuel for a step of `links`: for the call, for scanning the columns, and for each hidden 1.
const LINKS_FUEL: usize = 30;
const LINKS_COLUMNS_PER_FUEL: usize = 4;
const LINKS_FUEL_PER_HIDDEN_ONE: usize = 2;

/// Where a subproblem moves from `links` to `bits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    Never,
    WhereItFits,
    /// Where it fits, and a step looks cheaper in `bits`.
    WhereItIsFaster,
}

impl Packing {
    /// Whether `residue`, which has this many 1s, is for `bits` and not for `links`.
    pub fn leaves_links(self, matrix: &Matrix, residue: &Residue, ones: usize) -> bool {
        let wanted = match self {
            Self::Never => false,
            Self::WhereItFits => true,
            Self::WhereItIsFaster => {
                Shape::of(residue).step_cost() < links_step_cost(residue, ones)
            }
        };
        wanted && Shape::holds(matrix, residue)
    }
}

/// Whether `residue` is for `masks`, if it fits there.
pub(super) fn favours_masks(residue: &Residue) -> bool {
    residue.live.len() > MOST_ROWS_BEFORE_MASKS
}

/// The buckets whose nodes would fit a smaller engine than `bits` of this shape, or than `links`.
pub(super) fn smaller_than(shape: Option<Shape>) -> BucketSet {
    let rows = match shape {
        None => MOST_ROWS_FROM_LINKS,
        Some(Shape { words: 1, .. }) => return BucketSet::NONE,
        // Code of a fixed length is worth moving to even if it is more than half as wide.
        Some(Shape { words, .. }) if words > MOST_FIXED_WORDS => {
            (words * WORD_ROWS / 2).max(MOST_FIXED_WORDS * WORD_ROWS)
        }
        Some(Shape { words, .. }) => words * WORD_ROWS / 2,
    };
    BucketSet::up_to(Bucket::of(rows as u32))
}

/// The fuel that it takes to pack a subproblem with this many 1s.
pub(super) fn packing_cost(residue: &Residue, ones: usize) -> Fuel {
    let words = residue.demands.len() * Shape::words_for(residue.live.len());
    listing_cost(residue, ones) + (PACKING_FUEL_PER_WORD * words) as Fuel
}

/// The part of that which is spent even if the subproblem is then left where it is.
pub(super) fn listing_cost(residue: &Residue, ones: usize) -> Fuel {
    let fuel =
        PACKING_FUEL + PACKING_FUEL_PER_ROW * residue.live.len() + PACKING_FUEL_PER_ONE * ones;
    fuel as Fuel
}

/// The fuel that it takes to link a subproblem with this many 1s.
pub(super) fn linking_cost(matrix: &Matrix, ones: usize) -> Fuel {
    (LINKING_FUEL_PER_NODE * (ones + matrix.columns())) as Fuel
}

/// The fuel that it takes to start on an ordered subproblem, whose tables are ready.
pub(super) fn ordering_cost(residue: &Residue) -> Fuel {
    (PACKING_FUEL + residue.live.len()) as Fuel
}

/// A guess at the fuel that `links` would spend on a node of a subproblem with this many 1s.
pub(super) fn links_step_cost(residue: &Residue, ones: usize) -> Fuel {
    let rows = residue.live.len().max(1);
    let columns = residue.demands.len().max(1);
    let row_length = ones.div_ceil(rows);
    // Filling a column hides its other rows, and takes at least as many rows as it needs.
    let need: u64 = residue.demands.iter().map(|demand| u64::from(demand.need)).sum();
    let rows_to_fill = (need / columns as u64).max(1) as usize;
    let hidden_rows = (row_length * ones / columns).min(rows) / rows_to_fill;
    let fuel = LINKS_FUEL
        + columns / LINKS_COLUMNS_PER_FUEL
        + LINKS_FUEL_PER_HIDDEN_ONE * hidden_rows * row_length;
    fuel as Fuel
}
