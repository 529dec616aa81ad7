//! Lists and counts solutions, and finds the cheapest or random ones.

use std::ops::ControlFlow;

use dlx_core::{Document, Event, Priced, Search};

use super::cost::Cost;
use super::naming::{self, RowNames};
use super::scope::Scope;
use super::solution::{Format, Solution};
use crate::host::Host;
use crate::outcome::Outcome;
use crate::search::Sink;

/// Asks for a problem's solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solve {
    /// Which part to search.
    pub scope: Scope,
    /// The most solutions to look for.
    pub limit: Option<u64>,
    /// How they are written, which the problem is to pass [`Format::check`] for.
    pub format: Format,
}

/// The answer of [`Solve::cheapest`].
pub struct Cheapest<'d> {
    /// Cheapest first. There are none unless the search finished.
    pub solutions: Vec<Solution<'d>>,
    /// If it did not, a remark on the best that it had found.
    pub so_far: Option<String>,
    /// How it ended.
    pub outcome: Outcome,
}

impl Solve {
    /// Hands `sink` each solution.
    pub fn list<'d>(
        &self,
        document: &'d Document<'d>,
        host: &impl Host,
        sink: Sink<'_, Solution<'d>>,
    ) -> Outcome {
        let search = self.search(document, host);
        let outcome = sink.take_all(search, Solution::maker(document, self.format));
        self.explain(outcome, document)
    }

    /// Counts them, which is much faster.
    pub fn count(&self, document: &Document<'_>, host: &impl Host) -> Outcome {
        let report = self.search(document, host).count();
        self.explain(report.into(), document)
    }

    /// Hands `sink` solutions that are drawn uniformly, with replacement.
    pub fn sample<'d>(
        &self,
        seed: u64,
        document: &'d Document<'d>,
        host: &impl Host,
        mut sink: Sink<'_, Solution<'d>>,
    ) -> Outcome {
        let search = self.search(document, host);
        let record = Solution::maker(document, self.format);
        let report = search.sample(seed, |rows| sink.take(&record(rows)));
        self.explain(report.into(), document)
    }

    /// The [`limit`](Self::limit) cheapest solutions, with their costs. With no limit, that is all.
    pub fn cheapest<'d>(&self, document: &'d Document<'d>, host: &impl Host) -> Cheapest<'d> {
        let (best, report) = self.search(document, host).cheapest();
        let outcome = self.explain(report.into(), document);
        if !outcome.finished {
            let so_far = best.first().map(|Priced { cost, rows, .. }| {
                let cost = Cost::new(*cost, document);
                let rows = RowNames::new(document).mentions(rows).join(", ");
                format!("the cheapest so far costs {cost}: rows [{rows}]")
            });
            return Cheapest { solutions: Vec::new(), so_far, outcome };
        }
        let unpriced = Solution::maker(document, self.format);
        let record = |priced: &Priced| {
            let mut solution = unpriced(&priced.rows);
            solution.cost = Some(Cost::new(priced.cost, document));
            solution
        };
        Cheapest { solutions: best.iter().map(record).collect(), so_far: None, outcome }
    }

    fn search<'a>(&self, document: &'a Document<'_>, host: &'a impl Host) -> Search<'a> {
        self.scope.search(document.matrix(), self.limit, host)
    }

    fn explain(&self, outcome: Outcome, document: &Document<'_>) -> Outcome {
        let outcome = outcome.naming_plain_search();
        match self.scope.shard {
            Some(_) => outcome.of_part(),
            None => outcome.explained(|| why_none(document)),
        }
    }
}

/// Names the column that fails, if one does before any guess is made.
pub(super) fn why_none(document: &Document<'_>) -> Option<String> {
    let mut any_forced = false;
    let mut dead_column = None;
    document.matrix().search().observe(|event| match event {
        Event::Try { forced: true, .. } => {
            any_forced = true;
            ControlFlow::Continue(())
        }
        Event::DeadEnd { column, .. } => {
            dead_column = Some(column);
            ControlFlow::Break(())
        }
        _ => ControlFlow::Break(()),
    });
    let column = naming::column(document, dead_column?);
    Some(if any_forced {
        format!("the rows that are forced leave too few to cover {column}")
    } else {
        format!("too few rows cover {column}")
    })
}
