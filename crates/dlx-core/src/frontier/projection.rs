//! What a sweep expects to cost, and whether that can be believed.

use crate::fuel::Fuel;

/// A projection is noted whenever the fuel spent has grown by one part in this many.
const GROWTH_BETWEEN_NOTES: Fuel = 2;
/// While layers grow, a projection keeps pace with the fuel spent. A steady one has risen by well
/// under that since the note before last.
const MOST_STEADY_RISE: f64 = 1.25;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Projection {
    pub spent: Fuel,
    /// The fuel that it expects to have spent at its end.
    pub total: f64,
    /// Whether `total` has stopped rising. Until then it may be far too low.
    pub is_steady: bool,
}

impl Projection {
    pub fn left(self) -> f64 {
        self.total - self.spent as f64
    }

    pub fn share_done(self) -> f64 {
        self.spent as f64 / self.total
    }
}

/// Keeps track of how a sweep's projection moves.
#[derive(Default)]
pub(super) struct Trend {
    latest: Projection,
    earlier: Projection,
}

impl Trend {
    pub fn project(&self, spent: Fuel, left: f64) -> Projection {
        let total = spent as f64 + left;
        Projection { spent, total, is_steady: total <= MOST_STEADY_RISE * self.earlier.total }
    }

    pub fn note(&mut self, projection: Projection) {
        if projection.spent > self.latest.spent + self.latest.spent / GROWTH_BETWEEN_NOTES {
            self.earlier = std::mem::replace(&mut self.latest, projection);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last projection of a sweep that has so much `left` for what it has spent.
    fn last_projection(left: impl Fn(f64) -> f64) -> Projection {
        let mut trend = Trend::default();
        let mut projection = Projection::default();
        for spent in (100..=10_000).step_by(100) {
            projection = trend.project(spent, left(spent as f64));
            trend.note(projection);
        }
        projection
    }

    #[test]
    fn a_projection_is_steady_once_it_has_stopped_rising() {
        assert!(last_projection(|spent| 50_000.0 - spent).is_steady);
        assert!(!last_projection(|spent| 2.0 * spent).is_steady);
    }
}
