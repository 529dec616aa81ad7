//! `dlx estimate`: the size of a search, before it is run.

use std::time::{Duration, Instant};

use clap::Args;
use cli::{Job, SearchFlags, Session, Status};
use dlx_core::{End, Estimate as Guess, Matrix, Mean};
use serde_json::json;

use crate::source::Source;

/// How long the real search is run, to learn its speed.
const TRIAL: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct Estimate {
    /// The number of probes; the error falls with its square root [default: fewer for a larger matrix]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..))]
    probes: Option<u64>,

    /// The seed of the probes
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    source: Source,
}

impl Estimate {
    pub fn run(&self, session: &Session) -> Status {
        self.source.each(session, |input, document| {
            let matrix = document.matrix();
            let job =
                Job::new(session, &input.name, &SearchFlags { count: true, limit: None }, false);
            let ones: usize = (0..matrix.rows()).map(|row| matrix.row(row).count()).sum();
            let probes =
                self.probes.unwrap_or((1_000_000_000 / (ones as u64 + 1)).clamp(20, 100_000));
            let guess = self.source.search(&job, matrix).estimate(probes, self.seed);
            if guess.end != End::Limit {
                return session.stopped(
                    &input.name,
                    &format!("{} nodes from {} probes", spread(guess.nodes), guess.probes),
                );
            }
            let seconds = seconds(&job, matrix, &guess);
            if session.cut_short() == Some(Status::Interrupted) {
                return session.stopped(&input.name, &format!("{} nodes", spread(guess.nodes)));
            }
            report(session, &guess, seconds);
            Status::Solved
        })
    }
}

/// The time on one thread without remembering, and its standard error.
fn seconds(job: &Job<'_>, matrix: &Matrix, guess: &Guess) -> (f64, f64) {
    let start = Instant::now();
    let trial = job.search(matrix).threads(1).memory(0).timeout(TRIAL).count();
    let elapsed = start.elapsed().as_secs_f64();
    if trial.end == End::Exhausted {
        return (elapsed, 0.0);
    }
    let per_node = elapsed / trial.nodes.max(1) as f64;
    (guess.nodes.value * per_node, guess.nodes.error * per_node)
}

fn report(session: &Session, guess: &Guess, (seconds, error): (f64, f64)) {
    if session.flags.json {
        let mean = |mean: Mean| json!({ "mean": mean.value, "error": mean.error });
        let (nodes, solutions) = (mean(guess.nodes), mean(guess.solutions));
        let seconds = json!({ "mean": seconds, "error": error });
        return session.say_json(&json!({ "nodes": nodes, "solutions": solutions, "seconds": seconds, "probes": guess.probes }));
    }
    let solutions = match guess.solutions.value > 0.0 {
        true => spread(guess.solutions),
        false => "none met: there are none, or they are rare".to_owned(),
    };
    session.start_block();
    session.say(format!(
        "nodes      {}\nsolutions  {solutions}\nseconds    {} ± {}: {} on one thread, without remembering\n\
         probes     {}; ± is one standard error\n",
        spread(guess.nodes),
        rounded(seconds),
        rounded(error),
        cli::about(seconds),
        guess.probes,
    ));
}

fn spread(mean: Mean) -> String {
    if mean.value.is_finite() {
        format!("{} ± {}", rounded(mean.value), rounded(mean.error))
    } else {
        rounded(mean.value)
    }
}

fn rounded(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        10.0..1e5 => format!("{value:.0}"),
        _ if value.is_finite() => format!("{value:.2e}"),
        _ => "over 1e308".to_owned(),
    }
}
