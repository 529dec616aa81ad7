//! The `learn` engine as a source of solutions.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::source::{Pull, Source, extend_sorted};
use crate::fuel::{Advance, SLICE};
use crate::learn::Learner;
use crate::tree::{Route, Tree, Walker};

/// Runs a learner on each piece of the tree in turn.
pub(super) struct Learning<'m> {
    tree: Tree<'m>,
    walker: Option<Walker<'m>>,
    pieces: VecDeque<Route>,
    learner: Option<Learner>,
    rows: Vec<usize>,
    pub found: u64,
    decisions: u64,
    /// What is left of the current slice.
    fuel: i64,
    /// All the fuel of the slices before.
    pub spent: i64,
}

impl<'m> Learning<'m> {
    /// Each route leads to a single node.
    pub fn new(tree: &Tree<'m>, pieces: &[Route]) -> Self {
        let (tree, pieces) = (tree.clone(), pieces.iter().cloned().collect());
        Self {
            tree,
            walker: None,
            pieces,
            learner: None,
            rows: Vec::new(),
            found: 0,
            decisions: 0,
            fuel: SLICE,
            spent: 0,
        }
    }

    /// The words that its clauses take.
    pub fn size(&self) -> usize {
        self.learner.as_ref().map_or(0, Learner::size)
    }
}

impl Source for Learning<'_> {
    fn pull(&mut self) -> Pull {
        loop {
            let Some(learner) = &mut self.learner else {
                let Some(piece) = self.pieces.pop_front() else { return Pull::Done };
                let walker = self.walker.get_or_insert_with(|| Walker::new(&self.tree));
                self.learner = walker
                    .residue_at(&piece)
                    .map(|residue| Learner::new(self.tree.matrix, residue));
                continue;
            };
            let advance = learner.advance(&mut self.fuel);
            self.decisions += std::mem::take(&mut learner.decisions);
            match advance {
                Advance::Solution => {
                    self.found += 1;
                    self.rows.clear();
                    extend_sorted(&mut self.rows, &learner.solution);
                    return Pull::Solution;
                }
                Advance::Paused => {
                    self.spent += SLICE - std::mem::replace(&mut self.fuel, SLICE);
                    return Pull::Tick;
                }
                Advance::Done => self.learner = None,
            }
        }
    }

    fn solution(&self) -> (&[usize], Option<&[u8]>) {
        (&self.rows, None)
    }

    fn nodes(&self) -> u64 {
        self.decisions
    }

    fn count(&self) -> BigUint {
        self.found.into()
    }

    fn outlook(&self) -> (f64, Vec<Route>) {
        (0.0, Vec::new())
    }
}
