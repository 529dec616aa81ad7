//! The commands of `dlx`, for any exact-cover problem.

mod check;
mod cost;
mod estimate;
mod merge;
mod naming;
mod read;
mod scope;
mod shard;
mod solution;
mod solve;
mod verify;

pub use check::{Check, Checked};
pub use cost::Cost;
pub use estimate::{Estimate, Estimated, Mean};
pub use merge::{Merge, Merged};
pub use read::Syntax;
pub use scope::{Scope, Shard};
pub use shard::{CountShard, ShardRecord};
pub use solution::{Format, Solution};
pub use solve::{Cheapest, Solve};
pub use verify::Verifier;
