//! Where a setter would put each kind of rule.

/// The places that the generator tries for a rule. It keeps those where its full grid obeys the
/// rule, so nothing here says what a rule means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sampler {
    /// It is a variant, which has no place.
    WholeGrid,
    /// A variant that forbids what these rules allow, on every edge that has none of them.
    Unmarked(&'static [&'static str]),
    /// Connected regions in place of the boxes.
    Regions,
    /// Connected groups with their sums, which share out all the cells.
    Tiling,
    /// A connected group with its sum.
    Group,
    /// A line through so many cells.
    Path { shortest: usize, longest: usize },
    /// A line that starts with two cells side by side.
    Pill,
    /// Two neighbours.
    Edge,
    /// One cell.
    Cell,
    /// The four cells round a corner, with some of their digits.
    Corner,
    /// A connected group, and a shifted copy of it.
    Twins,
    /// Cells anywhere, as many of each digit as its value.
    Counted,
    /// A row or a column, seen from either end, with a number.
    Sides,
    /// The same, for a rule that is alike from both ends.
    LeftAndTop,
    /// A diagonal from edge to edge, with a number.
    Diagonals,
}
