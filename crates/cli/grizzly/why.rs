//! `grizzly why`.

use clap::{Args, ValueEnum};
use cli::{Exit, Session};
use commands::grid::{self, Illustrated, Section};
use commands::{Request, Settings};
use grizzly::Puzzle;

use crate::source::{Output, Source};

pub const EXAMPLES: &str = "\
Examples:
  grizzly why zebra zebra.gr
  grizzly why 'dark rye' bakery.gr
  grizzly why child:Alex family.gr --format html > why.html";

#[derive(Args)]
pub struct Why {
    /// A symbol of the puzzle, in any case; `row:symbol` if two rows hold it
    #[arg(allow_negative_numbers = true)]
    symbol: String,

    #[command(flatten)]
    source: Source,

    /// How to print the steps
    #[arg(long, value_enum, conflicts_with = "json", default_value_t)]
    format: Format,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// Words
    #[default]
    #[value(alias = "text")]
    Plain,
    /// One web page, with the grid at each step
    Html,
}

impl Why {
    pub fn run(&self, session: &Session) -> Exit {
        let request = grid::Why { symbol: self.symbol.clone() };
        if self.format == Format::Plain {
            return self.source.answer(session, request);
        }
        let page = session.gather(Illustrated::new("Why"), Illustrated::into_document);
        let work = move |puzzle: &Puzzle, _, settings: &Settings| request.run(puzzle, settings);
        self.source.each(session, Output::Drawing, work, |place, puzzle, settled| {
            let settled = settled?;
            let number = page.lock().next_number();
            let section = Section::of_why(number, &place.name, puzzle, &settled.why);
            page.lock().add(section);
            Ok(session.conclude(&place.name, &settled))
        })
    }
}
