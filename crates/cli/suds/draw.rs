//! `suds draw`.

use anyhow::{Result, ensure};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use cli::{BookletFlags, DrawFormat, Exit, Session};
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
    #[arg(long, value_enum, default_value_t = Format::Drawing(DrawFormat::default()))]
    format: Format,

    #[command(flatten)]
    booklet: BookletFlags,
}

#[derive(Clone, Copy)]
enum Format {
    Drawing(DrawFormat),
    Link,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Drawing(DrawFormat::Svg), Self::Drawing(DrawFormat::Html), Self::Link]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        const LINK_HELP: &str = "A link for each puzzle, to play in SudokuPad; with --solutions it \
                                 checks the player's answer";
        match self {
            Self::Drawing(format) => format.to_possible_value(),
            Self::Link => Some(PossibleValue::new("link").help(LINK_HELP)),
        }
    }
}

impl Draw {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        ensure!(!session.printer.is_json(), "a drawing has no form in JSON");
        let medium = match self.format {
            Format::Drawing(format) => format.into(),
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
