//! Gathers relations, so that the partners of a variable are looked up once for all that need them.

use std::collections::BTreeMap;

use super::differences::Differences;
use crate::propagate::network::{Relation, Values, Variable, places};

/// Variables that have the same relation to one.
#[derive(Debug)]
pub struct Star {
    pub centre: Variable,
    /// The index of the relation's partners among the plan's tables.
    pub table: usize,
    pub others: Vec<Variable>,
}

/// The stars for both directions of every relation, and their tables.
pub fn stars<'r>(
    relations: impl Iterator<Item = &'r Relation>,
    differences: &Differences,
) -> (Vec<Star>, Vec<Vec<Values>>) {
    let mut tables: Vec<Vec<Values>> = Vec::new();
    let mut others: BTreeMap<(Variable, usize), Vec<Variable>> = BTreeMap::new();
    for relation in relations {
        let [first, second] = relation.variables;
        let mut forward = relation.partners.clone();
        if differences.between(first, second) {
            for (place, partners) in forward.iter_mut().enumerate() {
                *partners &= !(1 << place);
            }
        }
        let backward = inverse(&forward);
        for (centre, other, partners) in [(first, second, forward), (second, first, backward)] {
            let table = tables.iter().position(|known| *known == partners).unwrap_or(tables.len());
            if table == tables.len() {
                tables.push(partners);
            }
            others.entry((centre, table)).or_default().push(other);
        }
    }
    let stars = others.into_iter().map(|((centre, table), others)| Star { centre, table, others });
    (stars.collect(), tables)
}

fn inverse(partners: &[Values]) -> Vec<Values> {
    let mut inverse = vec![0; partners.len()];
    for (place, &others) in partners.iter().enumerate() {
        for other in places(others) {
            inverse[other] |= 1 << place;
        }
    }
    inverse
}
