//! Commands that answer each puzzle of a stream with one line.

use std::io;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Context;
use cli::{Session, Sink, Status, Stream};
use serde_json::json;
use suds::{Halt, Rating, Record, Solver};

use crate::source::{Chunk, Source, puzzles};

/// The lines for some records, and the exit code that they call for.
#[derive(Default)]
struct Lines {
    text: Vec<u8>,
    status: Status,
    records: usize,
    invalid: usize,
    json: bool,
}

impl Lines {
    fn unread(&mut self, error: &suds::ReadError) {
        self.invalid(error.line(), error.diagnostic().message());
    }

    fn invalid(&mut self, line: usize, error: &str) {
        (self.invalid, self.status) = (self.invalid + 1, Status::Failed);
        if self.json {
            cli::json_line(
                &mut self.text,
                &json!({ "status": "invalid", "line": line, "error": error }),
            );
        } else {
            self.text.extend(format!("invalid\tline {line}: {error}\n").bytes());
        }
    }
}

pub fn batch(session: &Session, source: &Source) -> Status {
    let json = session.flags.json;
    stream(session, source, 1024, move |solver, records, lines| {
        let verdicts = solver.judge_all(puzzles(records))?;
        let mut verdicts = verdicts.iter();
        lines.text.reserve(91 * records.len());
        for record in records {
            let Some(verdict) = record
                .puzzle
                .as_ref()
                .inspect_err(|error| lines.unread(error))
                .ok()
                .and_then(|_| verdicts.next())
            else {
                continue;
            };
            let out = &mut lines.text;
            match verdict.solution() {
                solution if json => {
                    cli::json_line(
                        out,
                        &json!({ "status": verdict.name(), "solution": solution.map(suds::Grid::to_line) }),
                    );
                }
                Some(grid) => {
                    out.extend_from_slice(verdict.name().as_bytes());
                    out.push(b'\t');
                    grid.write_line(out);
                    out.push(b'\n');
                }
                None => out.extend_from_slice(b"none\n"),
            }
        }
        Ok(())
    })
}

pub fn rate(session: &Session, source: &Source) -> Status {
    let json = session.flags.json;
    stream(session, source, 16, move |solver, records, lines| {
        for record in records {
            let Ok(puzzle) = record.puzzle.as_ref().inspect_err(|error| lines.unread(error)) else {
                continue;
            };
            let rating = match solver.rate(puzzle) {
                Err(halt @ Halt::TooLarge) => {
                    lines.invalid(record.line, &halt.to_string());
                    continue;
                }
                rating => rating?,
            };
            let (givens, technique) = (puzzle.givens().to_line(), rating.map(Rating::technique));
            let status = if rating.is_some() { "unique" } else { solver.judge(puzzle)?.name() };
            lines.status = lines.status.max(if rating.is_some() {
                Status::Solved
            } else {
                Status::NoSolution
            });
            if json {
                let report = json!({ "status": status, "rating": rating.map(Rating::value), "technique": technique, "puzzle": givens });
                cli::json_line(&mut lines.text, &report);
            } else {
                let rating = rating.map_or(status.to_owned(), |rating| rating.to_string());
                lines
                    .text
                    .extend(format!("{rating}\t{}\t{givens}\n", technique.unwrap_or("-")).bytes());
            }
        }
        Ok(())
    })
}

/// Has `answer` write the lines for chunks of about `usual` records, on all threads.
fn stream(
    session: &Session,
    source: &Source,
    usual: usize,
    answer: impl Fn(Solver<'_>, &[Record], &mut Lines) -> Result<(), Halt>
    + Copy
    + Send
    + Sync
    + 'static,
) -> Status {
    let (stop, json) = (session.stopper(), session.flags.json);
    let solver = crate::solver(session);
    let work = move |chunk: io::Result<Chunk>| {
        let Chunk { records, fraction, .. } = chunk?;
        let mut lines = Lines { records: records.len(), json, ..Lines::default() };
        Ok(answer(solver.stop_when(&stop), &records, &mut lines).map(|()| (lines, fraction)))
    };
    session.each_path(&source.files, |path| {
        let (stream, start) = (Stream::open(path)?, Instant::now());
        let name = stream.name.clone();
        let mut printer =
            Printer { session, total: Lines::default(), fraction: None, error: Ok(()) };
        let chunks = source.chunks(stream, usual, session.threads());
        let is_large = |chunk: &io::Result<Chunk>| {
            chunk.as_ref().is_ok_and(|chunk| {
                chunk.weight > 8.max(usual / 16) || chunk.fraction.is_some() && usual < 100
            })
        };
        let flow = session.in_order(chunks, is_large, work.clone(), &mut printer);
        session.end_progress();
        let (so_far, Lines { status, records, invalid, .. }) =
            (printer.progress().1, printer.total);
        printer.error.with_context(|| format!("cannot read {name}"))?;
        if session.flags.stats {
            let seconds = start.elapsed().as_secs_f64();
            session.note(&format!(
                "{name}: {so_far}, {seconds:.3} s, {:.0} a second",
                records as f64 / seconds
            ));
        }
        if invalid > 0 {
            session.note(&format!("{name}: {invalid} of {records} records could not be read"));
        }
        Ok(if flow.is_break() { status.max(session.stopped(&name, &so_far)) } else { status })
    })
}

struct Printer<'s> {
    session: &'s Session,
    total: Lines,
    fraction: Option<f64>,
    error: io::Result<()>,
}

type Answer = io::Result<Result<(Lines, Option<f64>), Halt>>;

impl Sink<Answer> for Printer<'_> {
    fn take(&mut self, answer: Answer) -> ControlFlow<()> {
        let Ok(Ok((lines, fraction))) = answer.map_err(|error| self.error = Err(error)) else {
            return ControlFlow::Break(());
        };
        self.total.records += lines.records;
        self.total.invalid += lines.invalid;
        (self.total.status, self.fraction) = (self.total.status.max(lines.status), fraction);
        self.session.print(&lines.text)
    }

    fn progress(&self) -> (Option<f64>, String) {
        (self.fraction, cli::counted(self.total.records, "puzzle"))
    }
}
