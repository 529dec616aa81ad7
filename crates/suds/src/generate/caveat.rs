//! What a puzzle with placed rules gave up to be at its level.

/// A way in which a new puzzle falls short, since no better one was found at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// The level needs all of its givens, but a search finds no second solution without one of
    /// them, or without one set that the symmetry ties together.
    RedundantGivens,
    /// The steps of its level solve it without any of its lines, marks or outside clues.
    UnusedClues,
}
