//! What a sweep expects to cost, and whether that can be believed.

use crate::fuel::Fuel;

/// A projection is noted whenever the fuel spent has grown by one part in this many.
const GROWTH_BETWEEN_NOTES: Fuel = 2;
/// While layers grow, a projection keeps pace with the fuel spent. A steady one has risen by well
/// under that since the note before last.
const MOST_STEADY_RISE: f64 = 1.25;
/// What is left is taken to cost at worst so many times the projection, once that is steady and before.
const STEADY_MARGIN: f64 = 2.0;
const RISING_MARGIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Projection {
    pub spent: Fuel,
    /// The fuel that it expects to have spent at its end.
    pub total: f64,
    /// Whether `total` has stopped rising. Until then it may be far too low.
    pub is_steady: bool,
}

impl Projection {
    pub fn left_at_worst(self) -> f64 {
        let margin = if self.is_steady { STEADY_MARGIN } else { RISING_MARGIN };
        margin * (self.total - self.spent as f64)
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
    /// `most_left` is what would be left if every layer had every state that its bits allow.
    pub fn project(&self, spent: Fuel, left: f64, most_left: f64) -> Projection {
        let total = spent as f64 + left;
        let has_stopped_rising = total <= MOST_STEADY_RISE * self.earlier.total;
        let cannot_rise_far = most_left <= STEADY_MARGIN * left;
        Projection { spent, total, is_steady: has_stopped_rising || cannot_rise_far }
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
            projection = trend.project(spent, left(spent as f64), f64::INFINITY);
            trend.note(projection);
        }
        projection
    }

    #[test]
    fn a_projection_is_steady_once_it_has_stopped_rising() {
        assert!(last_projection(|spent| 50_000.0 - spent).is_steady);
        assert!(!last_projection(|spent| 2.0 * spent).is_steady);
    }

    #[test]
    fn a_projection_near_the_most_that_there_could_be_is_steady_at_once() {
        assert!(Trend::default().project(100, 1000.0, 1500.0).is_steady);
        assert!(!Trend::default().project(100, 1000.0, 15_000.0).is_steady);
    }
}
