//! A puzzle: its rules, its givens, and how far a player has got.

use std::fmt;

use crate::Grid;
use crate::rules::{Cell, Digit, Digits, SharedRules, bit};

/// A sudoku. Read one with [`Puzzle::parse`], or many with a [`Reader`](crate::Reader).
///
/// It prints as its rule lines and then its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: SharedRules,
    pub(crate) givens: Grid,
    pub(crate) notes: Option<Box<Notes>>,
}

/// What a player has written. Each list has an item for every cell, or is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The digits that each cell may hold. They bind a solution, as givens do.
    pub marks: Vec<Digits>,
    /// The digits that were entered. They may be wrong, so they do not bind a solution.
    pub entries: Vec<Digit>,
}

impl Puzzle {
    /// A classic 9×9 puzzle from its digits, row by row, with 0 for a blank. `None` if one is over 9.
    #[inline]
    pub fn classic(digits: [u8; 81]) -> Option<Self> {
        (digits.iter().fold(0, |top, &digit| digit.max(top)) <= 9).then(|| Self {
            rules: SharedRules::Classic,
            givens: Grid::new(9, crate::grid::Symbols::USUAL, smallvec::SmallVec::from_buf(digits)),
            notes: None,
        })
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
        let rules = &*self.rules;
        let mut lines = String::new();
        if !rules.variants.is_empty() {
            let names: Vec<String> = rules.variants.iter().map(ToString::to_string).collect();
            lines += &format!("variant: {}\n", names.join(" "));
        }
        if rules.is_jigsaw() {
            let row =
                |row: &[usize]| row.iter().map(|&region| char::from(b'a' + region as u8)).collect();
            let rows: Vec<String> = rules.boxes.chunks(rules.size).map(row).collect();
            lines += &format!("regions: {}\n", rows.join(" "));
        }
        for cage in &rules.cages {
            let cells: Vec<String> = cage.cells.iter().map(|&cell| rules.cell_name(cell)).collect();
            lines += &format!("cage: {} {}\n", cage.sum, cells.join(" "));
        }
        lines
    }

    pub(crate) fn marks(&self) -> &[Digits] {
        self.notes.as_ref().map_or(&[], |notes| &notes.marks)
    }

    /// The digits that the given and the pencil marks of `cell` leave it.
    pub(crate) fn allowed(&self, cell: Cell) -> Digits {
        match self.givens.digits[cell] {
            0 => self.marks().get(cell).copied().unwrap_or(self.rules.digits()),
            given => bit(given),
        }
    }

    /// Leaves `cell` only those of its pencil marks that are among `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: Digits) {
        let marks = &mut self.notes.get_or_insert_default().marks;
        marks.resize(self.rules.cells(), self.rules.digits());
        marks[cell] &= digits;
    }

    pub(crate) fn symbol(&self, digit: Digit) -> String {
        self.givens.symbols.name(digit)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rule_lines())?;
        self.givens.fmt(f)
    }
}
