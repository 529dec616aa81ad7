//! Tries a row: places it, draws the singles that follow, and proves any contradiction.

use std::collections::VecDeque;

use crate::model::Digit;
use crate::reason::deduction::{Move, Single, Supposition};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row, RowSet};

/// Room for the scarce columns of a short trial, so that its queue need not grow.
const QUEUE_CAPACITY: usize = 64;

/// Which singles a trial draws.
#[derive(Clone, Copy)]
pub enum Follow {
    Everything,
    /// Only the places of this digit in houses.
    Digit(Digit),
}

pub struct Trial<'m> {
    pub position: Position<'m>,
    supposed: Row,
    follow: Follow,
    /// What the supposed row itself ruled out.
    first_out: RowSet,
    /// Each move, with what it ruled out.
    moves: Vec<(Move, RowSet)>,
    /// The columns that were left with one row or none, and have not been dealt with.
    scarce: VecDeque<Column>,
}

impl<'m> Trial<'m> {
    pub fn new(position: &Position<'m>, supposed: Row, follow: Follow) -> Self {
        let mut position = position.clone();
        let mut scarce = VecDeque::with_capacity(QUEUE_CAPACITY);
        let first_out = position.place_watching(supposed, &mut |column| scarce.push_back(column));
        Self { position, supposed, follow, first_out, moves: Vec::new(), scarce }
    }

    /// Places singles, nearest first, until none is left or a column is empty, which it returns.
    pub fn draw_singles(&mut self) -> Option<Column> {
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
                self.moves.push((Move::Single(Single { column, row }), out));
            }
        }
    }

    /// Removes the row that a nested supposition refutes.
    pub fn rule_out(&mut self, proof: Supposition) {
        self.position.remove_watching(proof.row, &mut |column| self.scarce.push_back(column));
        let out = self.position.matrix.row_set([proof.row]);
        self.moves.push((Move::Refuted(proof), out));
    }

    /// Keeps only the moves that the contradiction rests on, going back from the `empty` column.
    pub fn into_proof(self, empty: Column) -> Supposition {
        let matrix = self.position.matrix;
        let mut needs = matrix.rows_of(empty).clone();
        let mut moves = Vec::new();
        // The supposed row counts too.
        let mut length = 1;
        for (step, out) in self.moves.into_iter().rev() {
            let used = needs.intersection(&out).count();
            if used == 0 {
                continue;
            }
            needs -= &out;
            length += used;
            match &step {
                Move::Single(Single { column, row }) => {
                    needs |= matrix.rows_of(*column);
                    needs.remove(*row);
                    length += 1;
                }
                Move::Refuted(inner) => {
                    needs |= &inner.needs;
                    length += inner.length;
                }
            }
            moves.push(step);
        }
        moves.reverse();
        length += needs.intersection(&self.first_out).count();
        // Even a row that was out before need not have been, if the supposed row conflicts with it.
        needs -= matrix.conflicts(self.supposed);
        Supposition { row: self.supposed, moves, empty, needs, length }
    }

    fn follows(&self, column: Column) -> bool {
        let Follow::Digit(digit) = self.follow else { return true };
        let matrix = self.position.matrix;
        // All the rows of a house's column have one digit.
        let digit_of_column = || matrix.digit(matrix.rows_of(column).iter().next()?);
        matrix.kind(column).is_house() && digit_of_column() == Some(digit)
    }
}
