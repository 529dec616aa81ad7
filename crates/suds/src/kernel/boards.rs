//! The grids of all lanes, as they lie in memory.
//!
//! A 16-bit word holds a cell's candidates, a bit for each digit, and a vector holds that cell for
//! every lane: `cells[cell][lane]`. So a house's logic is bitwise across vectors, and nothing is
//! ever shuffled.
//!
//! A *chute* is three boxes in a line: a *band* of rows or a *stack* of columns. A *triad* is the
//! three cells where one of its lines meets one of its boxes. Triads are numbered by chute, the
//! bands first, then by line, then by box: `9 * chute + 3 * line + box`.

use super::vector::Vector;

pub(super) const CELLS: usize = 81;
/// Three bands, then three stacks.
pub(super) const CHUTES: usize = 6;
pub(super) const TRIADS_PER_CHUTE: usize = 9;
const TRIADS: usize = CHUTES * TRIADS_PER_CHUTE;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A set of digits for each triad of a chute.
pub(super) type ByTriad<V> = [V; TRIADS_PER_CHUTE];

/// The candidates of one lane's cells, row by row.
pub(super) type Position = [u16; CELLS];

pub(super) struct Boards<V> {
    /// The candidates of each cell, row by row.
    pub cells: [V; CELLS],
    /// The digits that the last sweep left possible in each triad of each chute.
    pub possible: [ByTriad<V>; CHUTES],
    /// The bit of the digit that the last sweep proposes to guess.
    pub guess_digit: V,
    /// The number of the triad to guess it in.
    pub guess_triad: V,
}

impl<V: Vector> Boards<V> {
    pub fn new(zero: V) -> Self {
        Self {
            cells: [zero; CELLS],
            possible: [[zero; TRIADS_PER_CHUTE]; CHUTES],
            guess_digit: zero,
            guess_triad: zero,
        }
    }

    #[inline]
    pub fn get_position(&self, lane: usize, position: &mut Position) {
        for (candidates, cell) in position.iter_mut().zip(&self.cells) {
            *candidates = cell[lane];
        }
    }

    #[inline]
    pub fn set_position(&mut self, lane: usize, position: &Position) {
        for (cell, &candidates) in self.cells.iter_mut().zip(position) {
            cell[lane] = candidates;
        }
    }
}

/// The cells of a triad's line.
#[derive(Clone, Copy)]
pub(super) struct TriadCells {
    pub own: [u8; 3],
    pub rest_of_line: [u8; 6],
}

/// By the triad's number.
pub(super) const TRIAD_CELLS: [TriadCells; TRIADS] = {
    let mut table = [TriadCells { own: [0; 3], rest_of_line: [0; 6] }; TRIADS];
    let mut triad = 0;
    while triad < TRIADS {
        // The rows are lines 0 to 8, and the columns follow.
        let line = triad / 3;
        let mut offset = 0;
        while offset < 9 {
            let place = (3 * triad + offset) % 9;
            let cell = if line < 9 { 9 * line + place } else { 9 * place + line - 9 } as u8;
            if offset < 3 {
                table[triad].own[offset] = cell;
            } else {
                table[triad].rest_of_line[offset - 3] = cell;
            }
            offset += 1;
        }
        triad += 1;
    }
    table
};
