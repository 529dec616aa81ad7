//! Draws what follows in a position: the singles, and what any clues say.

use std::collections::VecDeque;

use super::watch::Watch;
use crate::model::Digit;
use crate::reason::clue::ClueId;
use crate::reason::deduction::{Single, Supposition};
use crate::reason::grounds::Grounds;
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, RowSet};

/// Which singles a trial draws.
#[derive(Clone, Copy)]
pub enum Follow {
    Everything,
    /// Only the places of this digit in houses.
    Digit(Digit),
}

/// A position, and the moves that have led to it.
pub struct Propagation<'m> {
    pub position: Position<'m>,
    pub follow: Follow,
    /// Each move, with what it ruled out.
    pub trail: Vec<(TrailMove<'m>, RowSet)>,
    /// The columns that were left with one row or none, and have not been dealt with.
    pub scarce: VecDeque<Column>,
    /// `None` if it follows no clues.
    pub watch: Option<Watch<'m>>,
}

/// A move, before it is known whether the proof needs it.
pub enum TrailMove<'m> {
    Single(Single),
    Refuted(Supposition),
    Narrowed(ClueId, Box<Grounds<'m>>),
}

/// What a trial has run into.
pub enum Failure {
    Column(Column),
    Clue(ClueId),
}

/// What singles and clues make of a position that was `before` until some rows were ruled out.
/// `None` if they fail.
pub fn propagated<'m>(before: &Position<'m>, position: Position<'m>) -> Option<Position<'m>> {
    let scarce = position.columns_of_size(0).chain(position.columns_of_size(1)).collect();
    let watch = Watch::new(before);
    let mut propagation =
        Propagation { position, follow: Follow::Everything, trail: Vec::new(), scarce, watch };
    propagation.propagate().is_none().then_some(propagation.position)
}

impl<'m> Propagation<'m> {
    /// Draws all that follows, singles first, until it fails or nothing is left.
    pub fn propagate(&mut self) -> Option<Failure> {
        loop {
            if let Some(empty) = self.draw_singles() {
                return Some(Failure::Column(empty));
            }
            let watch = self.watch.as_mut()?;
            watch.catch_up(&self.position);
            loop {
                let (id, clue) = watch.next(&self.position)?;
                let domains = self.position.domains(clue);
                let Some(narrowed) = clue.narrow(&domains) else { return Some(Failure::Clue(id)) };
                if narrowed == domains {
                    continue;
                }
                let grounds = Box::new(Grounds::new(&self.position, clue));
                let out = self.position.matrix.rows_lost(clue, &domains, &narrowed);
                for row in out.iter() {
                    self.position.remove_watching(row, &mut |column| self.scarce.push_back(column));
                }
                self.trail.push((TrailMove::Narrowed(id, grounds), out));
                break;
            }
        }
    }

    /// Places singles, nearest first, until none is left or a column is empty, which it returns.
    fn draw_singles(&mut self) -> Option<Column> {
        // The columns at the front of the queue that have been tested for being empty.
        let mut tested = 0;
        loop {
            let is_dead_end = |column| self.position.size(column) == 0 && self.follows(column);
            let mut untested = self.scarce.iter().skip(tested);
            if let Some(&empty) = untested.find(|&&column| is_dead_end(column)) {
                return Some(empty);
            }
            let column = self.scarce.pop_front()?;
            tested = self.scarce.len();
            if self.position.size(column) == 1 && self.follows(column) {
                let row = self.position.rows(column).next()?;
                let on_scarce = &mut |column| self.scarce.push_back(column);
                let out = self.position.place_watching(row, on_scarce);
                self.trail.push((TrailMove::Single(Single { column, row }), out));
            }
        }
    }

    /// Removes the row that a nested supposition refutes.
    pub fn rule_out(&mut self, proof: Supposition) {
        self.position.remove_watching(proof.row, &mut |column| self.scarce.push_back(column));
        let out = self.position.matrix.row_set([proof.row]);
        self.trail.push((TrailMove::Refuted(proof), out));
    }

    fn follows(&self, column: Column) -> bool {
        let Follow::Digit(digit) = self.follow else { return true };
        let matrix = self.position.matrix;
        // All the rows of a house's column have one digit.
        let digit_of_column = || matrix.digit(matrix.rows_of(column).iter().next()?);
        matrix.kind(column).is_house() && digit_of_column() == Some(digit)
    }
}
