//! Whether a puzzle has one solution, and how hard it is.

use commands::{Error, Grade};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "solutions", rename_all = "lowercase")]
pub enum Verdict {
    Unique {
        /// A puzzle that is too large to reason about has none.
        level: Option<&'static str>,
    },
    Multiple,
    None,
    /// Finding out took too long.
    Unknown,
}

impl Verdict {
    pub fn of<S>(grade: Result<Grade<S>, Error>) -> Result<Self, Error> {
        match grade {
            Ok(Grade::Unique { level, .. }) => {
                Ok(Self::Unique { level: level.map(commands::Level::name) })
            }
            Ok(Grade::Multiple) => Ok(Self::Multiple),
            Ok(Grade::None) => Ok(Self::None),
            Err(Error::Stopped { .. }) => Ok(Self::Unknown),
            Err(error) => Err(error),
        }
    }
}

impl From<Level> for commands::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Expert => Self::Expert,
        }
    }
}
