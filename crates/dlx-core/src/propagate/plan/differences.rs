//! Which variables must differ.

use std::ops::Range;

use crate::propagate::network::{Network, Relation, Variable};

/// A square table, with a flag for every two variables.
#[derive(Debug)]
pub struct Differences {
    count: usize,
    flags: Vec<bool>,
}

/// Variables that must differ from one, though they share no permutation or selection with it.
#[derive(Debug)]
pub struct Peers {
    pub variable: Variable,
    pub others: Vec<Variable>,
}

impl Differences {
    pub fn of(network: &Network) -> Self {
        let mut differences = Self::within_lists(network);
        for pair in &network.pairs {
            differences.add(pair);
        }
        for relation in network.relations.iter().filter(|relation| forbids_equals(relation)) {
            differences.add(&relation.variables);
        }
        differences
    }

    fn within_lists(network: &Network) -> Self {
        let count = network.domains.len();
        let mut differences = Self { count, flags: vec![false; count * count] };
        let selections = network.selections.iter().map(|selection| &selection.variables);
        for variables in network.permutations.iter().chain(selections) {
            differences.add(variables);
        }
        differences
    }

    fn add(&mut self, variables: &[Variable]) {
        for (index, &first) in variables.iter().enumerate() {
            for &second in &variables[..index] {
                self.flags[first * self.count + second] = true;
                self.flags[second * self.count + first] = true;
            }
        }
    }

    pub fn between(&self, first: Variable, second: Variable) -> bool {
        self.flags[first * self.count + second]
    }

    pub fn variables(&self) -> Range<Variable> {
        0..self.count
    }

    /// Merging can make these, and then there is no solution.
    pub fn differing_from_themselves(&self) -> impl Iterator<Item = Variable> {
        self.variables().filter(|&variable| self.between(variable, variable))
    }

    /// The network's pairs, but for those that another filter sees to.
    pub fn peers(&self, network: &Network) -> Vec<Peers> {
        let mut seen_to = Self::within_lists(network);
        for relation in &network.relations {
            if self.between(relation.variables[0], relation.variables[1]) {
                seen_to.add(&relation.variables);
            }
        }
        let mut others = vec![Vec::new(); self.count];
        for &[first, second] in &network.pairs {
            if !seen_to.between(first, second) {
                seen_to.add(&[first, second]);
                others[first].push(second);
                others[second].push(first);
            }
        }
        let peers =
            others.into_iter().enumerate().map(|(variable, others)| Peers { variable, others });
        peers.filter(|peers| !peers.others.is_empty()).collect()
    }
}

fn forbids_equals(relation: &Relation) -> bool {
    relation.partners.iter().enumerate().all(|(place, &partners)| partners & 1 << place == 0)
}
