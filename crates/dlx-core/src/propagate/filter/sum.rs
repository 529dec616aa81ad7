//! The filter for sums, which goes by bounds.
//!
//! The terms of a sum are split into *groups* of variables that differ, and sums share their
//! groups. Each group's least and greatest total is found once. The sums then narrow those ranges,
//! and what a group has lost limits how far its variables can be from their least and greatest
//! values.
//!
//! The greatest values are the least of the *mirrored* sets, in which `v` stands for `size + 1 -
//! v`.

use fearless_simd::Simd;

use crate::propagate::network::Variable;
use crate::propagate::plan::{Equation, Sums};
use crate::propagate::vector::{Table, Vector, Width};

/// The totals of all groups, during a sweep.
pub struct Totals<S: Simd, W: Width> {
    size: u32,
    mirror: Table<S, W>,
    worth: Table<S, W>,
    mirrored: Vec<Vector<S, W>>,
    /// For each group, its least values, and then the least of its mirrored sets.
    extremes: Vec<[Extreme<S, W>; 2]>,
    ranges: Vec<Range<S, W>>,
}

/// The least values that a group can take together.
struct Extreme<S: Simd, W: Width> {
    /// Those of the variables that have a choice.
    open: Vector<S, W>,
    /// Those of the others.
    taken: Vector<S, W>,
    total: Vector<S, W>,
}

struct Range<S: Simd, W: Width> {
    least: Vector<S, W>,
    most: Vector<S, W>,
}

impl<S: Simd, W: Width> Totals<S, W> {
    pub fn new(simd: S, size: usize, variable_count: usize, sums: &Sums) -> Self {
        let none = Vector::splat(simd, 0);
        let extreme = || Extreme { open: none, taken: none, total: none };
        let mirror = Vec::from_iter((0..size).rev().map(|place| 1 << place));
        let worth = Vec::from_iter(1..=size as u32);
        Self {
            size: size as u32,
            mirror: Table::of_sets(simd, &mirror),
            worth: Table::of_numbers(simd, &worth),
            mirrored: vec![none; variable_count],
            extremes: sums.groups.iter().map(|_| [extreme(), extreme()]).collect(),
            ranges: sums.groups.iter().map(|_| Range { least: none, most: none }).collect(),
        }
    }

    /// Finds the range of each group.
    #[inline(always)]
    pub fn open(&mut self, simd: S, domains: &[Vector<S, W>], sums: &Sums) {
        for &variable in &sums.variables {
            self.mirrored[variable] = self.mirror.union(domains[variable]);
        }
        let totals = self.extremes.iter_mut().zip(&mut self.ranges);
        for (group, (extremes, range)) in sums.groups.iter().zip(totals) {
            let low = Extreme::of(simd, domains, group, &self.worth);
            let high = Extreme::of(simd, &self.mirrored, group, &self.worth);
            range.least = low.total;
            range.most = Vector::splat(simd, group.len() as u32 * (self.size + 1)) - high.total;
            *extremes = [low, high];
        }
    }

    /// Narrows the ranges of one sum's groups.
    #[inline(always)]
    pub fn filter(&mut self, simd: S, equation: &Equation) -> Vector<S, W> {
        let ranges = &mut self.ranges[..];
        let none = Vector::splat(simd, 0);
        // How far the sum may rise from its least, and fall from its greatest.
        let mut rise = Vector::splat(simd, equation.total as u32);
        let mut fall = none - rise;
        for &group in &equation.added {
            rise -= ranges[group].least;
            fall += ranges[group].most;
        }
        for &group in &equation.subtracted {
            rise += ranges[group].most;
            fall -= ranges[group].least;
        }
        for &(group, weight) in &equation.weighted {
            let factor = Vector::splat(simd, weight as u32);
            let ends = [ranges[group].least * factor, ranges[group].most * factor];
            rise -= ends[0].min(ends[1]);
            fall += ends[0].max(ends[1]);
        }
        let alive = !none.exceeds(rise.min(fall));
        let rise = rise.max(none);
        let fall = fall.max(none);
        for &group in &equation.added {
            ranges[group].narrow(rise, fall);
        }
        for &group in &equation.subtracted {
            ranges[group].narrow(fall, rise);
        }
        for &(group, weight) in &equation.weighted {
            let up = quotient(rise, weight.unsigned_abs());
            let down = quotient(fall, weight.unsigned_abs());
            if weight > 0 {
                ranges[group].narrow(up, down);
            } else {
                ranges[group].narrow(down, up);
            }
        }
        alive
    }

