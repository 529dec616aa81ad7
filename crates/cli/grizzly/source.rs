//! The puzzles of some files, worked on in parallel and reported in order.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use cli::{Exit, Session, Tally};
use commands::grid::{Entries, Entry, Unanswered};
use commands::input::{Input, Splitter};
use commands::words::counted;
use commands::{Error, Host, Located, Request, Settings};
use grizzly::Puzzle;

use crate::place::{Place, Start};

#[derive(Args)]
pub struct Source {
    /// The puzzles to read [default: standard input]
    pub files: Vec<PathBuf>,
}

/// The shape of a command's output, which the line for a bad record must fit into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Lines,
    Blocks,
    /// Blocks that are to be read as puzzles.
    Puzzles,
    /// It has no room for such a line.
    Drawing,
}

/// A puzzle, and what came of the work on it.
struct Worked<R> {
    entry: Entry,
    start: Start,
    result: Result<(Puzzle, R), Error>,
}

enum File<R> {
    /// It is one puzzle, as text.
    Single(Box<Worked<R>>),
    /// They are not worked on yet, so that they can share the threads.
    Records(Vec<Entry>),
}

impl Source {
    /// Prints the answer to `request` for each puzzle.
    pub fn answer(
        &self,
        session: &Session,
        request: impl Request<Puzzle> + Send + Sync + 'static,
    ) -> Exit {
        self.answer_as(session, Output::Blocks, request)
    }

    pub fn answer_as(
        &self,
        session: &Session,
        output: Output,
        request: impl Request<Puzzle> + Send + Sync + 'static,
    ) -> Exit {
        let printer = session.printer;
        let work = move |puzzle: &Puzzle, start: Start, settings: &Settings| {
            let line = start.line;
            request.run(puzzle, settings).map(|record| printer.render(&Located { record, line }))
        };
        let report = |place: &Place, _: &Puzzle, answer: Result<_, Error>| {
            Ok(session.answer(&place.name, &answer?))
        };
        self.each(session, output, work, report)
    }

    /// Runs `work` on each puzzle, on any thread, and then `report` with the result.
    pub fn each<R: Send + 'static>(
        &self,
        session: &Session,
        output: Output,
        work: impl Fn(&Puzzle, Start, &Settings) -> R + Send + Sync + 'static,
        report: impl FnMut(&Place, &Puzzle, R) -> Result<Exit, Error>,
    ) -> Exit {
        let settings = session.settings().on_one_thread();
        let work = Arc::new(move |entry: Entry, start: Start| {
            let result = entry.read().map(|puzzle| {
                let result = work(&puzzle, start, &settings);
                (puzzle, result)
            });
            Worked { entry, start, result }
        });
        let work_on_single = Arc::clone(&work);
        let read = move |input: &Input| {
            let mut entries = Entries::split(&input.text);
            if Place::are_records(&entries) {
                return File::Records(entries);
            }
            let entry = entries.remove(0);
            let start = Start { line: entry.line, is_record: false, index: 0, count: 1 };
            File::Single(Box::new(work_on_single(entry, start)))
        };
        let mut reporter = Reporter { session, output, report };
        session.each_input_in_parallel(&self.files, read, |input, file| match file {
            File::Single(worked) => reporter.report(&input.name, *worked),
            File::Records(entries) => {
                let work = Arc::clone(&work);
                let count = entries.len();
                reporter.report_records(&input.name, entries, move |(index, entry)| {
                    let start = Start { line: entry.line, is_record: true, index, count };
                    work(entry, start)
                })
            }
        })
    }
}

struct Reporter<'s, F> {
    session: &'s Session,
    output: Output,
    report: F,
}

impl<F> Reporter<'_, F> {
    fn report<R>(&mut self, file: &str, worked: Worked<R>) -> Exit
    where
        F: FnMut(&Place, &Puzzle, R) -> Result<Exit, Error>,
    {
        let Self { session, output, report } = self;
        let Start { line, is_record, .. } = worked.start;
        let place = Place::new(file, worked.start);
        if is_record && session.is_terminal() {
            session.note(&place.name);
        }
        let input = worked.entry.input(file);
        let exit = worked.result.and_then(|(puzzle, result)| {
            session.warn(&input, puzzle.warnings());
            report(&place, &puzzle, result)
        });
        exit.unwrap_or_else(|error| {
            let is_refused = !matches!(error, Error::Stopped { .. });
            if is_record && is_refused && *output != Output::Drawing {
                let record = Unanswered::invalid(line, &error, *output != Output::Lines);
                let is_comment = *output == Output::Puzzles;
                session.say_record(&if is_comment { record.among_puzzles() } else { record });
            }
            session.report(&input, &place.name, &error)
        })
    }

    fn report_records<R: Send + 'static>(
        &mut self,
        file: &str,
        entries: Vec<Entry>,
        work: impl Fn((usize, Entry)) -> Worked<R> + Send + Sync + 'static,
    ) -> Exit
    where
        F: FnMut(&Place, &Puzzle, R) -> Result<Exit, Error>,
    {
        let session = self.session;
        let report = |worked: Worked<R>| self.report(file, worked);
        let mut tally = Tally::new(entries.len(), "puzzle", report);
        let flow = session.in_order(entries.into_iter().enumerate(), |_| false, work, &mut tally);
        session.end_progress();
        tally.finish(flow, |done| session.stopped(file, &counted(done, "puzzle")))
    }
}
