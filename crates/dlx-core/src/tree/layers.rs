//! The engines on the way down the tree: perhaps `links`, then ever smaller `bits`, and perhaps `masks`.
//! An ordered root has `ordered` alone.
//!
//! Packing costs the same however large the subtree turns out to be. So it is done only in the
//! buckets where it has been paying, as their [`Accounts`] show.

use super::accounts::Accounts;
use super::bits::{Bits, Numbering, Shape};
use super::bucket::{Bucket, BucketSet};
use super::links::Links;
use super::masks::Masks;
use super::ordered::Ordered;
use super::packing::{self, Packing};
use super::route::Root;
use super::shared::Tree;
use super::walk::{Layer, Step, Stop, Walk};
use crate::fuel::Fuel;
use crate::matrix::Residue;

/// The most that packing may have in hand in one bucket: about two milliseconds.
const MOST_CREDIT: Fuel = 2_000_000;
/// Each bucket gets one part in this many of all the work, to try packing again with.
const TRIAL_SHARE: Fuel = 256;

pub(super) struct Layers {
    ordered: Option<Ordered>,
    /// The root's engine, unless that is the first of `bits`.
    links: Option<Links>,
    /// As many are in use as there are `frames`. The rest keep their memory for later.
    bits: Vec<Bits>,
    frames: Vec<Frame>,
    /// It is in use if it has a frame, and then stands above all others.
    masks: Masks,
    masks_frame: Option<Frame>,
    numbering: Numbering,
    accounts: Accounts,
    packing: Packing,
}

/// The stay of one packed engine on the stack.
struct Frame {
    /// The number of forks above it.
    base: usize,
    /// The account that paid for it.
    bucket: Bucket,
    /// What the engine above would have spent on each step.
    old_step_cost: Fuel,
    /// The fuel spent in this engine itself.
    spent: Fuel,
}

impl Layers {
    /// Layers that have no engine until they are [planted](Self::plant).
    pub fn new(tree: &Tree<'_>) -> Self {
        Self {
            ordered: None,
            links: None,
            bits: Vec::new(),
            frames: Vec::new(),
            masks: Masks::new(tree.level),
            masks_frame: None,
            numbering: Numbering::default(),
            accounts: Accounts::with_one_try(MOST_CREDIT),
            packing: tree.packing,
        }
    }

    /// Drops every engine, and sets one up for `root`. Returns the fuel that this took.
    pub fn plant(&mut self, tree: &Tree<'_>, root: &Root) -> Fuel {
        self.frames.clear();
        self.masks_frame = None;
        self.links = None;
        self.ordered = None;
        if let Some(order) = &root.order {
            self.ordered = Some(Ordered::new(order, tree.level));
            return packing::ordering_cost(&root.residue);
        }
        let root = &root.residue;
        let ones = root.ones(tree.matrix);
        if self.packing.leaves_links(tree.matrix, root, ones) {
            // The root's frame is never popped, so its account is never settled.
            let frame = Frame { base: 0, bucket: Bucket::of(0), old_step_cost: 0, spent: 0 };
            self.push(tree, root, frame);
            packing::packing_cost(root, ones)
        } else {
            self.links = Some(Links::new(tree.matrix, root));
            packing::linking_cost(tree.matrix, ones)
        }
    }

    pub fn ordered(&self) -> Option<&Ordered> {
        self.ordered.as_ref()
    }

    /// The engine of the current node, unless that is `ordered`.
    pub fn top(&mut self) -> &mut dyn Layer {
        match &mut self.links {
            _ if self.masks_frame.is_some() => &mut self.masks,
            Some(links) if self.frames.is_empty() => links,
            _ => &mut self.bits[self.frames.len() - 1],
        }
    }

    /// The number of forks above the top engine.
    pub fn base(&self) -> usize {
        self.masks_frame.as_ref().or(self.frames.last()).map_or(0, |frame| frame.base)
    }

