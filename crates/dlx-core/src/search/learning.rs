//! Clause learning, as a method of search.

use std::collections::VecDeque;
use std::sync::Arc;

use num_bigint::BigUint;

use super::method::{Method, Pull, Solution, Usage};
use crate::fuel::{Advance, Fuel, SLICE};
use crate::learn::Learner;
use crate::matrix::{Residue, append_sorted};
use crate::tree::{Root, Route, Tree, Walker};

/// Runs a learner on each piece of the tree in turn. It sets up nothing before its first pull.
pub(super) struct Learning<'m> {
    tree: Tree<'m>,
    /// Finds the subproblem of each piece.
    walker: Option<Walker<'m>>,
    /// The pieces that it has not started.
    pieces: VecDeque<Route>,
    /// That of the current piece.
    root: Arc<Root>,
    learner: Option<Learner>,
    solution: Vec<usize>,
    /// Each solution counts by the weight of its root.
    count: BigUint,
    decisions: u64,
    /// What is left of the current slice.
    fuel: Fuel,
    /// All the fuel of the slices before.
    spent: Fuel,
}

impl<'m> Learning<'m> {
    /// Each of `pieces` leads to a single node.
    pub fn new(tree: &Tree<'m>, pieces: &[Route]) -> Self {
        Self {
            tree: tree.clone(),
            walker: None,
            pieces: pieces.to_vec().into(),
            root: Root::new(Residue::default()),
            learner: None,
            solution: Vec::new(),
            count: BigUint::ZERO,
            decisions: 0,
            fuel: SLICE,
            spent: 0,
        }
    }

    /// A learner for `piece`, unless its node is dead.
    fn learner_for(&mut self, piece: &Route) -> Option<Learner> {
        let walker = self.walker.get_or_insert_with(|| Walker::new(&self.tree));
        let residue = walker.residue_at(piece)?;
        Some(Learner::new(self.tree.matrix, residue))
    }
}

impl Method for Learning<'_> {
    fn pull(&mut self) -> Pull {
        loop {
            let Some(learner) = &mut self.learner else {
                let Some(piece) = self.pieces.pop_front() else { return Pull::Done };
                self.learner = self.learner_for(&piece);
                self.root = piece.root;
                continue;
            };
            let decisions_before = learner.decisions();
            let advance = learner.advance(&mut self.fuel);
            self.decisions += learner.decisions() - decisions_before;
            match advance {
                Advance::Solution => {
                    self.count += &self.root.weight;
                    self.solution.clear();
                    append_sorted(&mut self.solution, learner.solution());
                    return Pull::Solution;
                }
                Advance::Paused => {
                    self.spent += SLICE - self.fuel;
                    self.fuel = SLICE;
                    return Pull::Tick;
                }
                Advance::Done => self.learner = None,
            }
        }
    }

    fn solution(&self) -> Solution<'_> {
        Solution { rows: &self.solution, root: self.root.place, text: None }
    }

    fn nodes(&self) -> u64 {
        self.decisions
    }

    fn count(&self) -> BigUint {
        self.count.clone()
    }

    fn usage(&self) -> Usage {
        let words = self.learner.as_ref().map_or(0, Learner::clause_words);
        Usage { fuel: self.spent, words, ..Usage::default() }
    }
}
