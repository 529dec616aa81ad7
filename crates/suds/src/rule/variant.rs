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
    /// The long diagonal from the bottom left holds every digit.
    RisingDiagonal,
    /// The long diagonal from the top left holds every digit.
    FallingDiagonal,
    /// Cells at the same place in their boxes differ.
    Disjoint,
    /// Only rows and columns hold every digit.
    NoBoxes,
    /// Neighbours do not differ by 1, unless a dot joins them.
    NonConsecutive,
    /// Neighbours that no dot joins are in none of the ratios that the black dots have.
    AllRatios,
    /// Neighbours that no X or V joins add up to neither 10 nor 5.
    AllXv,
}
