//! What can be amiss with an answer.

use std::fmt;

/// Why an answer is not right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It breaks this rule, whether or not it is whole.
    Wrong(String),
    /// It breaks no rule so far, but this is missing.
    Incomplete(String),
    /// It is no table of the puzzle's symbols, for this reason.
    Unreadable(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Wrong(reason) | Self::Incomplete(reason) | Self::Unreadable(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Flaw {}
