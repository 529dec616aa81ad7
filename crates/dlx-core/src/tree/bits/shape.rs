//! The size of a packed subproblem, and where each of its rows and columns lies.

use typed_index_collections::{TiVec, ti_vec};

use crate::fuel::Fuel;
use crate::matrix::{Column, Matrix, Residue};

/// Rows to a word.
pub const WORD_ROWS: usize = 64;
/// Columns to a block.
pub const LANES: usize = 32;
/// The most words for which there is code with a fixed length.
pub const MOST_FIXED_WORDS: usize = 8;

/// The most rows in a column, so that its degree fits a lane with the largest value to spare.
const LONGEST_COLUMN: usize = u16::MAX as usize - 2;
/// The most words in the row sets of all slots together: 16 MiB.
const MOST_SLOT_WORDS: usize = 1 << 21;

/// The fuel for a step, besides one and a half for each word of each block.
const STEP_FUEL: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// Words in a row set.
    pub words: usize,
    /// Blocks of required columns.
    pub blocks: usize,
    /// Whether any column asks for something other than exactly one row.
    pub has_bounds: bool,
}

impl Shape {
    pub fn of(residue: &Residue) -> Self {
        Self {
            words: Self::words_for(residue.live.len()),
            blocks: residue.demands.len().div_ceil(LANES).max(1),
            has_bounds: residue.has_bounds(),
        }
    }

    /// The fixed lengths are the powers of two, so a short row set is rounded up to one.
    pub fn words_for(rows: usize) -> usize {
        let words = rows.div_ceil(WORD_ROWS);
        if words <= MOST_FIXED_WORDS { words.next_power_of_two() } else { words }
    }

    /// Whether `residue` can be packed: sizes must fit a lane, and memory must stay modest.
    pub fn holds(matrix: &Matrix, residue: &Residue) -> bool {
        // Each 1 brings in at most two slots, for its column and for its colour.
        let slots_by_ones = residue.demands.len() + 2 * residue.ones(matrix);
        let slots = slots_by_ones.min(matrix.columns() + matrix.colours());
        let words = Self::words_for(residue.live.len());
        if slots.saturating_mul(words) > MOST_SLOT_WORDS {
            return false;
        }
        residue.live.len() <= LONGEST_COLUMN || longest_column(matrix, residue) <= LONGEST_COLUMN
    }

    /// The fuel that it takes to count the columns once.
    pub fn step_cost(self) -> Fuel {
        (STEP_FUEL + self.words * self.blocks * 3 / 2) as Fuel
    }
}

/// The most live rows in a required column.
fn longest_column(matrix: &Matrix, residue: &Residue) -> usize {
    let mut sizes: TiVec<Column, usize> = ti_vec![0; matrix.columns()];
    for entry in residue.live.iter().flat_map(|&row| matrix.entries(row)) {
        sizes[entry.column] += 1;
    }
    residue.demands.iter().map(|demand| sizes[demand.column]).max().unwrap_or(0)
}

/// A row, by its place among the packed rows.
#[derive(Clone, Copy)]
pub struct PackedRow(pub usize);

impl PackedRow {
    #[inline(always)]
    pub fn word(self) -> usize {
        self.0 / WORD_ROWS
    }

    #[inline(always)]
    pub fn bit(self) -> usize {
        self.0 % WORD_ROWS
    }

    /// Its bit in its word.
    #[inline(always)]
    pub fn mask(self) -> u64 {
        1 << self.bit()
    }
}

/// A required column, by its place among the packed columns.
#[derive(Clone, Copy)]
pub struct PackedColumn(pub usize);

impl PackedColumn {
    #[inline(always)]
    pub fn at(block: usize, lane: usize) -> Self {
        Self(block * LANES + lane)
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        self.0 / LANES
    }

    #[inline(always)]
    pub fn lane(self) -> usize {
        self.0 % LANES
    }

    /// Its bit in its block's mask.
    #[inline(always)]
    pub fn mask(self) -> u32 {
        1 << self.lane()
    }
}
