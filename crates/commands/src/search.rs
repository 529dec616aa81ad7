//! Searches a matrix for a host, and hands on the solutions as records.

use std::ops::ControlFlow;

use dlx_core::{Count, Matrix, Search};

use crate::host::{Host, Progress};
use crate::outcome::Outcome;
use crate::words::counted;

/// Where the solutions of a listing go, in order. It may break, to end the search.
pub enum Sink<'s, R> {
    /// Takes each record on the request's own thread.
    Records(&'s mut dyn FnMut(&R) -> ControlFlow<()>),
    /// Takes only text, which every thread of the search helps to make.
    Text {
        /// Appends a record's text to a buffer, on any thread and perhaps ahead of need.
        render: &'s (dyn Fn(&R, &mut Vec<u8>) + Sync),
        /// Takes each text on the request's own thread.
        write: &'s mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    },
}

impl<R> Sink<'_, R> {
    /// Hands on a record that was found without a search.
    pub(crate) fn take(&mut self, record: &R) -> ControlFlow<()> {
        match self {
            Self::Records(take) => take(record),
            Self::Text { render, write } => {
                let mut text = Vec::new();
                render(record, &mut text);
                write(&text)
            }
        }
    }

    /// Hands on the record for each solution of `search`, which `decode` makes from its rows.
    pub(crate) fn take_all(
        self,
        search: Search<'_>,
        decode: impl Fn(&[usize]) -> R + Sync,
    ) -> Outcome {
        let report = match self {
            Self::Records(take) => search.for_each(|rows| take(&decode(rows))),
            Self::Text { render, write } => {
                search.render_each(|rows, text| render(&decode(rows), text), write)
            }
        };
        report.into()
    }
}

/// A search for up to `limit` solutions, which the host can watch and stop.
pub(crate) fn search<'a>(
    matrix: &'a Matrix,
    limit: Option<u64>,
    host: &'a impl Host,
) -> Search<'a> {
    let settings = host.settings();
    let search = matrix
        .search()
        .engine(settings.engine)
        .instruction_set(settings.instruction_set)
        .threads(settings.threads)
        .estimating(host.shows_progress())
        .monitor(|progress| tick(host, progress.fraction, &progress.solutions));
    match limit {
        Some(limit) => search.limit(limit),
        None => search,
    }
}

/// Tells the host of the solutions so far.
pub(crate) fn tick(host: &impl Host, fraction: Option<f64>, solutions: &Count) -> ControlFlow<()> {
    host.tick(|| Progress { fraction, so_far: counted(solutions, "solution") })
}
