//! The commands of `grizzly`.

use std::sync::Arc;

use commands::grid::{
    self, Answers, Entries, Entry, Illustrated, PlayersAnswer, Prepared, ProgressFile, Rows,
    Section,
};
use commands::input::{Described, Input, Splitter};
use commands::{Emit, Error, Record, Request, Sink, Verifiable};
use grizzly::{Pages, Puzzle};
use pyo3::prelude::*;

use crate::errors::{finished, raised, raised_in, refused_at_line, warnings};
use crate::job::{Job, Limits, run, run_plainly};
use crate::listing::Listing;
use crate::options::{self, Drawn, drawn};
use crate::reply::Reply;
use crate::stream::Found;
use crate::text::Text;

/// A logic grid that has been read.
#[pyclass(frozen, from_py_object, module = "dlx_tools._native")]
#[derive(Clone)]
pub struct Grid {
    puzzle: Arc<Puzzle>,
    input: Arc<Input>,
}

#[pymethods]
impl Grid {
    #[new]
    fn new(py: Python<'_>, text: &Text) -> PyResult<Self> {
        run_plainly(py, || Self::read(text, Entry::read))
    }

    /// Those of a text that may hold several.
    #[staticmethod]
    fn all(py: Python<'_>, text: &Text) -> PyResult<Vec<Self>> {
        run_plainly(py, || {
            let entries = Entries::split(&text.plain()?.text);
            entries.iter().map(|entry| Self::of(&text.input.name, entry, entry.read())).collect()
        })
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        warnings(&self.input, self.puzzle.warnings())
    }

    fn list(&self, limit: Option<u64>) -> Listing {
        let this = self.clone();
        Listing::new(move |job, each| {
            let request = grid::Solve { limit, ..grid::Solve::default() };
            let sink = Sink::Records(&mut |record: &grid::Solution<'_>| {
                let puzzle = Arc::clone(&this.puzzle);
                let solution = record.solution.clone();
                let draw = move |_: &Job<'_>| Ok(picture(&puzzle, Some(&solution)));
                each(Found::Reply(Reply::of(record).with_picture(draw)))
            });
            let outcome = request.list(&this.puzzle, Prepared::default(), job, sink);
            Ok(finished(outcome.map_err(|error| this.raised(error))?)?.remark())
        })
    }

    /// In decimal digits.
    fn count(&self, py: Python<'_>, limit: Option<u64>, limits: Limits) -> PyResult<String> {
        let request = grid::Solve { limit, ..grid::Solve::default() };
        run(py, limits, |job| {
            let outcome = request.count(&self.puzzle, Prepared::default(), job);
            Ok(finished(outcome.map_err(|error| self.raised(error))?)?.solutions.to_string())
        })
    }

    fn explain(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        run(py, limits, |job| {
            let explained = self.answer(&grid::Explain::default(), job)?;
            let reply = Reply::of(&explained);
            let explanation = explained.explanation;
            Ok(self.illustrated(reply, "Step by step", move |name, puzzle| {
                Section::of_explanation(0, name, puzzle, &explanation)
            }))
        })
    }

    fn hint(
        &self,
        py: Python<'_>,
        progress: Option<&Text>,
        is_one_step: bool,
        limits: Limits,
    ) -> PyResult<Reply> {
        run(py, limits, |job| {
            let input = progress.map(Text::plain).transpose()?;
            let file = input.map(|input| ProgressFile::new(&input.name, &input.text));
            let answer = file.as_ref().map(|file| PlayersAnswer { file, index: 0, count: 1 });
            let hinted = self.answer(&grid::Hint { is_one_step, answer }, job)?;
            Ok(self.illustrated(Reply::of(&hinted), "Hint", move |name, puzzle| {
                Section::of_hint(0, name, puzzle, &hinted)
            }))
        })
    }

    fn why(&self, py: Python<'_>, symbol: String, limits: Limits) -> PyResult<Reply> {
        run(py, limits, |job| {
            let settled = self.answer(&grid::Why { symbol }, job)?;
            Ok(self.illustrated(Reply::of(&settled), "Why", move |name, puzzle| {
                Section::of_why(0, name, puzzle, &settled.why)
            }))
        })
    }

    fn rate(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        self.reply(py, &grid::Rate, limits)
    }

    fn check(&self, py: Python<'_>, limits: Limits) -> PyResult<Reply> {
        self.reply(py, &grid::Check, limits)
    }

    fn translate(&self, py: Python<'_>) -> PyResult<Reply> {
        self.reply(py, &grid::Translate, Limits::default())
    }

    fn emit(&self, py: Python<'_>) -> PyResult<Reply> {
        self.reply(py, &Emit, Limits::default())
    }

    fn verify(&self, py: Python<'_>, answer: &Text) -> PyResult<Reply> {
        run_plainly(py, || {
            let verify = grid::Verify::of(Puzzle::clone(&self.puzzle));
            Ok(Reply::of(&verify.test_only(&Described::<Answers>::split(&answer.input.text))))
        })
    }
}

