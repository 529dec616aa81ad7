//! Proofs that there is no solution, by giving the columns weights.
//!
//! The [`weigher`] looks for weights in two ways: by [`remainders`], and for an [`inequality`] by
//! linear programming, first among a few [`suspects`]. Nothing is believed until the [`ledger`] has added
//! it up in integers.

mod inequality;
mod ledger;
mod remainders;
mod rounding;
mod suspects;
mod weigher;

pub(crate) use weigher::{Verdict, Weigher};
