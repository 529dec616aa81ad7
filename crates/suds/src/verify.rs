//! Tests an answer against a puzzle's rules. Nothing here solves, or uses what the solvers use.

use std::fmt;

use crate::model::{BLANK, Cell, Digits, Geometry, Grid, Placement, Shape};
use crate::puzzle::Puzzle;
use crate::rule::Repeat;

/// Why an answer is not right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It breaks this rule, whether or not it is full.
    Wrong(String),
    /// It breaks no rule so far, but these cells are blank.
    Incomplete(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Wrong(reason) | Self::Incomplete(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Flaw {}

impl Puzzle {
    /// Tests an answer against the givens, the pencil marks and the rules, without solving.
    ///
    /// ```
    /// use suds::{Flaw, Puzzle};
    ///
    /// let puzzle = Puzzle::parse("..1..4...3.....2")?;
    /// let answer = |text| Puzzle::parse(text).map(|answer| answer.givens().clone());
    /// assert_eq!(puzzle.verify(&answer("3214142323414132")?), Ok(()));
    /// let reason = "row 1 has 3 twice, at r1c1 and r1c2".to_owned();
    /// assert_eq!(puzzle.verify(&answer("3314142323414132")?), Err(Flaw::Wrong(reason)));
    /// # Ok::<(), suds::ReadError>(())
    /// ```
    pub fn verify(&self, answer: &Grid) -> Result<(), Flaw> {
        let geometry = self.geometry();
        if let Some(reason) = self.other_size(answer) {
            return Err(Flaw::Wrong(reason));
        }
        let answer = answer.respelt(self.givens.symbols);
        if let Some(reason) = self.breach(&answer) {
            return Err(Flaw::Wrong(reason));
        }
        blanks(&answer, geometry).map_or(Ok(()), |blanks| Err(Flaw::Incomplete(blanks)))
    }

    /// Says so, if `answer` is not of this puzzle's size.
    pub(crate) fn other_size(&self, answer: &Grid) -> Option<String> {
        let own = self.geometry().size;
        let other = answer.size();
        (other != own)
            .then(|| format!("the answer is {other}×{other}, but the puzzle is {own}×{own}"))
    }

    /// An answer may leave the givens out, so the rules are tested with them put back.
    fn breach(&self, answer: &Grid) -> Option<String> {
        let geometry = self.geometry();
        let grid = self.givens.with_entries(&answer.digits);
        self.changed_given(answer)
            .or_else(|| self.unmarked_digit(answer))
            .or_else(|| repeat_in("row", Geometry::row_of, &grid, geometry))
            .or_else(|| repeat_in("column", Geometry::column_of, &grid, geometry))
            .or_else(|| self.repeat_in_box(&grid))
            .or_else(|| self.rules.breach(&grid))
    }

    fn changed_given(&self, answer: &Grid) -> Option<String> {
        let mut givens = self.givens.placements();
        let given = givens.find(|given| ![BLANK, given.digit].contains(&answer.get(given.cell)))?;
        Some(format!(
            "{} is given as {}, but the answer has {}",
            self.geometry().cell_name(given.cell),
            self.symbol(given.digit),
            self.symbol(answer.get(given.cell))
        ))
    }

    fn unmarked_digit(&self, answer: &Grid) -> Option<String> {
        if self.marks().is_empty() {
            return None;
        }
        let mut entries = answer.placements();
        let entry = entries.find(|entry| !self.allowed(entry.cell).contains(entry.digit))?;
        let cell = self.geometry().cell_name(entry.cell);
        Some(format!("{cell} has {}, which its pencil marks rule out", self.symbol(entry.digit)))
    }

    fn repeat_in_box(&self, grid: &Grid) -> Option<String> {
        if !self.rules.have_boxes() {
            return None;
        }
        repeat_in("box", Geometry::box_of, grid, self.geometry())
    }
}

/// The first repeat in a house of one kind. `house_of` numbers a cell's house, from 0.
fn repeat_in(
    kind: &str,
    house_of: impl Fn(Geometry, Cell) -> usize,
    grid: &Grid,
    geometry: Geometry,
) -> Option<String> {
    let mut seen = [Digits::NONE; Shape::MAX_SIZE];
    for Placement { cell, digit } in grid.placements() {
        let house = house_of(geometry, cell);
        if seen[house].contains(digit) {
            let cells = geometry.cells().filter(|&other| house_of(geometry, other) == house);
            let repeat = Repeat::among(&Vec::from_iter(cells), grid, geometry)?;
            return Some(repeat.within(&format!("{kind} {}", house + 1)));
        }
        seen[house].insert(digit);
    }
    None
}

fn blanks(answer: &Grid, geometry: Geometry) -> Option<String> {
    let mut blanks = geometry.cells().filter(|&cell| answer.get(cell) == BLANK);
    let first = geometry.cell_name(blanks.next()?);
    Some(match blanks.count() {
        0 => format!("{first} is blank"),
        others => format!("{} cells are blank, starting with {first}", others + 1),
    })
}
