//! The ratio test, which says how far the prices move in one step, and what enters the basis.
//!
//! As they move, the reduced costs of some unknowns come down to zero, each at its *breakpoint*. The
//! step may go on past one if that unknown flips to its other limit, which makes the dual objective
//! rise less steeply. It ends where that would stop rising.

/// A reduced cost may have the wrong sign by this much. Harris's rule spends it on a larger pivot.
pub const DUAL_TOLERANCE: f64 = 1e-9;
/// No smaller entry is pivoted on.
pub const LEAST_PIVOT: f64 = 1e-7;
/// A shorter step is taken where the pivot would be less than this share of one that it passes.
const PIVOT_THRESHOLD: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Breakpoint {
    /// The index of the unknown.
    pub unknown: usize,
    /// The length of the step that reaches it.
    pub step: f64,
    /// How fast its reduced cost comes down.
    pub pivot: f64,
    /// What flipping it takes from the slope.
    fall: f64,
}

#[derive(Clone, Default)]
pub struct RatioTest {
    /// How fast the objective rises at first.
    slope: f64,
    /// No step is longer.
    longest: f64,
    breakpoints: Vec<Breakpoint>,
}

pub struct Choice<'r> {
    pub entering: Breakpoint,
    pub flipped: &'r [Breakpoint],
}

impl RatioTest {
    pub fn start(&mut self, slope: f64) {
        self.slope = slope;
        self.longest = f64::INFINITY;
        self.breakpoints.clear();
    }

    /// Whether a reduced cost at this `distance` from zero may be reached, at the rate of `pivot`.
    #[inline(always)]
    pub fn may_reach(&self, distance: f64, pivot: f64) -> bool {
        (pivot > LEAST_PIVOT) & (distance <= self.longest * pivot)
    }

    /// Notes an unknown that it [may reach](Self::may_reach), whose limits are `range` apart.
    pub fn consider(&mut self, unknown: usize, distance: f64, pivot: f64, range: f64) {
        let distance = distance.max(0.0);
        let fall = pivot * range;
        if fall >= self.slope {
            self.longest = self.longest.min((distance + DUAL_TOLERANCE) / pivot);
        }
        self.breakpoints.push(Breakpoint { unknown, step: distance / pivot, pivot, fall });
    }

    /// `None` if the objective rises for ever, by a slope of more than `tolerance`.
    pub fn choose(&mut self, tolerance: f64) -> Option<Choice<'_>> {
        let breakpoints = &mut self.breakpoints;
        breakpoints.retain(|breakpoint| breakpoint.step <= self.longest);
        breakpoints.sort_unstable_by_key(|point| (point.step.to_bits(), point.unknown));

        let mut slope = self.slope;
        let last = breakpoints.iter().position(|breakpoint| {
            slope -= breakpoint.fall;
            slope <= tolerance
        })?;
        let mut within_tolerance = f64::INFINITY;
        let ties = breakpoints[last..].iter().take_while(|breakpoint| {
            let reach = breakpoint.step + DUAL_TOLERANCE / breakpoint.pivot;
            within_tolerance = within_tolerance.min(reach);
            breakpoint.step <= within_tolerance
        });
        let largest_tie = *ties.max_by(|a, b| a.pivot.total_cmp(&b.pivot))?;

        let passed = &breakpoints[..last];
        let largest_passed = passed.iter().map(|point| point.pivot).fold(0.0, f64::max);
        let is_stable = |point: &Breakpoint| point.pivot >= PIVOT_THRESHOLD * largest_passed;
        if is_stable(&largest_tie) {
            return Some(Choice { entering: largest_tie, flipped: passed });
        }
        let earlier = passed.iter().rposition(is_stable)?;
        Some(Choice { entering: passed[earlier], flipped: &passed[..earlier] })
    }
}
