//! Code that a user of release 0.1 could have written, using every public item of the libraries.
//!
//! This is never edited to make a change pass: what breaks it would break that user's program. It
//! is only added to, at a release, which gets a folder beside this one for the items that it adds.
//!
//! The `_items` files are checked by the compiler. They give each type its traits, each field its
//! type and each function its signature. A function with `impl` in its signature is called from one
//! with the same bounds, so that a stricter bound fails. The `_meaning` files run the libraries,
//! and assert only what a release may not change.

#![allow(dead_code, reason = "most functions here have only to compile")]
#![allow(clippy::type_complexity, reason = "signatures are written out in full")]
#![allow(clippy::extra_unused_lifetimes, reason = "a lifetime is named to be used in signatures")]

mod auto_traits;
mod dlx_core_items;
mod dlx_core_meaning;
mod grizzly_items;
mod grizzly_meaning;
mod suds_items;
mod suds_meaning;
