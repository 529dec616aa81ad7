//! Tries a row: places it, propagates that, and proves any contradiction.

use std::collections::VecDeque;

use super::propagation::{Failure, Follow, Propagation, TrailMove};
use super::watch::Watch;
use crate::reason::clue::Domains;
use crate::reason::deduction::{DeadEnd, Move, Narrowing, Supposition};
use crate::reason::grounds::Grounds;
use crate::reason::position::Position;
use crate::reason::submatrix::{Row, RowSet};

/// Room for the scarce columns of a short trial, so that its queue need not grow.
const QUEUE_CAPACITY: usize = 64;

pub struct Trial<'m> {
    pub propagation: Propagation<'m>,
    supposed: Row,
    /// What the supposed row itself ruled out.
    first_out: RowSet,
}

impl<'m> Trial<'m> {
    pub fn new(position: &Position<'m>, supposed: Row, follow: Follow) -> Self {
        let watch = if matches!(follow, Follow::Everything) { Watch::new(position) } else { None };
        let mut position = position.clone();
        let mut scarce = VecDeque::with_capacity(QUEUE_CAPACITY);
        let first_out = position.place_watching(supposed, &mut |column| scarce.push_back(column));
        let propagation = Propagation { position, follow, trail: Vec::new(), scarce, watch };
        Self { propagation, supposed, first_out }
    }

    /// Keeps only the moves that the contradiction rests on, going back from the `failure`.
    pub fn into_proof(self, failure: Failure) -> Supposition {
        let matrix = self.propagation.position.matrix;
        // Only what this trial has ruled out is put back, since only that makes it longer.
        let needs_of = |grounds: &mut Grounds<'_>, follows: &dyn Fn(&Domains) -> bool| {
            if let Some(watch) = &self.propagation.watch {
                grounds.loosen(&watch.live_at_start, &follows);
            }
            grounds.needs()
        };
        let mut needs;
        let end = match failure {
            Failure::Column(empty) => {
                needs = matrix.rows_of(empty).clone();
                DeadEnd::Column(empty)
            }
            Failure::Clue(id) => {
                let clue = matrix.clue(id);
                let mut grounds = Grounds::new(&self.propagation.position, clue);
                needs = needs_of(&mut grounds, &|domains| clue.refutes(domains));
                DeadEnd::Clue { clue: id, needs: needs.clone() }
            }
        };
        let mut moves = Vec::new();
        // The supposed row counts too.
        let mut length = 1;
        for (step, out) in self.propagation.trail.into_iter().rev() {
            let used = needs.intersection(&out).count();
            let is_read_by_clue =
                matches!(step, TrailMove::Single(single) if needs.contains(single.row));
            if used == 0 && !is_read_by_clue {
                continue;
            }
            length += used;
            moves.push(match step {
                TrailMove::Single(single) => {
                    needs -= &out;
                    needs |= matrix.rows_of(single.column);
                    needs.remove(single.row);
                    length += 1;
                    Move::Single(single)
                }
                TrailMove::Refuted(inner) => {
                    needs -= &out;
                    needs |= &inner.needs;
                    length += inner.length;
                    Move::Refuted(inner)
                }
                TrailMove::Narrowed(id, mut grounds) => {
                    let clue = grounds.clue;
                    let out = &out & &needs;
                    let follows = |domains: &Domains| {
                        let Some(narrowed) = clue.narrow(domains) else { return false };
                        out.is_subset(&matrix.rows_lost(clue, domains, &narrowed))
                    };
                    let own_needs = needs_of(&mut grounds, &follows);
                    needs -= &out;
                    needs |= &own_needs;
                    length += 1;
                    Move::Narrowed(Narrowing { clue: id, out, needs: own_needs })
                }
            });
        }
        moves.reverse();
        length += needs.intersection(&self.first_out).count();
        // Even a row that was out before need not have been, if the supposed row conflicts with it.
        needs -= matrix.conflicts(self.supposed);
        needs.remove(self.supposed);
        Supposition { row: self.supposed, moves, end, needs, length }
    }
}
