//! The flags that several of `suds`'s commands have.

use clap::{Args, ValueEnum};
use cli::{BookletFlags, Session};
use commands::{Medium, sudoku};
use suds::Variant;

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A line for each row
    Grid,
    /// The whole grid on one line
    Line,
    /// A drawing, with lines round the boxes
    Boxed,
    /// One drawing, of A4 pages
    Svg,
    /// One web page, which prints on A4 or Letter
    Html,
    /// The puzzle itself, unsolved, as a link to play in SudokuPad
    Link,
}

impl Format {
    /// The kind of document that it is, unless it is text.
    pub fn medium(self) -> Option<Medium> {
        match self {
            Self::Grid | Self::Line | Self::Boxed | Self::Link => None,
            Self::Svg => Some(Medium::Svg),
            Self::Html => Some(Medium::Html),
        }
    }
}

/// How a grid is written, where it is written as text.
pub fn text_format(flag: Option<Format>, session: &Session) -> sudoku::Format {
    match flag {
        None if session.is_terminal() => sudoku::Format::Boxed,
        None | Some(Format::Grid | Format::Svg | Format::Html) => sudoku::Format::Grid,
        Some(Format::Line | Format::Link) => sudoku::Format::Line,
        Some(Format::Boxed) => sudoku::Format::Boxed,
    }
}

pub fn link_request(flags: &BookletFlags) -> sudoku::Link {
    sudoku::Link { title: flags.title.clone(), solution: flags.solutions }
}

#[derive(Args)]
pub struct Variants {
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',', help = variant_help())]
    pub variants: Vec<Variant>,
}

fn variant_help() -> String {
    let mut names: Vec<String> = Variant::all().map(|variant| variant.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    format!("Add a rule: {} or {last} (may be repeated)", names.join(", "))
}
