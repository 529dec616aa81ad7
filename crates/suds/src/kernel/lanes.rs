//! Gives each lane a puzzle, and runs its backtracking between sweeps.
//!
//! A guess has two ways. The lane goes on with the first, and keeps a copy of its cells for the
//! second. Copying costs about as much as a lane's share of a sweep, and working the cells out
//! again would take several.

use super::boards::{ALL_DIGITS, Boards, CELLS, Position, TRIAD_CELLS};
use super::sweep::Outcome;
use super::tally::Tally;
use super::vector::{MAX_LANES, Vector};
use crate::puzzle::Puzzle;

/// The guesses in a row without a solution after which a puzzle is left to clause learning. The
/// hardest proper puzzles take a few hundred; a sparse grid with no solution can take millions.
const MAX_FRUITLESS_GUESSES: u32 = 1200;

/// The candidates of a cell, by its given, where 0 is a blank. It is padded to a power of two so
/// that a remainder can stand in for the bounds check.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

#[derive(Default)]
struct Lane {
    /// The index of its puzzle, and of that puzzle's tally.
    puzzle: usize,
    /// The second way of each guess that has yet to go that way, earliest first.
    untried: Vec<Position>,
}

struct Search<'a, V> {
    boards: Boards<V>,
    lanes: [Lane; MAX_LANES],
    /// A bit for each lane that has work.
    busy: u32,
    /// One for each puzzle that has been started.
    tallies: Vec<Tally>,
    puzzles: &'a [&'a Puzzle],
    limit: u64,
}

/// Counts the solutions of each puzzle, up to `limit`. `sweep` is compiled with the features
/// that vectors such as `zero` need.
pub(super) fn run<V: Vector>(
    zero: V,
    sweep: impl Fn(&mut Boards<V>) -> Outcome,
    puzzles: &[&Puzzle],
    limit: u64,
) -> Vec<Tally> {
    let lanes = Default::default();
    let tallies = Vec::with_capacity(puzzles.len());
    let mut search = Search { boards: Boards::new(zero), lanes, busy: 0, tallies, puzzles, limit };
    let every_lane = u32::MAX >> (MAX_LANES - V::LANES);
    loop {
        search.assign_work(every_lane & !search.busy);
        if search.busy == 0 {
            return search.tallies;
        }
        let outcome = sweep(&mut search.boards);
        for lane in lanes_in::<V>(outcome.solved & search.busy) {
            search.record_solution(lane);
        }
        for lane in lanes_in::<V>(outcome.stuck & search.busy) {
            search.guess(lane);
        }
        for lane in lanes_in::<V>((outcome.dead | outcome.solved) & search.busy) {
            search.backtrack(lane);
        }
    }
}

/// The lanes whose bits are set, lowest first.
fn lanes_in<V: Vector>(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        // The remainder changes nothing, but spares the bounds checks of whoever indexes with it.
        let lane = set.trailing_zeros() as usize % V::LANES;
        set &= set - 1;
        Some(lane)
    })
}

