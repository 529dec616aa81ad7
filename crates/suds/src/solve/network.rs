//! A puzzle's constraints, as dlx-core's propagator takes them. A cell is a variable.

use dlx_core::propagate::{self, Network, Selection, Variable};

use crate::constraint::{Automaton, Condition, Constraints, Move, Sum, Term};
use crate::model::Cell;

/// An implied sum with more cells than so many houses is hardly ever tight enough to help.
const LONGEST_IMPLIED: usize = 4;

pub(super) fn network(constraints: &Constraints) -> Network {
    // Every field is named, so that a new kind of constraint cannot be overlooked here.
    let Constraints { geometry, boxes: _, houses, pairs, cages, conditions } = constraints;
    let mut network = Network::new(geometry.cell_count(), geometry.size);
    network.permutations.extend(houses.iter().map(|house| variables(&house.cells)));
    network.pairs.extend(pairs.iter().map(|pair| pair.cells.map(Cell::index)));
    for cage in cages {
        let sets = cage.combinations.iter().map(|digits| digits.bits()).collect();
        network.selections.push(Selection { variables: variables(&cage.cells), sets });
    }
    for condition in conditions {
        match condition {
            Condition::Restriction(restriction) => {
                network.domains[restriction.cell.index()] &= restriction.digits.bits();
            }
            Condition::Relation(relation) => {
                let partners =
                    geometry.digits().iter().map(|digit| relation.partners(digit).bits());
                network.relations.push(propagate::Relation {
                    variables: relation.cells.map(Cell::index),
                    partners: partners.collect(),
                });
            }
            Condition::Sum(sum) => network.sums.push(linear(sum)),
            Condition::Automaton(automaton) => network.automata.push(paths(automaton)),
        }
    }
    add_implied(&mut network, constraints);
    network
}

fn add_implied(network: &mut Network, constraints: &Constraints) {
    let leftovers = constraints.leftovers();
    network.permutations.extend(leftovers.houses.iter().map(|cells| variables(cells)));
    for lists in &leftovers.anagrams {
        network.anagrams.push(lists.each_ref().map(|cells| variables(cells)));
    }
    let implied = constraints.implied_sums(LONGEST_IMPLIED * constraints.geometry.size);
    network.implied_sums.extend(implied.iter().map(|implied| linear(&implied.sum)));
}

fn variables(cells: &[Cell]) -> Vec<Variable> {
    cells.iter().map(|cell| cell.index()).collect()
}

fn linear(sum: &Sum) -> propagate::Sum {
    let term = |&Term { cell, weight }: &Term| propagate::Term { variable: cell.index(), weight };
    propagate::Sum { terms: sum.terms.iter().map(term).collect(), total: sum.total }
}

fn paths(automaton: &Automaton) -> propagate::Automaton {
    let step =
        |&Move { from, to, digits }: &Move| propagate::Move { from, to, values: digits.bits() };
    let moves = automaton.moves.iter().map(|layer| layer.iter().map(step).collect());
    propagate::Automaton { variables: variables(&automaton.cells), moves: moves.collect() }
}
