//! Marks, and the reasons for them. A mark's cause can be a whole refutation, which is made of
//! marks in turn, so these types stand together.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::mask::Mask;
use crate::model::{CategoryId, Fact, Symbol};

/// A mark's place on the trail, which lists the marks in the order that they were made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct MarkId(pub usize);

impl MarkId {
    pub const FIRST: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// The parts of clues are numbered from 0, as the reasoner is given them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PartId(pub usize);

/// A fact on the grid.
#[derive(Clone)]
pub(super) struct Mark {
    pub fact: Fact,
    pub cause: Cause,
    /// The first of the marks that were made together with this one.
    pub batch: MarkId,
}

/// Part of a clue, read along a category.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reading {
    pub part: PartId,
    /// The category that stands for the positions.
    pub axis: CategoryId,
}

impl Reading {
    pub fn by_position(part: PartId) -> Self {
        Self { part, axis: CategoryId::FIRST }
    }
}

/// Why a mark holds. `a` and `b` are the symbols of its fact.
#[derive(Clone)]
pub(super) enum Cause {
    /// The player has made it.
    Given,
    Supposed,
    /// A cross in the line of this tick. It is too obvious to be a step.
    Tick(MarkId),
    /// All else in `a`'s line is crossed.
    LastOption,
    /// A `tick`, and a `mark` of one of its symbols. This too is cited as those two, and is no
    /// step.
    Carried {
        tick: MarkId,
        mark: MarkId,
    },
    Clue(Reading),
    /// The two have no option in common in this category.
    Disjoint(CategoryId),
    /// Some `members` of `a`'s category have only as many `options` in `b`'s.
    Subset {
        members: Mask,
        options: Mask,
    },
    Refuted(Rc<Refutation>),
}

/// Why the marks cannot all hold.
#[derive(Clone, Copy)]
pub(super) enum Conflict {
    /// The last mark of the trail contradicts this one.
    Opposite(MarkId),
    /// The symbol has no option left in the category.
    NoOption(Symbol, CategoryId),
    Clue(Reading),
}

/// The proof that a supposed tick is wrong.
pub(super) struct Refutation {
    pub supposed: Fact,
    /// From the supposition to the contradiction.
    pub proof: Proof,
}

/// What some marks, or a contradiction, rest on, back to some point on the trail.
#[derive(Default)]
pub(super) struct Proof {
    /// Each uses only those before it, and `outside`.
    pub inferences: Vec<Inference>,
    /// The marks from before that point that it rests on.
    pub outside: Vec<MarkId>,
}

/// Marks that were made together, or a contradiction.
pub(super) struct Inference {
    pub ground: Ground,
    pub marks: Vec<(MarkId, Fact)>,
    pub premises: Vec<Premise>,
}

pub(super) enum Ground {
    Cause(Cause),
    Conflict(Conflict),
}

/// A fact that an inference uses, and the marks that make it obvious.
pub(super) struct Premise {
    pub fact: Fact,
    pub support: BTreeSet<MarkId>,
    /// The symbols through which those marks are carried.
    pub through: BTreeSet<Symbol>,
}

impl Inference {
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.marks.iter().map(|&(_, fact)| fact)
    }

    /// The reading of a clue that it makes, if it makes one.
    pub fn reading(&self) -> Option<Reading> {
        match self.ground {
            Ground::Cause(Cause::Clue(reading)) | Ground::Conflict(Conflict::Clue(reading)) => {
                Some(reading)
            }
            _ => None,
        }
    }

    pub fn refutation(&self) -> Option<&Refutation> {
        match &self.ground {
            Ground::Cause(Cause::Refuted(refutation)) => Some(refutation),
            _ => None,
        }
    }
}

impl Proof {
    /// How much there is to read, in units of the words that one fact takes.
    pub fn length(&self) -> usize {
        /// A step's number and its own words, with the rest of its last line.
        const STEP: usize = 4;
        /// A clue's sentence.
        const QUOTATION: usize = 3;

        let length_of = |inference: &Inference| match inference.refutation() {
            Some(refutation) => STEP + refutation.proof.length(),
            None => {
                let quotation = if inference.reading().is_some() { QUOTATION } else { 0 };
                STEP + quotation + inference.premises.len() + inference.marks.len()
            }
        };
        self.inferences.iter().map(length_of).sum()
    }
}
