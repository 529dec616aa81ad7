//! Draws conclusions within each chute.
//!
//! Each digit takes one triad in each line and each box of a chute. That fact alone gives the
//! *locked candidates*, and is cheap to apply. The rules that look at single cells cost five times
//! as much.
//!
//! In a set of digits, `set & (set - 1)` drops the lowest. So a set is disjoint from `set - 1` if
//! it has at most one digit.

// Closures and iterator adaptors would not always be inlined under the caller's vector features.
#![allow(clippy::needless_range_loop)]

use super::boards::{Boards, ByTriad, TRIADS_PER_CHUTE};
use super::vector::Vector;

/// Bands or stacks. It is a type so that every offset is known when compiling. Indexing by steps
/// keeps a chute in registers, where an array of a triad's indices makes the compiler spill.
pub(super) trait Direction {
    /// The step from a cell to the next in its line.
    const TO_NEXT_CELL: usize;
    const TO_NEXT_LINE: usize;
    const FIRST_CHUTE: usize;
}

pub(super) struct Bands;
pub(super) struct Stacks;

impl Direction for Bands {
    const TO_NEXT_CELL: usize = 1;
    const TO_NEXT_LINE: usize = 9;
    const FIRST_CHUTE: usize = 0;
}

impl Direction for Stacks {
    const TO_NEXT_CELL: usize = 9;
    const TO_NEXT_LINE: usize = 1;
    const FIRST_CHUTE: usize = 3;
}

/// What [`apply_locked_candidates`] has seen, in the bands and then in the stacks.
pub(super) struct Findings<V> {
    /// The digits that have a place in every chute.
    pub placeable: V,
    /// The least cell as a number, which is 0 if any has no candidate.
    pub least_cell: V,
    /// The digits that it took from any triad.
    pub removed: V,
}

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

    /// Its cell number `k`, counted from the chute's first.
    #[inline(always)]
    fn cell<D: Direction>(self, k: usize) -> usize {
        self.line * D::TO_NEXT_LINE + (3 * self.box_in_line + k) * D::TO_NEXT_CELL
    }

    /// The candidates of its three cells.
    #[inline(always)]
    fn load<D: Direction, V: Vector>(self, cells: &[V]) -> [V; 3] {
        [cells[self.cell::<D>(0)], cells[self.cell::<D>(1)], cells[self.cell::<D>(2)]]
    }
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

/// Applies naked singles, locked candidates and hidden singles to the three chutes of `D`.
#[inline(always)]
pub(super) fn apply_all_rules<D: Direction, V: Vector>(boards: &mut Boards<V>) {
    for chute in 0..3 {
        let cells = &mut boards.cells[3 * chute * D::TO_NEXT_LINE..];
        let candidates = candidates_less_naked_singles::<D, V>(cells);
        apply_hidden_singles::<D, V>(cells, &possible_digits(&candidates));
    }
}

/// Applies only locked candidates to the three chutes of `D`, and notes what is left possible.
#[inline(always)]
pub(super) fn apply_locked_candidates<D: Direction, V: Vector>(
    boards: &mut Boards<V>,
    findings: &mut Findings<V>,
) {
    for chute in 0..3 {
        let cells = &mut boards.cells[3 * chute * D::TO_NEXT_LINE..];
        let mut candidates = [cells[0]; TRIADS_PER_CHUTE];
        each_triad!(triad => {
            let [a, b, c] = triad.load::<D, V>(cells);
            candidates[triad.index()] = a | b | c;
        });
        let possible = possible_digits(&candidates);
        boards.possible[D::FIRST_CHUTE + chute] = possible;
        // A digit that is possible in the first line is possible in the other two.
        findings.placeable = findings.placeable & (possible[0] | possible[1] | possible[2]);
        each_triad!(triad => {
            let here = triad.index();
            findings.removed = findings.removed | (candidates[here] ^ possible[here]);
            for k in 0..3 {
                let cell = &mut cells[triad.cell::<D>(k)];
                *cell = *cell & possible[here];
                // The stacks come last and cover every cell, so only they need look.
                if D::FIRST_CHUTE == Stacks::FIRST_CHUTE {
                    findings.least_cell = findings.least_cell.min(*cell);
                }
            }
        });
    }
}

/// The candidates of each triad's cells, less the digits that are solved elsewhere in its line.
/// [`possible_digits`] then takes them from the rest of the box.
#[inline(always)]
fn candidates_less_naked_singles<D: Direction, V: Vector>(cells: &[V]) -> ByTriad<V> {
    let zero = cells[0].splat(0);
    let one = zero.splat(1);
    let mut candidates = [zero; TRIADS_PER_CHUTE];
    let mut solved = [zero; TRIADS_PER_CHUTE];
    each_triad!(triad => {
        let here = triad.index();
        for k in 0..3 {
            let cell = cells[triad.cell::<D>(k)];
            candidates[here] = candidates[here] | cell;
            solved[here] = solved[here] | cell.only_if_disjoint(cell, cell - one);
        }
    });
    each_triad!(triad => {
        let solved_in_line = solved[triad.offset(0, 1)] | solved[triad.offset(0, 2)];
        candidates[triad.index()] = candidates[triad.index()] & !solved_in_line;
    });
    candidates
}

/// A digit can take a triad only if the other two lines can then take the other two boxes.
#[inline(always)]
fn possible_digits<V: Vector>(candidates: &ByTriad<V>) -> ByTriad<V> {
    let mut possible = *candidates;
    each_triad!(triad => {
        let straight = candidates[triad.offset(1, 1)] & candidates[triad.offset(2, 2)];
        let crossed = candidates[triad.offset(1, 2)] & candidates[triad.offset(2, 1)];
        possible[triad.index()] = candidates[triad.index()] & (straight | crossed);
    });
    possible
}

/// Leaves each cell what is `possible` in its triad, or else just its hidden single.
#[inline(always)]
fn apply_hidden_singles<D: Direction, V: Vector>(cells: &mut [V], possible: &ByTriad<V>) {
    let one = cells[0].splat(1);
    each_triad!(triad => {
        let possible_here = possible[triad.index()];
        let elsewhere_in_line = possible[triad.offset(0, 1)] | possible[triad.offset(0, 2)];
        let required = possible_here & !elsewhere_in_line;
        // Three digits that must be here leave room for no other.
        let after_lowest = required & (required - one);
        let allowed = required | possible_here.only_if_disjoint(after_lowest, after_lowest - one);

        let old = triad.load::<D, V>(cells);
        let in_several_cells = old[0].majority(old[1], old[2]);
        let hidden_singles = required & !in_several_cells;
        for k in 0..3 {
            let unless_single = (old[k] & allowed).only_if_disjoint(old[k], hidden_singles);
            cells[triad.cell::<D>(k)] = (old[k] & hidden_singles) | unless_single;
        }
    });
}
