//! The traits that a type has without saying so, and can lose through a private field.

use std::panic::{RefUnwindSafe, UnwindSafe};

pub trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}
