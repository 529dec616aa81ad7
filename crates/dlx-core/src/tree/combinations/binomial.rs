//! The subsets of a set whose sizes lie in a range: their number, and the size of a random one.

use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;
use rand::{Rng, RngExt};

/// The sum of C(`n`, k) for k in `sizes`, which end at `n` or below.
pub(super) fn subsets(n: u32, sizes: &RangeInclusive<u32>) -> BigUint {
    if sizes.is_empty() {
        return BigUint::ZERO;
    }
    smaller_subsets(n, sizes.end() + 1) - smaller_subsets(n, *sizes.start())
}

/// The sum of C(`n`, k) for k below `size`.
fn smaller_subsets(n: u32, size: u32) -> BigUint {
    // The other subsets are the complements of those below this size.
    let mirrored = n + 1 - size;
    if size == 0 {
        BigUint::ZERO
    } else if mirrored < size {
        (BigUint::from(1_u32) << n) - smaller_subsets(n, mirrored)
    } else {
        let series = Series::of(n, 0..size);
        series.sum / series.denominator
    }
}

/// A run of the terms C(n, k), summed by binary splitting. Term by term would take quadratic time.
struct Series {
    /// The term after the run, as a fraction of its first.
    numerator: BigUint,
    denominator: BigUint,
    /// The sum of the run, as a fraction of its first term with the same denominator.
    sum: BigUint,
}

impl Series {
    fn of(n: u32, run: Range<u32>) -> Self {
        if run.len() == 1 {
            // C(n, k + 1) = C(n, k) (n - k) / (k + 1)
            let denominator = BigUint::from(run.start + 1);
            return Self {
                numerator: (n - run.start).into(),
                sum: denominator.clone(),
                denominator,
            };
        }
        let middle = run.start.midpoint(run.end);
        let first = Self::of(n, run.start..middle);
        let second = Self::of(n, middle..run.end);
        Self {
            sum: first.sum * &second.denominator + &first.numerator * second.sum,
            numerator: first.numerator * second.numerator,
            denominator: first.denominator * second.denominator,
        }
    }
}

/// Draws k from `sizes` with a chance in proportion to C(`n`, k).
///
/// A uniform k is accepted with the ratio of its term to the largest. That is a product of ratios
/// of neighbours, each at most 1, so it can be drawn exactly one factor at a time.
pub(super) fn random_size(n: u32, sizes: &RangeInclusive<u32>, random: &mut impl Rng) -> u32 {
    let likeliest = (n / 2).clamp(*sizes.start(), *sizes.end());
    loop {
        let size = random.random_range(sizes.clone());
        let mut wins = |numerator, denominator| random.random_range(0..denominator) < numerator;
        let is_accepted = if size >= likeliest {
            (likeliest..size).all(|k| wins(n - k, k + 1))
        } else {
            (size..likeliest).rev().all(|k| wins(k + 1, n - k))
        };
        if is_accepted {
            return size;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn sums_agree_with_pascals_triangle() {
        let mut row = vec![1_u64];
        for n in 0..=24 {
            for least in 0..=n {
                for most in least..=n {
                    let sum: u64 = row[least as usize..=most as usize].iter().sum();
                    assert_eq!(subsets(n, &(least..=most)), sum.into());
                }
            }
            let inner = row.windows(2).map(|pair| pair[0] + pair[1]);
            row = [1].into_iter().chain(inner).chain([1]).collect();
        }
    }

    #[test]
    fn sizes_come_in_proportion_to_their_subsets() {
        const DRAWS: u32 = 20_000;
        const TERMS: [f64; 8] = [1.0, 7.0, 21.0, 35.0, 35.0, 21.0, 7.0, 1.0];
        let mut random = Pcg64::seed_from_u64(0);
        for sizes in [0..=7, 0..=2, 5..=7, 2..=5] {
            let mut times = [0.0; TERMS.len()];
            for _ in 0..DRAWS {
                times[random_size(7, &sizes, &mut random) as usize] += 1.0;
            }
            let total: f64 = sizes.clone().map(|size| TERMS[size as usize]).sum();
            for size in sizes.map(|size| size as usize) {
                let expected = f64::from(DRAWS) * TERMS[size] / total;
                assert!((times[size] - expected).abs() < 4.0 * expected.sqrt(), "{times:?}");
            }
        }
    }
}
