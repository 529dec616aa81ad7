//! Makes one variable of those that must be equal, so that each has the constraints of them all.

use crate::propagate::network::{Network, Relation, Values, Variable};

/// Renumbers the network's variables, and returns what each has become.
pub fn merge_equals(network: &mut Network) -> Vec<Variable> {
    let mut class = Vec::from_iter(0..network.domains.len());
    for relation in network.relations.extract_if(.., |relation| is_equality(relation)) {
        let [first, second] = relation.variables.map(|variable| class[variable]);
        for member in class.iter_mut().filter(|member| **member == first.max(second)) {
            *member = first.min(second);
        }
    }
    // A class is named for its first member, which comes before the others.
    let mut merged: Vec<Variable> = Vec::new();
    let mut domains: Vec<Values> = Vec::new();
    for (variable, &first) in class.iter().enumerate() {
        if first == variable {
            merged.push(domains.len());
            domains.push(network.domains[variable]);
        } else {
            merged.push(merged[first]);
            domains[merged[first]] &= network.domains[variable];
        }
    }
    network.domains = domains;
    for variable in mentions(network) {
        *variable = merged[*variable];
    }
    merged
}

fn is_equality(relation: &Relation) -> bool {
    relation.partners.iter().enumerate().all(|(place, &partners)| partners == 1 << place)
}

/// Every place where a constraint names a variable.
fn mentions(network: &mut Network) -> impl Iterator<Item = &mut Variable> {
    // Every field is named, so that a new kind of constraint cannot be overlooked here.
    let Network {
        size: _,
        domains: _,
        permutations,
        pairs,
        anagrams,
        selections,
        relations,
        sums,
        implied_sums,
        automata,
    } = network;
    let terms = sums.iter_mut().chain(implied_sums).flat_map(|sum| &mut sum.terms);
    (permutations.iter_mut().flatten())
        .chain(pairs.iter_mut().flatten())
        .chain(anagrams.iter_mut().flatten().flatten())
        .chain(selections.iter_mut().flat_map(|selection| &mut selection.variables))
        .chain(relations.iter_mut().flat_map(|relation| &mut relation.variables))
        .chain(terms.map(|term| &mut term.variable))
        .chain(automata.iter_mut().flat_map(|automaton| &mut automaton.variables))
}
