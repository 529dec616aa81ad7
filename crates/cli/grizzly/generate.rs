//! `grizzly generate`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cli::{Exit, Gathered, Input, Level, Seed, Session, Wanted};
use commands::Error;
use commands::grid::{self, Drawing, Entries, Rows};
use commands::input::Splitter;

use crate::place::excerpt;

pub const EXAMPLES: &str = "\
Examples:
  grizzly generate --rows 4 --columns 5 --level hard
  grizzly generate my-rows.gr --clues '=!i' --format svg > page.svg
  grizzly generate -n 1000 --seed 1 --json > dataset.jsonl";

#[derive(Args)]
pub struct Generate {
    /// A file whose rows to use; `-` is standard input [default: a built-in theme]
    #[arg(conflicts_with_all = ["rows", "columns"])]
    file: Option<PathBuf>,

    /// The number of rows, the first included
    #[arg(long, value_name = "M", default_value_t = 4)]
    rows: usize,

    /// The number of symbols in each row
    #[arg(long, value_name = "N", default_value_t = 4)]
    columns: usize,

    #[command(flatten)]
    wanted: Wanted,

    /// The hardest step: a clue or the grid, comparing options, a short supposition, or a long one
    /// [default: medium, or easy where that is out of reach]
    #[arg(long, value_enum)]
    level: Option<Level>,

    /// The clue types to use, such as '=!<1' [default: all but X and ^]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    clues: Option<String>,

    /// How to print a puzzle
    #[arg(long, value_enum, conflicts_with = "json", default_value_t)]
    format: Format,

    /// Print the solutions too
    #[arg(long)]
    solutions: bool,

    #[command(flatten)]
    seed: Seed,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// As grizzly reads it
    #[default]
    Plain,
    /// The printable grid, with the clues
    Svg,
}

impl Generate {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let request = grid::Generate {
            count: self.wanted.count(self.format == Format::Svg)?,
            seed: session.seed(self.seed),
            rows: Rows::Themed { rows: self.rows, columns: self.columns },
            level: self.level.map(Into::into),
            clues: self.clues.as_deref(),
            steps: session.printer.is_json(),
            solutions: self.solutions,
        };
        let drawing = session.gather(Drawing::into_svg);
        let exit = match &self.file {
            None => self.print(session, request, &drawing),
            Some(file) => session.each_input(std::slice::from_ref(file), |input| {
                self.print_for_each_model(session, input, request, &drawing)
            }),
        };
        Ok(exit)
    }

    /// Sets puzzles with the rows of each puzzle of `input`.
    fn print_for_each_model(
        &self,
        session: &Session,
        input: &Input,
        request: grid::Generate<'_>,
        drawing: &Gathered<Drawing>,
    ) -> Exit {
        let mut worst = Exit::Solved;
        for entry in Entries::split(&input.text) {
            let exit = match entry.read_rows(&input.name) {
                Ok(model) => self.print(
                    session,
                    grid::Generate { rows: Rows::Of(&model), ..request },
                    drawing,
                ),
                Err(Error::BadInput(errors)) => {
                    session.refuse(&excerpt(&input.name, &entry), &errors)
                }
                Err(error) => session.fail(&error),
            };
            worst = worst.max(exit);
            if worst.is_cut_short() {
                break;
            }
        }
        worst
    }

    fn print(
        &self,
        session: &Session,
        request: grid::Generate<'_>,
        drawing: &Gathered<Drawing>,
    ) -> Exit {
        let ended = request.run(session, |puzzle| match self.format {
            Format::Plain => session.print_record(&puzzle),
            Format::Svg => {
                drawing.lock().add_puzzle(&puzzle);
                ControlFlow::Continue(())
            }
        });
        session.end_generating(ended)
    }
}
