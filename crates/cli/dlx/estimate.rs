//! `dlx estimate`.

use clap::Args;
use cli::{Exit, Session};
use commands::{Request, cover};

use crate::source::Source;

#[derive(Args)]
pub struct Estimate {
    /// The number of probes; the error falls with its square root [default: fewer for a larger
    /// matrix]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..))]
    probes: Option<u64>,

    /// The seed of the probes
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    source: Source,
}

impl Estimate {
    pub fn run(&self, session: &Session) -> Exit {
        let scope = self.source.scope();
        let request = cover::Estimate { scope, probes: self.probes, seed: self.seed };
        self.source.each(session, |name, document| {
            session.end_progress();
            let estimated = request.run(document, session)?;
            // A deadline that passes after the probes leaves an answer, but Ctrl-C wants none.
            if session.is_interrupted() {
                return Ok(session.stopped(name, &format!("{} nodes", estimated.nodes)));
            }
            Ok(session.answer(name, &session.printer.render(&estimated)))
        })
    }
}
