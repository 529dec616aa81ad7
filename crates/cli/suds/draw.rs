//! `suds draw`.

use anyhow::Result;
use clap::Args;
use cli::{DrawFlags, Exit, Session};
use commands::sudoku::{Booklet, grade};

use crate::source::Source;

pub const EXAMPLES: &str = "\
Examples:
  suds draw mine.txt --title 'Friday puzzles' --solutions > booklet.html
  suds draw killer.sud --format svg > killer.svg";

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    flags: DrawFlags,
}

impl Draw {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let booklet = Booklet::new(self.flags.printing(session)?);
        let booklet = session.gather(booklet, Booklet::into_document);
        Ok(self.source.each(session, |name, puzzle| {
            let grade = grade(puzzle, session)?;
            let number = booklet.lock().add(puzzle, &grade);
            Ok(session.report_drawn(name, number, &grade))
        }))
    }
}
