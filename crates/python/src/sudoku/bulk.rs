//! Solves or rates a collection on all cores.
//!
//! The calling thread copies chunks out of Python and makes Python's objects of the answers. It
//! holds the GIL only for that, and meanwhile the other threads solve.

use std::ops::ControlFlow;
use std::sync::Arc;

use commands::sudoku::{Batch, Bulk, Invalid, Judged, Line, Rate, Rated, Reading};
use commands::{Collector, Host, Progress, Settings};
use dlx_core::usable_threads;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList};

use super::chunk::{Chunk, Collection, Unread};
use super::read::Rules;
use crate::errors::{raised, timed_out};
use crate::job::{Limits, run};
use crate::reply::Reply;

/// Each thread gets about so many chunks of a small collection, so that they finish together.
const CHUNKS_PER_THREAD: usize = 8;
/// The command's chunk is a few milliseconds' work. Each takes the GIL twice, which a busy Python
/// thread holds for 5 ms at a time, so ours are this many times as large.
const COMMAND_CHUNKS: usize = 4;

/// The answers to a chunk, gathered on any thread and then added to Python's.
trait Answers: Send + 'static {
    type Request: Bulk + Copy + Send + Sync + 'static;

    /// `None` keeps the place of a puzzle that could not be read.
    fn push(&mut self, answer: Option<<Self::Request as Bulk>::Answer>);

    fn add_to(self, all: &Bound<'_, PyList>) -> PyResult<()>;
}

/// What was said of the puzzle with an index, as the index, its line and the words.
type Note = (usize, usize, String);

/// Everything but the answers.
#[derive(Default, IntoPyObject)]
pub struct Notes {
    errors: Vec<Note>,
    warnings: Vec<Note>,
}

/// A list with an item for each chunk: its verdicts, a letter each, and its solutions. Those are a
/// list of lines, or the digits of one grid of `cells` after another.
#[pyfunction]
pub fn solve_sudokus(
    py: Python<'_>,
    collection: Collection,
    rules: Rules,
    limits: Limits,
) -> PyResult<(Py<PyList>, Notes)> {
    let cells = match collection {
        Collection::Digits(side, _) => Some(side * side),
        Collection::Texts(..) | Collection::File(_) => None,
    };
    let answers = move || Solved { cells, ..Solved::default() };
    answer_all(py, Batch, collection, rules.reading()?, limits, answers)
}

/// A list with the reply for each puzzle that could be read, and `None` for any other.
#[pyfunction]
pub fn rate_sudokus(
    py: Python<'_>,
    collection: Collection,
    rules: Rules,
    limits: Limits,
) -> PyResult<(Py<PyList>, Notes)> {
    answer_all(py, Rate, collection, rules.reading()?, limits, Vec::<Option<Reply>>::new)
}

fn answer_all<A: Answers>(
    py: Python<'_>,
    request: A::Request,
    collection: Collection,
    reading: Reading,
    limits: Limits,
    no_answers: impl Fn() -> A + Send + Sync + 'static,
) -> PyResult<(Py<PyList>, Notes)> {
    let all = PyList::empty(py).unbind();
    run(py, limits, move |job| {
        let mut unread = Unread::new(collection, &reading);
        let total = unread.total();
        let share = total / (CHUNKS_PER_THREAD * usable_threads(job.settings().threads));
        let length = share.clamp(1, COMMAND_CHUNKS * A::Request::CHUNK);
        let chunks = (0..total)
            .step_by(length)
            .map(move |start| (start, unread.take(start, total.min(start + length))));

        let worker =
            Arc::new(Worker { request, reading, settings: job.settings().on_one_thread() });
        let work = move |(start, chunk): (usize, PyResult<Chunk>)| {
            worker.answer(start, chunk?, no_answers())
        };
        let mut gatherer = Gatherer { all, notes: Notes::default(), done: 0, error: None };
        let _ = job.in_order(chunks, |_| length >= A::Request::MANY, work, &mut gatherer);
        match gatherer.error {
            Some(error) => Err(error),
            None if gatherer.done < total => Err(timed_out(&gatherer.so_far())),
            None => Ok((gatherer.all, gatherer.notes)),
        }
    })
}

struct Worker<B> {
    request: B,
    reading: Reading,
    settings: Settings,
}

/// What became of a chunk.
struct Answered<A> {
    answers: A,
    notes: Notes,
    count: usize,
}

