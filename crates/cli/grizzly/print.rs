//! How `grizzly` prints a solution.

use std::borrow::Cow;
use std::io::Write;

use clap::ValueEnum;
use cli::{Paint, Session};
use grizzly::{Puzzle, Solution};
use serde_json::{Value, json};

const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A line for each column of the puzzle, with symbols separated by a space
    Plain,
    /// A drawn table
    Table,
    /// Comma-separated values, below the rows' names
    Csv,
    /// The printable grid, filled in
    Svg,
}

pub struct Printer<'p> {
    /// `None` is JSON.
    format: Option<Format>,
    paint: Paint,
    /// The rows' names, if any has one.
    header: Option<Vec<&'p str>>,
}

impl<'p> Printer<'p> {
    pub fn new(session: &Session, format: Option<Format>, puzzle: &'p Puzzle) -> Self {
        let format =
            format.unwrap_or(if session.is_terminal() { Format::Table } else { Format::Plain });
        let named = puzzle.category_names().any(|name| name.is_some());
        let header =
            named.then(|| puzzle.category_names().map(Option::unwrap_or_default).collect());
        Self { format: Some(format).filter(|_| !session.flags.json), paint: session.paint, header }
    }

    pub fn render(&self, solution: &Solution) -> Vec<u8> {
        let mut out = Vec::new();
        self.solution(solution, &mut out);
        out
    }

    pub fn solution(&self, solution: &Solution, out: &mut Vec<u8>) {
        match self.format {
            None => cli::json_line(out, &self.with_names(json!({ "solution": lines(solution) }))),
            Some(Format::Plain | Format::Svg) => write!(out, "{solution}").expect(IN_MEMORY),
            Some(Format::Table) => {
                cli::table::draw(out, self.paint, self.header.as_deref(), &lines(solution))
            }
            Some(Format::Csv) => {
                let mut csv = csv::Writer::from_writer(out);
                for line in self.header.iter().chain(&lines(solution)) {
                    csv.write_record(line.iter().map(|field| inert(field).into_owned()))
                        .expect(IN_MEMORY);
                }
            }
        }
    }

    /// Adds the rows' names to a JSON object, if any has one.
    pub fn with_names(&self, mut object: Value) -> Value {
        if let Some(names) = &self.header {
            object["names"] = json!(names);
        }
        object
    }
}

pub fn lines(solution: &Solution) -> Vec<Vec<&str>> {
    solution.lines().map(Iterator::collect).collect()
}

/// A spreadsheet would run some fields as formulas, but not after an apostrophe.
fn inert(field: &str) -> Cow<'_, str> {
    let is_number = field.parse::<f64>().is_ok() && field.ends_with(|c: char| c.is_ascii_digit());
    let is_formula = field.starts_with('\t')
        || field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula && !is_number { format!("'{field}").into() } else { field.into() }
}
