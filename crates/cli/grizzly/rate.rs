//! `grizzly rate`.

use cli::{Exit, Session};
use commands::grid::Rate;
use commands::{Located, Request, Settings};
use grizzly::Puzzle;

use crate::source::{Output, Source};

pub const EXAMPLES: &str = "\
Prints a line for each puzzle: its level, its rows and columns, and where it is.
The level is easy, medium, hard or expert, or else `multiple` or `none` for its solutions.

Examples:
  grizzly rate zebra.gr bakery.gr
  grizzly rate dataset.jsonl --json";

pub fn run(source: &Source, session: &Session) -> Exit {
    let work = |puzzle: &Puzzle, _, settings: &Settings| Rate.run(puzzle, settings);
    source.each(session, Output::Lines, work, |place, _, rated| {
        let record = Located { record: rated?.with_source(&place.name), line: place.start.line };
        Ok(session.answer(&place.name, &session.printer.render(&record)))
    })
}
