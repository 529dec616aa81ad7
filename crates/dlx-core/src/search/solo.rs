//! A search on the calling thread.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::source::{Goal, Pull, Source, extend_sorted};
use crate::fuel::Advance;
use crate::tree::{Route, Tree, Walker};

pub(super) struct Solo<'m> {
    walker: Walker<'m>,
    goal: Goal,
    /// Whether the walker is on a route.
    busy: bool,
    routes: VecDeque<Route>,
    rows: Vec<usize>,
}

impl<'m> Solo<'m> {
    pub fn new(tree: &Tree<'m>, routes: Vec<Route>, goal: Goal) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(goal.quota());
        Self { walker, goal, busy: false, routes: routes.into(), rows: Vec::new() }
    }
}

impl Source for Solo<'_> {
    fn pull(&mut self) -> Pull {
        loop {
            if !self.busy {
                let Some(route) = self.routes.pop_front() else { return Pull::Done };
                self.walker.start(&route);
                self.busy = true;
            }
            match self.walker.advance() {
                Advance::Solution if self.goal == Goal::List => {
                    self.rows.clear();
                    extend_sorted(&mut self.rows, self.walker.chosen());
                    return Pull::Solution;
                }
                Advance::Solution | Advance::Paused => return Pull::Tick,
                Advance::Done => self.busy = false,
            }
        }
    }

    fn solution(&self) -> (&[usize], Option<&[u8]>) {
        (&self.rows, None)
    }

    fn nodes(&self) -> u64 {
        self.walker.nodes()
    }

    fn count(&self) -> BigUint {
        self.walker.count()
    }

    fn outlook(&self) -> (f64, Vec<Route>) {
        let current = self.busy.then(|| self.walker.remainder()).flatten();
        (self.walker.covered(), current.into_iter().chain(self.routes.iter().cloned()).collect())
    }
}
