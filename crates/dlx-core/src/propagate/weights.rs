//! How much each variable has had to do with the search's failures, of late.

use super::network::Variable;
use super::plan::Plan;

/// The bits of a float, from the top, are nearly its logarithm. This many of the fraction are kept,
/// which leaves a level within 15 bits.
const FRACTION_BITS: u32 = 5;
pub(super) const LEVELS_PER_DOUBLING: f64 = (1 << FRACTION_BITS) as f64;
/// The variables of the filter that failed share this many times the blame of the one guessed last.
const FILTER_BLAME: f32 = 5.0;
/// Each failure counts this much more than the one before, so the last thousand or so count most.
const GROWTH: f32 = 1.001;
/// Weights are scaled back at this size, which is far from overflow.
const HEAVY: f32 = 1e20;
/// The least weight. Its level is above any penalty, so every open variable has a positive score.
const LIGHT: f32 = 1e-6;

pub(super) struct Weights {
    weights: Vec<f32>,
    levels: Vec<u16>,
    /// What the next failure adds.
    blame: f32,
}

impl Weights {
    /// Until there are failures, each filter's variables share a weight of 1.
    pub fn new(plan: &Plan) -> Self {
        let mut weights = vec![LIGHT; plan.variable_count];
        for scope in &plan.scopes {
            for &variable in scope {
                weights[variable] += 1.0 / scope.len() as f32;
            }
        }
        Self { weights, levels: Vec::new(), blame: 1.0 }
    }

    /// Notes that the filter with this scope failed a lane, after a guess at a variable.
    pub fn blame(&mut self, guessed: Option<Variable>, scope: &[Variable]) {
        if let Some(variable) = guessed {
            self.weights[variable] += self.blame;
        }
        for &variable in scope {
            self.weights[variable] += self.blame * FILTER_BLAME / scope.len() as f32;
        }
        self.blame *= GROWTH;
        if self.blame > HEAVY {
            for weight in &mut self.weights {
                *weight = (*weight / HEAVY).max(LIGHT);
            }
            self.blame /= HEAVY;
        }
    }

    /// The logarithm of each weight.
    pub fn levels(&mut self) -> &[u16] {
        const DROPPED_BITS: u32 = f32::MANTISSA_DIGITS - 1 - FRACTION_BITS;
        self.levels.clear();
        self.levels
            .extend(self.weights.iter().map(|weight| (weight.to_bits() >> DROPPED_BITS) as u16));
        &self.levels
    }
}
