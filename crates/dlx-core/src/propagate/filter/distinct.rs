//! Filters for variables that differ.

use fearless_simd::Simd;

use crate::propagate::network::{Values, Variable};
use crate::propagate::plan::{Cage, Peers};
use crate::propagate::vector::{Vector, Width};

/// The values that are in at least one of some sets, and those in at least two.
struct Tally<S: Simd, W: Width> {
    once: Vector<S, W>,
    twice: Vector<S, W>,
}

impl<S: Simd, W: Width> Tally<S, W> {
    #[inline(always)]
    fn new(none: Vector<S, W>) -> Self {
        Self { once: none, twice: none }
    }

    #[inline(always)]
    fn add(&mut self, set: Vector<S, W>) {
        self.twice |= self.once & set;
        self.once |= set;
    }
}

/// What some variables that differ have left, and what they have taken.
struct Survey<S: Simd, W: Width> {
    left: Tally<S, W>,
    taken: Tally<S, W>,
}

impl<S: Simd, W: Width> Survey<S, W> {
    #[inline(always)]
    fn of(simd: S, domains: &[Vector<S, W>], variables: &[Variable]) -> Self {
        let none = Vector::splat(simd, 0);
        let mut survey = Self { left: Tally::new(none), taken: Tally::new(none) };
        for &variable in variables {
            let domain = domains[variable];
            survey.left.add(domain);
            survey.taken.add(domain.single());
        }
        survey
    }

    /// Keeps only what is `allowed` and not taken, and places each `needed` value that has one
    /// place.
    #[inline(always)]
    fn apply(
        &self,
        domains: &mut [Vector<S, W>],
        variables: &[Variable],
        allowed: Vector<S, W>,
        needed: Vector<S, W>,
    ) -> Vector<S, W> {
        let free = allowed & !self.taken.once;
        let in_one_place = needed & !self.left.twice;
        let mut alive = (self.taken.twice | (needed & !self.left.once)).is_zero();
        for &variable in variables {
            let domain = domains[variable];
            let kept = domain & (free | domain.without_lowest().is_zero());
            let kept = (kept & in_one_place).or_else(kept);
            domains[variable] = kept;
            alive = alive.lesser_set(kept);
        }
        alive
    }
}

/// Naked and hidden singles.
#[inline(always)]
pub fn permutation<S: Simd, W: Width>(
    simd: S,
    domains: &mut [Vector<S, W>],
    variables: &[Variable],
    all: Values,
) -> Vector<S, W> {
    let all = Vector::splat(simd, all);
    Survey::of(simd, domains, variables).apply(domains, variables, all, all)
}

/// Keeps the values of the sets that still fit. A value that they all have is needed.
#[inline(always)]
pub fn selection<S: Simd, W: Width>(
    simd: S,
    domains: &mut [Vector<S, W>],
    cage: &Cage,
) -> Vector<S, W> {
    let survey = Survey::of(simd, domains, &cage.variables);
    let mut allowed = Vector::splat(simd, 0);
    let mut avoidable = Vector::splat(simd, 0);
    for &set in &cage.sets {
        let set = Vector::splat(simd, set);
        let mut meets = ((set & !survey.left.once) | (survey.taken.once & !set)).is_zero();
        for &variable in &cage.variables {
            meets = meets.lesser_set(domains[variable] & set);
        }
        let fits = !meets.is_zero();
        allowed |= fits & set;
        avoidable |= fits & !set;
    }
    let needed = allowed & !avoidable;
    let alive = survey.apply(domains, &cage.variables, allowed, needed);
    for view in &cage.views {
        let mut claimed = needed;
        for &variable in &view.hidden {
            claimed &= !domains[variable];
        }
        for &variable in &view.viewers {
            domains[variable] &= !claimed;
        }
    }
    alive.lesser_set(allowed)
}

/// Takes the value of a variable from those that must differ from it.
#[inline(always)]
pub fn peers<S: Simd, W: Width>(domains: &mut [Vector<S, W>], peers: &Peers) -> Vector<S, W> {
    let own = domains[peers.variable];
    let free = !own.single();
    let mut alive = own;
    for &other in &peers.others {
        domains[other] &= free;
        alive = alive.lesser_set(domains[other]);
    }
    alive
}

/// A value that one list lacks is in neither.
#[inline(always)]
pub fn anagram<S: Simd, W: Width>(
    simd: S,
    domains: &mut [Vector<S, W>],
    lists: &[Vec<Variable>; 2],
) -> Vector<S, W> {
    let mut shared = Vector::splat(simd, u32::MAX);
    for list in lists {
        let mut union = Vector::splat(simd, 0);
        for &variable in list {
            union |= domains[variable];
        }
        shared &= union;
    }
    let mut alive = shared;
    for list in lists {
        for &variable in list {
            domains[variable] &= shared;
            alive = alive.lesser_set(domains[variable]);
        }
    }
    alive
}