impl<V: Vector> Search<'_, V> {
    /// Finds work for idle lanes: new puzzles, and then parts of those under way.
    fn assign_work(&mut self, idle: u32) {
        let mut donors = lanes_in::<V>(self.busy);
        for lane in lanes_in::<V>(idle) {
            if self.tallies.len() < self.puzzles.len() {
                self.start_next_puzzle(lane);
            } else if let Some(donor) = donors.find(|&donor| self.can_share(donor)) {
                self.share(donor, lane);
            } else {
                return;
            }
            self.busy |= 1 << lane;
        }
    }

    fn start_next_puzzle(&mut self, lane: usize) {
        let puzzle = self.puzzles[self.tallies.len()];
        for (cell, &digit) in self.boards.cells.iter_mut().zip(&puzzle.givens.digits[..CELLS]) {
            cell[lane] = CANDIDATES[usize::from(digit) % CANDIDATES.len()];
        }
        for (cell, &marks) in self.boards.cells.iter_mut().zip(puzzle.marks()) {
            cell[lane] &= marks.bits() as u16;
        }
        self.lanes[lane].puzzle = self.tallies.len();
        self.tallies.push(Tally { solutions: 0, first: [0; CELLS], guesses: 0, gave_up: false });
    }

    /// Sharing waits for the puzzle's first solution, which must not depend on how many lanes
    /// there are.
    fn can_share(&self, donor: usize) -> bool {
        let Lane { puzzle, untried } = &self.lanes[donor];
        !untried.is_empty() && self.tallies[*puzzle].solutions > 0
    }

    /// Hands `lane` the earliest of `donor`'s untried ways, which has the most below it.
    fn share(&mut self, donor: usize, lane: usize) {
        let position = self.lanes[donor].untried.remove(0);
        self.boards.set_position(lane, &position);
        self.lanes[lane].puzzle = self.lanes[donor].puzzle;
    }

    fn record_solution(&mut self, lane: usize) {
        let tally = &mut self.tallies[self.lanes[lane].puzzle];
        if tally.solutions == 0 {
            for (digit, cell) in tally.first.iter_mut().zip(&self.boards.cells) {
                *digit = solved_digit(cell[lane]);
            }
        }
        tally.solutions = self.limit.min(tally.solutions + 1);
        tally.guesses = 0;
    }

    /// Makes the guess that the last sweep proposed: its digit is in its triad, or else it is not.
    fn guess(&mut self, lane: usize) {
        let Lane { puzzle, untried } = &mut self.lanes[lane];
        let tally = &mut self.tallies[*puzzle];
        tally.guesses += 1;
        tally.gave_up |= tally.guesses > MAX_FRUITLESS_GUESSES;

        let boards = &mut self.boards;
        let other_digits = !boards.guess_digit[lane];
        let triad = &TRIAD_CELLS[usize::from(boards.guess_triad[lane])];
        let depth = untried.len();
        untried.push([0; CELLS]);
        let second_way = &mut untried[depth];
        boards.get_position(lane, second_way);
        for cell in triad.own {
            second_way[usize::from(cell)] &= other_digits;
        }
        for cell in triad.rest_of_line {
            boards.cells[usize::from(cell)][lane] &= other_digits;
        }
    }

    /// Goes on with the lane's latest untried way, or else leaves the lane idle.
    fn backtrack(&mut self, lane: usize) {
        let Lane { puzzle, untried } = &mut self.lanes[lane];
        let tally = &self.tallies[*puzzle];
        let wants_more = tally.solutions < self.limit && !tally.gave_up;
        if wants_more && let Some(position) = untried.last() {
            self.boards.set_position(lane, position);
            untried.pop();
        } else {
            untried.clear();
            self.busy &= !(1 << lane);
        }
    }
}

/// The digit of a cell with one candidate.
#[inline]
fn solved_digit(candidates: u16) -> u8 {
    let bit_at_digit = u32::from(candidates) << 1;
    // A bit above them all tells the compiler that the word is not 0, which spares it a test.
    (bit_at_digit | (1 << 16)).trailing_zeros() as u8
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::kernel::vector::Native;

    /// The tally of a puzzle that is stuck until it is given up, and then has a 5 in every cell.
    fn solved_too_late<V: Vector>(zero: V) -> Tally {
        let sweeps = Cell::new(0);
        let sweep = |boards: &mut Boards<V>| {
            sweeps.set(sweeps.get() + 1);
            if sweeps.get() <= MAX_FRUITLESS_GUESSES + 1 {
                return Outcome { dead: 0, solved: 0, stuck: 1 };
            }
            boards.set_position(0, &[CANDIDATES[5]; CELLS]);
            Outcome { dead: 0, solved: 1, stuck: 0 }
        };
        let puzzle = Puzzle::classic([0; CELLS]).unwrap();
        run(zero, sweep, &[&puzzle], 2).remove(0)
    }

    #[test]
    fn a_solution_that_is_counted_after_giving_up_is_also_kept() {
        let tally = dispatch!(Level::baseline(), simd => solved_too_late(Native::zero(simd)));
        assert!(tally.gave_up);
        assert_eq!(tally.solutions, 1);
        assert_eq!(tally.first, [5; CELLS]);
    }
}
