//! The subproblems that wait to be searched.
//!
//! The one of least bound goes first, which raises the proved bound soonest. While they take too much
//! memory, the latest goes first, so that no more pile up.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::amount::Amount;
use super::propagator::Fate;
use super::relaxation::Start;
use super::subproblem::{Decision, Subproblem};
use crate::relax::{IndexSet, Variable};

/// It is fixed, so that which of equally cheap solutions is found does not depend on the machine.
const MOST_BYTES: usize = 256 << 20;
/// Going depth first should stop the growth. If it goes on to this, nodes no longer keep where to start from.
const MOST_BYTES_WITH_STARTS: usize = 2 * MOST_BYTES;
/// For a node's own fields, and its place among the others.
const BYTES_PER_NODE: usize = 256;

/// A subproblem, in far less memory than its program.
pub struct Node {
    pub bound: Amount,
    /// Of the model's variables.
    live: IndexSet,
    taken: IndexSet,
    /// There is none if memory was short.
    pub start: Option<Rc<Start>>,
}

impl Node {
    /// The model has so many `variables`.
    pub fn new(subproblem: &Subproblem, variables: usize, bound: Amount, start: Rc<Start>) -> Self {
        let mut live = IndexSet::new(variables);
        let mut taken = IndexSet::new(variables);
        for variable in &subproblem.variables {
            live.insert(variable.index());
        }
        for variable in &subproblem.taken {
            taken.insert(variable.index());
        }
        Self { bound, live, taken, start: Some(start) }
    }

    /// What leads to it from one of its ancestors.
    pub fn decisions_from(&self, ancestor: &Subproblem) -> impl Iterator<Item = Decision> {
        let decision = |(variable, in_model): (Variable, usize)| {
            let fate = if self.taken.contains(in_model) { Fate::Taken } else { Fate::Dropped };
            (!self.live.contains(in_model)).then_some((variable, fate))
        };
        let variables = ancestor.variables.iter_enumerated();
        variables.map(|(variable, in_model)| (variable, in_model.index())).filter_map(decision)
    }

    fn bytes(&self) -> usize {
        let start = self.start.as_deref().map_or(0, Start::bytes);
        BYTES_PER_NODE + self.live.bytes() + self.taken.bytes() + start
    }
}

#[derive(Default)]
pub struct OpenNodes {
    /// By bound, and then the latest first.
    by_bound: BTreeMap<(Amount, u64), Node>,
    /// Each is below the parent of the one before, so the first has the least bound.
    stack: Vec<Node>,
    pushed: u64,
    bytes: usize,
}

impl OpenNodes {
    pub fn push(&mut self, mut node: Node) {
        if self.bytes > MOST_BYTES_WITH_STARTS {
            node.start = None;
        }
        self.pushed += 1;
        self.bytes += node.bytes();
        if self.is_crowded() {
            self.stack.push(node);
        } else {
            self.by_bound.insert((node.bound, u64::MAX - self.pushed), node);
        }
    }

    pub fn pop(&mut self) -> Option<Node> {
        let node = self.stack.pop().or_else(|| Some(self.by_bound.pop_first()?.1))?;
        self.bytes -= node.bytes();
        Some(node)
    }

    /// Whether the search is to go depth first.
    pub fn is_crowded(&self) -> bool {
        self.bytes > MOST_BYTES || !self.stack.is_empty()
    }

    pub fn least_bound(&self) -> Amount {
        let firsts = self.by_bound.values().next().into_iter().chain(self.stack.first());
        firsts.map(|node| node.bound).min().unwrap_or(Amount::BEYOND_ANY)
    }
}
