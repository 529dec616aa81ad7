//! One deduction, as a value for a caller to show.

use super::deduction::{Deduction, Effect, Reason};
use super::detail::Detail;
use super::illustrate::illustrate;
use super::position::Position;
use super::rating::Rating;
use super::submatrix::{Row, Submatrix};
use super::words;
use crate::model::{Candidate, Grid, Picture};
use crate::puzzle::Puzzle;

/// One deduction of an [`Explanation`](crate::Explanation).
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
    /// What it argues from: each is all that a cell, or a digit in a house, has left. A step
    /// from a variant's clue also rests on that rule, and on the digits that are placed there.
    pub premises: Vec<Vec<Candidate>>,
    /// The candidates that would allow a second solution, if it argues from uniqueness.
    pub deadly: Vec<Candidate>,
    /// The grid before it, with its pattern and what follows.
    pub picture: Picture,
}

impl Step {
    /// A step that names no candidates.
    pub(super) fn in_words(rating: Rating, words: Detail, picture: Picture) -> Self {
        Self {
            rating,
            words,
            place: Vec::new(),
            eliminate: Vec::new(),
            premises: Vec::new(),
            deadly: Vec::new(),
            picture,
        }
    }

    /// The step for a deduction in `position`, where the digits of `reached` are placed.
    pub(super) fn new(
        puzzle: &Puzzle,
        position: &Position<'_>,
        reached: &Grid,
        deduction: &Deduction,
    ) -> Self {
        let matrix = position.matrix;
        let words = words::describe(puzzle, position, reached, deduction);
        let picture = illustrate(position, reached, deduction);
        let mut step = Self::in_words(deduction.rating, words, picture);
        // Some of a clue's cells may be filled.
        for column in deduction.premises(matrix) {
            if !position.is_covered(column) {
                step.premises.push(candidates_of(matrix, position.rows(column)));
            }
        }
        match &deduction.effect {
            &Effect::Place(row) if matrix.placement(row).is_some() => {
                step.place = candidates_of(matrix, [row]);
            }
            &Effect::Place(combination) => {
                step.eliminate = candidates_of(matrix, position.seen_by([combination]).iter());
            }
            Effect::Remove(rows) => step.eliminate = candidates_of(matrix, rows.iter()),
            Effect::Contradiction => {}
        }
        if let Reason::Deadly { pattern, .. } = &deduction.reason {
            step.deadly = candidates_of(matrix, pattern.iter());
        }
        step
    }
}

/// The rows of cages are left out.
fn candidates_of(matrix: &Submatrix<'_>, rows: impl IntoIterator<Item = Row>) -> Vec<Candidate> {
    let placements = rows.into_iter().filter_map(|row| matrix.placement(row));
    placements.map(|placement| Candidate::new(matrix.geometry(), placement)).collect()
}
