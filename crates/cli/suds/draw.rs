//! `suds draw`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{BookletFlags, Exit, Session};
use commands::Medium;
use commands::sudoku::{Booklet, grade};

use crate::flags::link_request;
use crate::source::Source;

pub const EXAMPLES: &str = "\
Examples:
  suds draw mine.txt --title 'Friday puzzles' --solutions > booklet.html
  suds draw killer.sud --format svg > killer.svg
  suds draw mine.sud --format link --title 'Rising damp' --solutions";

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    source: Source,

    /// What to make
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    booklet: BookletFlags,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Format {
    /// One tall drawing
    Svg,
    /// One web page, which prints on A4 or Letter
    #[default]
    Html,
    /// A link for each puzzle, to play in SudokuPad; with --solutions it checks the player's answer
    Link,
}

impl Draw {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        ensure!(!session.printer.is_json(), "a drawing has no form in JSON");
        let medium = match self.format {
            Format::Svg => Medium::Svg,
            Format::Html => Medium::Html,
            Format::Link => return Ok(self.source.answer(session, &link_request(&self.booklet))),
        };
        let booklet = Booklet::new(self.booklet.printing_in(medium));
        let booklet = session.gather(booklet, Booklet::into_document);
        Ok(self.source.each(session, |name, puzzle| {
            let grade = grade(puzzle, session)?;
            let number = booklet.lock().add(puzzle, &grade);
            Ok(session.report_drawn(name, number, &grade))
        }))
    }
}
