//! The commands of `dlx`, for any exact-cover problem.

mod cheapest;
mod check;
mod cost;
mod estimate;
mod merge;
mod naming;
mod proof;
mod read;
mod reason;
mod scope;
mod shard;
mod solution;
mod solve;
mod verify;

pub use cheapest::Cheapest;
pub use check::{Check, Checked};
pub use cost::Cost;
pub use estimate::{Estimate, Estimated, Mean};
pub use merge::{Merge, Merged};
pub use read::Syntax;
pub use scope::{Scope, Shard};
pub use shard::{CountShard, ShardRecord};
pub use solution::{Format, Solution};
pub use solve::Solve;
pub use verify::{Verifier, verify_rows};
