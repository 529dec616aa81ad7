//! Why work on a puzzle can end without an answer.

use std::fmt;

use dlx_core::Diagnostic;

/// Why a [`Solver`](crate::Solver) gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// The work was ended by [`Solver::stop_when`](crate::Solver::stop_when).
    Stopped,
    /// The puzzle is past a limit. This names the limit, and the place in its text.
    TooLarge(Diagnostic),
}

impl Halt {
    /// For a limit that no one place in the text is to blame for.
    pub(crate) fn too_large(message: String) -> Self {
        Self::TooLarge(Diagnostic::new(0..0, message))
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped => f.write_str("the search was stopped"),
            Self::TooLarge(diagnostic) => diagnostic.fmt(f),
        }
    }
}

impl std::error::Error for Halt {}
