//! `polly solve`, which is also `polly` with no command, and `polly sample`.

use anyhow::{Result, ensure};
use clap::Args;
use cli::{Exit, Job, SearchFlags, Seed, Session};
use commands::Emit;

use crate::output::Output;
use crate::source::Source;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    output: Output,

    /// Print the puzzle's exact-cover matrix instead of solving it; it has every image of each packing
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json"])]
    emit_dlx: bool,
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let Self { source, search, output, emit_dlx } = self;
        ensure!(!(search.count && output.medium().is_some()), "a drawing cannot hold a count");
        Ok(if *emit_dlx {
            source.answer(session, Emit)
        } else if search.count {
            self.count(session)
        } else {
            output.show(session, source, *search, |request, puzzle, sink| {
                request.list(puzzle, session, sink)
            })
        })
    }

    fn count(&self, session: &Session) -> Exit {
        self.source.each(session, |name, puzzle| {
            let job = Job::new(session, name, self.search);
            let outcome = self.output.request(session, job.limit()).count(puzzle, session)?;
            Ok(job.finish(&outcome))
        })
    }
}

#[derive(Args)]
pub struct Sample {
    #[command(flatten)]
    source: Source,

    /// Draw N packings, with replacement; 0 is without end
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    limit: u64,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    output: Output,
}

impl Sample {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        ensure!(
            self.limit > 0 || self.output.medium().is_none(),
            "a drawing needs a number of packings"
        );
        let seed = session.seed(self.seed);
        let flags = SearchFlags { count: false, limit: Some(self.limit) };
        Ok(self.output.show(session, &self.source, flags, |request, puzzle, sink| {
            request.sample(seed, puzzle, session, sink)
        }))
    }
}
