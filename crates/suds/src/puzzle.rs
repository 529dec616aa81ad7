//! A puzzle: its rules, its givens, and how far a player has got.

use std::fmt;

use crate::model::{
    BLANK, CLASSIC_SIZE, Candidate, Cell, Digit, Digits, Geometry, Grid, Metadata, Notes,
};
use crate::rule::SharedRules;

/// A sudoku. Read one with [`Puzzle::parse`], or many with a [`Reader`](crate::Reader).
///
/// It prints as its rule lines and then its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: SharedRules,
    pub(crate) givens: Grid,
    pub(crate) notes: Option<Box<Notes>>,
}

impl Puzzle {
    /// A classic 9×9 puzzle from its digits, row by row, with 0 for a blank. `None` if one is
    /// over 9.
    #[inline]
    pub fn classic(digits: [u8; 81]) -> Option<Self> {
        let highest = digits.iter().fold(BLANK, |highest, &digit| digit.max(highest));
        if usize::from(highest) > CLASSIC_SIZE {
            return None;
        }
        Some(Self { rules: SharedRules::Classic, givens: Grid::classic(digits), notes: None })
    }

    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Whether this is 9×9 with no variant, which is the kind that [`Solver`](crate::Solver) is
    /// fastest on.
    pub fn is_classic(&self) -> bool {
        matches!(self.rules, SharedRules::Classic)
    }

    /// The lines that state its rules above the grid, each with its line end.
    pub fn rule_lines(&self) -> String {
        self.rules.lines()
    }

    /// `r1c2=7`, in this puzzle's symbols.
    pub fn name(&self, candidate: Candidate) -> impl fmt::Display + use<> {
        format!("r{}c{}={}", candidate.row, candidate.column, self.symbol(candidate.digit))
    }

    /// Its title, if it was read from f-puzzles with one.
    pub fn title(&self) -> Option<&str> {
        self.metadata()?.title.as_deref()
    }

    /// The solution that came with it from f-puzzles. It may be wrong, or have blanks.
    pub fn claimed_solution(&self) -> Option<&Grid> {
        self.metadata()?.solution.as_ref()
    }

    /// What was passed over in reading it and may matter, such as a drawing that could be a rule.
    pub fn warnings(&self) -> &[String] {
        self.metadata().map_or(&[], |metadata| &metadata.warnings)
    }

    pub(crate) fn metadata(&self) -> Option<&Metadata> {
        self.notes.as_ref()?.metadata.as_deref()
    }

    pub(crate) fn geometry(&self) -> Geometry {
        self.rules.geometry()
    }

    /// The pencil marks of every cell, or nothing if there are none.
    pub(crate) fn marks(&self) -> &[Digits] {
        self.notes.as_ref().map_or(&[], |notes| &notes.marks)
    }

    /// A player's entry in every cell, or nothing if there are none.
    pub(crate) fn entries(&self) -> &[Digit] {
        self.notes.as_ref().map_or(&[], |notes| &notes.entries)
    }

    /// The givens with a player's entries.
    pub(crate) fn state(&self) -> Grid {
        self.givens.with_entries(self.entries())
    }

    /// The digits that the given and the pencil marks of `cell` leave it.
    pub(crate) fn allowed(&self, cell: Cell) -> Digits {
        let given = self.givens.get(cell);
        if given != BLANK {
            return Digits::only(given);
        }
        match self.marks().get(cell.index()) {
            Some(&marks) => marks,
            None => self.geometry().digits(),
        }
    }

    /// The pencil marks of `cell`. If the puzzle has none, every cell first gets every digit.
    pub(crate) fn marks_mut(&mut self, cell: Cell) -> &mut Digits {
        let geometry = self.geometry();
        let marks = &mut self.notes.get_or_insert_default().marks;
        marks.resize(geometry.cell_count(), geometry.digits());
        &mut marks[cell.index()]
    }

    /// Leaves `cell` only those of its pencil marks that are among `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: Digits) {
        *self.marks_mut(cell) &= digits;
    }

    /// How one of its digits, from 1 to its size, is written.
    pub fn symbol(&self, digit: Digit) -> String {
        self.givens.symbols.name(digit)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rule_lines())?;
        self.givens.fmt(f)
    }
}
