//! `grizzly generate`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{BookletFlags, Exit, Gathered, Level, Seed, Session, Wanted};
use commands::grid::{self, Booklet, Entries, Rows};
use commands::input::{Input, Splitter};
use commands::{Error, Medium};

pub const EXAMPLES: &str = "\
Examples:
  grizzly generate --rows 4 --columns 5 --level hard
  grizzly generate my-rows.gr --clues '=!i' --format html > page.html
  grizzly generate -n 6 --level easy,medium,hard --solutions --format html > booklet.html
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

    /// The hardest step: a clue or the grid, comparing options, a short supposition, or a long one.
    /// The puzzles are shared among a list, such as easy,hard
    /// [default: medium, or easy where that is out of reach]
    #[arg(long, value_enum, value_delimiter = ',')]
    level: Vec<Level>,

    /// The clue types to use, such as '=!<1' [default: all but X and ^]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    clues: Option<String>,

    /// How to print a puzzle
    #[arg(long, value_enum, conflicts_with = "json", default_value_t)]
    format: Format,

    #[command(flatten)]
    booklet: BookletFlags,

    /// Explain each puzzle, as -v does, in comments; JSON always has the steps
    #[arg(long)]
    steps: bool,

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
    /// One web page, which prints on A4 or Letter
    Html,
}

impl Format {
    fn medium(self) -> Option<Medium> {
        match self {
            Self::Plain => None,
            Self::Svg => Some(Medium::Svg),
            Self::Html => Some(Medium::Html),
        }
    }
}

impl Generate {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        let printing = self.booklet.printing(self.format.medium())?;
        ensure!(
            !(self.steps && printing.is_some()),
            "this format has no room for steps; use `--format plain` or --json"
        );
        let levels: Vec<_> = self.level.iter().copied().map(Into::into).collect();
        let request = grid::Generate {
            count: self.wanted.count(&self.level, printing.is_some())?,
            seed: session.seed(self.seed),
            rows: Rows::Themed { rows: self.rows, columns: self.columns },
            levels: &levels,
            clues: self.clues.as_deref(),
            steps: self.steps || session.printer.is_json(),
            solutions: self.booklet.solutions,
        };
        let booklet = Booklet::new(printing.unwrap_or_default());
        let booklet = session.gather(booklet, Booklet::into_document);
        let exit = match &self.file {
            None => self.print(session, request, &booklet),
            Some(file) => session.each_input(std::slice::from_ref(file), |input| {
                self.print_for_each_model(session, input, request, &booklet)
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
        booklet: &Gathered<Booklet>,
    ) -> Exit {
        let mut worst = Exit::Solved;
        for entry in Entries::split(&input.text) {
            let exit = match entry.read_rows(&input.name) {
                Ok(model) => self.print(
                    session,
                    grid::Generate { rows: Rows::Of(&model), ..request },
                    booklet,
                ),
                Err(Error::BadInput(errors)) => session.refuse(&entry.input(&input.name), &errors),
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
        booklet: &Gathered<Booklet>,
    ) -> Exit {
        let ended = request.run(session, |puzzle| match self.format {
            Format::Plain => session.print_record(&puzzle),
            Format::Svg | Format::Html => {
                booklet.lock().add_new(&puzzle);
                ControlFlow::Continue(())
            }
        });
        session.end_generating(ended)
    }
}
