//! Marks, and the reasons for them. A mark's cause can be a whole refutation, which is made of
//! marks in turn, so these types stand together.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::mask::Mask;
use crate::model::{CategoryId, Symbol};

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

/// That two symbols of different categories go together (a tick), or do not (a cross).
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub a: Symbol,
    pub b: Symbol,
    pub is_tick: bool,
}

impl Fact {
    pub fn tick(a: Symbol, b: Symbol) -> Self {
        Self { a, b, is_tick: true }
    }

    pub fn cross(a: Symbol, b: Symbol) -> Self {
        Self { a, b, is_tick: false }
    }

    pub fn negated(self) -> Self {
        Self { is_tick: !self.is_tick, ..self }
    }

    /// The fact, and the same with `a` and `b` exchanged.
    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { a: self.b, b: self.a, ..self }]
    }

    pub fn mentions(self, symbol: Symbol) -> bool {
        self.a == symbol || self.b == symbol
    }

    /// Given one of its symbols, the other.
    pub fn other(self, symbol: Symbol) -> Symbol {
        if symbol == self.a { self.b } else { self.a }
    }
}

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
}

impl Inference {
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.marks.iter().map(|&(_, fact)| fact)
    }
}