impl<B: Bulk> Worker<B> {
    /// The chunk's first puzzle has the index `start`. `None` if the work was stopped.
    fn answer<A: Answers<Request = B>>(
        &self,
        start: usize,
        chunk: Chunk,
        mut answers: A,
    ) -> PyResult<Option<Answered<A>>> {
        let records = chunk.read(&self.reading)?;
        let mut notes = Notes::default();
        for (record, index) in records.iter().zip(start..) {
            for warning in record.puzzle.as_ref().map_or(&[][..], suds::Puzzle::warnings) {
                notes.warnings.push((index, record.line, warning.clone()));
            }
        }
        let mut index = start;
        let ended = self.request.run(&records, &self.settings, |line| {
            match line {
                Line::Answer(answer) => answers.push(Some(answer)),
                Line::Invalid(Invalid { line, error }) => {
                    answers.push(None);
                    notes.errors.push((index, line, error));
                }
            }
            index += 1;
        });
        match ended {
            Ok(()) => Ok(Some(Answered { answers, notes, count: records.len() })),
            Err(commands::Error::Stopped { .. }) => Ok(None),
            Err(error) => Err(raised(error)),
        }
    }
}

struct Gatherer {
    all: Py<PyList>,
    notes: Notes,
    done: usize,
    error: Option<PyErr>,
}

impl Gatherer {
    fn add<A: Answers>(&mut self, Answered { answers, notes, count }: Answered<A>) -> PyResult<()> {
        Python::attach(|py| answers.add_to(self.all.bind(py)))?;
        self.notes.errors.extend(notes.errors);
        self.notes.warnings.extend(notes.warnings);
        self.done += count;
        Ok(())
    }

    fn so_far(&self) -> String {
        commands::words::counted(self.done, "puzzle")
    }
}

impl<A: Answers> Collector<PyResult<Option<Answered<A>>>> for Gatherer {
    fn take(&mut self, answered: PyResult<Option<Answered<A>>>) -> ControlFlow<()> {
        let Some(answered) = answered.transpose() else { return ControlFlow::Break(()) };
        self.error = answered.and_then(|answered| self.add(answered)).err();
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn progress(&self) -> Progress {
        Progress { fraction: None, so_far: self.so_far() }
    }
}

/// The solutions of a chunk, one after another.
#[derive(Default)]
struct Solved {
    /// With this they are digits, so many to a grid and all 0 for no solution. Else they are lines.
    cells: Option<usize>,
    bytes: Vec<u8>,
    /// Where each line stops. A puzzle with no solution has an empty one.
    ends: Vec<usize>,
    /// The first letter of `unique`, `multiple`, `none` or `invalid`.
    verdicts: Vec<u8>,
}

impl Answers for Solved {
    type Request = Batch;

    fn push(&mut self, answer: Option<Judged>) {
        let verdict = answer.as_ref().map(|judged| &judged.verdict);
        self.verdicts.push(verdict.map_or("invalid", suds::Verdict::name).as_bytes()[0]);
        match (verdict.and_then(suds::Verdict::solution), self.cells) {
            (Some(grid), Some(_)) => self.bytes.extend_from_slice(grid.digits()),
            (None, Some(cells)) => self.bytes.resize(self.bytes.len() + cells, 0),
            (Some(grid), None) => grid.write_line(&mut self.bytes),
            (None, None) => {}
        }
        self.ends.push(self.bytes.len());
    }

    fn add_to(self, all: &Bound<'_, PyList>) -> PyResult<()> {
        let py = all.py();
        let verdicts = PyBytes::new(py, &self.verdicts);
        if self.cells.is_some() {
            return all.append((verdicts, PyByteArray::new(py, &self.bytes)));
        }
        let text = str::from_utf8(&self.bytes).expect("a line is text");
        let mut start = 0;
        let lines = self.ends.iter().map(|&end| {
            let line = &text[start..end];
            start = end;
            Some(line).filter(|line| !line.is_empty())
        });
        all.append((verdicts, PyList::new(py, lines)?))
    }
}

impl Answers for Vec<Option<Reply>> {
    type Request = Rate;

    fn push(&mut self, answer: Option<Rated>) {
        Vec::push(self, answer.as_ref().map(Reply::of));
    }

    fn add_to(self, all: &Bound<'_, PyList>) -> PyResult<()> {
        self.into_iter().try_for_each(|reply| all.append(reply))
    }
}
