//! The same rules with other givens or pencil marks, to ask what difference those make.

use crate::model::{BLANK, Cell, Digit, Placement};
use crate::puzzle::Puzzle;

impl Puzzle {
    /// The same rules with other givens, where 0 is a blank. `None` unless they are for a grid of
    /// this size.
    #[doc(hidden)]
    pub fn with_givens(&self, digits: &[u8]) -> Option<Self> {
        if !self.fits(digits) {
            return None;
        }
        let mut puzzle = self.clone();
        for cell in self.geometry().cells() {
            puzzle.replace_given(cell, digits[cell.index()]);
        }
        Some(puzzle)
    }

    /// The same without any pencil marks.
    #[doc(hidden)]
    #[must_use]
    pub fn without_marks(&self) -> Self {
        let mut puzzle = self.clone();
        if let Some(notes) = &mut puzzle.notes {
            notes.marks.clear();
        }
        puzzle
    }

    /// The same with only these of its givens.
    pub(super) fn keeping_givens(&self, kept: &[Placement]) -> Self {
        let mut puzzle = self.clone();
        for given in self.givens.placements().filter(|given| !kept.contains(given)) {
            puzzle.replace_given(given.cell, BLANK);
        }
        puzzle
    }

    /// A reader may keep a given as a pencil mark too, which must not outlast it.
    pub(super) fn replace_given(&mut self, cell: Cell, digit: Digit) {
        if digit != self.givens.get(cell) && !self.marks().is_empty() {
            *self.marks_mut(cell) = self.geometry().digits();
        }
        self.givens.set(cell, digit);
    }

    /// Whether there is a digit or a blank for each cell.
    pub(crate) fn fits(&self, digits: &[Digit]) -> bool {
        let geometry = self.geometry();
        digits.len() == geometry.cell_count()
            && digits.iter().all(|&digit| usize::from(digit) <= geometry.size)
    }
}
