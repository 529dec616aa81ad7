//! Lists solutions a stretch at a time, and says how a search ended.

use std::ops::ControlFlow;

use commands::{Outcome, Record};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::wording::for_page;
use crate::worker::{self, Found, sent};

/// Which solutions to list. The search is never told of a limit, which could change their order.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Stretch {
    /// So many are passed over, since the page has them.
    skip: usize,
    /// So many are wanted after those.
    take: usize,
}

/// How a search ended.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// The number of solutions, in decimal digits, if it found them all.
    total: Option<String>,
    /// Such as why there is none. A picture in characters may follow, after a blank line.
    remark: Option<String>,
}

impl Stretch {
    /// Takes the records of a search, and sends the page what `describe` makes of those it wants.
    pub fn sender<R>(self, describe: impl Fn(&R) -> Found) -> impl FnMut(&R) -> ControlFlow<()> {
        let mut seen = 0;
        move |record| {
            if seen >= self.skip {
                worker::found(sent(&describe(record)));
            }
            seen += 1;
            let wants_more = seen < self.skip + self.take;
            if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }
    }
}

impl Ending {
    pub fn of(outcome: &Outcome) -> Self {
        let total = outcome.finished.then(|| outcome.solutions.to_string());
        Self { total, remark: outcome.remark().as_deref().map(for_page) }
    }

    /// That of a search that ran out of time, with what it had `so_far`.
    pub fn out_of_time(so_far: &str) -> Self {
        Self { total: None, remark: Some(format!("time ran out, with {so_far}")) }
    }
}
