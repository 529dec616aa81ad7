//! Exit codes.

/// How a run went. Of several, the highest stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Status {
    #[default]
    Solved = 0,
    NoSolution = 1,
    /// Bad usage, bad input or failed output.
    Failed = 2,
    TimedOut = 3,
    Interrupted = 130,
}
