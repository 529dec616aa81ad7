//! How `grizzly` prints a solution.

use std::io::Write;

use clap::ValueEnum;
use cli::{Paint, Session};
use grizzly::{Puzzle, Solution};
use serde_json::json;

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A line for each column of the puzzle, with symbols separated by a space
    Plain,
    /// A drawn table
    Table,
}

pub struct Printer<'p> {
    /// `None` is JSON.
    format: Option<Format>,
    paint: Paint,
    puzzle: &'p Puzzle,
}

impl<'p> Printer<'p> {
    pub fn new(session: &Session, format: Option<Format>, puzzle: &'p Puzzle) -> Self {
        let format =
            format.unwrap_or(if session.is_terminal() { Format::Table } else { Format::Plain });
        Self { format: Some(format).filter(|_| !session.flags.json), paint: session.paint, puzzle }
    }

    pub fn solution(&self, solution: &Solution<'_>, out: &mut Vec<u8>) {
        let lines = || solution.lines().map(Iterator::collect).collect::<Vec<Vec<&str>>>();
        match self.format {
            None => cli::json_line(out, &json!({ "solution": lines() })),
            Some(Format::Plain) => {
                write!(out, "{solution}").expect("writing to memory cannot fail")
            }
            Some(Format::Table) => {
                cli::table::draw(out, self.paint, self.header().as_deref(), &lines())
            }
        }
    }

    /// The rows' names, if any has one.
    fn header(&self) -> Option<Vec<&'p str>> {
        let named = self.puzzle.category_names().any(|name| name.is_some());
        named.then(|| self.puzzle.category_names().map(Option::unwrap_or_default).collect())
    }
}
