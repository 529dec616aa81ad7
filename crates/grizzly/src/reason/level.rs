//! How hard a step is.

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// One clue, the last option in a line, or carrying a mark through a tick.
    Easy,
    /// Comparing the options of two or three symbols.
    Medium,
    /// Short suppositions.
    Hard,
    /// Long suppositions.
    Expert,
}

impl Level {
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
