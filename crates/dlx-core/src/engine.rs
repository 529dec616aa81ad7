//! What a caller may choose about how a search is run.

use fearless_simd::Level;

/// The method of a search. Every engine finds the same set of solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Chooses among the others as it goes, from the matrix and the work done so far.
    #[default]
    Auto,
    /// Knuth's dancing links. It needs memory in proportion to the matrix's 1s.
    Links,
    /// Bitsets and vector instructions. Nodes that are too large for it are left to `Links`.
    Bits,
    /// Clause learning, on one thread: for finding a solution, or proving it the only one, where
    /// backtracking drowns. It lists many solutions slowly, and its memory grows with them.
    Learn,
}

/// The vector instructions that a search may use. They change its speed, and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// The best that the processor has.
    #[default]
    Best,
    /// At most AVX2.
    Avx2,
    /// Only what every processor of the build's target has.
    Portable,
}

impl InstructionSet {
    /// The best that both this choice and the processor allow.
    #[doc(hidden)]
    pub fn level(self) -> Level {
        match self {
            Self::Best => Level::new(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
            _ => Level::baseline(),
        }
    }
}
