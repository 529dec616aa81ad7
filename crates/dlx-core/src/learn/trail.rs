//! The assignment: which literals hold, in what order, and why.

use super::literal::Lit;

/// Why a literal holds, or why the assignment fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Decision,
    /// Because this literal holds.
    Implied(Lit),
    /// Because the other literals of the clause that starts here are false.
    Clause(u32),
    /// Because this limit is reached.
    Limit(u32),
}

#[derive(Clone, Copy)]
pub struct Origin {
    /// The number of decisions in force when it was assigned.
    pub level: u32,
    pub reason: Reason,
}

pub struct Trail {
    /// For each literal: 1 if it holds, -1 if its negation does, else 0.
    pub values: Vec<i8>,
    /// For each variable.
    pub origins: Vec<Origin>,
    pub literals: Vec<Lit>,
    /// Where in `literals` each decision is.
    pub decisions: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let origins = vec![Origin { level: 0, reason: Reason::Decision }; variables];
        Self {
            values: vec![0; 2 * variables],
            origins,
            literals: Vec::with_capacity(variables),
            decisions: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    #[inline(always)]
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline(always)]
    pub fn level_of(&self, lit: Lit) -> u32 {
        self.origins[lit.variable()].level
    }

    #[inline(always)]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.origins[lit.variable()] = Origin { level: self.level(), reason };
        self.literals.push(lit);
    }
}
