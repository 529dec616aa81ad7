//! The words of a step.

/// Some sentences, and the suppositions that are nested in them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Detail {
    /// The sentences. A long argument has several lines. One that starts with two spaces is an item
    /// of a list, such as a link of a chain, and one with four belongs to the item before it.
    pub text: String,
    /// For a supposition, the same with its moves in a table of a few lines. Each move there has
    /// only the place where it is the last choice, such as `r1c2=5 (row 1)`.
    pub brief: Option<String>,
    /// The proof of each claim in them that is marked `*`, in order.
    pub details: Vec<Detail>,
}

impl Detail {
    pub(super) fn plain(text: String) -> Self {
        Self { text, brief: None, details: Vec::new() }
    }
}
