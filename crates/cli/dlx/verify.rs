//! `dlx verify`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cli::input::check_stdin_is_read_once;
use cli::{Batches, Exit, Session, Stream};
use commands::cover::{self, Verifier};
use commands::input::Splitter;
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
        let verifier = Verifier::new(document, self.format.map(Into::into));
        let printer = Printer { session, answers: 0, worst: Exit::Solved };
        let mut reader = Reader { verifier, printer, read: Ok(()) };
        let batches = Batches::new(stream, EachLine);
        let flow = session.in_order(batches, |_| false, |batch| batch, &mut reader);
        session.end_progress();

        let Reader { verifier, mut printer, read } = reader;
        read?;
        if flow.is_break() {
            let answers = counted(printer.answers, "answer");
            return Ok(printer.worst.max(session.stopped(&name, &answers)));
        }
        printer.print(verifier.finish());
        Ok(printer.worst)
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

struct Reader<'s, 'd> {
    verifier: Verifier<'d>,
    printer: Printer<'s>,
    /// Whether the answers could be read to their end.
    read: Result<()>,
}

impl Collector<Result<Vec<Line>>> for Reader<'_, '_> {
    fn take(&mut self, batch: Result<Vec<Line>>) -> ControlFlow<()> {
        match batch {
            Ok(lines) => {
                for line in lines {
                    let findings = match line {
                        Ok(text) => self.verifier.push(&text),
                        Err(reason) => self.verifier.push_unread(&reason),
                    };
                    self.printer.print(findings);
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
