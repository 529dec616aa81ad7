//! Lists and counts solutions, and finds the cheapest or random ones.

use dlx_core::{Certificate, Document, Priced, Search};

use super::cheapest::{Cheapest, standing};
use super::cost::Cost;
use super::reason::{DeadColumn, Reason};
use super::scope::Scope;
use super::solution::{Format, Solution};
use crate::host::{Host, Progress};
use crate::outcome::Outcome;
use crate::search::Sink;

/// A problem with no more 1s is weighed in a few milliseconds, so that is done just to say why it has no
/// solution.
const MOST_ONES_TO_WEIGH: usize = 2000;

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
        self.explain(outcome, document, host)
    }

    /// Counts them, which is much faster.
    pub fn count(&self, document: &Document<'_>, host: &impl Host) -> Outcome {
        let report = self.search(document, host).count();
        self.explain(report.into(), document, host)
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
        self.explain(report.into(), document, host)
    }

    /// The [`limit`](Self::limit) cheapest solutions, with their costs. With no limit, that is all.
    pub fn cheapest<'d>(&self, document: &'d Document<'d>, host: &impl Host) -> Cheapest<'d> {
        let search = self.search(document, host).monitor(|progress| {
            let least_cost = progress.least_cost.unwrap_or_default();
            host.tick(|| Progress { fraction: None, so_far: standing(least_cost, document) })
        });
        let (best, report) = search.cheapest();
        let least_cost = report.least_cost.unwrap_or_default();
        let outcome = self.explain(report.into(), document, host);
        let is_stopped = !outcome.finished;
        let unpriced = Solution::maker(document, self.format);
        let record = |priced: &Priced| {
            let mut solution = unpriced(&priced.rows);
            solution.cost = Some(Cost::new(priced.cost, document));
            solution.bound = is_stopped.then(|| Cost::new(least_cost.bound, document));
            solution
        };
        let so_far = is_stopped.then(|| standing(least_cost, document));
        Cheapest { solutions: best.iter().map(record).collect(), so_far, outcome }
    }

    fn search<'a>(&self, document: &'a Document<'_>, host: &'a impl Host) -> Search<'a> {
        self.scope.search(document.matrix(), self.limit, host)
    }

    fn explain(&self, outcome: Outcome, document: &Document<'_>, host: &impl Host) -> Outcome {
        let mut outcome = outcome.naming_plain_search();
        if self.scope.shard.is_some() {
            return outcome.of_part();
        }
        let found = outcome.certificate.take();
        outcome.explained(|| Some(self.why_none(document, found, host)?.in_brief(document)))
    }

    /// The search may already have `found` a certificate.
    fn why_none(
        &self,
        document: &Document<'_>,
        found: Option<Certificate>,
        host: &impl Host,
    ) -> Option<Reason> {
        if let Some(dead) = DeadColumn::find(document) {
            return Some(dead.reason(document));
        }
        let matrix = document.matrix();
        let mut ones = (0..matrix.rows()).flat_map(|row| matrix.row(row));
        let is_small = ones.nth(MOST_ONES_TO_WEIGH).is_none();
        let certificate = match found {
            None if is_small => self.search(document, host).certificate().ok()?,
            found => found,
        };
        let Some(certificate) = certificate else { return Some(Reason::unknown()) };
        Some(Reason::of_weights(&certificate, matrix.confirm(&certificate).ok()?))
    }
}
