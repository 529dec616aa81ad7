//! `suds solve`, and `suds` with no command.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::Args;
use cli::{Exit, Job, SearchFlags, Session};
use commands::sudoku::{self, Drawing, Explain, Nested, Solution, Traced};
use commands::{Emit, Host, Request};

use crate::flags::{Format, text_format};
use crate::reasoning::Reasoning;
use crate::source::Source;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: boxed on a terminal, else grid]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Explain each step as a person would, then print the solution; -vv unfolds nested
    /// suppositions, and --format html draws each step
    #[arg(short, long, action = clap::ArgAction::Count)]
    #[arg(conflicts_with_all = ["count", "limit", "trace", "emit_dlx"])]
    verbose: u8,

    /// Tell the raw search move by move, then print the solution
    #[arg(long, conflicts_with_all = ["count", "json"])]
    trace: bool,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json", "trace"])]
    emit_dlx: bool,
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        if self.format == Some(Format::Link) {
            let asks_more =
                self.verbose > 0 || self.trace || self.search.count || self.search.limit.is_some();
            ensure!(!asks_more, "a link holds the puzzle, and not its solutions or its reasoning");
            return Ok(self.source.answer(session, &sudoku::Link::default()));
        }
        ensure!(!(self.is_drawn() && self.search.count), "a drawing cannot hold a count");
        ensure!(!(self.is_drawn() && self.trace), "a drawing cannot hold a trace");
        ensure!(
            !(self.verbose > 0 && self.format == Some(Format::Svg)),
            "a drawing cannot hold reasoning; `--format html` gives each step with its picture"
        );
        let format = text_format(self.format, session);
        Ok(if self.verbose > 0 {
            self.explain(session, format)
        } else if self.emit_dlx {
            self.source.answer(session, &Emit)
        } else if self.trace {
            self.trace(session, format)
        } else {
            self.solve(session, format)
        })
    }

    fn explain(&self, session: &Session, format: sudoku::Format) -> Exit {
        let nested = if self.verbose > 1 { Nested::Unfolded } else { Nested::Folded };
        let request = Explain { format, nested };
        let reasoning = Reasoning::new(session, self.is_drawn().then_some("Step by step"));
        let answer = |place, record| {
            reasoning.answer(&place, &record, |puzzle| request.run(puzzle, session))
        };
        reasoning.each_record(&self.source, || self.source.reader(), answer)
    }

    fn solve(&self, session: &Session, format: sudoku::Format) -> Exit {
        let kernel = Some(session.settings());
        let medium = self.format.and_then(Format::medium).unwrap_or_default();
        let drawing = session.gather(Drawing::new(medium), Drawing::into_document);
        self.source.each_prepared(session, kernel, |name, line, puzzle, prepared| {
            let job = Job::new(session, name, self.search);
            let job = if self.is_drawn() { job.capped() } else { job };
            let request = sudoku::Solve { limit: job.limit(), format, line: Some(line) };
            let outcome = if self.search.count {
                request.count(puzzle, prepared, session)
            } else if self.is_drawn() {
                let draw = |solution: &Solution<'_>| drawing.lock().add(solution);
                job.drawing(draw, |sink| request.list(puzzle, prepared, session, sink))
            } else {
                job.printing(format.is_block(), |sink| {
                    request.list(puzzle, prepared, session, sink)
                })
            };
            Ok(job.finish(&outcome))
        })
    }

    fn trace(&self, session: &Session, format: sudoku::Format) -> Exit {
        self.source.each(session, |name, puzzle| {
            let job = Job::new(session, name, self.search);
            let request = sudoku::Solve { limit: job.limit(), format, line: None };
            let outcome = request.trace(puzzle, session, |traced| {
                let is_shown = match traced {
                    Traced::Move { .. } => true,
                    Traced::Solution(_) => job.admit(),
                };
                if is_shown { session.print_record(traced) } else { ControlFlow::Continue(()) }
            });
            Ok(job.finish(&outcome))
        })
    }

    fn is_drawn(&self) -> bool {
        self.format.and_then(Format::medium).is_some()
    }
}
