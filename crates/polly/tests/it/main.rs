//! The library, against a naive packer and against published counts.

mod common;
mod counting;
mod errors;
mod naive;
mod pictures;
mod random;
mod reading;
mod reasons;
mod sets;
mod verifying;
