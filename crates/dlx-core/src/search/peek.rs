//! A short search for the first few solutions, made before work that would be wasted without them.
//!
//! Its settings are fixed, so every shard sees the same.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::method::Method;
use super::run::Run;
use super::settings::{Question, Settings};
use super::sink::{Adviser, Others, Pulse};
use crate::fuel::Fuel;
use crate::report::End;
use crate::tree::{Root, Route};

/// About a twentieth of a second. Most problems show their first solutions in a hundredth of that.
const MOST_FUEL: Fuel = 50_000_000;

pub(super) enum Peek {
    /// There are at least as many solutions as were wanted.
    Enough,
    /// There are fewer, and these are all of them.
    Only(Vec<Vec<usize>>),
    Undecided,
}

/// Looks for so many solutions of `root`. It leaves the `run` with no pieces.
pub(super) fn peek(run: &mut Run<'_>, root: &Arc<Root>, wanted: u64) -> ControlFlow<End, Peek> {
    let Settings { instruction_set, analyses, .. } = run.settings;
    let fixed = Settings { instruction_set, analyses, limit: Some(wanted), ..Settings::default() };
    let settings = std::mem::replace(&mut run.settings, fixed);
    let counts_solutions = std::mem::replace(&mut run.earlier.counts_solutions, false);

    let mut budget = Budget { is_spent: false };
    run.start_on(vec![Route::whole(root)], Question::List);
    let (solutions, report) = run.collect_with(&mut budget);

    run.start_on(Vec::new(), Question::List);
    run.settings = settings;
    run.earlier.counts_solutions = counts_solutions;
    run.earlier.nodes = report.nodes;
    match report.end {
        End::Limit => ControlFlow::Continue(Peek::Enough),
        End::Exhausted => ControlFlow::Continue(Peek::Only(solutions)),
        _ if budget.is_spent => ControlFlow::Continue(Peek::Undecided),
        end => ControlFlow::Break(end),
    }
}

/// Stops a run once its methods have had [`MOST_FUEL`] between them.
struct Budget {
    is_spent: bool,
}

impl Adviser for Budget {
    fn advise(
        &mut self,
        lead: &dyn Method,
        others: Others<'_>,
        _pulse: &mut Pulse<'_>,
    ) -> ControlFlow<End> {
        self.is_spent = lead.usage().fuel + others.challengers.fuel > MOST_FUEL;
        if self.is_spent { ControlFlow::Break(End::Cancelled) } else { ControlFlow::Continue(()) }
    }
}
