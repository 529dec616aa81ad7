//! Chooses each lane's guess: the column with the fewest rows for its weight.
//!
//! A column is a variable, or a value in a permutation. Of the second kind, only those with two
//! places are looked at. Scores are logarithms, so that they can be subtracted and not divided.

use fearless_simd::Simd;

use super::network::{Values, Variable};
use super::plan::Plan;
use super::vector::{Vector, Width};
use super::weights::LEVELS_PER_DOUBLING;

/// A value with two places counts as a column of this size. It is under 2, since either answer
/// places the value, which starts more off than a variable's other value does.
const PAIR_SIZE: f64 = 1.6;

/// A variable, and the values that are best tried with it.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub variable: Variable,
    pub values: Values,
}

pub(super) struct Chooser<S: Simd, W: Width> {
    /// For each variable, its values that have one other place in some permutation.
    paired: Vec<Vector<S, W>>,
    /// What a variable's score loses for each number of values after its first.
    penalties: [u8; 16],
    pair_penalty: u32,
    variables: Vector<S, W>,
    values: Vector<S, W>,
}

impl<S: Simd, W: Width> Chooser<S, W> {
    pub fn new(simd: S, variable_count: usize) -> Self {
        let none = Vector::splat(simd, 0);
        let penalty = |size: f64| (size.log2() * LEVELS_PER_DOUBLING) as u8;
        Self {
            paired: vec![none; variable_count],
            penalties: std::array::from_fn(|others| penalty(others as f64 + 1.0)),
            pair_penalty: penalty(PAIR_SIZE).into(),
            variables: none,
            values: none,
        }
    }

    #[inline(always)]
    pub fn compare(&mut self, simd: S, domains: &[Vector<S, W>], plan: &Plan, levels: &[u16]) {
        let none = Vector::splat(simd, 0);
        self.find_pairs(none, domains, plan);
        let pair_penalty = none.same(self.pair_penalty);
        let mut best = none;
        let mut variables = none;
        let mut values = none;
        for (variable, (&domain, &level)) in domains.iter().zip(levels).enumerate() {
            let others = domain.without_lowest();
            let own_penalty = others.len().look_up(&self.penalties);
            let paired = self.paired[variable] & domain;
            let by_pair = !paired.is_zero() & own_penalty.exceeds(pair_penalty);
            let penalty = by_pair.pick(pair_penalty, own_penalty);
            let score = (none.same(level.into()) - penalty) & !others.is_zero();
            let is_better = score.exceeds(best);
            best = best.max(score);
            variables = is_better.pick(none.same(variable as u32), variables);
            values = is_better.pick(by_pair.pick(paired, domain), values);
        }
        self.variables = variables;
        self.values = values;
    }

    #[inline(always)]
    fn find_pairs(&mut self, none: Vector<S, W>, domains: &[Vector<S, W>], plan: &Plan) {
        self.paired.fill(none);
        for variables in &plan.permutations {
            let [mut once, mut twice, mut thrice] = [none; 3];
            for &variable in variables {
                let domain = domains[variable];
                thrice |= twice & domain;
                twice |= once & domain;
                once |= domain;
            }
            for &variable in variables {
                self.paired[variable] |= twice & !thrice;
            }
        }
    }

    pub fn best(&self, lane: usize) -> Option<Guess> {
        let values = self.values.get(lane);
        (values != 0).then(|| Guess { variable: self.variables.get(lane) as usize, values })
    }
}
