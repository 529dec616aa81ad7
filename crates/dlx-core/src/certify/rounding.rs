//! Turns a ray, which is in floating point, into whole weights that may prove as much.

use num_integer::Integer;

/// An entry that is less than this share of the largest is taken for a zero.
const NOISE: f64 = 1e-9;
/// An entry is taken for a fraction if it is this close to one, once it has been scaled to be whole.
const CLOSE: f64 = 1e-6;
/// Past this, any number is that close to some fraction.
const LARGEST_DENOMINATOR: f64 = 1e5;
/// Where no fractions fit, the largest weight is each of these in turn. The last is near the ray's own
/// precision, and its sums are still exact for a reader of JSON that holds numbers as doubles.
const SCALES: [f64; 4] = [1e3, 1e6, 1e9, 1e11];

/// Whole weights in the direction of `ray`, the smallest first.
pub(super) fn whole_weights(ray: &[f64]) -> impl Iterator<Item = Vec<i64>> {
    let largest = ray.iter().map(|rate| rate.abs()).fold(0.0, f64::max);
    let scaled = |rate: &f64| if rate.abs() > NOISE * largest { rate / largest } else { 0.0 };
    let ray: Vec<f64> = ray.iter().map(scaled).collect();
    let exact = as_fractions(&ray);
    exact.into_iter().chain(SCALES.into_iter().map(move |scale| rounded_down(&ray, scale)))
}

/// The ray of a basis is of fractions, which mostly have a small common denominator.
fn as_fractions(ray: &[f64]) -> Option<Vec<i64>> {
    let mut scale = 1.0;
    for rate in ray {
        scale *= denominator(rate * scale)?;
        if scale > LARGEST_DENOMINATOR {
            return None;
        }
    }
    let weights: Vec<i64> = ray.iter().map(|rate| (rate * scale).round() as i64).collect();
    let divisor = weights.iter().fold(0, |divisor, weight| weight.gcd(&divisor)).max(1);
    Some(weights.into_iter().map(|weight| weight / divisor).collect())
}

/// The least number that makes `value` whole, by its continued fraction.
fn denominator(value: f64) -> Option<f64> {
    let mut earlier = 0.0;
    let mut latest = 1.0;
    let mut rest = value - value.floor();
    while latest <= LARGEST_DENOMINATOR {
        let multiple = value * latest;
        if (multiple - multiple.round()).abs() < CLOSE {
            return Some(latest);
        }
        let reciprocal = rest.recip();
        let next = reciprocal.floor() * latest + earlier;
        rest = reciprocal - reciprocal.floor();
        earlier = latest;
        latest = next;
    }
    None
}

/// Each weight gives up a half or more, so that rounding errors make no row heavier than zero.
fn rounded_down(ray: &[f64], scale: f64) -> Vec<i64> {
    let weight = |&rate: &f64| {
        let weight = (rate * scale - 0.5).floor() as i64;
        // A column with no upper bound cannot take a negative weight.
        if rate >= 0.0 { weight.max(0) } else { weight }
    };
    ray.iter().map(weight).collect()
}

#[cfg(test)]
mod tests {
    use super::whole_weights;

    #[test]
    fn fractions_come_back_whole() {
        let ray = [0.7 / 3.0, -0.7 / 7.0 + 1e-13, 1e-14, 0.7];
        assert_eq!(whole_weights(&ray).next(), Some(vec![7, -3, 0, 21]));
    }

    #[test]
    fn other_numbers_are_rounded_down() {
        let ray = [std::f64::consts::PI, -std::f64::consts::E, 0.0, 2_f64.sqrt()];
        assert_eq!(whole_weights(&ray).next(), Some(vec![999, -866, 0, 449]));
    }
}
