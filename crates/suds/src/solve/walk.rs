//! Searches a puzzle with dlx-core's propagator, which takes its constraints as they are.

use std::ops::ControlFlow;

use dlx_core::InstructionSet;
use dlx_core::propagate::{self, Propagator, Step};

use super::network::network;
use crate::constraint::{Condition, Constraints};
use crate::model::{Digits, Grid};
use crate::puzzle::Puzzle;
use crate::rule::Rules;

/// The propagator holds so many digits in a 16-bit word. It is much slower with more.
const LARGEST_QUICK: usize = 16;
/// So many solutions take the propagator a few milliseconds, as does setting up a matrix's count.
const MANY: u64 = 5_000;
/// A walk that has found nothing in so many ticks, about half a second, has its matrix weighed. Few
/// puzzles that have a solution take so long.
const TICKS_BEFORE_WEIGHING: u64 = 512;
/// The weighing ends after so many pauses of its search. They come five times as often as ticks.
const PAUSES_OF_WEIGHING: u32 = 512;

/// A search for a puzzle's solutions. They come in the same order on any processor.
pub struct Walk<'p> {
    puzzle: &'p Puzzle,
    inner: propagate::Walk<'p>,
    ticks: u64,
    is_refuted: bool,
}

/// What a [`Walk`] has come to.
pub enum Walked {
    /// The next solution.
    Solution(Grid),
    /// A millisecond or so of work was done.
    Tick,
    /// There are no more solutions.
    Done,
}

impl<'p> Walk<'p> {
    /// Whether it is likely to be faster than a search of the matrix. That can learn clauses, which
    /// wins on plain grids, and on the largest unless their rules take many rows.
    pub(super) fn suits(rules: &Rules) -> bool {
        let Constraints { geometry, cages, conditions, .. } = &rules.constraints;
        let is_bulky = |condition: &&Condition| {
            matches!(condition, Condition::Sum(_) | Condition::Automaton(_))
        };
        let bulky = cages.len() + conditions.iter().filter(is_bulky).count();
        // With fewer than one for each row, most of the work is that of a plain grid.
        !rules.is_plain() && (geometry.size <= LARGEST_QUICK || bulky >= geometry.size)
    }

    pub(super) fn new(puzzle: &'p Puzzle, instruction_set: InstructionSet) -> Self {
        let rules = &*puzzle.rules;
        let propagator =
            rules.propagator.get_or_init(|| Propagator::new(network(&rules.constraints)));
        let domains =
            Vec::from_iter(puzzle.geometry().cells().map(|cell| puzzle.allowed(cell).bits()));
        Self {
            puzzle,
            inner: propagator.walk(&domains, instruction_set),
            ticks: 0,
            is_refuted: false,
        }
    }

    /// Works until it has a solution, has done a slice of work, or has finished.
    pub fn advance(&mut self) -> Walked {
        if self.is_refuted {
            return Walked::Done;
        }
        match self.inner.advance() {
            Step::Solution(values) => {
                let mut grid = self.puzzle.givens.clone();
                for (digit, &value) in grid.digits.iter_mut().zip(values) {
                    *digit = Digits::from_bits(value).lowest();
                }
                Walked::Solution(grid)
            }
            Step::Tick => {
                self.ticks += 1;
                let is_stuck = self.ticks == TICKS_BEFORE_WEIGHING && self.solutions() == 0;
                self.is_refuted = is_stuck && self.has_certificate();
                Walked::Tick
            }
            Step::Done => Walked::Done,
        }
    }

    /// Whether weights soon show that there is no solution, as where 13 cells of a row share 12
    /// digits.
    fn has_certificate(&self) -> bool {
        let Ok(cover) = self.puzzle.cover() else { return true };
        let mut pauses = 0;
        let search = cover.matrix().search().monitor(|_| {
            pauses += 1;
            if pauses < PAUSES_OF_WEIGHING {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        matches!(search.certificate(), Ok(Some(_)))
    }

    /// The solutions so far.
    pub fn solutions(&self) -> u64 {
        self.inner.solutions()
    }

    /// The guesses so far.
    pub fn guesses(&self) -> u64 {
        self.inner.guesses()
    }

    /// A guess at how much of the search is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.inner.fraction()
    }

    /// Whether to count the puzzle's solutions in its matrix instead. Where they lie thick and the
    /// matrix is small, that is about as fast, and it can use threads and remember subproblems.
    pub fn is_outdone_by_matrix(&self) -> bool {
        self.solutions() >= MANY
            && self.inner.has_plenty()
            && self.puzzle.rules.constraints.conditions.is_empty()
    }
}
