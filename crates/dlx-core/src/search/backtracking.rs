//! Backtracking on the calling thread, as a method of search.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::method::{Method, Outlook, Pull, Solution, Usage};
use super::settings::Question;
use crate::fuel::Advance;
use crate::matrix::append_sorted;
use crate::tree::{Route, Tree, Walker};

/// Walks each piece of the tree in turn.
pub(super) struct Backtracking<'m> {
    walker: Walker<'m>,
    question: Question,
    /// Whether the walker is on a piece.
    busy: bool,
    /// The pieces that it has not started.
    pieces: VecDeque<Route>,
    solution: Vec<usize>,
}

impl<'m> Backtracking<'m> {
    pub fn new(tree: &Tree<'m>, pieces: &[Route], question: Question) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(question.quota());
        Self { walker, question, busy: false, pieces: pieces.to_vec().into(), solution: Vec::new() }
    }

    /// Drops what it had left, for other `pieces`.
    pub fn go_on_with(&mut self, pieces: Vec<Route>) {
        self.busy = false;
        self.pieces = pieces.into();
    }
}

impl Method for Backtracking<'_> {
    fn pull(&mut self) -> Pull {
        loop {
            if !self.busy {
                let Some(piece) = self.pieces.pop_front() else { return Pull::Done };
                self.walker.start(&piece);
                self.busy = true;
            }
            match self.walker.advance() {
                Advance::Solution if self.question == Question::List => {
                    self.solution.clear();
                    append_sorted(&mut self.solution, self.walker.chosen());
                    return Pull::Solution;
                }
                Advance::Solution | Advance::Paused => return Pull::Tick,
                Advance::Done => self.busy = false,
            }
        }
    }

    fn solution(&self) -> Solution<'_> {
        Solution { rows: &self.solution, root: self.walker.root().place, text: None }
    }

    fn nodes(&self) -> u64 {
        self.walker.nodes()
    }

    fn count(&self) -> BigUint {
        self.walker.count()
    }

    fn usage(&self) -> Usage {
        Usage { fuel: self.walker.fuel_spent(), ..Usage::default() }
    }

    fn outlook(&self) -> Outlook {
        let mut routes = Vec::new();
        if self.busy
            && let Some(remainder) = self.walker.remainder()
        {
            routes.push(remainder);
        }
        routes.extend(self.pieces.iter().cloned());
        Outlook { covered: self.walker.covered(), routes }
    }
}
