//! The solver for classic 9×9 grids: up to 32 puzzles side by side, one in each lane of a vector.
//!
//! It searches the same 729×324 cover as dlx-core would, with the structure built in. [`sweep`] is the
//! vector half, which deduces; [`lanes`] is the scalar half, which guesses and backtracks.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod lanes;
mod sweep;
mod vector;

use dlx_core::InstructionSet;
use fearless_simd::{Level, Simd, dispatch};

use crate::Puzzle;
use crate::rules::Digit;
use sweep::Sweeper;
use vector::Native;

/// What the search of one puzzle found.
pub(crate) struct Tally {
    pub solutions: u64,
    /// The first solution, if there is one. It is the same on any processor.
    pub first: [Digit; 81],
    /// The guesses since the last solution.
    guesses: u32,
    /// Whether it stopped early, so that there may be more solutions.
    pub gave_up: bool,
}

/// Counts the solutions of each classic puzzle, up to `limit`, which is at least 1.
pub(crate) fn search(instructions: InstructionSet, puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
    if puzzles.is_empty() { Vec::new() } else { lanes::run(&sweeper(instructions), puzzles, limit) }
}

fn sweeper(instructions: InstructionSet) -> Sweeper {
    #[cfg(target_arch = "x86_64")]
    match (instructions, avx512::sweeper(), Level::new().as_avx2()) {
        (InstructionSet::Best, Some(sweeper), _) => return sweeper,
        (InstructionSet::Avx2, _, Some(avx2)) => return native(avx2),
        _ => {}
    }
    let level =
        if instructions == InstructionSet::Portable { Level::baseline() } else { Level::new() };
    dispatch!(level, simd => native(simd))
}

fn native<S: Simd>(simd: S) -> Sweeper {
    Sweeper {
        lanes: Native::<S>::LANES,
        sweep: Box::new(move |boards| {
            simd.vectorize(
                #[inline(always)]
                || boards.sweep(Native::zero(simd)),
            )
        }),
    }
}
