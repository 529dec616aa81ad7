//! What a search tells its caller.

use crate::certificate::Certificate;
use crate::count::Count;

/// How a search went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The solutions found. This is all that there are only if `end` is [`End::Exhausted`].
    pub solutions: Count,
    /// The choices tried where there was more than one.
    pub nodes: u64,
    /// Why the search ended.
    pub end: End,
    /// For a [`shard`](crate::Search::shard), a fingerprint of how the whole search was split.
    /// Shards add up only if they have the same one.
    pub split: Option<u64>,
    /// The structure that the search made use of. A plain search has the default.
    pub structure: Structure,
    /// The proof that there is no solution, if the search has found one by weighing the columns.
    pub certificate: Option<Certificate>,
    /// For a search for the [`cheapest`](crate::Search::cheapest), what is known of the least cost.
    pub least_cost: Option<LeastCost>,
}

/// What is known of the cost of the cheapest solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeastCost {
    /// It has been proved that no solution costs less.
    pub bound: u128,
    /// The cost of the cheapest that has been found, if any has.
    pub found: Option<u128>,
}

/// What analysis has found in a problem.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Structure {
    /// Rows that are in no solution, because each clashes with every row of some required column.
    pub blocked_rows: usize,
    /// Required columns that have the same rows as another, once forced and blocked rows are gone.
    pub repeated_columns: usize,
    /// Columns that every solution covers as often as it may, though they are optional or have a range.
    pub filled_columns: usize,
    /// Sets of rows that do not affect each other. A search that did not take them apart has 0.
    pub components: usize,
    /// The most columns that a sweep has partly decided at once, if there is a narrow enough order.
    pub frontier: Option<usize>,
    /// The number of symmetries, the identity included, if that is known.
    pub symmetries: Option<Count>,
    /// The subproblems that were searched, each in place of all its images under symmetry.
    pub parts: usize,
    /// Whether the search went on to fill the columns in a fixed order.
    pub is_ordered: bool,
}

impl Structure {
    /// Takes in what was found in one more component, or at a later stage.
    pub(crate) fn absorb(&mut self, other: Self) {
        self.blocked_rows += other.blocked_rows;
        self.repeated_columns += other.repeated_columns;
        self.filled_columns += other.filled_columns;
        self.components = self.components.max(other.components);
        self.frontier = self.frontier.max(other.frontier);
        self.symmetries = self.symmetries.take().max(other.symmetries);
        self.parts += other.parts;
        self.is_ordered |= other.is_ordered;
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// There are no more solutions.
    Exhausted,
    /// It found as many solutions as were asked for. There may be more.
    Limit,
    /// Its time ran out.
    Timeout,
    /// The caller stopped it, by a flag or from a callback.
    Cancelled,
}

/// A move of the search, for [`Search::observe`](crate::Search::observe).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A row is taken to cover a column.
    #[non_exhaustive]
    Try {
        /// The column that was chosen.
        column: usize,
        /// How many rows it had left when it was chosen.
        size: usize,
        /// The row.
        row: usize,
        /// Whether there was no other way.
        forced: bool,
    },
    /// The latest row still standing is taken back.
    #[non_exhaustive]
    Undo {
        /// The row.
        row: usize,
    },
    /// The rows standing, with the picks, are a solution.
    #[non_exhaustive]
    Solution {
        /// In ascending order.
        rows: &'a [usize],
    },
    /// A column has too few rows left.
    #[non_exhaustive]
    DeadEnd {
        /// The column.
        column: usize,
    },
}

/// A search under way, for [`Search::monitor`](crate::Search::monitor).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The solutions found so far.
    pub solutions: Count,
    /// The choices tried so far.
    pub nodes: u64,
    /// A guess at how much of the search is done, from 0 to 1, once a search that is
    /// [`estimating`](crate::Search::estimating) has run for a while.
    pub fraction: Option<f64>,
    /// For a search for the [`cheapest`](crate::Search::cheapest), what is known of the least cost.
    pub least_cost: Option<LeastCost>,
}

impl Progress {
    pub(crate) fn new(solutions: Count, nodes: u64, fraction: Option<f64>) -> Self {
        Self { solutions, nodes, fraction, least_cost: None }
    }
}
