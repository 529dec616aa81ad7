//! The engines on the way down the tree: perhaps `links`, then ever smaller `bits`.

use super::Tree;
use super::bits::{Bits, Numbering, Shape};
use super::links::Links;
use super::packing::{self, Accounts, Packing, RootEngine};
use super::walk::{Layer, Step, Stop, Walk};
use crate::matrix::Residue;

pub(super) struct Layers {
    links: Option<Links>,
    /// As many are in use as there are `stints`. The rest keep their memory for later.
    bits: Vec<Bits>,
    stints: Vec<Stint>,
    numbering: Numbering,
    pub accounts: Accounts,
    /// Whether `bits` may be used at all.
    packing: bool,
}

/// The stay of one `bits` engine on the stack.
struct Stint {
    /// The number of forks above it.
    base: usize,
    bucket: usize,
    /// What the engine above would have spent on each step.
    old_step_cost: i64,
    /// The fuel spent in this engine itself.
    spent: i64,
}

impl Layers {
    pub fn new(tree: &Tree<'_>) -> Self {
        let mut layers = Self {
            links: None,
            bits: Vec::new(),
            stints: Vec::new(),
            numbering: Numbering::default(),
            accounts: Accounts::new(1, 2_000_000),
            packing: tree.packing != Packing::Never,
        };
        if tree.root_engine == RootEngine::Bits {
            layers.push(tree, &tree.root, Stint { base: 0, bucket: 0, old_step_cost: 0, spent: 0 });
        } else {
            layers.links = Some(Links::new(tree.matrix, &tree.root));
        }
        layers
    }

    pub fn top(&mut self) -> &mut dyn Layer {
        match (self.stints.len(), &mut self.links) {
            (0, Some(links)) => links,
            (stints, _) => &mut self.bits[stints - 1],
        }
    }

    /// The number of forks above the top engine.
    pub fn base(&self) -> usize {
        self.stints.last().map_or(0, |stint| stint.base)
    }

    /// Runs the top engine until it stops.
    pub fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        let fuel = walk.fuel;
        let stop = self.top().run(walk, step);
        if let Some(stint) = self.stints.last_mut() {
            stint.spent += fuel - walk.fuel;
        }
        stop
    }

    /// The buckets in which to hand over to a smaller engine.
    pub fn worth_packing(&self) -> u64 {
        let words = self.top_shape().map_or(1 << 16, |shape| shape.words);
        if self.packing { self.accounts.solvent & packing::smaller_than(words) } else { 0 }
    }

    /// Hands the fork that the top engine is at to a smaller one, if there is one that suits it.
    pub fn pack(&mut self, tree: &Tree<'_>, walk: &mut Walk, bucket: usize, residue: &mut Residue) {
        self.top().list_live(&mut residue.live);
        self.top().list_demands(&mut residue.demands);
        let ones = residue.ones(tree.matrix);
        let cost = packing::packing_cost(residue, ones);
        walk.fuel -= cost;
        self.accounts.credit(bucket, -cost);
        let shape = self.top_shape();
        let old_step_cost =
            shape.map_or_else(|| packing::links_step_cost(residue, ones), Shape::step_cost);
        if shape.is_some() || tree.packing.leaves_links(tree.matrix, residue, ones) {
            self.push(
                tree,
                residue,
                Stint { base: walk.forks.len(), bucket, old_step_cost, spent: 0 },
            );
            walk.watch = u64::MAX;
            let stop = self.top().run(walk, Step::Restart);
            debug_assert!(matches!(stop, Stop::Fork { .. }), "the engines disagree on a node");
        }
    }

    /// Drops the top engine, whose subtree is done. Returns false if it is the root's.
    pub fn pop(&mut self) -> bool {
        let step_cost = self.top_shape().map_or(1, Shape::step_cost);
        let is_root = self.stints.len() == self.permanent();
        let Some(stint) = self.stints.pop_if(|_| !is_root) else { return false };
        let saved = (stint.spent / step_cost).saturating_mul(stint.old_step_cost - step_cost);
        self.accounts.credit(stint.bucket, saved);
        true
    }

    /// Drops every engine but the root's.
    pub fn clear(&mut self) {
        self.stints.truncate(self.permanent());
    }

    fn top_shape(&self) -> Option<Shape> {
        self.stints.len().checked_sub(1).map(|top| self.bits[top].shape())
    }

    fn push(&mut self, tree: &Tree<'_>, residue: &Residue, stint: Stint) {
        if self.bits.len() == self.stints.len() {
            self.bits.push(Bits::new(tree.level));
        }
        self.bits[self.stints.len()].pack(tree.matrix, residue, &mut self.numbering);
        self.stints.push(stint);
    }

    /// How many stints belong to the root.
    fn permanent(&self) -> usize {
        usize::from(self.links.is_none())
    }
}
