//! What every way to let through one solution of each class has in common.

use std::ops::ControlFlow;

use crate::fuel::Tick;
use crate::report::End;
use crate::tree::Root;

pub(crate) trait Sift {
    /// Whether every solution below `root` is the only one of its class that the search will meet.
    fn passes_all(&self, root: &Root) -> bool;

    /// Whether a solution, which was found below the root at `place`, stands for its class.
    fn passes(
        &mut self,
        place: usize,
        rows: &[usize],
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, bool>;
}
