//! The kinds of thing that a drawing in characters shows.

/// What a piece of a drawing shows, so that the caller can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Lines and space.
    Frame,
    /// A digit that the puzzle gives.
    Given,
    /// A digit that was worked out.
    Solved,
    /// A candidate that a step does not touch.
    Candidate,
    /// A candidate that a step argues from.
    Pattern,
    /// A candidate that a step rules out.
    Eliminated,
    /// A candidate that spoils a plain pattern, such as the fin of a fish.
    Extra,
    /// A candidate that a chain or a supposition makes true.
    On,
    /// A candidate that a chain or a supposition makes false.
    Off,
}
