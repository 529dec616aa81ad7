//! The words of a step.

/// Some sentences, and the suppositions that are nested in them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Detail {
    /// The sentences. A long argument has several lines. One that starts with two spaces is an item
    /// of a list, such as a link of a chain, and one with four belongs to the item before it.
    pub text: String,
    /// For a supposition, a shorter form of them.
    pub brief: Option<Brief>,
    /// The proof of each claim in them that is marked `*`, in order.
    pub details: Vec<Detail>,
}

/// A supposition without the causes of its moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Brief {
    /// The sentence that says what is supposed.
    pub opening: String,
    /// Each is a digit with the place where it is the last choice, such as `r1c2=5 (row 1)`, or else
    /// one or two claims that are marked `*`.
    pub moves: Vec<String>,
    /// The sentence with the contradiction.
    pub closing: String,
}

impl Detail {
    pub(super) fn plain(text: String) -> Self {
        Self { text, brief: None, details: Vec::new() }
    }
}
