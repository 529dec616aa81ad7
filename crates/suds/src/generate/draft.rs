//! A puzzle in the making, which loses and regains its givens an orbit at a time.

use kit::Random;
use rand::prelude::*;

use super::givens::can_total;
use crate::model::{BLANK, Cell, Grid};
use crate::puzzle::Puzzle;
use crate::solve::Halt;

#[derive(Clone)]
pub(super) struct Draft<'o> {
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// The symmetry's orbits, in the order that their givens are tried.
    order: Vec<&'o [Cell]>,
}

impl<'o> Draft<'o> {
    /// Every digit of `solution` is a given at first.
    pub fn new(
        empty: &Puzzle,
        solution: Grid,
        orbits: &'o [Vec<Cell>],
        random: &mut Random,
    ) -> Self {
        let mut order: Vec<&[Cell]> = orbits.iter().map(Vec::as_slice).collect();
        order.shuffle(random);
        let puzzle = Puzzle { givens: solution.clone(), ..empty.clone() };
        Self { puzzle, solution, order }
    }

    pub fn remove_orbit(&mut self, turn: usize) {
        for &cell in self.order[turn] {
            self.puzzle.givens.set(cell, BLANK);
        }
    }

    pub fn restore_orbit(&mut self, turn: usize) {
        for &cell in self.order[turn] {
            self.puzzle.givens.set(cell, self.solution.get(cell));
        }
    }

    /// Whether putting back some orbits, or none, would leave exactly `wanted` givens.
    pub fn can_have(&self, wanted: usize) -> bool {
        self.can_have_from(wanted, 0)
    }

    /// Puts orbits back until there are `wanted` givens, except where that makes the puzzle
    /// `is_too_easy`. Says whether it got there.
    pub fn restore_until(
        &mut self,
        wanted: usize,
        is_too_easy: impl Fn(&Self) -> Result<bool, Halt>,
    ) -> Result<bool, Halt> {
        if !self.can_have(wanted) || is_too_easy(self)? {
            return Ok(false);
        }
        for turn in 0..self.order.len() {
            if self.given_count() == wanted || !self.can_have_from(wanted, turn) {
                break;
            }
            if !self.is_removed(turn) {
                continue;
            }
            self.restore_orbit(turn);
            if !self.can_have_from(wanted, turn + 1) || is_too_easy(self)? {
                self.remove_orbit(turn);
            }
        }
        Ok(self.given_count() == wanted)
    }

    /// As [`can_have`](Self::can_have), with only the orbits from `first_turn` on.
    fn can_have_from(&self, wanted: usize, first_turn: usize) -> bool {
        let Some(missing) = wanted.checked_sub(self.given_count()) else { return false };
        let removed = (first_turn..self.order.len()).filter(|&turn| self.is_removed(turn));
        can_total(missing, removed.map(|turn| self.order[turn].len()))
    }

    /// The turns of the orbits that have no givens now.
    pub fn removed_turns(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&turn| self.is_removed(turn)).collect()
    }

    /// The turns of the others.
    pub fn kept_turns(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&turn| !self.is_removed(turn)).collect()
    }

    fn is_removed(&self, turn: usize) -> bool {
        self.puzzle.givens.get(self.order[turn][0]) == BLANK
    }

    pub fn given_count(&self) -> usize {
        self.puzzle.givens.placements().count()
    }
}
