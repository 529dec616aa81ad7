//! The constraints that say more than that cells differ.

use super::automaton::Automaton;
use super::relation::Relation;
use super::restriction::Restriction;
use super::sum::Sum;
use crate::model::Cell;

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    Restriction(Restriction),
    Relation(Relation),
    Sum(Sum),
    Automaton(Automaton),
}

impl Condition {
    /// The cells that it is about, each once.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Restriction(restriction) => vec![restriction.cell],
            Self::Relation(relation) => relation.cells.to_vec(),
            Self::Sum(sum) => sum.terms.iter().map(|term| term.cell).collect(),
            Self::Automaton(automaton) => automaton.cells.clone(),
        }
    }
}
