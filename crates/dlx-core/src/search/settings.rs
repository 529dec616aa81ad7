//! What the caller asks for, and the options that the course of a search depends on.

use crate::engine::{Engine, InstructionSet};

/// The bytes that a count may use for remembering subproblems, unless the caller says otherwise.
const DEFAULT_MEMORY: usize = 1 << 30;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// Each solution is reported.
    List,
    /// Solutions are counted, not reported. There is no use in counting more than `limit`.
    Count { limit: u64 },
}

impl Question {
    /// How many solutions a walker may pass over before it reports.
    pub fn quota(self) -> u64 {
        match self {
            Self::List => 0,
            Self::Count { limit } => limit,
        }
    }
}

/// Part `index`, from 0, of `count`.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    pub index: u32,
    pub count: u32,
}

/// The options of a search, other than those that only watch it or cut it short.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub engine: Engine,
    pub instruction_set: InstructionSet,
    /// The most threads, or 0 for one for each core.
    pub threads: usize,
    /// The most solutions.
    pub limit: Option<u64>,
    /// The most bytes for remembering subproblems.
    pub memory: usize,
    pub shard: Option<Shard>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            engine: Engine::default(),
            instruction_set: InstructionSet::default(),
            threads: 1,
            limit: None,
            memory: DEFAULT_MEMORY,
            shard: None,
        }
    }
}
