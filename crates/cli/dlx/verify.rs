//! `dlx verify`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cli::input::check_stdin_is_read_once;
use cli::{Batches, Exit, Session, Stream};
use commands::cover::{self, Verifier};
use commands::input::Splitter;
use commands::{Record, Verified};
use dlx_core::Document;

use crate::solve::Format;
use crate::source::Reading;

#[derive(Args)]
pub struct Verify {
    /// The problem [default: standard input]
    file: Option<PathBuf>,

    /// The solutions to test, in any format that dlx prints; `-` is standard input
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,

    /// How the solutions are written, if their lines could be either
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    reading: Reading,
}

impl Verify {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        check_stdin_is_read_once(
            self.file.as_slice(),
            &self.answer,
            "the problem and the answers",
        )?;
        Ok(self.reading.each(session, self.file.as_slice(), |_, document| {
            if let Some(format) = self.format {
                cover::Format::from(format).check(document)?;
            }
            Ok(self.test_answers(session, document).unwrap_or_else(|error| session.fail(&error)))
        }))
    }

    fn test_answers(&self, session: &Session, document: &Document<'_>) -> Result<Exit> {
        let stream = Stream::open(&self.answer)?;
        let name = stream.name.clone();
        let mut verifier = Verifier::new(document, self.format.map(Into::into));
        let mut worst = Exit::Solved;
        let mut print = |findings: Vec<Verified>| {
            for finding in findings {
                session.say_record(&finding);
                worst = worst.max(finding.status().into());
            }
        };
        let exit = session.each_item(&name, "line", Batches::new(stream, EachLine), |line| {
            print(match line {
                Ok(text) => verifier.push(&text),
                Err(reason) => verifier.push_unread(&reason),
            });
            Ok(())
        })?;
        if !exit.is_cut_short() {
            print(verifier.finish());
        }
        Ok(worst.max(exit))
    }
}

/// A line of the answers, or why it could not be read.
type Line = Result<String, String>;

/// Passes each line on as it is. The verifier borrows the problem, so it stays on the main thread.
struct EachLine;

impl Splitter for EachLine {
    type Item = Line;

    fn push(&mut self, line: &str, lines: &mut Vec<Line>) {
        lines.push(Ok(line.to_owned()));
    }

    fn push_unread(&mut self, reason: &str, lines: &mut Vec<Line>) -> bool {
        lines.push(Err(reason.to_owned()));
        true
    }

    fn finish(self, _: &mut Vec<Line>) {}
}
