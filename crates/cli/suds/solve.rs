//! `suds` with no command: lists or counts each puzzle's solutions.

use std::ops::ControlFlow;

use clap::Args;
use cli::{Job, Outcome, SearchFlags, Session, Status};
use dlx_core::{Engine, Event};
use suds::{Cover, Narrator, Pages, Puzzle, Verdict};

use crate::print::{Format, Printer};
use crate::source::Source;

/// Past this many solutions, counting is left to dlx-core, which has threads and a progress bar.
const FEW: u64 = 50_000;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: boxed on a terminal, else grid]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Explain each step as a person would, then print the solution; -vv unfolds nested suppositions
    #[arg(short, long, action = clap::ArgAction::Count, conflicts_with_all = ["count", "limit", "trace", "emit_dlx"])]
    verbose: u8,

    /// Tell the raw search move by move, then print the solution
    #[arg(long, conflicts_with_all = ["count", "json"])]
    trace: bool,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json", "trace"])]
    emit_dlx: bool,
}

impl Solve {
    pub fn run(&self, session: &Session) -> anyhow::Result<Status> {
        let drawn = self.format == Some(Format::Svg);
        anyhow::ensure!(
            !drawn || self.verbose == 0 && !self.trace && !self.search.count,
            "a drawing cannot hold reasoning or a count"
        );
        Ok(if drawn {
            self.draw(session)
        } else if self.verbose > 0 {
            self.source.each(session, |solver, name, puzzle| {
                crate::explain::explain(
                    session,
                    solver,
                    name,
                    &Printer::new(session, self.format, puzzle),
                    self.verbose > 1,
                )
            })
        } else {
            self.list(session)
        })
    }

    /// Puts all the solutions in one drawing.
    fn draw(&self, session: &Session) -> Status {
        let (mut pages, mut any) = (Pages::new(), false);
        let status = self.source.each(session, |_, name, puzzle| {
            let job = Job::new(session, name, &self.search, false).capped();
            let cover = match puzzle.cover() {
                Ok(cover) => cover,
                Err(clash) => return Ok(job.refute(clash.to_string())),
            };
            let report = job.search(cover.matrix()).for_each(|rows| {
                if job.admit() {
                    pages.add(puzzle, &cover.solution(rows), "Solution");
                    any = true;
                }
                ControlFlow::Continue(())
            });
            Ok(job.finish(&report.into(), || None))
        });
        session.say(if any { pages.to_svg() } else { String::new() });
        status
    }

    fn list(&self, session: &Session) -> Status {
        let stop = session.stopper();
        let solver = crate::solver(session).stop_when(&stop);
        let direct = session.flags.engine() == Engine::Auto && !self.trace && !self.emit_dlx;
        let quick = |puzzle: &&Puzzle| direct && puzzle.is_classic();
        let judge = |puzzles: &[&Puzzle]| {
            let mut verdicts = solver
                .judge_all(puzzles.iter().copied().filter(quick))
                .unwrap_or_default()
                .into_iter();
            puzzles.iter().map(|puzzle| quick(puzzle).then(|| verdicts.next()).flatten()).collect()
        };
        self.source.each_prepared(session, judge, |name, puzzle, verdict| {
            let printer = Printer::new(session, self.format, puzzle);
            let job = Job::new(session, name, &self.search, printer.prints_blocks() || self.trace);
            let known = match verdict {
                Some(Verdict::None) => Some(0),
                Some(Verdict::Unique(grid)) => {
                    if !self.search.count {
                        let _ = job.print(&printer.render(&grid));
                    }
                    Some(1)
                }
                Some(Verdict::Multiple(_)) if self.search.count => solver
                    .count(puzzle, job.limit().map_or(FEW, |limit| limit.min(FEW)))
                    .ok()
                    .filter(|&count| count < FEW),
                _ => None,
            };
            match known {
                Some(count) => job.finish(&Outcome::known(count), || {
                    puzzle.cover().err().map(|clash| clash.to_string())
                }),
                None => self.search(session, &job, puzzle, &printer),
            }
        })
    }

    fn search(
        &self,
        session: &Session,
        job: &Job<'_>,
        puzzle: &Puzzle,
        printer: &Printer<'_>,
    ) -> Status {
        let cover = match puzzle.cover() {
            Ok(cover) => cover,
            Err(clash) => return job.refute(clash.to_string()),
        };
        if self.emit_dlx {
            session.start_block();
            session.say(cover.named_matrix().to_string());
            return Status::Solved;
        }
        let outcome = if self.trace {
            trace(session, job, &cover, printer)
        } else {
            job.solve(job.search(cover.matrix()), |rows, out| {
                printer.solution(&cover.solution(rows), out)
            })
        };
        job.finish(&outcome, || None)
    }
}

/// Narrates the search, with each solution where it is found.
fn trace(session: &Session, job: &Job<'_>, cover: &Cover<'_>, printer: &Printer<'_>) -> Outcome {
    let (mut narrator, mut telling) = (Narrator::new(cover), false);
    let report = job.search(cover.matrix()).observe(|event| {
        if let Some(line) = narrator.tell(event) {
            if !std::mem::replace(&mut telling, true) {
                session.start_block();
            }
            session.print((line + "\n").as_bytes())?;
        }
        if let Event::Solution { rows, .. } = event {
            telling = false;
            job.print(&printer.render(&cover.solution(rows)))?;
        }
        ControlFlow::Continue(())
    });
    report.into()
}
