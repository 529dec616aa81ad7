//! The public names of the rules that take no arguments.

/// An extra rule that needs only its name. It reads and prints as in a `variant:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals hold every digit.
    X,
    /// The windows between the boxes hold every digit. It needs square boxes.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
}
