//! What is amiss with an answer.

use std::fmt;

/// Why an answer is not right. Its words count rows, columns and layers from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It breaks a rule, whether or not it is whole.
    Wrong(String),
    /// It breaks no rule so far, but something is missing.
    Incomplete(String),
    /// It is not a picture of a packing.
    Unreadable(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Wrong(reason) | Self::Incomplete(reason) | Self::Unreadable(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Flaw {}
