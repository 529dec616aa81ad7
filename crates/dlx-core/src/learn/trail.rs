//! The assignment: which literals hold, in what order, and why.

use typed_index_collections::{TiVec, ti_vec};

use super::clauses::ClauseRef;
use super::literal::{Lit, Var};
use crate::id::define_id;

define_id! {
    /// A constraint that at most so many of some literals hold.
    pub struct LimitId;
}

/// Why a literal holds, or why the assignment fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It was decided, or it holds before any decision.
    Decision,
    /// Because this literal holds.
    Implied(Lit),
    /// Because the other literals of this clause are false.
    Clause(ClauseRef),
    /// Because this limit is reached.
    Limit(LimitId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(i8)]
pub enum Value {
    False = -1,
    Unassigned = 0,
    True = 1,
}

#[derive(Clone, Copy)]
struct Origin {
    /// The number of decisions in force when it was assigned.
    level: u32,
    /// Where it is among the literals.
    place: u32,
    reason: Reason,
}

pub struct Trail {
    /// Kept for both literals of a variable, so that a look-up needs no arithmetic.
    values: TiVec<Lit, Value>,
    origins: TiVec<Var, Origin>,
    literals: Vec<Lit>,
    /// Where in `literals` each decision is.
    decisions: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            values: ti_vec![Value::Unassigned; 2 * variables],
            origins: ti_vec![Origin { level: 0, place: 0, reason: Reason::Decision }; variables],
            literals: Vec::with_capacity(variables),
            decisions: Vec::new(),
        }
    }

    /// The literals that hold, in the order in which they were assigned.
    #[inline(always)]
    pub fn literals(&self) -> &[Lit] {
        &self.literals
    }

    /// Whether every variable has a value.
    pub fn is_complete(&self) -> bool {
        self.literals.len() == self.origins.len()
    }

    /// The decisions in force, earliest first.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = Lit> {
        self.decisions.iter().map(|&place| self.literals[place])
    }

    #[inline(always)]
    pub fn value(&self, lit: Lit) -> Value {
        self.values[lit]
    }

    /// The number of decisions in force.
    #[inline(always)]
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline(always)]
    pub fn level_of(&self, var: Var) -> u32 {
        self.origins[var].level
    }

    /// Where `var` is among the [`literals`](Self::literals).
    #[inline(always)]
    pub fn place_of(&self, var: Var) -> usize {
        self.origins[var].place as usize
    }

    #[inline(always)]
    pub fn reason_for(&self, var: Var) -> Reason {
        self.origins[var].reason
    }

    #[inline(always)]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit] = Value::True;
        self.values[!lit] = Value::False;
        let place = self.literals.len() as u32;
        self.origins[lit.var()] = Origin { level: self.level(), place, reason };
        self.literals.push(lit);
    }

    /// Assigns `lit` on a new level.
    pub fn decide(&mut self, lit: Lit) {
        self.decisions.push(self.literals.len());
        self.assign(lit, Reason::Decision);
    }

    /// The number of literals up to the end of `level`, if there is a later level.
    pub fn end_of(&self, level: u32) -> Option<usize> {
        self.decisions.get(level as usize).copied()
    }

    /// Goes back to an earlier `level`, calling `unassigned` with each literal that it takes back.
    #[inline(always)]
    pub fn backtrack(&mut self, level: u32, mut unassigned: impl FnMut(Lit)) {
        let length = self.decisions[level as usize];
        for lit in self.literals.drain(length..) {
            self.values[lit] = Value::Unassigned;
            self.values[!lit] = Value::Unassigned;
            unassigned(lit);
        }
        self.decisions.truncate(level as usize);
    }
}
