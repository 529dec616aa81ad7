//! `dlx check`.

use clap::Args;
use cli::{Exit, Session};
use commands::{Request, cover};

use crate::source::Problems;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    problems: Problems,
}

impl Check {
    pub fn run(&self, session: &Session) -> Exit {
        let request = cover::Check { scope: self.problems.scope() };
        self.problems.each(session, |name, document| {
            session.end_progress();
            let checked = request.run(document, session)?;
            Ok(session.answer(name, &session.printer.render(&checked)))
        })
    }
}
