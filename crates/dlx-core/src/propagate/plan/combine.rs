//! Looks for implied sums by adding up the stated ones.
//!
//! The result tells more than its parts do if terms cancel, or if terms that must differ come
//! together. Either shows as less slack than the parts have between them.

use foldhash::HashSet;

use super::differences::Differences;
use super::terms::{Rated, rough_slack};
use crate::propagate::network::{Network, Sum, Term};

/// A combination has at most one more part than this. Longer ones are seldom any tighter.
const ROUNDS: usize = 3;
/// How many of a round's results are added to in the next.
const BEAM: usize = 30;
/// The first round tries every two parts, so only the tightest of very many are used.
const MOST_PARTS: usize = 128;
/// The least slack that a combination must save: about what two more terms in one group do.
const LEAST_GAIN: i32 = 3;
/// Heavier terms, such as the tens of a number, never cancel.
const HEAVIEST: i32 = 2;

/// A sum with a weight for every variable, which is quick to add to.
#[derive(Clone)]
struct Dense {
    /// The weights, and after them the total weight within each permutation.
    weights: Vec<i16>,
    total: i32,
    slack: i32,
}

struct Combiner<'n> {
    network: &'n Network,
    differences: &'n Differences,
    /// The indices of the permutations that each variable is in.
    permutations_of: Vec<Vec<usize>>,
    permutations: Vec<Dense>,
}

/// Combinations of `stated` with at most `most_slack`, but for those that are `known`.
pub fn combinations(
    network: &Network,
    differences: &Differences,
    stated: &[Sum],
    mut known: HashSet<Sum>,
    most_slack: i32,
) -> Vec<Rated> {
    let combiner = Combiner::new(network, differences);
    let is_light = |sum: &&Sum| sum.terms.iter().all(|term| term.weight.abs() <= HEAVIEST);
    let mut parts = Vec::from_iter(stated.iter().filter(is_light).map(|sum| combiner.dense(sum)));
    parts.sort_by_key(|part| part.slack);
    parts.truncate(MOST_PARTS);

    let mut found = Vec::new();
    let mut beam = parts.clone();
    let mut next = Dense { weights: Vec::new(), total: 0, slack: 0 };
    for round in 0..ROUNDS {
        let mut grown = Vec::new();
        for (index, base) in beam.iter().enumerate() {
            let others = if round == 0 { &parts[..index] } else { &parts[..] };
            for (part, sign) in others.iter().flat_map(|part| [(part, 1), (part, -1)]) {
                next.weights.clone_from(&base.weights);
                next.total = base.total;
                next.add(part, sign);
                combiner.shorten(&mut next);
                let wanted = most_slack.min(base.slack + part.slack - LEAST_GAIN);
                let Some(sum) = combiner.sparse(&next, wanted) else { continue };
                next.slack = sum.slack(network.size, differences);
                if next.slack <= wanted && known.insert(sum.clone()) {
                    found.push(Rated { slack: next.slack, sum });
                    grown.push(next.clone());
                }
            }
        }
        grown.sort_by_key(|dense| dense.slack);
        grown.truncate(BEAM);
        beam = grown;
    }
    found
}

impl Dense {
    fn add(&mut self, other: &Self, sign: i16) {
        for (weight, other) in self.weights.iter_mut().zip(&other.weights) {
            *weight += sign * other;
        }
        self.total += i32::from(sign) * other.total;
    }
}

impl<'n> Combiner<'n> {
    fn new(network: &'n Network, differences: &'n Differences) -> Self {
        let mut permutations_of = vec![Vec::new(); network.domains.len()];
        for (index, variables) in network.permutations.iter().enumerate() {
            for &variable in variables {
                permutations_of[variable].push(index);
            }
        }
        let mut combiner = Self { network, differences, permutations_of, permutations: Vec::new() };
        let total = (network.size * (network.size + 1) / 2) as i32;
        let sums = network.permutations.iter().map(|variables| Sum::plain(variables, total));
        combiner.permutations = sums.map(|sum| combiner.dense(&sum)).collect();
        combiner
    }

    fn dense(&self, sum: &Sum) -> Dense {
        let count = self.network.domains.len();
        let mut weights = vec![0; count + self.network.permutations.len()];
        for &Term { variable, weight } in &sum.terms {
            weights[variable] = weight as i16;
            for &permutation in &self.permutations_of[variable] {
                weights[count + permutation] += weight as i16;
            }
        }
        Dense { weights, total: sum.total, slack: sum.slack(self.network.size, self.differences) }
    }

    /// Takes away each permutation that the sum has more than half of.
    fn shorten(&self, sum: &mut Dense) {
        let count = self.network.domains.len();
        loop {
            let within = &sum.weights[count..];
            let most = within.iter().fold(0, |most, weight| weight.abs().max(most));
            if 2 * most as usize <= self.network.size {
                return;
            }
            let Some(index) = within.iter().position(|weight| weight.abs() == most) else { return };
            sum.add(&self.permutations[index], -within[index].signum());
        }
    }

    /// `None` if it has no terms, or is clearly too slack.
    fn sparse(&self, sum: &Dense, most_slack: i32) -> Option<Sum> {
        let size = self.network.size;
        let weights = &sum.weights[..self.network.domains.len()];
        let length: i16 = weights.iter().map(|weight| weight.abs()).sum();
        let weight: i16 = weights.iter().sum();
        if length == 0 || rough_slack(length.into(), weight.into(), sum.total, size) > most_slack {
            return None;
        }
        let terms = weights.iter().enumerate().filter(|&(_, &weight)| weight != 0);
        let terms = terms.map(|(variable, &weight)| Term { variable, weight: weight.into() });
        Some(Sum { terms: terms.collect(), total: sum.total }.tidy())
    }
}
