//! Picks the drafts in which some technique is the hardest step.

use super::draft::Draft;
use crate::reason::{Need, Technique};
use crate::solve::{Halt, Solver};

#[derive(Clone, Copy)]
pub(super) struct Practice<'s> {
    pub technique: Technique,
    pub solver: Solver<'s>,
    /// Whether a draft may get givens back, to do away with its harder steps.
    pub may_ease: bool,
}

impl Practice<'_> {
    pub fn pick<'o>(self, drafts: Vec<Draft<'o>>) -> Result<Vec<Draft<'o>>, Halt> {
        let mut picked = Vec::new();
        let mut too_hard = Vec::new();
        for draft in drafts {
            match self.need(&draft)? {
                Need::Hardest => picked.push(draft),
                Need::BesideHarder if self.may_ease => too_hard.push(draft),
                Need::BesideHarder | Need::Unused => {}
            }
        }
        // Easing takes dozens of proofs, so it is kept for a round that would give nothing.
        if picked.is_empty() {
            for mut draft in too_hard {
                if self.ease(&mut draft)? {
                    return Ok(vec![draft]);
                }
            }
        }
        Ok(picked)
    }

    /// Puts back each orbit that leaves the technique in use, until no step is harder. Says whether
    /// it got there.
    fn ease(self, draft: &mut Draft<'_>) -> Result<bool, Halt> {
        for orbit in draft.removed_orbits() {
            draft.restore_orbit(orbit);
            match self.need(draft)? {
                Need::Hardest => return Ok(true),
                Need::BesideHarder => {}
                Need::Unused => draft.remove_orbit(orbit),
            }
        }
        Ok(false)
    }

    fn need(self, draft: &Draft<'_>) -> Result<Need, Halt> {
        self.solver.need(self.technique, &draft.puzzle, &draft.solution)
    }
}
