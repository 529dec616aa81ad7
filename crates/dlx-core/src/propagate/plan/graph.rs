//! Lays an automaton out for its filter.

use crate::propagate::network::{Automaton, Values, Variable};

/// The states of all layers, numbered together. The first is the start, and the last the end.
#[derive(Debug)]
pub struct Graph {
    pub state_count: usize,
    pub layers: Vec<Layer>,
}

/// The moves that read one variable.
#[derive(Debug)]
pub struct Layer {
    pub variable: Variable,
    pub bundles: Vec<Bundle>,
}

/// The moves of a layer that the same values make, each as the states before and after.
#[derive(Debug)]
pub struct Bundle {
    pub values: Values,
    pub moves: Vec<[u32; 2]>,
}

impl Graph {
    pub fn of(automaton: &Automaton) -> Self {
        let mut layers = Vec::new();
        let mut first_before = 0;
        let mut first_after = 1;
        for (&variable, moves) in automaton.variables.iter().zip(&automaton.moves) {
            let mut moves = moves.clone();
            moves.sort_by_key(|one| one.values);
            let mut bundles = Vec::new();
            for alike in moves.chunk_by(|left, right| left.values == right.values) {
                let ends = alike.iter().map(|one| [first_before + one.from, first_after + one.to]);
                let moves = ends.map(|ends| ends.map(|state| state as u32)).collect();
                bundles.push(Bundle { values: alike[0].values, moves });
            }
            layers.push(Layer { variable, bundles });
            first_before = first_after;
            first_after += moves.iter().map(|one| one.to + 1).max().unwrap_or(1);
        }
        Self { state_count: first_after, layers }
    }

    pub fn variables(&self) -> Vec<Variable> {
        self.layers.iter().map(|layer| layer.variable).collect()
    }
}