    /// Removes the values that would take a group out of its range.
    #[inline(always)]
    pub fn close(&mut self, simd: S, domains: &mut [Vector<S, W>], sums: &Sums) {
        let totals = self.extremes.iter().zip(&self.ranges);
        for (group, ([low, high], range)) in sums.groups.iter().zip(totals) {
            let mirrored_most =
                Vector::splat(simd, group.len() as u32 * (self.size + 1)) - range.least;
            low.limit(domains, group, range.most);
            high.limit(&mut self.mirrored, group, mirrored_most);
        }
        for &variable in &sums.variables {
            domains[variable] &= self.mirror.union(self.mirrored[variable]);
        }
    }
}

impl<S: Simd, W: Width> Extreme<S, W> {
    /// Each variable takes the least value from its own least up that is still free.
    #[inline(always)]
    fn of(simd: S, domains: &[Vector<S, W>], group: &[Variable], worth: &Table<S, W>) -> Self {
        let none = Vector::splat(simd, 0);
        if let &[variable] = group {
            let open = domains[variable].lowest();
            return Self { open, taken: none, total: worth.total(open) };
        }
        let mut union = none;
        let mut taken = none;
        for &variable in group {
            union |= domains[variable];
            taken |= domains[variable].single();
        }
        let free = union & !taken;
        let mut full = !free;
        for &variable in group {
            let domain = domains[variable];
            // The carry stops at the first value that is free.
            full |= full + (domain.lowest() & !domain.without_lowest().is_zero());
        }
        let open = full & free;
        Self { open, taken, total: worth.total(open | taken) }
    }

    /// Keeps the group's total to `most`. No value is then further above one of the least values
    /// than `most` is above their total.
    #[inline(always)]
    fn limit(&self, domains: &mut [Vector<S, W>], group: &[Variable], most: Vector<S, W>) {
        let mut slack = (most - self.total).max(most.same(0));
        if let &[variable] = group {
            let beyond = (slack + slack.same(1)).min(slack.same(32)).power_of_two();
            domains[variable] &= self.open * beyond - self.open;
            return;
        }
        let widest_gap = slack.same(W::SIZE as u32 - 1);
        if !widest_gap.exceeds(slack).any() {
            return;
        }
        // Each round doubles how far the least values are smeared.
        let mut allowed = self.open;
        let mut reach = 1;
        while 2 * reach <= W::SIZE {
            let shift = slack.min(slack.same(reach as u32));
            allowed |= allowed * shift.power_of_two();
            slack -= shift;
            reach *= 2;
        }
        allowed |= self.taken | !slack.is_zero();
        for &variable in group {
            domains[variable] &= allowed;
        }
    }
}

impl<S: Simd, W: Width> Range<S, W> {
    #[inline(always)]
    fn narrow(&mut self, rise: Vector<S, W>, fall: Vector<S, W>) {
        let least = self.least.max(self.most - fall);
        self.most = self.most.min(self.least + rise);
        self.least = least;
    }
}

/// Long division, up to 31. No variable has a wider range than that.
#[inline(always)]
fn quotient<S: Simd, W: Width>(mut dividend: Vector<S, W>, divisor: u32) -> Vector<S, W> {
    let mut quotient = dividend.same(0);
    for bit in (0..5).rev() {
        let part = dividend.same(divisor << bit);
        let fits = !part.exceeds(dividend);
        dividend -= part & fits;
        quotient |= dividend.same(1 << bit) & fits;
    }
    quotient
}
