//! When to take back every decision, and when to forget clauses. Both go by the conflicts so far.

/// The conflicts in the shortest run between restarts.
const SHORTEST_RUN: u64 = 100;

/// The conflicts before the first reduction of the clauses. A short search needs none.
const FIRST_REDUCTION: u64 = 2000;
/// The gap to the next is this many conflicts, and [`REDUCTION_GAP_GROWTH`] times the square root
/// of those so far, so that a long search may keep ever more clauses.
const LEAST_REDUCTION_GAP: u64 = 1000;
const REDUCTION_GAP_GROWTH: u64 = 10;

pub struct Schedule {
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    next_reduction: u64,
}

impl Schedule {
    pub fn new() -> Self {
        Self { conflicts: 0, restarts: 0, next_restart: 0, next_reduction: FIRST_REDUCTION }
    }

    pub fn is_restart_due(&self) -> bool {
        self.conflicts >= self.next_restart
    }

    pub fn is_reduction_due(&self) -> bool {
        self.conflicts >= self.next_reduction
    }

    pub fn note_conflict(&mut self) {
        self.conflicts += 1;
    }

    pub fn note_restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.conflicts + SHORTEST_RUN * luby(self.restarts);
    }

    pub fn note_reduction(&mut self) {
        let gap = LEAST_REDUCTION_GAP + REDUCTION_GAP_GROWTH * self.conflicts.isqrt();
        self.next_reduction = self.conflicts + gap;
    }
}

/// The `index`th, from 1, of Luby's sequence, which makes short runs often and long ones seldom.
fn luby(mut index: u64) -> u64 {
    // Each stretch of 2^k - 1 terms is the stretch before it twice over, and then 2^(k - 1).
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}

#[cfg(test)]
mod tests {
    #[test]
    fn luby_starts_as_published() {
        let terms: Vec<u64> = (1..=15).map(super::luby).collect();
        assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
