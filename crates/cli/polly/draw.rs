//! `polly draw`.

use anyhow::Result;
use clap::Args;
use cli::{DrawFlags, Exit, Session};
use commands::packing::{Booklet, Entry};

use crate::source::Source;

pub const EXAMPLES: &str = "\
Examples:
  polly draw calendar.pol soma.pol --title 'Friday puzzles' --solutions > booklet.html
  polly draw --pieces hexiamonds --board 6x6 --format svg > hexiamonds.svg";

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    flags: DrawFlags,
}

impl Draw {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let printing = self.flags.printing(session)?;
        let booklet = session.gather(Booklet::new(printing.clone()), Booklet::into_document);
        Ok(self.source.each(session, |name, puzzle| {
            let entry = Entry::new(puzzle, &printing, session)?;
            session.end_progress();
            let exit =
                entry.outcome().map_or(Exit::Solved, |outcome| session.conclude(name, outcome));
            booklet.lock().add(entry);
            Ok(exit)
        }))
    }
}
