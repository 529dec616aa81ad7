//! `grizzly verify`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cli::{Exit, Session, Verifying};
use commands::grid::{self, Answers, Entries, Entry};
use commands::input::Unfenced;

use crate::source::Source;

pub const EXAMPLES: &str = "\
Examples:
  grizzly verify zebra.gr --answer mine.txt
  grizzly verify dataset.jsonl";

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    source: Source,

    /// The answers, as text, a table, CSV or JSON; `-` is standard input
    /// [default: each puzzle's own solution]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

impl Verify {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        session.verify(&Grids, &self.source.files, self.answer.as_deref())
    }
}

struct Grids;

impl Verifying for Grids {
    type Puzzles = Unfenced<Entries>;
    type Answers = Answers;
    type Puzzle = grid::Verify;

    fn puzzles(&self) -> Self::Puzzles {
        Unfenced::default()
    }

    fn answers(&self) -> Answers {
        Answers::default()
    }

    fn prepare(&self, session: &Session, file: &str, entry: Entry) -> grid::Verify {
        let read = entry.read();
        let input = entry.input(file);
        match &read {
            Ok(puzzle) => session.warn(&input, puzzle.warnings()),
            Err(error) => {
                session.report(&input, file, error);
            }
        }
        grid::Verify::new(entry, read)
    }
}
