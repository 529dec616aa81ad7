//! `dlx merge`.

use std::path::PathBuf;

use cli::{Exit, Job, SearchFlags, Session};
use commands::cover::{Merge, Merged};

pub fn merge(session: &Session, files: &[PathBuf]) -> Exit {
    let mut merge = Merge::default();
    let exit = session.each_input(files, |input| match merge.read(&input.name, &input.text) {
        Ok(()) => Exit::Solved,
        Err(error) => session.report(input, &input.name, &error),
    });
    let Merged { warnings, total } = merge.finish();
    for warning in &warnings {
        session.note(warning);
    }
    match total {
        Ok(total) if exit == Exit::Solved => {
            let flags = SearchFlags { count: true, limit: None };
            Job::new(session, "all shards", flags).finish(&total)
        }
        // What could not be read might have been one more record.
        Ok(_) => exit,
        Err(problems) => {
            for problem in &problems {
                session.note(problem);
            }
            exit.max(Exit::Failed)
        }
    }
}
