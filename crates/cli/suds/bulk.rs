//! `suds batch` and `suds rate`, which stream their files through all threads.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use cli::{Exit, Printer, Session};
use commands::sudoku::{Bulk, Line};
use commands::words::counted;
use commands::{Collector, Host, Progress, Record, Settings};

use crate::argument;
use crate::chunks::{Chunk, Chunks};
use crate::source::{Source, warnings};

/// Room for `multiple`, a tab, a classic grid and a line end.
const ANSWER_BYTES: usize = 91;

/// Prints a line for each record of each file.
pub fn answer<B>(session: &Session, source: &Source, request: B) -> Exit
where
    B: Bulk + Copy + Send + Sync + 'static,
{
    session.each_path(&source.files, |path| answer_file(session, source, request, path))
}

fn answer_file<B>(session: &Session, source: &Source, request: B, path: &Path) -> Result<Exit>
where
    B: Bulk + Send + Sync + 'static,
{
    let stream = argument::stream(path)?;
    let start = Instant::now();
    let name = stream.name.clone();
    let chunks = Chunks::new(stream, source.reader(), B::CHUNK, session.threads());
    let is_large = |chunk: &io::Result<Chunk>| chunk.as_ref().is_ok_and(|c| c.weight >= B::MANY);
    let printer = session.printer;
    let settings = session.settings().on_one_thread();
    let work = move |chunk: io::Result<Chunk>| match chunk {
        Ok(chunk) => answer_chunk(&request, &chunk, &settings, printer),
        Err(error) => Answered::Unread(error),
    };
    let mut output =
        Output { session, name: &name, tally: Tally::default(), fraction: None, read: Ok(()) };
    let flow = session.in_order(chunks, is_large, work, &mut output);
    session.end_progress();
    output.read.with_context(|| format!("cannot read {name}"))?;

    let Tally { records, invalid, worst } = output.tally;
    let puzzles = counted(records, "puzzle");
    if session.flags.stats {
        let seconds = start.elapsed().as_secs_f64();
        let rate = records as f64 / seconds;
        session.note(&format!("{name}: {puzzles}, {seconds:.3} s, {rate:.0} a second"));
    }
    if invalid > 0 {
        session.note(&format!("{name}: {invalid} of {records} records could not be read"));
    }
    Ok(if flow.is_break() { worst.max(session.stopped(&name, &puzzles)) } else { worst })
}

/// What some records came to.
#[derive(Clone, Copy, Default)]
struct Tally {
    records: usize,
    invalid: usize,
    worst: Exit,
}

/// What became of a chunk.
enum Answered {
    /// Each warning follows the number of its record's line.
    Lines {
        text: Vec<u8>,
        warnings: Vec<String>,
        tally: Tally,
        fraction: Option<f64>,
    },
    Stopped,
    Unread(io::Error),
}

fn answer_chunk(
    request: &impl Bulk,
    chunk: &Chunk,
    settings: &Settings,
    printer: Printer,
) -> Answered {
    let mut text = Vec::with_capacity(ANSWER_BYTES * chunk.records.len());
    let mut tally = Tally { records: chunk.records.len(), ..Tally::default() };
    let ended = request.run(&chunk.records, settings, |line| {
        printer.write(&line, &mut text);
        tally.worst = tally.worst.max(line.status().into());
        if let Line::Invalid(_) = line {
            tally.invalid += 1;
        }
    });
    let mut warned = Vec::new();
    for record in &chunk.records {
        for warning in warnings(record) {
            warned.push(format!("{}: warning: {warning}", record.line));
        }
    }
    match ended {
        Ok(()) => Answered::Lines { text, warnings: warned, tally, fraction: chunk.fraction },
        Err(_) => Answered::Stopped,
    }
}

struct Output<'s> {
    session: &'s Session,
    name: &'s str,
    tally: Tally,
    fraction: Option<f64>,
    /// Whether the file could be read to its end.
    read: io::Result<()>,
}

impl Collector<Answered> for Output<'_> {
    fn take(&mut self, answered: Answered) -> ControlFlow<()> {
        match answered {
            Answered::Lines { text, warnings, tally, fraction } => {
                for warning in warnings {
                    self.session.note(&format!("{}:{warning}", self.name));
                }
                self.tally.records += tally.records;
                self.tally.invalid += tally.invalid;
                self.tally.worst = self.tally.worst.max(tally.worst);
                self.fraction = fraction;
                self.session.print(&text)
            }
            Answered::Stopped => ControlFlow::Break(()),
            Answered::Unread(error) => {
                self.read = Err(error);
                ControlFlow::Break(())
            }
        }
    }

    fn progress(&self) -> Progress {
        Progress { fraction: self.fraction, so_far: counted(self.tally.records, "puzzle") }
    }
}
