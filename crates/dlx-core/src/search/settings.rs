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
    pub fn count(limit: Option<u64>) -> Self {
        Self::Count { limit: limit.unwrap_or(u64::MAX) }
    }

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

/// A way of using structure, for [`Search::insist_on`](crate::Search::insist_on).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// A sweep over the frontier.
    Sweep,
    /// Components, and then one branch of each orbit.
    Orbits,
    /// Weights for the columns.
    Weighing,
    /// For the cheapest, branch and bound with no listing beside it.
    Bounding,
    /// A fixed order of the columns.
    Ordering,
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
    /// Whether it may look for structure.
    pub analyses: bool,
    /// What it must use, however small the problem.
    pub insists_on: Option<Technique>,
    pub up_to_symmetry: bool,
    /// Whether its question allows it to start afresh in a fixed order of the columns.
    pub may_order: bool,
}

impl Settings {
    /// The memory in which shards analyse. It is fixed, since they must all come to the same parts.
    pub const SHARD_SURVEY_BYTES: usize = 64 << 20;

    /// Whether a search that is not a shard looks for structure. A named engine runs alone.
    pub fn analyses_whole_search(&self) -> bool {
        self.analyses && self.engine == Engine::Auto
    }

    /// Those of a survey, whose course must be the same for any engine and any number of threads.
    pub fn for_survey(self, memory: usize) -> Self {
        Self { engine: Engine::Auto, threads: 1, limit: None, memory, may_order: false, ..self }
    }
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
            analyses: true,
            insists_on: None,
            up_to_symmetry: false,
            may_order: false,
        }
    }
}
