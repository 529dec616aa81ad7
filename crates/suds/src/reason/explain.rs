//! Explanations and hints, as values for a caller to show.

use std::fmt;

use super::deduction::{Effect, Reason, Tenths};
use super::ladder::Ladder;
use super::position::Position;
use super::proof::{Entry, prove};
use super::submatrix::{Row, Submatrix};
use super::words::Words;
use super::{Detail, Rating};
use crate::rules::{Cell, Digit, Digits, bit};
use crate::{Grid, Halt, Puzzle, Solver, Verdict};

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// Whatever its symbol is.
    pub digit: u8,
}

/// One deduction of an [`Explanation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Its technique and difficulty.
    pub rating: Rating,
    /// What follows and why, in sentences, with the suppositions that are nested in it.
    pub words: Detail,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out, apart from the plain consequences of a placed digit.
    pub eliminate: Vec<Candidate>,
    /// What it argues from: each is all that a cell, or a digit in a house, has left.
    pub premises: Vec<Vec<Candidate>>,
    /// The candidates that would allow a second solution, if it argues from uniqueness.
    pub deadly: Vec<Candidate>,
    /// The digits of each cell before it, if it does more than place a digit.
    pub(crate) candidates: Vec<Digits>,
}

/// A proof that a person can follow.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps fill the grid if this is unique, and end in a contradiction if it is none.
    /// Otherwise they go as far as logic does.
    pub verdict: Verdict,
    /// The steps, without any that the result does not need.
    pub steps: Vec<Step>,
    /// The givens and the digits that the steps place.
    pub reached: Grid,
}

/// What to tell a player who is stuck.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// No solution has this entry, together with those before it.
    WrongEntry(Candidate),
    /// The pencil marks of this row and column leave out the digit that belongs there.
    WrongMarks(usize, usize),
    /// The steps up to the next digit. There are none if the grid is full, or if the puzzle has several
    /// solutions and logic has ended. If it has no solution they end in a contradiction.
    Next(Box<Explanation>),
}

impl Candidate {
    pub(crate) fn new(size: usize, cell: Cell, digit: Digit) -> Self {
        Self { row: cell / size + 1, column: cell % size + 1, digit }
    }
}

impl Puzzle {
    /// `r1c2=7`, in this puzzle's symbols.
    pub fn name(&self, candidate: Candidate) -> impl fmt::Display + use<> {
        format!("r{}c{}={}", candidate.row, candidate.column, self.symbol(candidate.digit))
    }
}

