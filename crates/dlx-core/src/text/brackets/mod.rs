//! Reads matrices in brackets, as Python, numpy, JSON, C and MATLAB have them.

mod read;
mod tokens;
mod values;
mod wrapper;

pub(super) use read::{looks_like_one, read};
