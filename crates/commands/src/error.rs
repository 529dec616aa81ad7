//! Why a request gave no answer.

use std::fmt;

use dlx_core::Diagnostic;

use crate::words::one_field;

/// Why a request gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The host ended the work.
    Stopped {
        /// What had been done by then, such as "3 puzzles".
        so_far: String,
    },
    /// The text is wrong, or past a limit, in these places.
    BadInput(Vec<Diagnostic>),
    /// The request cannot be met, for this reason.
    Refused(String),
}

impl Error {
    /// The work was ended with nothing to show.
    pub(crate) fn stopped() -> Self {
        Self::Stopped { so_far: "no answer".to_owned() }
    }

    pub(crate) fn refused(reason: impl fmt::Display) -> Self {
        Self::Refused(reason.to_string())
    }

    /// The first thing that is wrong, fit for a field of a record.
    pub(crate) fn summary(&self) -> String {
        one_field(self.to_string().lines().next().unwrap_or_default())
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::BadInput(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped { so_far } => write!(f, "stopped, with {so_far} so far"),
            Self::BadInput(diagnostics) => {
                let lines: Vec<String> = diagnostics.iter().map(ToString::to_string).collect();
                f.write_str(&lines.join("\n"))
            }
            Self::Refused(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Error {}
