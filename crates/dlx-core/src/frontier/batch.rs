//! Takes some states of a layer through a step.
//!
//! It first lists the moves from them, and then adds those to the next layer. Adding waits on memory,
//! and a loop that does nothing else can wait for several states at once.

use std::ops::Range;

use rayon::prelude::*;

use super::layer::{Layer, OutOfMemory, hash};
use super::schedule::{State, Step};

pub(super) struct Batch<'b, S> {
    pub step: &'b Step<S>,
    pub source: &'b Layer<S>,
    pub places: Range<usize>,
}

/// From the state at a place in the source, to a state of the next layer.
struct Move<S> {
    from: usize,
    to: S,
}

/// The moves that one thread has listed, by the part of the next layer that they lead to.
/// It is aligned so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Moves<S> {
    by_part: Vec<Vec<Move<S>>>,
}

impl<S> Moves<S> {
    pub fn len(&self) -> usize {
        self.by_part.iter().map(Vec::len).sum()
    }
}

impl<S: State> Batch<'_, S> {
    pub fn take(&self, moves: &mut Moves<S>, target: &mut Layer<S>) -> Result<(), OutOfMemory> {
        self.list(self.places.clone(), 1, moves);
        self.add(&moves.by_part[0], target)
    }

    /// Each thread lists the moves from a share of the states, and then fills one part of the next layer.
    pub fn take_on_threads(
        &self,
        moves: &mut [Moves<S>],
        targets: &mut [Layer<S>],
    ) -> Result<(), OutOfMemory> {
        let parts = targets.len();
        let boundary = |share: usize| self.places.start + self.places.len() * share / parts;
        moves.par_iter_mut().enumerate().for_each(|(share, moves)| {
            self.list(boundary(share)..boundary(share + 1), parts, moves);
        });
        targets.par_iter_mut().enumerate().try_for_each(|(part, target)| {
            moves.iter().try_for_each(|moves| self.add(&moves.by_part[part], target))
        })
    }

    fn list(&self, places: Range<usize>, parts: usize, moves: &mut Moves<S>) {
        moves.by_part.resize_with(parts, Vec::new);
        moves.by_part.iter_mut().for_each(Vec::clear);
        for from in places {
            self.step.follow(self.source.state(from), |to, _| {
                moves.by_part[part_of(hash(to), parts)].push(Move { from, to });
            });
        }
    }

    fn add(&self, moves: &[Move<S>], target: &mut Layer<S>) -> Result<(), OutOfMemory> {
        target.reserve(moves.len())?;
        for &Move { from, to } in moves {
            target.add(to, hash(to), self.source.count(from));
        }
        Ok(())
    }
}

/// Goes by the middle of the hash, since a layer's index reads both its ends.
#[inline(always)]
fn part_of(hash: u64, parts: usize) -> usize {
    (usize::from((hash >> u32::BITS) as u16) * parts) >> u16::BITS
}
