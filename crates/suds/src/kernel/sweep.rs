//! One round on every lane at once: deduces in four passes, and proposes a guess.
//!
//! All that a sweep calls is `#[inline(always)]`, so that it is compiled with the vector features
//! of the function that it is in.

use super::boards::{ALL_DIGITS, Boards};
use super::branch::choose_guess;
use super::propagate::{Bands, Findings, Stacks, apply_all_rules, apply_locked_candidates};
use super::vector::Vector;

/// A bit for each lane. A lane in none of the three needs another sweep.
pub(super) struct Outcome {
    /// There is no solution under the lane's guesses.
    pub dead: u32,
    pub solved: u32,
    /// It is time to guess.
    pub stuck: u32,
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(boards: &mut Boards<V>) -> Outcome {
    apply_all_rules::<Bands, V>(boards);
    apply_all_rules::<Stacks, V>(boards);
    // These two passes add a sixth to the work of a sweep, and save a third of the sweeps.
    let all = boards.cells[0].splat(ALL_DIGITS);
    let mut findings = Findings { placeable: all, least_cell: all, removed: all.splat(0) };
    apply_locked_candidates::<Bands, V>(boards, &mut findings);
    apply_locked_candidates::<Stacks, V>(boards, &mut findings);

    let has_placeless_digit = !(findings.placeable ^ all).zero_lanes();
    let has_empty_cell = findings.least_cell.zero_lanes();
    let dead = has_placeless_digit | has_empty_cell;
    // If every digit is down to one triad of each line, it has at most one cell of each box. That
    // makes 81 candidates at most, and no cell is empty.
    let has_no_guess = choose_guess(boards).zero_lanes();
    let solved = has_no_guess & !dead;
    // The other rules might still yield something, but guessing now is cheaper than making sure.
    let stuck = findings.removed.zero_lanes() & !dead & !solved;
    Outcome { dead, solved, stuck }
}
