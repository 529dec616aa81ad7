//! dlx-core against a naive solver, through its public API.

mod common;
mod control;
mod costs;
mod counting;
mod editing;
mod engines;
mod groups;
mod multiplicities;
mod naive;
mod packings;
mod problems;
mod propagating;
mod proving;
mod random;
mod scale;
mod structure;
mod symmetric;
mod tables;
mod text;
mod verifying;
mod wide_columns;
