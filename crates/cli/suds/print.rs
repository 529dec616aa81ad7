//! How `suds` prints a grid.

use std::io::Write;

use clap::ValueEnum;
use cli::{Paint, Session, Style};
use serde_json::json;
use suds::{Grid, Ink, Puzzle};

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A line for each row
    Grid,
    /// The whole grid on one line
    Line,
    /// A drawing, with lines round the boxes
    Boxed,
    /// A printable page
    Svg,
}

pub struct Printer<'p> {
    /// `None` is JSON.
    format: Option<Format>,
    paint: Paint,
    pub puzzle: &'p Puzzle,
}

impl<'p> Printer<'p> {
    pub fn new(session: &Session, format: Option<Format>, puzzle: &'p Puzzle) -> Self {
        let format =
            format.unwrap_or(if session.is_terminal() { Format::Boxed } else { Format::Grid });
        Self { format: Some(format).filter(|_| !session.flags.json), paint: session.paint, puzzle }
    }

    pub fn prints_blocks(&self) -> bool {
        self.format != Some(Format::Line)
    }

    pub fn render(&self, grid: &Grid) -> Vec<u8> {
        let mut out = Vec::new();
        self.solution(grid, &mut out);
        out
    }

    pub fn solution(&self, grid: &Grid, out: &mut Vec<u8>) {
        match self.format {
            None => cli::json_line(out, &json!({ "solution": grid.to_line() })),
            Some(Format::Grid | Format::Svg) => {
                write!(out, "{grid}").expect("writing to memory cannot fail")
            }
            Some(Format::Line) => {
                grid.write_line(out);
                out.push(b'\n');
            }
            Some(Format::Boxed) => {
                self.puzzle.draw(grid, |text, ink| self.paint.write(out, text, style(ink)))
            }
        }
    }
}

pub fn style(ink: Ink) -> Style {
    match ink {
        Ink::Frame => Style::Faint,
        Ink::Given => Style::Strong,
        Ink::Candidate => Style::Faint,
        Ink::Pattern => Style::Marked,
        Ink::Eliminated => Style::Struck,
        _ => Style::Found,
    }
}
