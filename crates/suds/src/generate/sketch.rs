//! The rules of a puzzle in the making, and the full grid that obeys them.

use super::fill::empty_puzzle;
use super::tiling::Tiling;
use crate::model::{Cell, Geometry, Grid};
use crate::puzzle::Puzzle;
use crate::rule::{Arguments, Entry, StatedRule};

#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub geometry: Geometry,
    pub solution: Grid,
    /// Variants, regions, and signs that must all be given.
    pub fixed: Vec<StatedRule>,
    /// The clues that the puzzle could do without.
    pub clues: Vec<StatedRule>,
    /// The rule of a killer's cages, and their cells.
    pub cages: Option<(&'static Entry, Tiling)>,
}

impl Sketch {
    /// The puzzle with no givens, unless its rules pass a limit on their size.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut rules = [&self.fixed[..], &self.clues[..]].concat();
        if let Some((entry, tiling)) = &self.cages {
            rules.extend(tiling.cages().into_iter().map(|cells| self.cage(entry, cells)));
        }
        // A reader finds a rule more easily if those of its kind are in the order of the grid.
        rules.sort_by_key(|rule| rule.arguments.cells.first().copied());
        empty_puzzle(self.geometry, rules).ok()
    }

    /// As [`puzzle`](Self::puzzle), with these givens.
    pub fn puzzle_with(&self, givens: &Grid) -> Option<Puzzle> {
        Some(Puzzle { givens: givens.clone(), ..self.puzzle()? })
    }

    /// How many of its clues are of the same kind as `clue`.
    pub fn count_like(&self, clue: &StatedRule) -> usize {
        self.clues.iter().filter(|own| own.entry == clue.entry).count()
    }

    pub fn remove(&mut self, clue: &StatedRule) {
        self.clues.retain(|own| own.entry != clue.entry || own.arguments != clue.arguments);
    }

    pub fn cage_count(&self) -> usize {
        self.cages.as_ref().map_or(0, |(_, tiling)| tiling.cage_count())
    }

    /// Whether `cell` is a cage by itself.
    pub fn is_alone(&self, cell: Cell) -> bool {
        self.cages.as_ref().is_some_and(|(_, tiling)| tiling.cage_round(cell).len() == 1)
    }

    /// As [`Tiling::merge`].
    pub fn merge(&mut self, cells: [Cell; 2], largest: usize) -> bool {
        self.cages.as_mut().is_some_and(|(_, tiling)| tiling.merge(cells, largest, &self.solution))
    }

    fn cage(&self, entry: &'static Entry, cells: Vec<Cell>) -> StatedRule {
        let sum = cells.iter().map(|&cell| usize::from(self.solution.get(cell))).sum();
        StatedRule::new(entry, Arguments::on(cells).with_number(sum))
    }
}
