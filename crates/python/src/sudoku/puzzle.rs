//! The commands for one sudoku.

use std::sync::Arc;

use commands::input::{Described, Splitter};
use commands::sudoku::{
    self, Explain, Format, Illustrated, Nested, Prepared, Solution, Solve, Walkthrough,
};
use commands::{Emit, Error, Host, Record, Request, Sink, Verifiable};
use pyo3::prelude::*;
use suds::{Attempt, Puzzle, Reach, ReadError, Reader};

use super::picture::picture;
use super::read::{Rules, unread, warnings};
use crate::errors::{finished, raised, refused_at_line};
use crate::job::{Job, Limits, run, run_plainly};
use crate::listing::Listing;
use crate::options::{self, Drawn, drawn};
use crate::reply::Reply;
use crate::stream::Found;
use crate::text::Text;

/// A sudoku that has been read.
#[pyclass(frozen, from_py_object, module = "dlx_tools._native")]
#[derive(Clone)]
pub struct Sudoku {
    puzzle: Arc<Puzzle>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

#[pymethods]
impl Sudoku {
    #[new]
    fn new(py: Python<'_>, text: &Text, rules: Rules) -> PyResult<Self> {
        run_plainly(py, || {
            let input = text.plain()?;
            let read = rules.reading()?.one(&input.text);
            Self::of(&input.name, read)
        })
    }

    /// Those of a text that may hold several.
    #[staticmethod]
    fn all(py: Python<'_>, text: &Text, rules: Rules) -> PyResult<Vec<Self>> {
        run_plainly(py, || {
            let input = text.plain()?;
            let records = rules.reading()?.reader().read(&input.text);
            records.into_iter().map(|record| Self::of(&input.name, record.puzzle)).collect()
        })
    }

    fn list(&self, limit: Option<u64>) -> Listing {
        let puzzle = Arc::clone(&self.puzzle);
        Listing::new(move |job, each| {
            let sink = Sink::Records(&mut |record: &Solution<'_>| {
                let puzzle = Arc::clone(&puzzle);
                let grid = record.grid.clone();
                let draw = move |_: &Job<'_>| Ok(picture(&puzzle, &grid));
                each(Found::Reply(Reply::of(record).with_picture(draw)))
            });
            let request = Solve { limit, format: Format::Line, line: None };
            let prepared = Prepared::one(&puzzle, job.settings());
            Ok(finished(request.list(&puzzle, prepared, job, sink))?.remark())
        })
    }

    /// In decimal digits.
    fn count(&self, py: Python<'_>, limit: Option<u64>, limits: Limits) -> PyResult<String> {
        let request = Solve { limit, ..Solve::default() };
        run(py, limits, |job| {
            let prepared = Prepared::one(&self.puzzle, job.settings());
            Ok(finished(request.count(&self.puzzle, prepared, job))?.solutions.to_string())
        })
    }

    fn explain(&self, py: Python<'_>, unfolds: bool, limits: Limits) -> PyResult<Reply> {
        let nested = if unfolds { Nested::Unfolded } else { Nested::Folded };
        let request = Explain { nested, ..Explain::default() };
        let puzzle = Arc::clone(&self.puzzle);
        run(py, limits, |job| {
            let reply = Reply::of(&request.run(&puzzle, job).map_err(raised)?);
            // The record borrows its puzzle, so it is worked out again for the picture.
            Ok(reply.with_picture(move |job| page("Step by step", request.run(&puzzle, job))))
        })
    }

    fn hint(
        &self,
        py: Python<'_>,
        progress: Option<&Text>,
        is_one_step: bool,
        limits: Limits,
    ) -> PyResult<Reply> {
        let request = sudoku::Hint { reach: if is_one_step { Reach::Step } else { Reach::Digit } };
        let puzzle = Arc::clone(&self.puzzle);
        run(py, limits, |job| {
            let attempt = progress.map(|text| self.attempt(text)).transpose()?.flatten();
            let reply = Reply::of(&hint(request, &puzzle, attempt.as_ref(), job).map_err(raised)?);
            Ok(reply.with_picture(move |job| {
                page("Hint", hint(request, &puzzle, attempt.as_ref(), job))
            }))
        })
    }

