//! Makes puzzles in rounds, by taking givens out of full grids.

use std::fmt;

use dlx_core::Engine;
use kit::Random;
use rand::prelude::*;

use super::fill::Filler;
use super::level::Level;
use super::symmetry::Symmetry;
use crate::model::{BLANK, Cell, Grid, Shape, Symbols};
use crate::puzzle::Puzzle;
use crate::reason::{Rating, Tenths, Uniqueness};
use crate::rule::{RulesBuilder, Variant};
use crate::solve::{Halt, Solver, Verdict};

/// The classic grids of one round: enough to fill the kernel's lanes. Others go one at a time.
const SIDE_BY_SIDE: usize = 64;
/// The hardest step that may show a puzzle to be unique, where reasoning does that. It allows short
/// alternating chains but no suppositions, which would be slow to try after each given.
const HARDEST_PROOF: Tenths = 73;
/// Up to this size a grid is written `1-9A-G`, and a larger one in letters alone.
const LARGEST_WITH_NUMERALS: usize = 16;

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// It has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// As [`Solver::rate`] gives it.
    pub rating: Rating,
}

/// Rules that no grid obeys, or that do not suit the size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsettable(String);

impl fmt::Display for Unsettable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unsettable {}

/// Makes puzzles in numbered rounds. A round depends only on the seed and its number, so rounds can
/// be made on any thread or machine.
///
/// ```
/// use suds::{Generator, Level, Shape, Solver};
///
/// let generator = Generator::new(Shape::CLASSIC, &[], 7)?.level(Level::Hard);
/// let made = generator.round(0, Solver::new())?;
/// assert!(made.iter().all(|one| (3.0..6.5).contains(&one.rating.value())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    filler: Filler,
    seed: u64,
    level: Level,
    symmetry: Symmetry,
}

/// A puzzle that is losing its givens.
struct Draft<'o> {
    puzzle: Puzzle,
    solution: Grid,
    /// The symmetry's orbits, in the order that their givens are tried.
    order: Vec<&'o [Cell]>,
}

impl Generator {
    /// A generator of medium puzzles with no symmetry.
    pub fn new(shape: Shape, variants: &[Variant], seed: u64) -> Result<Self, Unsettable> {
        let rules = RulesBuilder::new(shape, variants).map_err(Unsettable)?.build();
        let size = shape.size();
        let symbols = if size > LARGEST_WITH_NUMERALS { Symbols::LETTERS } else { Symbols::USUAL };
        let empty = Puzzle { rules, givens: Grid::blank(size, symbols), notes: None };
        let Some(filler) = Filler::new(empty) else {
            let message = format!("found no {size}×{size} grid that obeys these variants");
            return Err(Unsettable(message));
        };
        Ok(Self { filler, seed, level: Level::Medium, symmetry: Symmetry::None })
    }

    /// Keeps only puzzles of this level.
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Gives the givens this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// After this many rounds in a row without a new puzzle, take the level to be out of reach.
    pub fn patience(&self) -> u64 {
        // Each figure trades finding a rare level against the wait for one that does not exist. A
        // larger grid's round takes longer, and a 4×4 grid has few different puzzles to try.
        const CLASSIC: u64 = 500;
        const TINY: u64 = 300;
        const SMALL: u64 = 3000;
        const MIDDLING: u64 = 300;
        const LARGE: u64 = 40;
        if self.is_classic() {
            return CLASSIC;
        }
        match self.filler.empty.geometry().size {
            4 => TINY,
            5..=6 => SMALL,
            7..=10 => MIDDLING,
            _ => LARGE,
        }
    }

    /// The puzzles of one round, which may be none.
    pub fn round(&self, number: u64, solver: Solver<'_>) -> Result<Vec<Generated>, Halt> {
        let mut random = kit::random(self.seed, number);
        let solver = solver.engine(Engine::Auto);
        let count = if self.is_classic() { SIDE_BY_SIDE } else { 1 };
        let solutions = self.filler.fill(count, solver, &mut random)?;

        let orbits = self.symmetry.orbits(self.filler.empty.geometry());
        let mut drafts = Vec::with_capacity(solutions.len());
        for solution in solutions {
            drafts.push(Draft::new(&self.filler.empty, solution, &orbits, &mut random));
        }
        for turn in 0..orbits.len() {
            self.try_removal(&mut drafts, turn, solver)?;
        }

        let band = self.level.tenths();
        let mut made = Vec::new();
        for Draft { puzzle, solution, .. } in drafts {
            let rating = solver.rate_up_to(&puzzle, &solution, Uniqueness::Proved, *band.end())?;
            if let Some(rating) = rating
                && band.contains(&rating.tenths)
            {
                made.push(Generated { puzzle, solution, rating });
            }
        }
        Ok(made)
    }

    fn is_classic(&self) -> bool {
        self.filler.empty.is_classic()
    }

    /// Takes the givens of one orbit out of each draft, and puts them back where they are needed.
    fn try_removal(
        &self,
        drafts: &mut [Draft<'_>],
        turn: usize,
        solver: Solver<'_>,
    ) -> Result<(), Halt> {
        for draft in drafts.iter_mut() {
            draft.remove_orbit(turn);
        }
        if self.is_classic() {
            let verdicts = solver.judge_all(drafts.iter().map(|draft| &draft.puzzle))?;
            for (draft, verdict) in drafts.iter_mut().zip(&verdicts) {
                if !matches!(verdict, Verdict::Unique(_)) {
                    draft.restore_orbit(turn);
                }
            }
            return Ok(());
        }
        // Elsewhere search is slow, and would leave puzzles far harder than any level asks for.
        let top = HARDEST_PROOF.min(*self.level.tenths().end());
        for draft in drafts {
            let Draft { puzzle, solution, .. } = &*draft;
            if solver.rate_up_to(puzzle, solution, Uniqueness::Unproved, top)?.is_none() {
                draft.restore_orbit(turn);
            }
        }
        Ok(())
    }
}

impl<'o> Draft<'o> {
    /// Every digit of `solution` is a given at first.
    fn new(empty: &Puzzle, solution: Grid, orbits: &'o [Vec<Cell>], random: &mut Random) -> Self {
        let mut order: Vec<&[Cell]> = orbits.iter().map(Vec::as_slice).collect();
        order.shuffle(random);
        let puzzle = Puzzle { givens: solution.clone(), ..empty.clone() };
        Self { puzzle, solution, order }
    }

    fn remove_orbit(&mut self, turn: usize) {
        for &cell in self.order[turn] {
            self.puzzle.givens.set(cell, BLANK);
        }
    }

    fn restore_orbit(&mut self, turn: usize) {
        for &cell in self.order[turn] {
            self.puzzle.givens.set(cell, self.solution.get(cell));
        }
    }
}
