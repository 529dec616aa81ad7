//! Listing, counting, the cheapest solutions, and random ones.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use clap::Args;
use cli::{Job, Outcome, SearchFlags, Seed, Session, Status};
use dlx_core::{Matrix, Search};

use crate::print::{Format, Printer, why_none};
use crate::shards::Record;
use crate::source::Source;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    search: SearchFlags,

    /// Print the cheapest solution, or with -n the N cheapest; if no row has a cost, each costs 1
    #[arg(long, conflicts_with = "count")]
    min_cost: bool,

    /// How to print a solution
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,

    #[command(flatten)]
    source: Source,
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Status> {
        let recording = self.source.shard.filter(|_| self.search.count);
        let limited = self.search.limit.is_some_and(|limit| limit > 0);
        ensure!(
            recording.is_none() || !limited,
            "a shard's record holds its whole count, so --limit cannot be used"
        );
        let flags =
            SearchFlags { limit: self.search.limit.or(self.min_cost.then_some(1)), ..self.search };
        Ok(self.source.each(session, |input, document| {
            let (matrix, printer) =
                (document.matrix(), Printer::new(session, self.format, document));
            let job = Job::new(session, &input.name, &flags, printer.prints_blocks());
            let search = self.source.search(&job, matrix);
            if let Some(shard) = recording {
                let report = search.count();
                let status = job.unfinished(&report.clone().into());
                session.say_json(&Record::new(matrix, shard, &report));
                return status.unwrap_or(Status::Solved);
            }
            let outcome = match self.min_cost {
                true => cheapest(session, &job, search, &printer),
                false => job.solve(search, |rows, out| printer.solution(rows, None, out)),
            };
            finish(&job, &outcome, &self.source, matrix)
        }))
    }
}

/// A shard that is empty has still done its part.
fn finish(job: &Job<'_>, outcome: &Outcome, source: &Source, matrix: &Matrix) -> Status {
    if source.shard.is_some() && outcome.solutions == 0 {
        return job.unfinished(outcome).unwrap_or(Status::Solved);
    }
    job.finish(outcome, || why_none(matrix))
}

fn cheapest(
    session: &Session,
    job: &Job<'_>,
    search: Search<'_>,
    printer: &Printer<'_>,
) -> Outcome {
    let (best, report) = search.cheapest();
    let outcome = Outcome::from(report);
    if let Some(best) = best.first().filter(|_| !outcome.finished) {
        session.note(&format!("the cheapest so far costs {}: rows {:?}", best.cost, best.rows));
    }
    let _ = best.iter().filter(|_| outcome.finished).try_for_each(|solution| {
        let mut text = Vec::new();
        printer.solution(&solution.rows, Some(solution.cost), &mut text);
        job.print(&text)?;
        if session.is_terminal() && !session.flags.json {
            session.note(&format!("cost {}", solution.cost));
        }
        ControlFlow::Continue(())
    });
    outcome
}

#[derive(Args)]
pub struct Sample {
    /// Draw N solutions, with replacement; 0 is without end
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    limit: u64,

    #[command(flatten)]
    seed: Seed,

    /// How to print a solution
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,

    #[command(flatten)]
    source: Source,
}

impl Sample {
    pub fn run(&self, session: &Session) -> Status {
        let seed = session.seed(self.seed);
        self.source.each(session, |input, document| {
            let printer = Printer::new(session, self.format, document);
            let flags = SearchFlags { count: false, limit: Some(self.limit) };
            let job = Job::new(session, &input.name, &flags, printer.prints_blocks());
            let report = self.source.search(&job, document.matrix()).sample(seed, |rows| {
                let mut text = Vec::new();
                printer.solution(rows, None, &mut text);
                job.print(&text)
            });
            finish(&job, &report.into(), &self.source, document.matrix())
        })
    }
}