    /// Runs the top engine until it stops.
    pub fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        if let Some(ordered) = &mut self.ordered {
            return ordered.run(walk, step);
        }
        let fuel_before = walk.fuel;
        let stop = self.top().run(walk, step);
        if let Some(frame) = self.masks_frame.as_mut().or(self.frames.last_mut()) {
            frame.spent += fuel_before - walk.fuel;
        }
        stop
    }

    /// Notes a slice of work that took `spent`.
    pub fn end_slice(&mut self, spent: Fuel) {
        self.accounts.grant(spent / TRIAL_SHARE);
    }

    /// The buckets in which to hand over to a smaller engine.
    pub fn worth_packing(&self) -> BucketSet {
        if self.packing == Packing::Never || self.masks_frame.is_some() || self.ordered.is_some() {
            return BucketSet::NONE;
        }
        self.accounts.solvent() & packing::smaller_than(self.top_shape())
    }

    /// Hands the fork that the top engine is at to a smaller one, if there is one that suits it.
    pub fn pack(
        &mut self,
        tree: &Tree<'_>,
        walk: &mut Walk,
        bucket: Bucket,
        scratch: &mut Residue,
    ) {
        self.top().list_live(&mut scratch.live);
        self.top().list_demands(&mut scratch.demands);
        let residue = &*scratch;
        let ones = residue.ones(tree.matrix);
        let cost = packing::packing_cost(residue, ones);
        self.accounts.credit(bucket, -cost);

        let old_step_cost = match self.top_shape() {
            Some(shape) => shape.step_cost(),
            None if self.packing.leaves_links(tree.matrix, residue, ones) => {
                packing::links_step_cost(residue, ones)
            }
            None => {
                walk.fuel -= packing::listing_cost(residue, ones);
                return;
            }
        };
        walk.fuel -= cost;
        let frame = Frame { base: walk.forks.len(), bucket, old_step_cost, spent: 0 };
        if packing::favours_masks(residue) && self.masks.pack(tree.matrix, residue) {
            self.masks_frame = Some(frame);
        } else {
            self.push(tree, residue, frame);
        }
        // The new engine has to find the same fork for itself.
        walk.watch = BucketSet::ALL;
        let stop = self.top().run(walk, Step::Restart);
        debug_assert!(matches!(stop, Stop::Fork { .. }), "the engines disagree on a node");
    }

    /// Whether the top engine is the root's.
    pub fn is_at_root(&self) -> bool {
        self.masks_frame.is_none() && self.frames.len() == self.root_frames()
    }

    /// Drops the top engine, which is not the root's, and credits what it saved.
    pub fn pop(&mut self) {
        if let Some(frame) = self.masks_frame.take() {
            let old_cost = self.masks.steps().saturating_mul(frame.old_step_cost);
            self.accounts.credit(frame.bucket, old_cost - frame.spent);
            return;
        }
        let frame = self.frames.pop().expect("only `bits` stands above the root");
        let step_cost = self.bits[self.frames.len()].shape().step_cost();
        let steps = frame.spent / step_cost;
        self.accounts.credit(frame.bucket, steps.saturating_mul(frame.old_step_cost - step_cost));
    }

    /// Drops every engine but the root's.
    pub fn clear(&mut self) {
        self.masks_frame = None;
        self.frames.truncate(self.root_frames());
    }

    /// `None` if the top engine is `links`.
    fn top_shape(&self) -> Option<Shape> {
        let top = self.frames.len().checked_sub(1)?;
        Some(self.bits[top].shape())
    }

    fn push(&mut self, tree: &Tree<'_>, residue: &Residue, frame: Frame) {
        if self.bits.len() == self.frames.len() {
            self.bits.push(Bits::new(tree.level));
        }
        self.bits[self.frames.len()].pack(tree.matrix, residue, &mut self.numbering);
        self.frames.push(frame);
    }

    fn root_frames(&self) -> usize {
        if self.links.is_some() || self.ordered.is_some() { 0 } else { 1 }
    }
}
