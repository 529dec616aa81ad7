//! The puzzles of some files, worked on in parallel and reported in order.

use std::path::PathBuf;

use clap::Args;
use cli::{Input, Session, Status};
use grizzly::{Halt, Puzzle, Solver};

#[derive(Args)]
pub struct Source {
    /// The puzzles to read [default: standard input]
    pub files: Vec<PathBuf>,
}

impl Source {
    /// Runs `work` on each puzzle, on any thread, and then `report` with its result.
    pub fn each<R: Send + 'static>(
        &self,
        session: &Session,
        work: impl Fn(Solver<'_>, &Puzzle) -> Result<R, Halt> + Send + Sync + 'static,
        mut report: impl FnMut(&Input, &Puzzle, R) -> Status,
    ) -> Status {
        let (solver, stop) = (crate::solver(session), session.stopper());
        let read = move |input: &Input| {
            Puzzle::parse(&input.text)
                .map(|puzzle| (work(solver.stop_when(&stop), &puzzle), puzzle))
        };
        session.each_input_in_parallel(&self.files, read, |input, read| {
            let (result, puzzle) = match read {
                Ok(read) => read,
                Err(errors) => return session.refuse(input, &errors),
            };
            session.warn(input, puzzle.warnings());
            match result {
                Ok(result) => report(input, &puzzle, result),
                Err(Halt::TooLarge(error)) => session.refuse(input, &[error]),
                Err(_) => session.stopped(&input.name, "no answer"),
            }
        })
    }
}
