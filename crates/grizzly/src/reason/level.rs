//! How hard a step is.

/// A kind of step, or the hardest kind that a puzzle needs.
///
/// More marks never stop a step of any level from being taken. So whether steps up to a level fill
/// the grid does not depend on their order, and every explanation shows the same level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// One clue, the last option in a line, or carrying a mark through a tick.
    #[default]
    Easy,
    /// Comparing the options of two or three symbols.
    Medium,
    /// Short suppositions, which use at most one clue, once, and compare no options.
    Hard,
    /// Long suppositions.
    Expert,
}

impl Level {
    /// As a user writes it: `easy`, `medium`, `hard` or `expert`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn needs_suppositions(self) -> bool {
        self > Self::Medium
    }

    /// The hardest level up to this one that needs no supposition.
    pub(crate) fn without_suppositions(self) -> Self {
        self.min(Self::Medium)
    }

    /// The level just below this one.
    pub(crate) fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
            Self::Expert => Some(Self::Hard),
        }
    }
}
