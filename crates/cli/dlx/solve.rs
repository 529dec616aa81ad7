//! `dlx solve`, which is also `dlx` with no command, and `dlx sample`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{Exit, Job, SearchFlags, Seed, Session};
use commands::cover::{self, Cheapest, CountShard, Scope};
use commands::{Outcome, Record};

use crate::source::Source;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    search: SearchFlags,

    /// Print the cheapest solution, or with -n the N cheapest; if no row has a cost, each costs 1
    #[arg(long, conflicts_with = "count")]
    min_cost: bool,

    /// If --min-cost is stopped, print what it has found to standard output, not standard error
    #[arg(long, requires = "min_cost")]
    keep_best: bool,

    /// Print or count only one of each set of solutions that are images of each other
    #[arg(long, conflicts_with = "no_analysis")]
    up_to_symmetry: bool,

    /// How to print a solution
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,

    #[command(flatten)]
    source: Source,
}

#[derive(ValueEnum, Clone, Copy, Default)]
pub enum Format {
    /// Each row as it was written, on a line of its own
    #[default]
    Text,
    /// One line of row numbers, counted from 0
    Rows,
    /// Each row's name, on a line of its own, for a table that has a column of names
    Names,
}

impl From<Format> for cover::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Rows => Self::Rows,
            Format::Names => Self::Names,
        }
    }
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let scope = Scope { up_to_symmetry: self.up_to_symmetry, ..self.source.scope() };
        let mut flags = self.search;
        if let Some(shard) = scope.shard
            && flags.count
        {
            ensure!(
                flags.most().is_none(),
                "a shard's record holds its whole count, so --limit cannot be used"
            );
            return Ok(self.count_shard(session, CountShard { shard, scope }));
        }
        if self.min_cost && flags.limit.is_none() {
            flags.limit = Some(1);
        }
        Ok(self.source.each(session, |name, document| {
            let format = cover::Format::from(self.format);
            format.check(document)?;
            let job = Job::new(session, name, flags);
            let request = cover::Solve { scope, limit: job.limit(), format };
            let outcome = if self.min_cost {
                self.print_cheapest(session, name, request.cheapest(document, session))
            } else if flags.count {
                request.count(document, session)
            } else {
                let is_block = request.format.is_block();
                job.printing(is_block, |sink| request.list(document, session, sink))
            };
            Ok(job.finish(&outcome))
        }))
    }

    fn count_shard(&self, session: &Session, request: CountShard) -> Exit {
        self.source.each(session, |name, document| {
            let job = Job::new(session, name, self.search);
            let (record, outcome) =
                request.run(document, session, |unfinished| session.set_stand_in(unfinished));
            let exit = job.unfinished(&outcome).unwrap_or(Exit::Solved);
            session.say_record(&record);
            Ok(exit)
        })
    }

    fn print_cheapest(&self, session: &Session, name: &str, cheapest: Cheapest<'_>) -> Outcome {
        session.end_progress();
        // Standard output has only what is known to be cheapest, unless the user asks otherwise.
        if cheapest.outcome.finished || self.keep_best {
            print_with_costs(session, &cheapest);
        } else if let Some(best) = cheapest.solutions.first() {
            let rows = if session.printer.is_json() {
                serde_json::to_string(best).expect("a solution has a form in JSON")
            } else {
                best.to_text()
            };
            let rows = rows.strip_suffix('\n').unwrap_or(&rows);
            session.note(&format!("{name}: the cheapest cover so far is\n{rows}"));
        }
        if let Some(so_far) = &cheapest.so_far {
            session.note(&format!("{name}: {so_far}"));
        }
        cheapest.outcome
    }
}

/// The text of a solution has no place for its cost, so that is told on standard error.
fn print_with_costs(session: &Session, cheapest: &Cheapest<'_>) {
    let tells_each = session.is_terminal() && !session.printer.is_json();
    for solution in &cheapest.solutions {
        if session.print_record(solution).is_break() {
            return;
        }
        if tells_each && let Some(cost) = solution.cost {
            session.note(&format!("cost {cost}"));
        }
    }
    if !tells_each && let Some(totals) = cheapest.totals() {
        session.note(&totals);
    }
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
    pub fn run(&self, session: &Session) -> Exit {
        let seed = session.seed(self.seed);
        let flags = SearchFlags { count: false, limit: Some(self.limit) };
        let format = cover::Format::from(self.format);
        let request = cover::Solve { scope: self.source.scope(), limit: flags.most(), format };
        self.source.each(session, |name, document| {
            format.check(document)?;
            let job = Job::new(session, name, flags);
            let outcome = job
                .printing(format.is_block(), |sink| request.sample(seed, document, session, sink));
            Ok(job.finish(&outcome))
        })
    }
}
