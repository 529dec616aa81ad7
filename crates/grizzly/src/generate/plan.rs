//! How many tries a new puzzle gets, and with which clue types.

use super::clue_types::{Frequency, mostly_exclusions, weakest_types};
use super::suitability::Suitability;
use crate::reason::Level;

/// A try at a large puzzle takes longer, so the tries at a level are this many divided by the
/// number of symbols: 17 at 15×15.
const TRIES_TIMES_SYMBOLS: usize = 4000;
/// The most tries at a level with each choice of clue types.
const MAX_TRIES: usize = 150;
/// In a small grid the harder levels are rare, and a try is quick. So each last resort gets this many
/// tries, divided by the square of the number of symbols: 1,562 at 2×4, and 250 at 4×5.
const LAST_TRIES_TIMES_SYMBOLS_SQUARED: usize = 100_000;
/// With any clue type a puzzle exists, so the very last resort goes on this many times longer. The
/// rarest, a medium one of 2 rows of 4, takes about a thousand tries.
const MORE_TRIES_WITH_ANY_TYPE: usize = 20;
/// A larger grid reaches every level without a last resort, which would be slow there.
const MOST_SYMBOLS_FOR_LAST_RESORT: usize = 36;
/// Where no level was asked for, an easier one will do, so each gets this many times fewer tries.
const FEWER_TRIES_WITHOUT_LEVEL: usize = 10;

/// Some tries at a level that are all made in one way.
#[derive(Clone)]
pub(super) struct Stage {
    pub frequencies: Vec<Frequency>,
    pub tries: usize,
    /// Whether clues are chosen with no regard to what a person could do with them.
    pub is_blind: bool,
}

/// The settings that the stages depend on.
pub(super) struct Plan<'g> {
    /// How many the puzzle has.
    pub symbols: usize,
    pub level: Option<Level>,
    pub frequencies: &'g [Frequency],
    pub suitability: &'g Suitability,
    /// Whether other types than those of `frequencies` are a last resort.
    pub may_use_any_type: bool,
}

impl Plan<'_> {
    /// The preferred stage first.
    pub fn stages(&self) -> Vec<Stage> {
        let mut tries = (TRIES_TIMES_SYMBOLS / self.symbols).min(MAX_TRIES);
        if self.level.is_none() {
            tries /= FEWER_TRIES_WITHOUT_LEVEL;
        }
        let usual = Stage { frequencies: self.frequencies.to_vec(), tries, is_blind: false };
        let mut stages = Vec::new();
        if self.may_use_any_type && !self.suitability.unsuited.is_empty() {
            let frequencies = self.suitability.preferred(self.frequencies);
            stages.push(Stage { frequencies, ..usual });
        }
        stages.push(usual.clone());
        if self.symbols <= MOST_SYMBOLS_FOR_LAST_RESORT {
            stages.extend(self.last_resorts());
        }
        stages
    }

    /// The stages for a level that the usual tries have not reached.
    fn last_resorts(&self) -> Vec<Stage> {
        let tries = LAST_TRIES_TIMES_SYMBOLS_SQUARED / self.symbols.pow(2);
        let stage = |frequencies: Vec<Frequency>, is_blind| {
            let frequencies =
                if self.may_use_any_type { frequencies } else { self.frequencies.to_vec() };
            Stage { frequencies, tries, is_blind }
        };
        let mut stages = Vec::new();
        if self.level == Some(Level::Expert) {
            stages.extend(weakest_types().into_iter().map(|types| stage(types, true)));
        }
        if self.level.is_some_and(Level::needs_suppositions) {
            stages.push(stage(mostly_exclusions(), true));
        }
        if self.level > Some(Level::Easy) {
            stages.push(stage(mostly_exclusions(), false));
        }
        if !self.may_use_any_type {
            // The user's own choice of types is the same in each.
            stages.dedup_by_key(|stage| stage.is_blind);
        } else if let Some(last) = stages.last_mut() {
            last.tries *= MORE_TRIES_WITH_ANY_TYPE;
        }
        stages
    }
}
