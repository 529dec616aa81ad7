//! Backtracking on several threads, with the output of one.
//!
//! The work that is left is a [`queue`] of tasks in the tree's order. A [`worker`] checks in after
//! each slice of work, and splits its task if another worker is idle. Solutions wait in their task
//! until the calling thread, the [`reader`], gets to them; it reads only from the first task. A
//! task whose buffer is full is put aside, so memory is bounded, and a worker comes back to it once
//! it is first and has room. They all rest if the reader stays away.

mod batch;
mod pool;
mod queue;
mod reader;
mod worker;

pub(super) use pool::Pool;
