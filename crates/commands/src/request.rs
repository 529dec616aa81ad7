//! The shape of most commands: one puzzle in, one record out.

use crate::error::Error;
use crate::host::Host;
use crate::record::Record;

/// A command that answers a puzzle of type `P` with one record. Those that yield many, such as
/// listing and generating, hand them to a callback instead.
pub trait Request<P> {
    /// The answer, which may borrow from the puzzle.
    type Record<'p>: Record
    where
        P: 'p;

    /// Works out the answer.
    fn run<'p>(&self, puzzle: &'p P, host: &impl Host) -> Result<Self::Record<'p>, Error>;
}
