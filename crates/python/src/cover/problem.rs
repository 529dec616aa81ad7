//! The commands of `dlx`.

use std::sync::Arc;

use commands::cover::{Check, Estimate, Scope, Solution, Solve, Syntax, verify_rows};
use commands::words::counted;
use commands::{Record, Request, Sink};
use dlx_core::{Document, Matrix};
use pyo3::prelude::*;

use super::build::Numbered;
use crate::errors::{finished, raised, raised_in, refused, timed_out, warnings};
use crate::job::{Limits, run, run_plainly};
use crate::listing::Listing;
use crate::options::choose;
use crate::reply::Reply;
use crate::stream::Found;
use crate::text::Text;

const SYNTAXES: [(&str, Syntax); 3] =
    [("auto", Syntax::Auto), ("dlx", Syntax::Knuth), ("table", Syntax::Table)];

/// It never changes, so a listing that is under way keeps the problem that it started with.
#[pyclass(frozen, module = "dlx_tools._native")]
pub struct Problem {
    document: Arc<Document<'static>>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

#[pymethods]
impl Problem {
    #[staticmethod]
    fn build(py: Python<'_>, numbered: Numbered) -> PyResult<Self> {
        run_plainly(py, || numbered.to_document().map(Self::of))
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: &Text, format: &str) -> PyResult<Self> {
        let syntax = choose("format", format, &SYNTAXES)?;
        run_plainly(py, || {
            let input = text.plain()?;
            let document = syntax.read(&input.text).map_err(|error| raised_in(input, error))?;
            let warnings = warnings(input, document.warnings());
            Ok(Self { warnings, ..Self::of(document.detached()) })
        })
    }

    /// A copy in which these rows, too, are in every solution, and those in none.
    fn restricted(&self, py: Python<'_>, picks: Vec<usize>, bans: Vec<usize>) -> PyResult<Self> {
        run_plainly(py, || {
            let mut document = Document::clone(&self.document);
            for row in bans {
                document.matrix_mut().remove_row(row).map_err(|error| self.refusal(error))?;
            }
            for row in picks {
                document.matrix_mut().pick_row(row).map_err(|error| self.refusal(error))?;
            }
            Ok(Self::of(document))
        })
    }

    #[getter]
    fn rows(&self) -> usize {
        self.matrix().rows()
    }

    /// The label of each column.
    fn labels(&self) -> Vec<String> {
        (0..self.matrix().columns()).map(|it| self.document.column_label(it).into_owned()).collect()
    }

    fn row(&self, row: usize) -> Vec<usize> {
        self.matrix().row(row).collect()
    }

    fn row_names(&self) -> Vec<Option<&str>> {
        (0..self.rows()).map(|row| self.document.row_name(row)).collect()
    }

    /// In Knuth's format, with the labels as names where that can hold them.
    fn to_text(&self, py: Python<'_>) -> PyResult<String> {
        let is_barred = |c: char| c.is_whitespace() || c.is_control() || c == ':' || c == '|';
        run_plainly(py, || {
            let mut matrix = self.matrix().clone();
            for (column, label) in self.labels().iter().enumerate() {
                let name = label.replace(is_barred, "_");
                // If two names come out the same, the second column keeps its number instead.
                matrix.name_column(column, &name).ok();
            }
            Ok(matrix.to_string())
        })
    }

    fn list(&self, limit: Option<u64>, up_to_symmetry: bool) -> Listing {
        let document = Arc::clone(&self.document);
        Listing::new(move |job, each| {
            let sink = Sink::Records(&mut |it: &Solution<'_>| each(Found::Rows(it.rows.to_vec())));
            Ok(finished(solve(limit, up_to_symmetry).list(&document, job, sink))?.remark())
        })
    }

    fn sample(&self, count: u64, seed: u64) -> Listing {
        let document = Arc::clone(&self.document);
        Listing::new(move |job, each| {
            let sink = Sink::Records(&mut |it: &Solution<'_>| each(Found::Rows(it.rows.to_vec())));
            Ok(finished(solve(Some(count), false).sample(seed, &document, job, sink))?.remark())
        })
    }

    fn cheapest(&self, limit: Option<u64>, up_to_symmetry: bool) -> Listing {
        let document = Arc::clone(&self.document);
        Listing::new(move |job, each| {
            let cheapest = solve(limit, up_to_symmetry).cheapest(&document, job);
            let mut replies = cheapest.solutions.iter().map(Reply::of);
            // The search is over, so nothing is left to stop.
            let _ = replies.try_for_each(|reply| each(Found::Reply(reply)));
            match cheapest.so_far {
                Some(so_far) => Err(timed_out(&so_far)),
                None => Ok(cheapest.outcome.remark()),
            }
        })
    }

    /// In decimal digits.
    fn count(
        &self,
        py: Python<'_>,
        limit: Option<u64>,
        up_to_symmetry: bool,
        limits: Limits,
    ) -> PyResult<String> {
        run(py, limits, |job| {
            let outcome = solve(limit, up_to_symmetry).count(&self.document, job);
            Ok(finished(outcome)?.solutions.to_string())
        })
    }

    fn check(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        run(py, limits, |job| {
            job.whole(Reply::of(&Check::default().run(&self.document, job).map_err(raised)?))
        })
    }

    fn estimate(
        &self,
        py: Python<'_>,
        probes: Option<u64>,
        seed: u64,
        limits: Limits,
    ) -> PyResult<Reply> {
        let request = Estimate { scope: Scope::default(), probes, seed };
        run(py, limits, |job| Ok(Reply::of(&request.run(&self.document, job).map_err(raised)?)))
    }

    fn verify(&self, py: Python<'_>, rows: Vec<usize>) -> PyResult<Reply> {
        run_plainly(py, || Ok(Reply::of(&verify_rows(&self.document, rows))))
    }
}

impl Problem {
    fn of(document: Document<'static>) -> Self {
        Self { document: Arc::new(document), warnings: Vec::new() }
    }

    fn matrix(&self) -> &Matrix {
        self.document.matrix()
    }

    /// The library numbers its columns, but Python knows them by their items.
    fn refusal(&self, error: dlx_core::Error) -> PyErr {
        match error {
            dlx_core::Error::Clash { row, earlier, column } => {
                let label = self.document.column_label(column);
                refused(format!("row {row} clashes with picked row {earlier} in column `{label}`"))
            }
            dlx_core::Error::NoSuchRow(row) => {
                let rows = counted(self.rows(), "row");
                refused(format!("there is no row {row}: the problem has {rows}, from 0"))
            }
            other => refused(other),
        }
    }
}

fn solve(limit: Option<u64>, up_to_symmetry: bool) -> Solve {
    Solve { scope: Scope { up_to_symmetry, ..Scope::default() }, limit, ..Solve::default() }
}
