//! `dlx verify`.

use std::io;
use std::iter;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use cli::{Exit, Session, Stream};
use commands::cover::Verifier;
use commands::words::counted;
use commands::{Collector, Host, Progress, Record, Verified};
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
        let stdin = Path::new("-");
        ensure!(
            self.answer != stdin || self.file.as_deref().is_some_and(|file| file != stdin),
            "the problem and the answers cannot both be on standard input"
        );
        Ok(self.reading.each(session, self.file.as_slice(), |_, document| {
            Ok(self.test_answers(session, document).unwrap_or_else(|error| session.fail(&error)))
        }))
    }

    fn test_answers(&self, session: &Session, document: &Document<'_>) -> Result<Exit> {
        let stream = Stream::open(&self.answer)?;
        let name = stream.name.clone();
        let verifier = Verifier::new(document, self.format.map(Into::into));
        let printer = Printer { session, answers: 0, worst: Exit::Solved };
        let mut reader = Reader { verifier, printer, read: Ok(()) };
        let flow = session.in_order(batches(stream), |_| false, |batch| batch, &mut reader);
        session.end_progress();

        let Reader { verifier, mut printer, read } = reader;
        read.with_context(|| format!("cannot read {name}"))?;
        if flow.is_break() {
            let answers = counted(printer.answers, "answer");
            return Ok(printer.worst.max(session.stopped(&name, &answers)));
        }
        printer.print(verifier.finish());
        Ok(printer.worst)
    }
}

/// The lines of a stream, as many at a time as are at hand.
fn batches(mut stream: Stream) -> impl Iterator<Item = io::Result<Vec<String>>> {
    let mut has_more = true;
    iter::from_fn(move || {
        if !has_more {
            return None;
        }
        let mut lines = Vec::new();
        let read = stream.lines.read(|line| lines.push(line.to_owned()));
        has_more = matches!(read, Ok(true));
        Some(read.map(|_| lines))
    })
}

struct Reader<'s, 'd> {
    verifier: Verifier<'d>,
    printer: Printer<'s>,
    /// Whether the answers could be read to their end.
    read: io::Result<()>,
}

impl Collector<io::Result<Vec<String>>> for Reader<'_, '_> {
    fn take(&mut self, batch: io::Result<Vec<String>>) -> ControlFlow<()> {
        match batch {
            Ok(lines) => {
                for line in lines {
                    self.printer.print(self.verifier.push(&line));
                }
                self.printer.session.tick(|| self.progress())
            }
            Err(error) => {
                self.read = Err(error);
                ControlFlow::Break(())
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.printer.answers, None, "answer")
    }
}

struct Printer<'s> {
    session: &'s Session,
    answers: u64,
    worst: Exit,
}

impl Printer<'_> {
    fn print(&mut self, findings: Vec<Verified>) {
        for finding in findings {
            self.answers += 1;
            self.worst = self.worst.max(finding.status().into());
            self.session.say_record(&finding);
        }
    }
}
