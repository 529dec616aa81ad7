//! Counting that remembers: a subproblem that comes up again is not searched again.
//!
//! On tilings this turns exponential work into polynomial; on many other problems nothing ever
//! comes up twice. So each bucket of nodes has an account, which pays for its look-ups and is
//! credited with the work that its hits save. A bucket in the red is left alone, but for a trickle
//! of trials.

mod key;
mod recorder;
mod table;

pub(super) use key::{KeyKind, push_ordered_key};
pub(super) use recorder::{Memory, Recorder, Totals};
pub(super) use table::Table;
