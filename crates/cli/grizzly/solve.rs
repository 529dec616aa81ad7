//! `grizzly` with no command: lists or counts each puzzle's solutions.

use std::cell::RefCell;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{Input, Job, Outcome, SearchFlags, Session, Status};
use grizzly::{Halt, Pages, Puzzle, Solution, Solver};

use crate::print::{Format, Printer};
use crate::source::Source;

/// Among several files, a puzzle with more solutions than this waits for its turn, and then has all
/// the threads.
const FEW: u64 = 200;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: table on a terminal, else plain]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Explain each step as a person would, then print the solution
    #[arg(short, long, conflicts_with_all = ["count", "limit", "emit_dlx"])]
    verbose: bool,

    /// The algorithm
    #[arg(long, value_enum, default_value_t)]
    alg: Algorithm,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json"])]
    emit_dlx: bool,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Algorithm {
    /// Compile to an exact cover
    #[default]
    #[value(aliases = ["per_col_dlx", "per_cell_dlx"])]
    Dlx,
    /// Try every permutation of one row after another
    Brute,
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Status> {
        let drawn = self.format == Some(Format::Svg);
        ensure!(
            !drawn || !self.verbose && !self.search.count,
            "a drawing cannot hold reasoning or a count"
        );
        if self.verbose {
            return Ok(crate::explain::explain(session, &self.source, self.format));
        }
        let (ahead, brute) = (
            self.source.files.len() > 1 && !self.emit_dlx && !session.flags.stats,
            self.alg == Algorithm::Brute,
        );
        let (limit, stop) = (
            self.search.limit.filter(|&limit| limit > 0).map_or(FEW, |limit| limit.min(FEW)),
            session.stopper(),
        );
        let work = move |solver: Solver<'_>, puzzle: &Puzzle| {
            let found = if !ahead {
                None
            } else if brute {
                Some(few_by_brute_force(puzzle, limit, &stop))
            } else {
                Some(solver.solutions(puzzle, limit))
            };
            // A search that was stopped is reported when it is tried again.
            Ok(found.and_then(Result::ok).filter(|found| (found.len() as u64) < FEW))
        };
        let pages = RefCell::new(None);
        let status = self.source.each(session, work, |input, puzzle, found| {
            self.solve(session, input, puzzle, found, &pages)
        });
        session.say(pages.take().map_or(String::new(), |pages: Pages| pages.to_svg()));
        Ok(status)
    }

    fn solve(
        &self,
        session: &Session,
        input: &Input,
        puzzle: &Puzzle,
        found: Option<Vec<Solution>>,
        pages: &RefCell<Option<Pages>>,
    ) -> Status {
        let (printer, drawn) =
            (Printer::new(session, self.format, puzzle), self.format == Some(Format::Svg));
        let job = Job::new(session, &input.name, &self.search, true);
        let job = if drawn { job.capped() } else { job };
        let show = |solution: &Solution| {
            if drawn && job.admit() {
                pages.borrow_mut().get_or_insert_default().add(puzzle, Some(solution));
            }
            if drawn || self.search.count {
                ControlFlow::Continue(())
            } else {
                job.print(&printer.render(solution))
            }
        };
        let outcome = if let Some(found) = found {
            let _ = found.iter().try_for_each(show);
            Outcome::known(found.len() as u64)
        } else if self.alg == Algorithm::Brute && !self.emit_dlx {
            brute_force(&job, puzzle, show)
        } else {
            let cover = match puzzle.cover() {
                Ok(cover) => cover,
                Err(error) => return session.refuse(input, &[error]),
            };
            if self.emit_dlx {
                session.start_block();
                session.say(cover.named_matrix().to_string());
                return Status::Solved;
            } else if drawn {
                job.search(cover.matrix()).for_each(|rows| show(&cover.solution(rows))).into()
            } else {
                job.solve(job.search(cover.matrix()), |rows, out| {
                    printer.solution(&cover.solution(rows), out)
                })
            }
        };
        job.finish(&outcome, || Some("`grizzly check` finds the clues that clash".to_owned()))
    }
}

fn few_by_brute_force(
    puzzle: &Puzzle,
    limit: u64,
    stop: &impl Fn() -> bool,
) -> Result<Vec<Solution>, Halt> {
    let mut found = Vec::new();
    puzzle.brute_force(|solution| {
        found.extend(solution.cloned());
        if found.len() as u64 == limit || stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if stop() { Err(Halt::Stopped) } else { Ok(found) }
}

fn brute_force(
    job: &Job<'_>,
    puzzle: &Puzzle,
    show: impl Fn(&Solution) -> ControlFlow<()>,
) -> Outcome {
    let (mut found, mut finished) = (0, true);
    let nodes = puzzle.brute_force(|solution| {
        found += u64::from(solution.is_some());
        let mut flow = solution.map_or(ControlFlow::Continue(()), &show);
        if job.limit() == Some(found) {
            return ControlFlow::Break(());
        }
        if flow.is_continue() && (solution.is_none() || found.is_multiple_of(256)) {
            flow = job.tick(None, &found.into());
        }
        finished = flow.is_continue();
        flow
    });
    Outcome { solutions: found.into(), nodes: Some(nodes), finished }
}
