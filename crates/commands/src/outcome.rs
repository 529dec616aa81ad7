//! How a search for solutions ended.

use dlx_core::{Certificate, Count, End, Report};
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::method;
use crate::page::Page;
use crate::record::{Record, Status};

/// How a search for solutions ended. As a record it is their number, which means little unless the
/// search `finished`.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The solutions found.
    pub solutions: Count,
    /// The choices tried, unless the answer needed no search of a matrix.
    pub nodes: Option<u64>,
    /// What the search made use of, in words, if that is worth telling.
    pub method: Option<String>,
    /// Whether it found every solution, or as many as were asked for.
    pub finished: bool,
    /// The weights that ended the search, if any did.
    pub(crate) certificate: Option<Certificate>,
    /// Why there is no solution, if that can be said.
    why_none: Option<String>,
    /// What to say if there is more than one.
    on_several: Option<String>,
    /// Whether only a part of the problem was searched: a shard, or as much as a limit asked for.
    /// Finding nothing there does not show that there is no solution.
    is_partial: bool,
}

impl Outcome {
    /// A count that needed no search of a matrix.
    pub(crate) fn known(solutions: impl Into<Count>) -> Self {
        let solutions = solutions.into();
        Self {
            solutions,
            nodes: None,
            method: None,
            finished: true,
            certificate: None,
            why_none: None,
            on_several: None,
            is_partial: false,
        }
    }

    /// The end of a search that visited so many nodes.
    pub(crate) fn searched(solutions: impl Into<Count>, nodes: u64, finished: bool) -> Self {
        Self { nodes: Some(nodes), finished, ..Self::known(solutions) }
    }

    /// There is no solution, for this reason.
    pub(crate) fn refuted(why: impl ToString) -> Self {
        Self { why_none: Some(why.to_string()), ..Self::known(0) }
    }

    /// Asks `why` if there turned out to be no solution.
    pub(crate) fn explained(mut self, why: impl FnOnce() -> Option<String>) -> Self {
        if self.status() == Status::NoSolution {
            self.why_none = why();
        }
        self
    }

    /// Has `remark` made if there turned out to be more than one solution.
    pub(crate) fn if_several(self, remark: Option<String>) -> Self {
        let has_several = self.solutions != 0 && self.solutions != 1;
        Self { on_several: remark.filter(|_| has_several), ..self }
    }

    /// Has its method told even if it made use of no structure.
    pub(crate) fn naming_plain_search(mut self) -> Self {
        self.method.get_or_insert_with(|| "searched the matrix as it is".to_owned());
        self
    }

    /// Says that only a part of the problem was searched.
    pub(crate) fn of_part(self) -> Self {
        Self { is_partial: true, ..self }
    }
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        let finished = matches!(report.end, End::Exhausted | End::Limit);
        Self {
            method: method::describe(&report),
            certificate: report.certificate,
            is_partial: report.end == End::Limit,
            ..Self::searched(report.solutions, report.nodes, finished)
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BareCount(self.solutions.clone()).serialize(serializer)
    }
}

/// A count that serializes as a bare number, of any size.
#[derive(Clone, Debug)]
pub(crate) struct BareCount(pub Count);

impl Serialize for BareCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(count) = self.0.to_u64() {
            return serializer.serialize_u64(count);
        }
        let digits = RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?;
        digits.serialize(serializer)
    }
}

impl Record for Outcome {
    fn write_text(&self, page: &mut Page<'_>) {
        page.display(format_args!("{}\n", self.solutions));
    }

    fn is_block(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        let has_none = self.finished && !self.is_partial && self.solutions == 0;
        if has_none { Status::NoSolution } else { Status::Solved }
    }

    fn remark(&self) -> Option<String> {
        if self.status() == Status::NoSolution {
            return Some(no_solution(self.why_none.as_deref()));
        }
        self.on_several.clone()
    }
}

/// The remark on a puzzle that has no solution.
pub(crate) fn no_solution(why: Option<&str>) -> String {
    match why {
        Some(why) => format!("no solution: {why}"),
        None => "no solution".to_owned(),
    }
}