impl Solver<'_> {
    /// Solves a puzzle as a person would, always by the easiest step there is.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// let explanation = suds::Solver::new().explain(&puzzle)?;
    /// assert_eq!(explanation.steps[0].words.text, "r2c1 is the only place for 1 in box 1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        self.reason(puzzle, false)
    }

    /// Names a mistake in the player's entries or pencil marks, or else explains the next digit.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Halt> {
        let (size, notes) =
            (puzzle.rules.size, puzzle.notes.as_deref().cloned().unwrap_or_default());
        let mut so_far = Puzzle { notes: None, ..puzzle.clone() };
        let mut solution = self.judge(&so_far)?.solution().cloned();
        let entries = notes
            .entries
            .iter()
            .enumerate()
            .filter(|(_, digit)| **digit > 0)
            .map(|(cell, &digit)| (cell, bit(digit), Some(digit)));
        let marks = notes.marks.iter().enumerate().map(|(cell, &digits)| (cell, digits, None));
        for (cell, digits, entry) in entries.chain(marks) {
            match entry {
                Some(digit) if solution.is_some() => so_far.givens.digits[cell] = digit,
                _ => so_far.restrict(cell, digits),
            }
            if solution.as_ref().is_some_and(|grid| digits & bit(grid.digits[cell]) == 0) {
                solution = self.judge(&so_far)?.solution().cloned();
                let place = Candidate::new(size, cell, entry.unwrap_or(0));
                if solution.is_none() {
                    return Ok(if entry.is_some() {
                        Hint::WrongEntry(place)
                    } else {
                        Hint::WrongMarks(place.row, place.column)
                    });
                }
            }
        }
        self.reason(&so_far, true).map(Box::new).map(Hint::Next)
    }

    fn reason(&self, puzzle: &Puzzle, first_only: bool) -> Result<Explanation, Halt> {
        // Finding all that several solutions allow takes a search for each candidate.
        const MOST_CELLS: usize = 100;
        let (verdict, mut reached) = (self.judge(puzzle)?, puzzle.givens.clone());
        if verdict == Verdict::None
            && let Err(clash) = puzzle.cover()
        {
            let words = Detail::plain(format!("{clash}, so there is no solution."));
            return Ok(Explanation {
                verdict,
                steps: vec![Step::new(0, "contradiction", words)],
                reached,
            });
        }
        let digits = |grid: &Grid| grid.digits.iter().map(|&digit| bit(digit)).collect();
        let (possible, top) = match &verdict {
            Verdict::Multiple(grid) if puzzle.rules.cells() > MOST_CELLS => (digits(grid), 85),
            Verdict::Multiple(grid) => (self.possible(puzzle, grid, true)?, Tenths::MAX),
            verdict => (verdict.solution().map_or(Vec::new(), digits), Tenths::MAX),
        };
        let ladder = Ladder {
            solver: *self,
            unique: matches!(verdict, Verdict::Unique(_)),
            possible: &possible,
            top,
        };
        let matrix = Submatrix::of(puzzle)?;
        let (mut position, mut steps) = (Position::new(&matrix), Vec::new());
        for entry in prove(&position, ladder, first_only && verdict != Verdict::None)? {
            steps.push(step(puzzle, &position, &reached, &entry));
            entry.deduction.apply(&mut position);
            if let Effect::Place(row) = entry.deduction.effect
                && let Some((cell, digit)) = matrix.candidate(row)
            {
                reached.digits[cell] = digit;
            }
        }
        Ok(Explanation { verdict, steps, reached })
    }
}

impl Step {
    fn new(tenths: Tenths, technique: &'static str, words: Detail) -> Self {
        let [place, eliminate, deadly] = Default::default();
        Self {
            rating: Rating { tenths, technique },
            words,
            place,
            eliminate,
            premises: Vec::new(),
            deadly,
            candidates: Vec::new(),
        }
    }
}

fn step(
    puzzle: &Puzzle,
    position: &Position<'_>,
    reached: &Grid,
    Entry { deduction, .. }: &Entry,
) -> Step {
    let matrix = position.matrix;
    let named = |rows: &mut dyn Iterator<Item = Row>| -> Vec<Candidate> {
        rows.filter_map(|row| matrix.candidate(row))
            .map(|(cell, digit)| Candidate::new(matrix.rules.size, cell, digit))
            .collect()
    };
    let mut step = Step::new(
        deduction.rating,
        deduction.technique,
        Words { puzzle, position }.deduction(deduction),
    );
    step.premises = deduction
        .premises(position)
        .into_iter()
        .map(|column| named(&mut position.rows(column)))
        .collect();
    match &deduction.effect {
        Effect::Place(row) if matrix.candidate(*row).is_some() => {
            step.place = named(&mut [*row].into_iter())
        }
        Effect::Place(row) => step.eliminate = named(&mut position.seen_by([*row]).iter()),
        Effect::Remove(rows) => {
            step.eliminate = named(&mut rows.iter());
            let placed = reached.digits.iter().map(|&digit| if digit > 0 { bit(digit) } else { 0 });
            step.candidates = position
                .candidates()
                .into_iter()
                .zip(placed)
                .map(|(open, placed)| open | placed)
                .collect();
        }
        Effect::Contradiction => {}
    }
    if let Reason::Deadly { pattern, .. } = &deduction.reason {
        step.deadly = named(&mut pattern.iter());
    }
    step
}
