//! What the tools do, apart from flags, files, signals and terminals.

pub mod input;
