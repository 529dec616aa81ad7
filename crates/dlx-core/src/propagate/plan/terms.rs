//! Sums, with their terms split into groups of variables that differ.

use super::differences::Differences;
use crate::ones::ones;
use crate::propagate::network::{Sum, Term, Variable};

/// Groups are sought among this many terms at a time, which is a bit for each in a word.
const BLOCK: usize = u64::BITS as usize;

/// Variables that differ, and have one weight. With any but 1 and −1 there is only one.
pub struct Group {
    pub variables: Vec<Variable>,
    pub weight: i32,
}

/// A sum with its [`slack`](Sum::slack).
pub struct Rated {
    pub slack: i32,
    pub sum: Sum,
}

impl Sum {
    /// The values of `variables` add up to `total`.
    pub(super) fn plain(variables: &[Variable], total: i32) -> Self {
        let terms = variables.iter().map(|&variable| Term { variable, weight: 1 });
        Self { terms: terms.collect(), total }.tidy()
    }

    /// The same sum with each variable once, in order, and with its first weight positive.
    pub(super) fn tidy(mut self) -> Self {
        self.terms.sort_unstable();
        self.terms.dedup_by(|later, earlier| {
            let is_repeat = later.variable == earlier.variable;
            if is_repeat {
                earlier.weight += later.weight;
            }
            is_repeat
        });
        self.terms.retain(|term| term.weight != 0);
        if self.terms.first().is_some_and(|term| term.weight < 0) {
            self.total = -self.total;
            for term in &mut self.terms {
                term.weight = -term.weight;
            }
        }
        self
    }

    pub(super) fn groups(&self, differences: &Differences) -> Vec<Group> {
        let mut groups = Vec::new();
        for terms in self.terms.chunks(BLOCK) {
            for members in split(terms, differences) {
                let variables = ones(members).map(|index| terms[index].variable).collect();
                groups.push(Group { variables, weight: terms[members.ilog2() as usize].weight });
            }
        }
        groups
    }

    /// How far the total is from the nearer of the least and the greatest that the terms can add up
    /// to. Bounds remove values once less than `size` of it is left, so the less it is, the better.
    pub(super) fn slack(&self, size: usize, differences: &Differences) -> i32 {
        let size = size as i32;
        let mut width = 0;
        for terms in self.terms.chunks(BLOCK) {
            for members in split(terms, differences) {
                let count = members.count_ones() as i32;
                width += terms[members.ilog2() as usize].weight.abs() * count * (size - count);
            }
        }
        let weight = self.terms.iter().map(|term| term.weight).sum();
        slack(width, weight, self.total, size)
    }

    /// Whether its slack is surely over `most`, unless it has an unusually large group.
    pub(super) fn looks_slacker_than(&self, most: i32, size: usize) -> bool {
        let weight = self.terms.iter().map(|term| term.weight).sum();
        rough_slack(self.terms.len() as i32, weight, self.total, size) > most
    }
}

/// The slack of a sum whose least and greatest are `width` apart, and whose weights add up to
/// `weight`.
fn slack(width: i32, weight: i32, total: i32, size: i32) -> i32 {
    let twice_from_middle = (2 * total - weight * (size + 1)).abs();
    (width - twice_from_middle) / 2
}

/// The slack of a sum of `length` terms, if each group had half the values. Few have more, so this
/// rules most sums out without splitting them.
pub fn rough_slack(length: i32, weight: i32, total: i32, size: usize) -> i32 {
    slack(length * size.div_ceil(2) as i32, weight, total, size as i32)
}

/// Splits terms into few groups, by taking the largest that is found each time. A group is a bit
/// for each of its terms.
fn split(terms: &[Term], differences: &Differences) -> impl Iterator<Item = u64> {
    let mut mates = [0u64; BLOCK];
    for (index, term) in terms.iter().enumerate().filter(|(_, term)| term.weight.abs() == 1) {
        for (earlier, other) in terms[..index].iter().enumerate() {
            let are_mates =
                (term.weight == other.weight) & differences.between(term.variable, other.variable);
            mates[index] |= u64::from(are_mates) << earlier;
            mates[earlier] |= u64::from(are_mates) << index;
        }
    }
    let mut left = u64::MAX.unbounded_shr((BLOCK - terms.len()) as u32);
    std::iter::from_fn(move || {
        let grown_from = |start: usize| {
            let mut group = 1u64 << start;
            let mut candidates = mates[start] & left;
            while candidates != 0 {
                // Going on from the start, and round, gives each start a different group.
                let next = start + candidates.rotate_right(start as u32).trailing_zeros() as usize;
                group |= 1 << (next % BLOCK);
                candidates &= mates[next % BLOCK];
            }
            group
        };
        let largest = ones(left).map(grown_from).min_by_key(|group| group.count_zeros())?;
        left &= !largest;
        Some(largest)
    })
}
