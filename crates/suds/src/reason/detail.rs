//! The words of a step.

/// Some sentences, and the suppositions that are nested in them.
///
/// In a chain, each `→ r1c2=5 (row 1)` is then the only choice left in the place in brackets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Detail {
    /// The sentences.
    pub text: String,
    /// The proof of each claim in them that is marked `*`, in order.
    pub details: Vec<Detail>,
}

impl Detail {
    pub(super) fn plain(text: String) -> Self {
        Self { text, details: Vec::new() }
    }
}
