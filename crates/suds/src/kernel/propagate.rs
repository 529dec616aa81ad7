//! Draws every conclusion that one chute offers.
//!
//! Each digit takes one triad in each line and each box of a chute. That one fact covers singles
//! and locked candidates.
//!
//! In a set of digits, `set & (set - 1)` drops the lowest. So a set is disjoint from `set - 1` if
//! it has at most one digit.

// Closures and iterator adaptors would not always be inlined under the caller's vector features.
#![allow(clippy::needless_range_loop)]

use super::boards::{ALL_DIGITS, Boards, TRIADS_PER_CHUTE};
use super::vector::{Vector, Words};

/// The two values of `IS_STACK`. It is a constant so that every offset is known when compiling.
pub(super) const BAND: bool = false;
pub(super) const STACK: bool = true;

/// What a sweep has seen so far.
pub(super) struct Findings<V> {
    /// The digits that have a place in every chute.
    pub placeable: V,
    /// The least cell as a number, which is 0 if any has no candidate.
    pub least_cell: V,
    /// The digits that the stacks took from any cell.
    pub changed: V,
}

/// A set of digits for each triad of a chute.
type ByTriad<V> = [V; TRIADS_PER_CHUTE];

/// A triad's place in its chute.
#[derive(Clone, Copy)]
struct Triad {
    line: usize,
    box_in_line: usize,
}

impl Triad {
    const fn new(index: usize) -> Self {
        Self { line: index / 3, box_in_line: index % 3 }
    }

    #[inline(always)]
    fn index(self) -> usize {
        3 * self.line + self.box_in_line
    }

    /// The index of the triad that is so many lines and boxes further on, wrapping round.
    #[inline(always)]
    fn offset(self, lines: usize, boxes: usize) -> usize {
        3 * ((self.line + lines) % 3) + (self.box_in_line + boxes) % 3
    }

    /// Its first cell, counted from the chute's first.
    #[inline(always)]
    fn first_cell<const IS_STACK: bool>(self) -> usize {
        let to_next_line = if IS_STACK { 1 } else { 9 };
        self.line * to_next_line + 3 * self.box_in_line * to_next_cell::<IS_STACK>()
    }
}

/// The step from a cell to the next in its line. Indexing by steps keeps a chute in registers,
/// where an array of a triad's three indices makes the compiler spill.
#[inline(always)]
fn to_next_cell<const IS_STACK: bool>() -> usize {
    if IS_STACK { 9 } else { 1 }
}

/// Repeats a block for the nine triads of a chute. Unrolled, its arrays live in registers.
macro_rules! each_triad {
    ($triad:ident => $body:block) => {
        each_triad!($triad, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($triad:ident, $body:block, $($index:literal)*) => {
        $({
            let $triad = const { Triad::new($index) };
            $body
        })*
    };
}

/// Deduces in band or stack number `chute`, from 0 to 2.
#[inline(always)]
pub(super) fn propagate<V: Vector, const IS_STACK: bool>(
    boards: &mut Boards,
    chute: usize,
    zero: V,
    findings: &mut Findings<V>,
) {
    let first_cell = if IS_STACK { 3 * chute } else { 27 * chute };
    let first_triad = TRIADS_PER_CHUTE * if IS_STACK { 3 + chute } else { chute };
    let cells = &mut boards.cells[first_cell..];
    let banned = &boards.banned[first_triad..][..TRIADS_PER_CHUTE];
    let stored_possible = &mut boards.possible[first_triad..][..TRIADS_PER_CHUTE];

    let candidates = triad_candidates::<V, IS_STACK>(cells, banned, zero);
    // A digit can take a triad only if the other two lines can then take the other two boxes.
    let mut possible = [zero; TRIADS_PER_CHUTE];
    each_triad!(triad => {
        let straight = candidates[triad.offset(1, 1)] & candidates[triad.offset(2, 2)];
        let crossed = candidates[triad.offset(1, 2)] & candidates[triad.offset(2, 1)];
        possible[triad.index()] = candidates[triad.index()] & (straight | crossed);
        possible[triad.index()].store(&mut stored_possible[triad.index()]);
    });
    // A digit that is possible in the first line is possible in the other two.
    findings.placeable = findings.placeable & (possible[0] | possible[1] | possible[2]);
    narrow_cells::<V, IS_STACK>(cells, &possible, zero, findings);
}

/// The candidates of each triad's cells, less the digits that are banned from it, or solved
/// elsewhere in its line or box.
#[inline(always)]
fn triad_candidates<V: Vector, const IS_STACK: bool>(
    cells: &[Words],
    banned: &[Words],
    zero: V,
) -> ByTriad<V> {
    let step = to_next_cell::<IS_STACK>();
    let one = zero.splat(1);
    let mut candidates = [zero; TRIADS_PER_CHUTE];
    let mut solved = [zero; TRIADS_PER_CHUTE];
    each_triad!(triad => {
        let here = triad.index();
        let first = triad.first_cell::<IS_STACK>();
        for k in 0..3 {
            let cell = zero.load(&cells[first + k * step]);
            candidates[here] = candidates[here] | cell;
            solved[here] = cell.if_disjoint(cell - one, solved[here] | cell, solved[here]);
        }
    });
    each_triad!(triad => {
        let here = triad.index();
        let solved_in_line = solved[triad.offset(0, 1)] | solved[triad.offset(0, 2)];
        let solved_in_box = solved[triad.offset(1, 0)] | solved[triad.offset(2, 0)];
        let excluded = solved_in_line | solved_in_box | zero.load(&banned[here]);
        candidates[here] = candidates[here] & !excluded;
    });
    candidates
}

/// Leaves each cell what is `possible` in its triad, or else just its hidden single.
#[inline(always)]
fn narrow_cells<V: Vector, const IS_STACK: bool>(
    cells: &mut [Words],
    possible: &ByTriad<V>,
    zero: V,
    findings: &mut Findings<V>,
) {
    let step = to_next_cell::<IS_STACK>();
    let one = zero.splat(1);
    let all = zero.splat(ALL_DIGITS);
    each_triad!(triad => {
        let elsewhere_in_line = possible[triad.offset(0, 1)] | possible[triad.offset(0, 2)];
        let required = all & !elsewhere_in_line;
        // Three digits that must be here leave room for no other.
        let after_lowest = required & (required - one);
        let allowed =
            after_lowest.if_disjoint(after_lowest - one, possible[triad.index()], required);

        let first = triad.first_cell::<IS_STACK>();
        let old = [
            zero.load(&cells[first]),
            zero.load(&cells[first + step]),
            zero.load(&cells[first + 2 * step]),
        ];
        let in_several_cells = old[0].majority(old[1], old[2]);
        let hidden_singles = required & !in_several_cells;
        for k in 0..3 {
            let new = old[k] & old[k].if_disjoint(hidden_singles, allowed, hidden_singles);
            new.store(&mut cells[first + k * step]);
            // The stacks come last and cover every cell, so only they need report.
            if IS_STACK {
                findings.least_cell = findings.least_cell.min(new);
                findings.changed = findings.changed | (new ^ old[k]);
            }
        }
    });
}
