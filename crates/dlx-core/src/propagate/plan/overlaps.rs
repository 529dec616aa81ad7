//! Locked candidates: what follows where two permutations share several variables.

use crate::propagate::network::{Network, Variable};

/// For each such two, the rest of one and the rest of the other, which take the same values.
pub fn overlaps(network: &Network) -> Vec<[Vec<Variable>; 2]> {
    let mut anagrams = Vec::new();
    for (index, first) in network.permutations.iter().enumerate() {
        let mut in_first = vec![false; network.domains.len()];
        for &variable in first {
            in_first[variable] = true;
        }
        for second in &network.permutations[..index] {
            let shared = second.iter().filter(|&&variable| in_first[variable]).count();
            // With only one shared, this finds no more than singles do.
            if (2..first.len()).contains(&shared) {
                let only_first =
                    first.iter().copied().filter(|variable| !second.contains(variable));
                let only_second = second.iter().copied().filter(|&variable| !in_first[variable]);
                anagrams.push([only_first.collect(), only_second.collect()]);
            }
        }
    }
    anagrams
}
