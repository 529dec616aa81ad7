//! A guess at how many ways there are to leave a column that is partly decided, as a number of bits.
//!
//! Choices are made by it, so it uses only arithmetic that is exact on every machine, as a true
//! logarithm is not.

use crate::matrix::{Compact, LocalColumn};

/// Entropy is summed in whole numbers of these parts of a bit, so that equal sums tie exactly.
const PARTS_OF_A_BIT: f64 = 1024.0;

/// In parts of a bit.
pub(crate) type Entropy = i64;

/// That of a column which has so many `undecided` rows.
pub(crate) fn entropy(compact: &Compact, column: LocalColumn, undecided: u32) -> Entropy {
    let size = compact.size(column);
    if undecided == size {
        return 0;
    }
    let bound = compact.bounds[column];
    let share = f64::from(undecided) / f64::from(size);
    let bits = if bound.colours > 0 {
        // Its first decided row may give it any colour, and each later one ties that to others.
        logarithm(bound.colours.max(2).into()) * share.sqrt()
    } else {
        // Close to the entropy of a biased coin.
        logarithm(u64::from(bound.room) + 1) * (4.0 * share * (1.0 - share)).sqrt()
    };
    (bits * PARTS_OF_A_BIT) as Entropy
}

/// The number of states that have this much entropy.
pub(crate) fn states_of(entropy: Entropy) -> f64 {
    power_of_two(entropy as f64 / PARTS_OF_A_BIT)
}

/// What a number of `states` would come to, if their logarithm grew by this `factor`.
pub(crate) fn states_raised(states: usize, factor: f64) -> f64 {
    power_of_two(logarithm(states.max(1) as u64) * factor)
}

/// To base 2, along straight lines between the powers of 2.
fn logarithm(number: u64) -> f64 {
    let whole = number.ilog2();
    f64::from(whole) + number as f64 / (1_u64 << whole) as f64 - 1.0
}

/// The inverse of [`logarithm`].
fn power_of_two(exponent: f64) -> f64 {
    2_f64.powi(exponent as i32) * (1.0 + exponent.fract())
}
