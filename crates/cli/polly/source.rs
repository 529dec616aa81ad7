//! The puzzles of a run: files, flags, or files that flags add lines to.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use cli::{Exit, Session};
use commands::input::Input;
use commands::{Error, Request, packing};
use polly::Puzzle;

/// What messages call a puzzle that has no file.
pub const FLAGS: &str = "<flags>";

#[derive(Args)]
pub struct Source {
    /// The puzzles to read [default: standard input, unless there are --pieces and --board]
    pub files: Vec<PathBuf>,

    /// A built-in set and its copies, such as `soma`, `pentominoes:FLY` or `dominoes any`; may be repeated
    #[arg(long, value_name = "SET")]
    pieces: Vec<String>,

    /// The sides of a box, such as 6x10 or 3x4x5
    #[arg(long, value_name = "SIDES")]
    board: Option<String>,

    /// `square`, `cube`, `hex` or `triangle` [default: what the pieces and the board need]
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
}

impl Source {
    /// Whether the flags are the whole puzzle.
    pub fn needs_no_file(&self) -> bool {
        self.files.is_empty() && !self.pieces.is_empty() && self.board.is_some()
    }

    /// Prints the answer to `request` for each puzzle.
    pub fn answer(&self, session: &Session, request: impl Request<Puzzle>) -> Exit {
        self.each(session, |name, puzzle| {
            session.end_progress();
            let record = request.run(puzzle, session)?;
            Ok(session.answer(name, &session.printer.render(&record)))
        })
    }

    /// Calls `each` on every puzzle that can be read, with what messages call it.
    pub fn each(
        &self,
        session: &Session,
        mut each: impl FnMut(&str, &Puzzle) -> Result<Exit, Error>,
    ) -> Exit {
        let mut take = |input: &Input| {
            let exit = read(session, input).and_then(|puzzle| each(&input.name, &puzzle));
            exit.unwrap_or_else(|error| session.report(input, &input.name, &error))
        };
        let mut take_with_flags = |name: &str, text: &str| match self.input(name, text) {
            Ok(input) => session.with_input(&input, &mut take),
            Err(error) => session.fail(&error),
        };
        if self.needs_no_file() {
            take_with_flags(FLAGS, "")
        } else {
            session.each_input(&self.files, |file| take_with_flags(&file.name, &file.text))
        }
    }

    /// The `text` of a file, and then a line for each flag.
    pub fn input(&self, name: &str, text: &str) -> Result<Input> {
        let mut input = Input::of_text(name, text)?;
        let flags = [
            ("lattice", self.lattice.as_slice()),
            ("pieces", &self.pieces[..]),
            ("board", self.board.as_slice()),
        ];
        for (keyword, values) in flags {
            for value in values {
                if !input.text.is_empty() && !input.text.ends_with('\n') {
                    input.text.push('\n');
                }
                input.text += &format!("{keyword}: {value}  # from --{keyword}\n");
            }
        }
        Ok(input)
    }
}

/// Reads a puzzle, and shows its warnings.
pub fn read(session: &Session, input: &Input) -> Result<Puzzle, Error> {
    let puzzle = packing::read(&input.text)?;
    session.warn(input, puzzle.warnings());
    Ok(puzzle)
}
