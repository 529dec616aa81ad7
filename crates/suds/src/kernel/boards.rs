//! The grids of all lanes, as they lie in memory.
//!
//! A 16-bit word holds a cell's candidates, a bit for each digit, and a vector holds that cell for
//! every lane: `cells[cell].0[lane]`. So a house's logic is bitwise across vectors, and nothing is
//! ever shuffled.
//!
//! A *chute* is three boxes in a line: a *band* of rows or a *stack* of columns. A *triad* is the
//! three cells where one of its lines meets one of its boxes. Triads are numbered by chute, the
//! bands first, then by line, then by box: `9 * chute + 3 * line + box`.

use super::vector::Words;

pub(super) const CELLS: usize = 81;
/// Three bands, then three stacks.
pub(super) const CHUTES: usize = 6;
pub(super) const TRIADS_PER_CHUTE: usize = 9;
const TRIADS: usize = CHUTES * TRIADS_PER_CHUTE;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// Orders that a lane can be given for the start of the next sweep. Each is a bit of its own.
pub(super) mod order {
    /// Go back to the puzzle as given.
    pub const RESTART: u16 = 1;
    /// Remember the cells as they are.
    pub const SAVE: u16 = 2;
    /// Go back to the cells that were remembered.
    pub const RESTORE: u16 = 4;
}

pub(super) struct Boards {
    /// The candidates of each cell, row by row.
    pub cells: [Words; CELLS],
    /// The cells at the last [`order::SAVE`].
    pub saved: [Words; CELLS],
    /// The cells of the puzzle as given.
    pub given: [Words; CELLS],
    /// The digits that guesses keep out of each triad.
    pub banned: [Words; TRIADS],
    /// The digits that the last sweep left possible in each triad.
    pub possible: [Words; TRIADS],
    /// An [`order`] for each lane, or 0.
    pub orders: Words,
    /// The bit of the digit that the last sweep proposes to guess.
    pub guess_digit: Words,
    /// The line to guess it in, as the number of the line's first triad.
    pub guess_line: Words,
    /// A bit for each box of that line that could take the digit.
    pub guess_boxes: Words,
}

impl Boards {
    pub fn new() -> Box<Self> {
        let zero = Words::default();
        Box::new(Self {
            cells: [zero; CELLS],
            saved: [zero; CELLS],
            given: [zero; CELLS],
            banned: [zero; TRIADS],
            possible: [zero; TRIADS],
            orders: zero,
            guess_digit: zero,
            guess_line: zero,
            guess_boxes: zero,
        })
    }
}
