//! `suds verify`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cli::{Exit, Session, Stream, Verifying};
use commands::sudoku;
use suds::{Reader, Record};

use crate::argument;
use crate::source::{Source, warn, warnings};

pub const EXAMPLES: &str = "\
Examples:
  suds verify platinum.sud --answer mine.txt
  suds verify puzzles-and-answers.csv";

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    source: Source,

    /// The answers, in any layout; `-` is standard input [default: each puzzle's own solution]
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

impl Verify {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        session.verify(self, &self.source.files, self.answer.as_deref())
    }
}

impl Verifying for Verify {
    type Puzzles = Reader;
    type Answers = Reader;
    type Puzzle = sudoku::Verify;

    fn puzzles(&self) -> Reader {
        let reader = self.source.reader().streaming();
        if self.answer.is_some() { reader } else { reader.with_answers() }
    }

    fn answers(&self) -> Reader {
        Reader::new().streaming().of_answers()
    }

    /// As in `batch`, a bad record's line of output says all that there is to say.
    fn prepare(&self, session: &Session, file: &str, record: Record) -> sudoku::Verify {
        if !warnings(&record).is_empty() {
            warn(session, &format!("{file}:{}", record.line), &record);
        }
        sudoku::Verify(record)
    }

    fn open(&self, path: &Path) -> Result<Stream> {
        argument::stream(path)
    }
}