impl Grid {
    /// Has `read` make a puzzle of the only entry of `text`.
    fn read(text: &Text, read: impl FnOnce(&Entry) -> Result<Puzzle, Error>) -> PyResult<Self> {
        let name = &text.input.name;
        let entries = Entries::split(&text.plain()?.text);
        if let Some(second) = entries.get(1) {
            let reason = "a second puzzle starts here, but one was expected";
            return Err(refused_at_line(name, second.line, reason));
        }
        Self::of(name, &entries[0], read(&entries[0]))
    }

    /// `read` is what came of reading an `entry` of the text that messages call `name`.
    fn of(name: &str, entry: &Entry, read: Result<Puzzle, Error>) -> PyResult<Self> {
        let input = entry.input(name);
        let puzzle = read.map_err(|error| raised_in(&input, error))?;
        Ok(Self { puzzle: Arc::new(puzzle), input: Arc::new(input) })
    }

    fn raised(&self, error: Error) -> PyErr {
        raised_in(&self.input, error)
    }

    fn answer<R: Request<Puzzle>>(&self, request: &R, job: &Job<'_>) -> PyResult<R::Record<'_>> {
        request.run(&self.puzzle, job).map_err(|error| self.raised(error))
    }

    fn reply(
        &self,
        py: Python<'_>,
        request: &(impl Request<Puzzle> + Sync),
        limits: Limits,
    ) -> PyResult<Reply> {
        run(py, limits, |job| Ok(Reply::of(&self.answer(request, job)?)))
    }

    /// Gives `reply` a web page of one `section`, which is made from the puzzle and its name.
    fn illustrated(
        &self,
        reply: Reply,
        title: &'static str,
        section: impl Fn(&str, &Puzzle) -> Section + Send + Sync + 'static,
    ) -> Reply {
        let this = self.clone();
        reply.with_picture(move |_| {
            let mut page = Illustrated::new(title);
            page.add(section(&this.input.name, &this.puzzle));
            Ok(page.into_document().unwrap_or_default())
        })
    }
}

fn picture(puzzle: &Puzzle, solution: Option<&grizzly::Solution>) -> String {
    let mut pages = Pages::new();
    pages.add(puzzle, solution);
    pages.to_svg()
}

/// The text of each puzzle in a file of several, good or bad.
#[pyfunction]
pub fn split_grids(py: Python<'_>, text: &Text) -> PyResult<Vec<String>> {
    run_plainly(py, || {
        Ok(Entries::split(&text.input.text).into_iter().map(|entry| entry.text).collect())
    })
}

#[pyfunction]
pub fn draw_grids(
    py: Python<'_>,
    grids: Vec<Grid>,
    booklet: options::Booklet,
    limits: Limits,
) -> PyResult<Drawn> {
    let mut booklet = grid::Booklet::new(booklet.printing()?);
    run(py, limits, move |job| {
        let mut remarks = Vec::new();
        for grid in grids {
            let grade = grid::grade(&grid.puzzle, job).map_err(|error| grid.raised(error))?;
            let number = booklet.add(&grid.puzzle, &grade);
            remarks.extend(grade.remark(number));
        }
        drawn(booklet.into_document(), remarks)
    })
}

/// The new puzzles have the rows of `model`, or else a theme with the `size`, in rows and columns.
#[pyfunction]
pub fn generate_grids(
    py: Python<'_>,
    count: u64,
    seed: u64,
    levels: Vec<String>,
    size: (usize, usize),
    model: Option<&Text>,
    clues: Option<String>,
) -> PyResult<Listing> {
    let levels = options::levels(&levels)?;
    let read_rows = |text: &Text| Grid::read(text, |entry| entry.read_rows(&text.input.name));
    let model = run_plainly(py, || model.map(read_rows).transpose())?;
    Ok(Listing::new(move |job, each| {
        let request = grid::Generate {
            count: Some(count),
            seed,
            rows: match &model {
                Some(model) => Rows::Of(&model.puzzle),
                None => Rows::Themed { rows: size.0, columns: size.1 },
            },
            levels: &levels,
            clues: clues.as_deref(),
            steps: true,
            solutions: false,
        };
        let ended = request.run(job, |new| {
            let reply = Reply::of(&new);
            let puzzle = new.generated.puzzle;
            each(Found::Reply(reply.with_picture(move |_| Ok(picture(&puzzle, None)))))
        });
        ended.map(|()| None).map_err(raised)
    }))
}
