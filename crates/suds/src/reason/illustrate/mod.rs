//! The picture of a deduction. It shows what the words say, and letters its sets as they do.

mod reasons;
mod sketch;

pub(super) use reasons::illustrate;
