//! The filter for relations between two variables.

use fearless_simd::Simd;

use crate::propagate::plan::Star;
use crate::propagate::vector::{Table, Vector, Width};

/// Leaves the other variables only the partners of what the centre has left.
#[inline(always)]
pub fn relation<S: Simd, W: Width>(
    domains: &mut [Vector<S, W>],
    star: &Star,
    tables: &[Table<S, W>],
) -> Vector<S, W> {
    let partners = tables[star.table].union(domains[star.centre]);
    let mut alive = partners;
    for &other in &star.others {
        domains[other] &= partners;
        alive = alive.lesser_set(domains[other]);
    }
    alive
}
