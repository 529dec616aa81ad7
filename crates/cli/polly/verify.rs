//! `polly verify`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use cli::{Exit, Session, Stream, Verifying};
use commands::Error;
use commands::input::check_plain;
use commands::packing::{self, Answers, WholeText};

use crate::source::{FLAGS, Source, read};

pub const EXAMPLES: &str = "\
Examples:
  polly verify calendar.pol --answer mine.txt
  polly verify --pieces soma --board 3x3x3 --answer packings.jsonl";

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    source: Source,

    /// The packings to test, in any format that polly prints; `-` is standard input
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
}

impl Verify {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let flags = [PathBuf::from(FLAGS)];
        let files = if self.source.needs_no_file() { &flags } else { &self.source.files[..] };
        session.verify(self, files, Some(&self.answer))
    }
}

impl Verifying for Verify {
    type Puzzles = WholeText;
    type Answers = Answers;
    type Puzzle = packing::Verify;

    fn puzzles(&self) -> WholeText {
        WholeText::default()
    }

    fn answers(&self) -> Answers {
        Answers::default()
    }

    fn prepare(&self, session: &Session, file: &str, text: String) -> packing::Verify {
        let input = match self.source.input(file, &text) {
            Ok(input) => input,
            Err(error) => return packing::Verify::new(Err(Error::Refused(error.to_string()))),
        };
        let puzzle =
            check_plain(&input.text).map_err(Error::from).and_then(|()| read(session, &input));
        if let Err(error) = &puzzle {
            session.report(&input, file, error);
        }
        packing::Verify::new(puzzle)
    }

    /// A puzzle that is all flags adds them to an empty text.
    fn open(&self, path: &Path) -> Result<Stream> {
        let is_flags = self.source.needs_no_file() && path == Path::new(FLAGS);
        if is_flags { Ok(Stream::of_text(FLAGS, "")) } else { Stream::open(path) }
    }
}
