//! Puts deductions into words: [`terms`] names things, and [`sentences`] argues with them.

mod sentences;
mod terms;

pub(super) use sentences::describe;
