//! The words of a step.

/// Some sentences, and the suppositions that are nested in them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Detail {
    /// The sentences. A long argument has several lines. One that starts with two spaces is an item
    /// of a list, such as a link of a chain, and one with four belongs to the item before it.
    pub text: String,
    /// The proof of each claim in them that is marked `*`, in order.
    pub details: Vec<Detail>,
}

impl Detail {
    pub(super) fn plain(text: String) -> Self {
        Self { text, details: Vec::new() }
    }
}
