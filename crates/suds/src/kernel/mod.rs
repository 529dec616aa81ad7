//! The solver for classic 9×9 grids: up to 32 puzzles side by side, one in each lane of a vector.
//!
//! It searches the same 729×324 cover as dlx-core would, with the structure built in.
//!
//! - [`boards`] is the data layout, and [`vector`] the operations on it. Start there.
//! - [`sweep`] is the vector half. It deduces ([`propagate`]) and proposes a guess ([`branch`]).
//! - [`lanes`] is the scalar half. It guesses and backtracks, and fills in each [`Tally`].
//! - This file picks the instruction set. The one that needs `unsafe` is in `avx512`.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod boards;
mod branch;
mod lanes;
mod propagate;
mod sweep;
mod tally;
mod vector;
#[cfg(test)]
mod width_tests;

use dlx_core::InstructionSet;
use fearless_simd::{Simd, dispatch};

use crate::puzzle::Puzzle;
use boards::Boards;
pub(crate) use tally::Tally;
use vector::Native;

/// Counts the solutions of each classic puzzle, up to `limit`, which is at least 1.
pub(crate) fn search(instructions: InstructionSet, puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
    if puzzles.is_empty() {
        return Vec::new();
    }
    #[cfg(target_arch = "x86_64")]
    if instructions == InstructionSet::Best
        && let Some(tallies) = avx512::search(puzzles, limit)
    {
        return tallies;
    }
    dispatch!(instructions.level(), simd => search_with(simd, puzzles, limit))
}

fn search_with<S: Simd>(simd: S, puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
    let sweep = |boards: &mut Boards<Native<S>>| {
        simd.vectorize(
            #[inline(always)]
            || sweep::sweep(boards),
        )
    };
    lanes::run(Native::zero(simd), sweep, puzzles, limit)
}
