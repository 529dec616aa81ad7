//! One round on every lane at once: carries out the lanes' orders, deduces in the three bands and
//! then in the three stacks, and proposes a guess.
//!
//! All that a sweep calls is `#[inline(always)]`, so that it is compiled with the vector features
//! of the [`Sweeper`] that it is in.

use super::boards::{ALL_DIGITS, Boards, CELLS, order};
use super::branch::choose_guess;
use super::propagate::{BAND, Findings, STACK, propagate};
use super::vector::Vector;

/// [`sweep`] for one instruction set.
pub(super) struct Sweeper {
    pub lanes: usize,
    pub sweep: Box<dyn Fn(&mut Boards) -> Outcome>,
}

/// A bit for each lane. A lane in none of the three needs another sweep.
pub(super) struct Outcome {
    /// There is no solution under the lane's guesses.
    pub dead: u32,
    pub solved: u32,
    /// It is time to guess.
    pub stuck: u32,
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(boards: &mut Boards, zero: V) -> Outcome {
    carry_out_orders(boards, zero);
    let all = zero.splat(ALL_DIGITS);
    let mut findings = Findings { placeable: all, least_cell: all, changed: zero };
    for band in 0..3 {
        propagate::<V, BAND>(boards, band, zero, &mut findings);
    }
    for stack in 0..3 {
        propagate::<V, STACK>(boards, stack, zero, &mut findings);
    }
    let has_placeless_digit = !(findings.placeable ^ all).zero_lanes();
    let has_empty_cell = findings.least_cell.zero_lanes();
    let dead = has_placeless_digit | has_empty_cell;
    // If every digit is down to one triad of each line, it has one cell of each box.
    let has_no_guess = choose_guess(boards, zero).zero_lanes();
    let solved = has_no_guess & !dead;
    // Bands might still yield something, but guessing now is cheaper than making sure.
    let stuck = findings.changed.zero_lanes() & !dead & !solved;
    Outcome { dead, solved, stuck }
}

#[inline(always)]
fn carry_out_orders<V: Vector>(boards: &mut Boards, zero: V) {
    let orders = zero.load(&boards.orders);
    zero.store(&mut boards.orders);
    let restart = zero.splat(order::RESTART);
    let save = zero.splat(order::SAVE);
    let restore = zero.splat(order::RESTORE);
    for cell in 0..CELLS {
        let current = zero.load(&boards.cells[cell]);
        let saved = zero.load(&boards.saved[cell]);
        orders.if_disjoint(save, saved, current).store(&mut boards.saved[cell]);
        let restored = orders.if_disjoint(restore, current, saved);
        let given = zero.load(&boards.given[cell]);
        orders.if_disjoint(restart, restored, given).store(&mut boards.cells[cell]);
    }
}
