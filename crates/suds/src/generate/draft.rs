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
    /// The symmetry's orbits, in the order that their givens are tried. Each is known by its index
    /// here.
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

    pub fn remove_orbit(&mut self, orbit: usize) {
        for &cell in self.order[orbit] {
            self.puzzle.givens.set(cell, BLANK);
        }
    }

    pub fn restore_orbit(&mut self, orbit: usize) {
        for &cell in self.order[orbit] {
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
        for orbit in 0..self.order.len() {
            if self.given_count() == wanted || !self.can_have_from(wanted, orbit) {
                break;
            }
            if !self.is_removed(orbit) {
                continue;
            }
            self.restore_orbit(orbit);
            if !self.can_have_from(wanted, orbit + 1) || is_too_easy(self)? {
                self.remove_orbit(orbit);
            }
        }
        Ok(self.given_count() == wanted)
    }

    /// As [`can_have`](Self::can_have), with only the orbits from `first_orbit` on.
    fn can_have_from(&self, wanted: usize, first_orbit: usize) -> bool {
        let Some(missing) = wanted.checked_sub(self.given_count()) else { return false };
        let removed = (first_orbit..self.order.len()).filter(|&orbit| self.is_removed(orbit));
        can_total(missing, removed.map(|orbit| self.order[orbit].len()))
    }

    /// The orbits that have no givens now.
    pub fn removed_orbits(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&orbit| self.is_removed(orbit)).collect()
    }

    /// The others.
    pub fn kept_orbits(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&orbit| !self.is_removed(orbit)).collect()
    }

    fn is_removed(&self, orbit: usize) -> bool {
        self.puzzle.givens.get(self.order[orbit][0]) == BLANK
    }

    pub fn given_count(&self) -> usize {
        self.puzzle.givens.placements().count()
    }
}
