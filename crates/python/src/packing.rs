//! The commands of `polly`.

use std::ops::ControlFlow;
use std::sync::Arc;

use commands::input::{Described, Input, Splitter};
use commands::packing::{self, Answers, Entry, Solution, Solve};
use commands::{Emit, Error, Outcome, Record, Request, Sink, Verifiable};
use polly::{Puzzle, Sheet};
use pyo3::prelude::*;

use crate::errors::{finished, raised_in, warnings};
use crate::job::{Limits, run, run_plainly};
use crate::listing::{Each, Listing};
use crate::options::{self, Drawn, drawn};
use crate::reply::Reply;
use crate::stream::Found;
use crate::text::Text;

/// A packing puzzle that has been read.
#[pyclass(frozen, from_py_object, module = "dlx_tools._native")]
#[derive(Clone)]
pub struct Packing {
    puzzle: Arc<Puzzle>,
    input: Arc<Input>,
}

#[pymethods]
impl Packing {
    #[new]
    fn new(py: Python<'_>, text: &Text) -> PyResult<Self> {
        run_plainly(py, || {
            let input = text.plain()?;
            let puzzle = packing::read(&input.text).map_err(|error| raised_in(input, error))?;
            Ok(Self { puzzle: Arc::new(puzzle), input: Arc::new(input.clone()) })
        })
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        warnings(&self.input, self.puzzle.warnings())
    }

    fn list(&self, limit: Option<u64>, has_every_image: bool) -> Listing {
        let this = self.clone();
        let request = Solve { limit, has_every_image, ..Solve::default() };
        Listing::new(move |job, each| {
            let sink = Sink::Records(&mut |solution: &Solution<'_>| this.hand_on(solution, each));
            Ok(this.finished(request.list(&this.puzzle, job, sink))?.remark())
        })
    }

    fn sample(&self, count: u64, seed: u64, has_every_image: bool) -> Listing {
        let this = self.clone();
        let request = Solve { limit: Some(count), has_every_image, ..Solve::default() };
        Listing::new(move |job, each| {
            let sink = Sink::Records(&mut |solution: &Solution<'_>| this.hand_on(solution, each));
            Ok(this.finished(request.sample(seed, &this.puzzle, job, sink))?.remark())
        })
    }

    /// In decimal digits.
    fn count(
        &self,
        py: Python<'_>,
        limit: Option<u64>,
        has_every_image: bool,
        limits: Limits,
    ) -> PyResult<String> {
        let request = Solve { limit, has_every_image, ..Solve::default() };
        run(py, limits, |job| {
            Ok(self.finished(request.count(&self.puzzle, job))?.solutions.to_string())
        })
    }

    /// The report, and a reply for each of its examples.
    fn check(&self, py: Python<'_>, limits: Limits) -> PyResult<(Reply, Vec<Reply>)> {
        run(py, limits, |job| {
            let checked = packing::Check::default().run(&self.puzzle, job);
            let checked = job.whole(checked.map_err(|error| self.raised(error))?)?;
            let mut figures = Vec::from_iter(checked.examples().map(|it| it.packing.figure()));
            figures.extend(checked.obstacle_figure());
            if figures.is_empty() {
                figures.push(self.puzzle.board_figure());
            }
            let report = Reply::of(&checked).with_picture(move |_| {
                let mut sheet = Sheet::default();
                for figure in &figures {
                    sheet.add(figure);
                }
                Ok(sheet.into_svg())
            });
            Ok((report, checked.examples().map(|example| self.reply(&example)).collect()))
        })
    }

    fn emit(&self, py: Python<'_>) -> PyResult<Reply> {
        run(py, Limits::default(), |job| {
            Ok(Reply::of(&Emit.run(&*self.puzzle, job).map_err(|error| self.raised(error))?))
        })
    }

    fn verify(&self, py: Python<'_>, answer: &Text) -> PyResult<Reply> {
        run_plainly(py, || {
            let verify = packing::Verify::new(Ok(Puzzle::clone(&self.puzzle)));
            Ok(Reply::of(&verify.test_only(&Described::<Answers>::split(&answer.input.text))))
        })
    }
}

impl Packing {
    fn raised(&self, error: Error) -> PyErr {
        raised_in(&self.input, error)
    }

    fn finished(&self, ended: Result<Outcome, Error>) -> PyResult<Outcome> {
        finished(ended.map_err(|error| self.raised(error))?)
    }

    fn hand_on(&self, solution: &Solution<'_>, each: Each<'_>) -> ControlFlow<()> {
        each(Found::Reply(self.reply(solution)))
    }

    fn reply(&self, solution: &Solution<'_>) -> Reply {
        let puzzle = Arc::clone(&self.puzzle);
        let packing = solution.packing.detached();
        Reply::of(solution).with_picture(move |_| Ok(packing.attach(&puzzle).figure().to_svg()))
    }
}

#[pyfunction]
pub fn draw_packings(
    py: Python<'_>,
    puzzles: Vec<Packing>,
    booklet: options::Booklet,
    limits: Limits,
) -> PyResult<Drawn> {
    let printing = booklet.printing()?;
    run(py, limits, |job| {
        let mut booklet = packing::Booklet::new(printing.clone());
        let mut remarks = Vec::new();
        for (it, number) in puzzles.iter().zip(1..) {
            let entry = Entry::new(&it.puzzle, &printing, job).map_err(|error| it.raised(error))?;
            let remark = entry.outcome().and_then(Record::remark);
            remarks.extend(remark.map(|remark| format!("puzzle {number} has {remark}")));
            booklet.add(entry);
        }
        drawn(booklet.into_document(), remarks)
    })
}
