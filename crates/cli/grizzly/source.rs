//! The puzzles of some files, worked on in parallel and reported in order.

use std::path::PathBuf;

use clap::Args;
use cli::{Exit, Input, Session};
use commands::{Error, Host, Request, Settings, grid};
use grizzly::Puzzle;

#[derive(Args)]
pub struct Source {
    /// The puzzles to read [default: standard input]
    pub files: Vec<PathBuf>,
}

impl Source {
    /// Prints the answer to `request` for each puzzle.
    pub fn answer(
        &self,
        session: &Session,
        request: impl Request<Puzzle> + Send + Sync + 'static,
    ) -> Exit {
        let printer = session.printer;
        let work = move |puzzle: &Puzzle, settings: &Settings| {
            request.run(puzzle, settings).map(|record| printer.render(&record))
        };
        self.each(session, work, |name, _, answer| Ok(session.answer(name, &answer?)))
    }

    /// Runs `work` on each puzzle, on any thread, and then `report` with its name and the result.
    pub fn each<R: Send + 'static>(
        &self,
        session: &Session,
        work: impl Fn(&Puzzle, &Settings) -> R + Send + Sync + 'static,
        mut report: impl FnMut(&str, &Puzzle, R) -> Result<Exit, Error>,
    ) -> Exit {
        let settings = session.settings().on_one_thread();
        let read_and_work = move |input: &Input| {
            let puzzle = grid::read(&input.text)?;
            let result = work(&puzzle, &settings);
            Ok((puzzle, result))
        };
        session.each_input_in_parallel(&self.files, read_and_work, |input, worked| {
            let exit = worked.and_then(|(puzzle, result)| {
                session.warn(input, puzzle.warnings());
                report(&input.name, &puzzle, result)
            });
            exit.unwrap_or_else(|error| session.report(input, &input.name, &error))
        })
    }
}
