//! `grizzly draw`.

use anyhow::Result;
use clap::Args;
use cli::{DrawFlags, Exit, Session};
use commands::Settings;
use commands::grid::{Booklet, grade};
use grizzly::Puzzle;

use crate::source::{Output, Source};

pub const EXAMPLES: &str = "\
Examples:
  grizzly draw zebra.gr bakery.gr --title 'Friday puzzles' --solutions > booklet.html
  grizzly draw zebra.gr --format svg > zebra.svg";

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
        let work = |puzzle: &Puzzle, _, settings: &Settings| grade(puzzle, settings);
        Ok(self.source.each(session, Output::Drawing, work, |place, puzzle, grade| {
            let grade = grade?;
            let number = booklet.lock().add(puzzle, &grade);
            Ok(session.report_drawn(&place.name, number, &grade))
        }))
    }
}
