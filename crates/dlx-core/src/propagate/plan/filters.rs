//! All the filters of a sweep.

use super::cages::Cage;
use super::differences::{Differences, Peers};
use super::graph::Graph;
use super::implied::{self, Effort};
use super::relations::{self, Star};
use super::sums::{self, Sums};
use crate::propagate::network::{Network, Values, Variable};

#[derive(Debug)]
pub struct Plan {
    pub size: usize,
    pub variable_count: usize,
    pub peers: Vec<Peers>,
    pub stars: Vec<Star>,
    /// The partners of each value, for the stars.
    pub tables: Vec<Vec<Values>>,
    pub permutations: Vec<Vec<Variable>>,
    pub cages: Vec<Cage>,
    pub sums: Sums,
    pub graphs: Vec<Graph>,
    pub anagrams: Vec<[Vec<Variable>; 2]>,
    /// The variables of each filter, in the order of the fields above.
    pub scopes: Vec<Vec<Variable>>,
}

impl Plan {
    /// The network's sums must be tidy.
    pub fn new(network: &Network, differences: &Differences, effort: Effort) -> Self {
        let implied = implied::choose(network, differences, effort);
        let of_sums = sums::filters(network.sums.iter().chain(&implied), network.size, differences);
        let relations = network.relations.iter().chain(&of_sums.relations);
        let (stars, tables) = relations::stars(relations, differences);
        let selections = network.selections.iter().chain(&of_sums.selections);
        let mut plan = Self {
            size: network.size,
            variable_count: network.domains.len(),
            peers: differences.peers(network),
            stars,
            tables,
            permutations: network.permutations.clone(),
            cages: selections.map(|selection| Cage::of(selection, differences)).collect(),
            sums: of_sums.rest,
            graphs: network.automata.iter().map(Graph::of).collect(),
            anagrams: network.anagrams.clone(),
            scopes: Vec::new(),
        };
        plan.scopes = plan.list_scopes();
        plan
    }

    fn list_scopes(&self) -> Vec<Vec<Variable>> {
        let with = |one: Variable, others: &[Variable]| [&[one], others].concat();
        let mut scopes = Vec::new();
        scopes.extend(self.peers.iter().map(|peers| with(peers.variable, &peers.others)));
        scopes.extend(self.stars.iter().map(|star| with(star.centre, &star.others)));
        scopes.extend(self.permutations.iter().cloned());
        scopes.extend(self.cages.iter().map(|cage| cage.variables.clone()));
        scopes.extend(self.sums.equations.iter().map(|equation| equation.variables.clone()));
        scopes.extend(self.graphs.iter().map(Graph::variables));
        scopes.extend(self.anagrams.iter().map(|lists| lists.concat()));
        scopes
    }
}
