//! The puzzles of some files, each file read whole.

use std::path::PathBuf;

use clap::Args;
use cli::{Exit, Session};
use commands::input::Input;
use commands::sudoku::{Prepared, Reading, place_of};
use commands::{Error, Host, Located, Progress, Request, Settings};
use suds::{Puzzle, ReadError, Reader, Record, Shape};

use crate::argument;
use crate::flags::Variants;

/// What to read, and under which rules.
#[derive(Args)]
pub struct Source {
    /// The files to read; a puzzle on one line, or a link, may stand for one [default: standard input]
    pub files: Vec<PathBuf>,

    /// The shape of a box, as rows by columns, such as 3x2 [default: from the grid's size]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,

    #[command(flatten)]
    rules: Variants,
}

impl Source {
    pub fn reader(&self) -> Reader {
        Reading { shape: self.shape, variants: self.rules.variants.clone() }.reader()
    }

    /// Prints the answer to `request` for each puzzle.
    pub fn answer(&self, session: &Session, request: &impl Request<Puzzle>) -> Exit {
        self.each_prepared(session, None, |name, line, puzzle, _| {
            let record = Located { record: request.run(puzzle, session)?, line };
            Ok(session.answer(name, &session.printer.render(&record)))
        })
    }

    /// Calls `each` with every puzzle and its name, and reports the bad ones.
    pub fn each(
        &self,
        session: &Session,
        mut each: impl FnMut(&str, &Puzzle) -> Result<Exit, Error>,
    ) -> Exit {
        self.each_prepared(session, None, |name, _, puzzle, _| each(name, puzzle))
    }

    /// Like [`each`](Self::each), with each puzzle's line, and what the kernel says of it if
    /// that is given settings.
    pub fn each_prepared(
        &self,
        session: &Session,
        kernel: Option<&Settings>,
        mut each: impl FnMut(&str, usize, &Puzzle, Prepared) -> Result<Exit, Error>,
    ) -> Exit {
        session.each_path(&self.files, |path| {
            argument::with_input(session, path, |input| {
                self.each_in(session, input, kernel, &mut each)
            })
        })
    }

    fn each_in(
        &self,
        session: &Session,
        input: &Input,
        kernel: Option<&Settings>,
        each: &mut impl FnMut(&str, usize, &Puzzle, Prepared) -> Result<Exit, Error>,
    ) -> Exit {
        let records = self.reader().read(&input.text);
        let are_several = records.len() > 1;
        let mut all_prepared = kernel.map(|settings| Prepared::all(&records, settings));
        let mut worst = Exit::Solved;
        for record in &records {
            let prepared = all_prepared.as_mut().and_then(Iterator::next).unwrap_or_default();
            let name = if are_several {
                format!("{}:{}", input.name, record.line)
            } else {
                input.name.clone()
            };
            let flow = session.tick(|| Progress { fraction: None, so_far: name.clone() });
            // A lone puzzle's own search says better how far it got.
            if flow.is_break() && are_several {
                return worst.max(session.stopped(&name, "the puzzles before this line done"));
            }
            warn(session, &name, record);
            let exit = match &record.puzzle {
                Err(error) => refuse(session, &input.name, error),
                Ok(puzzle) => each(&name, record.line, puzzle, prepared)
                    .unwrap_or_else(|error| session.report(input, &name, &error)),
            };
            worst = worst.max(exit);
            if worst.is_cut_short() {
                return worst;
            }
        }
        worst
    }
}

/// Shows an error in the file that messages call `name`.
pub fn refuse(session: &Session, name: &str, error: &ReadError) -> Exit {
    match place_of(name, error) {
        Some(line) => session.refuse(&line, std::slice::from_ref(error.diagnostic())),
        None => session.fail(&format!("{name}:{}: {}", error.line(), error.diagnostic().message())),
    }
}

/// Tells what was passed over in reading the record that messages call `name`.
pub fn warn(session: &Session, name: &str, record: &Record) {
    for warning in warnings(record) {
        session.note(&format!("{name}: warning: {warning}"));
    }
}

pub fn warnings(record: &Record) -> &[String] {
    record.puzzle.as_ref().map_or(&[], Puzzle::warnings)
}
