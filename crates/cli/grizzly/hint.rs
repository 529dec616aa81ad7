//! `grizzly hint`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::input::check_stdin_is_read_once;
use cli::{Exit, Session};
use commands::grid::{self, Illustrated, PlayersAnswer, ProgressFile, Section};
use commands::{Located, Request, Settings};
use grizzly::Puzzle;

use crate::place::Start;
use crate::source::{Output, Source};

pub const EXAMPLES: &str = "\
An answer is a table as `verify` reads it, whole or not, and any lines such as these:
  Ann = harp         A match; `Ann harp` will do
  Ben != oboe tuba   Crosses; `Ben is not with oboe or tuba` will do

Examples:
  grizzly hint zebra.gr
  grizzly hint zebra.gr --step --answer mine.txt
  grizzly hint zebra.gr --format html > hint.html";

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    source: Source,

    /// Your ticks and crosses so far, of which a wrong one is named first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,

    /// Give only the next step, and the lines to add to your answer
    #[arg(long)]
    step: bool,

    /// How to print a hint
    #[arg(long, value_enum, conflicts_with = "json", default_value_t)]
    format: Format,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// Words, and on a terminal the grid too
    #[default]
    #[value(alias = "text")]
    Plain,
    /// One web page, with the grid at each step
    Html,
}

impl Hint {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let Some(path) = &self.answer else { return Ok(self.give(session, None)) };
        let files = &self.source.files;
        ensure!(files.len() <= 1, "`--answer` goes with one file of puzzles");
        check_stdin_is_read_once(files, path, "the puzzles and the answers")?;
        session.with_file(path, |input| {
            self.give(session, Some(ProgressFile::new(&input.name, &input.text)))
        })
    }

    fn give(&self, session: &Session, file: Option<ProgressFile>) -> Exit {
        let is_one_step = self.step;
        let work = move |puzzle: &Puzzle, start: Start, settings: &Settings| {
            let Start { index, count, .. } = start;
            let answer = file.as_ref().map(|file| PlayersAnswer { file, index, count });
            grid::Hint { is_one_step, answer }.run(puzzle, settings)
        };
        if self.format == Format::Plain {
            return self.source.each(session, Output::Blocks, work, |place, _, hinted| {
                let record = Located { record: hinted?, line: place.start.line };
                Ok(session.answer(&place.name, &session.printer.render(&record)))
            });
        }
        let page = session.gather(Illustrated::new("Hint"), Illustrated::into_document);
        self.source.each(session, Output::Drawing, work, |place, puzzle, hinted| {
            let hinted = hinted?;
            let number = page.lock().next_number();
            let section = Section::of_hint(number, &place.name, puzzle, &hinted);
            page.lock().add(section);
            Ok(session.conclude(&place.name, &hinted))
        })
    }
}