    fn check(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        self.reply(py, &sudoku::Check, limits)
    }

    fn link(
        &self,
        py: Python<'_>,
        title: Option<String>,
        solution: bool,
        limits: Limits,
    ) -> PyResult<Reply> {
        self.reply(py, &sudoku::Link { title, solution }, limits)
    }

    fn rate(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        self.reply(py, &sudoku::Rate, limits)
    }

    fn emit(&self, py: Python<'_>) -> PyResult<Reply> {
        self.reply(py, &Emit, Limits::default())
    }

    fn verify(&self, py: Python<'_>, answer: &Text) -> PyResult<Reply> {
        run_plainly(py, || {
            let verify = sudoku::Verify(suds::Record::new(1, Ok(Puzzle::clone(&self.puzzle))));
            Ok(Reply::of(&verify.test_only(&answers(answer))))
        })
    }
}

impl Sudoku {
    /// Messages call its text `name`.
    fn of(name: &str, read: Result<Puzzle, ReadError>) -> PyResult<Self> {
        let puzzle = read.map_err(|error| unread(name, &error))?;
        Ok(Self { warnings: warnings(name, &puzzle), puzzle: Arc::new(puzzle) })
    }

    fn reply(
        &self,
        py: Python<'_>,
        request: &(impl Request<Puzzle> + Sync),
        limits: Limits,
    ) -> PyResult<Reply> {
        run(py, limits, |job| Ok(Reply::of(&request.run(&self.puzzle, job).map_err(raised)?)))
    }

    /// The player's grid, unless `text` says that there is none.
    fn attempt(&self, text: &Text) -> PyResult<Option<Attempt>> {
        let name = &text.plain()?.name;
        let records = answers(text);
        let attempts = records
            .iter()
            .filter_map(suds::Record::answer)
            .map(|answer| Attempt::new(&self.puzzle, answer).map_err(|error| unread(name, &error)));
        let mut attempts: Vec<Attempt> = attempts.collect::<PyResult<_>>()?;
        if let Some(second) = records.get(1) {
            let reason = "a second answer starts here, but one was expected";
            return Err(refused_at_line(name, second.line, reason));
        }
        Ok(attempts.pop())
    }
}

fn answers(text: &Text) -> Vec<suds::Record> {
    if text.input.text.trim().is_empty() {
        return Vec::new();
    }
    Described::new(Reader::new().streaming().of_answers()).items_of(&text.input.text)
}

fn hint<'p>(
    request: sudoku::Hint,
    puzzle: &'p Puzzle,
    attempt: Option<&Attempt>,
    job: &Job<'_>,
) -> Result<sudoku::Hinted<'p>, Error> {
    match attempt {
        Some(attempt) => request.run_on(puzzle, attempt, job),
        None => request.run(puzzle, job),
    }
}

fn page(title: &'static str, record: Result<impl Illustrated, Error>) -> Result<String, Error> {
    let mut page = Walkthrough::new(title);
    page.add(title, &record?);
    Ok(page.into_document().unwrap_or_default())
}

#[pyfunction]
pub fn draw_sudokus(
    py: Python<'_>,
    sudokus: Vec<Sudoku>,
    booklet: options::Booklet,
    limits: Limits,
) -> PyResult<Drawn> {
    let mut booklet = sudoku::Booklet::new(booklet.printing()?);
    run(py, limits, move |job| {
        let mut remarks = Vec::new();
        for Sudoku { puzzle, .. } in sudokus {
            let grade = sudoku::grade(&puzzle, job).map_err(raised)?;
            let number = booklet.add(&puzzle, &grade);
            remarks.extend(grade.remark(number));
        }
        drawn(booklet.into_document(), remarks)
    })
}
