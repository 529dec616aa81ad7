//! A grid as a player fills it in on a screen, cell by cell.

use super::attempt::Attempt;
use super::step::Step;
use crate::model::{BLANK, Candidate, Cell, Digits, Grid, PerCell, Picture, Placement};
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver, Verdict};

/// A player's entries and pencil marks. Unlike in an [`Attempt`], marks may be mere jottings.
///
/// Its lists have an item for each cell, row by row. Pencil marks are bits, with 1 in the lowest.
#[derive(Clone, Debug)]
pub struct Worksheet<'p> {
    puzzle: &'p Puzzle,
    /// The givens and the entries.
    grid: Grid,
    /// Those of a cell with an entry are hidden, but kept.
    marks: PerCell<Digits>,
}

impl<'p> Worksheet<'p> {
    /// `None` unless the lists are for a grid of this size. An entry on a given is passed over.
    pub fn new(puzzle: &'p Puzzle, entries: &[u8], marks: &[u32]) -> Option<Self> {
        let geometry = puzzle.geometry();
        let marks: PerCell<Digits> = marks.iter().copied().map(Digits::from_bits).collect();
        let are_digits = marks.items().iter().all(|marks| marks.is_subset(geometry.digits()));
        if !puzzle.fits(entries) || marks.items().len() != entries.len() || !are_digits {
            return None;
        }
        let mut grid = puzzle.givens.clone();
        for cell in geometry.cells().filter(|&cell| puzzle.givens.get(cell) == BLANK) {
            grid.set(cell, entries[cell.index()]);
        }
        Some(Self { puzzle, grid, marks })
    }

    /// The entries and the pencil marks that were read with `puzzle`.
    pub fn within(puzzle: &'p Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let marks_of = |cell: Cell| match puzzle.marks().get(cell.index()) {
            Some(&marks) if puzzle.givens.get(cell) == BLANK => marks,
            _ => Digits::NONE,
        };
        Self { puzzle, grid: puzzle.state(), marks: geometry.cells().map(marks_of).collect() }
    }

    /// A blank and a given are both 0.
    pub fn entries(&self) -> Vec<u8> {
        let entry = |cell| if self.is_given(cell) { BLANK } else { self.grid.get(cell) };
        self.puzzle.geometry().cells().map(entry).collect()
    }

    /// The pencil marks of each cell.
    pub fn marks(&self) -> Vec<u32> {
        self.marks.items().iter().map(|marks| marks.bits()).collect()
    }

    /// The givens and the entries.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether the pencil marks are taken to be all that is left, as they are once every open cell
    /// has some. Until then a player may be noting only where a digit goes in a box.
    fn has_full_marks(&self) -> bool {
        self.open_cells().all(|cell| !self.marks[cell].is_empty())
    }

    /// What a hint may rest on.
    pub fn attempt(&self) -> Attempt {
        let marks = if self.has_full_marks() { self.marks.items() } else { &[] };
        Attempt::of(self.puzzle.clone(), &self.grid, marks)
    }

    /// The cells whose digit is also in one of their [peers](Puzzle::peers).
    pub fn repeats(&self) -> Vec<usize> {
        let mut repeats = Vec::new();
        for cells in self.puzzle.rules.constraints.distinct_groups() {
            for &cell in cells.iter().filter(|&&cell| self.grid.get(cell) != BLANK) {
                let is_twin =
                    |&other: &Cell| other != cell && self.grid.get(other) == self.grid.get(cell);
                if cells.iter().any(is_twin) {
                    repeats.push(cell.index());
                }
            }
        }
        repeats.sort_unstable();
        repeats.dedup();
        repeats
    }

    /// The cells whose entries are wrong, or `None` if the puzzle has no solution. Among several
    /// solutions, an entry is wrong if none has it together with the right entries before it.
    pub fn wrong_entries(&self, solver: &Solver<'_>) -> Result<Option<Vec<usize>>, Halt> {
        let verdict = solver.judge(self.puzzle)?;
        if verdict == Verdict::None {
            return Ok(None);
        }
        let mut trusted = self.puzzle.clone();
        let mut wrong = Vec::new();
        let entries = self.grid.placements().filter(|placement| !self.is_given(placement.cell));
        for Placement { cell, digit } in entries {
            trusted.givens.set(cell, digit);
            let is_right = match &verdict {
                Verdict::Unique(solution) => solution.get(cell) == digit,
                _ if !self.puzzle.allowed(cell).contains(digit) => false,
                _ => solver.judge(&trusted)? != Verdict::None,
            };
            if !is_right {
                trusted.givens.set(cell, BLANK);
                wrong.push(cell.index());
            }
        }
        Ok(Some(wrong))
    }

    /// Gives each open cell the digits that none of its peers has, in place of its pencil marks.
    pub fn fill_marks(&mut self) {
        let candidates = Attempt::of(self.puzzle.clone(), &self.grid, &[]).picture().candidates;
        for cell in Vec::from_iter(self.open_cells()) {
            self.marks[cell] = candidates[cell];
        }
    }

    /// Writes down a step of a hint. To cross a candidate off, it pencils in all the others.
    pub fn apply(&mut self, step: &Step) {
        if !step.eliminate.is_empty() {
            for cell in Vec::from_iter(self.open_cells()) {
                self.marks[cell] = step.picture.candidates[cell];
            }
        }
        for &candidate in &step.eliminate {
            let Placement { cell, digit } = self.placement(candidate);
            self.marks[cell].remove(digit);
        }
        for &candidate in &step.place {
            let Placement { cell, digit } = self.placement(candidate);
            self.grid.set(cell, digit);
            for peer in self.puzzle.peers_of(cell) {
                self.marks[peer].remove(digit);
            }
        }
    }

    /// The grid as the player has it. A cell without their marks shows any of the setter's.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of_grid(self.grid.clone());
        for cell in self.open_cells() {
            let allowed = self.puzzle.allowed(cell);
            let is_narrowed = allowed != self.puzzle.geometry().digits();
            let shows_setters = is_narrowed && self.marks[cell].is_empty();
            picture.candidates[cell] = if shows_setters { allowed } else { self.marks[cell] };
        }
        picture
    }

    /// The picture of a step from here. A digit that goes in at once is found without candidates,
    /// so a player who does not keep them all is shown only their own.
    pub fn picture_of(&self, step: &Step) -> Picture {
        let mut picture = step.picture.clone();
        if !step.place.is_empty() && !self.has_full_marks() {
            picture.candidates = self.picture().candidates;
        }
        picture
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens.get(cell) != BLANK
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.puzzle.geometry().cells().filter(|&cell| self.grid.get(cell) == BLANK)
    }

    fn placement(&self, Candidate { row, column, digit }: Candidate) -> Placement {
        Placement { cell: self.puzzle.geometry().cell(row - 1, column - 1), digit }
    }
}

impl Puzzle {
    /// For each cell, the others that cannot hold the same digit. Cells count from 0, row by row.
    #[doc(hidden)]
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let numbers = |cell| self.peers_of(cell).into_iter().map(Cell::index).collect();
        self.geometry().cells().map(numbers).collect()
    }

    fn peers_of(&self, cell: Cell) -> Vec<Cell> {
        let groups = self.rules.constraints.distinct_groups();
        let own = groups.filter(|cells| cells.contains(&cell));
        let mut peers: Vec<Cell> = own.flatten().copied().filter(|&peer| peer != cell).collect();
        peers.sort_unstable();
        peers.dedup();
        peers
    }
}
