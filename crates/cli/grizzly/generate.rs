//! `grizzly generate`: new puzzles.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use cli::{Level, Seed, Session, Sink, Status, counted};
use grizzly::{Generated, Generator, Halt, Pages, Puzzle, Step};
use serde_json::json;

use crate::explain::steps_json;
use crate::print::{Printer, lines};

const LEVELS: [(Level, grizzly::Level); 4] = [
    (Level::Easy, grizzly::Level::Easy),
    (Level::Medium, grizzly::Level::Medium),
    (Level::Hard, grizzly::Level::Hard),
    (Level::Expert, grizzly::Level::Expert),
];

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

    /// How many puzzles to make; 0 is without end
    #[arg(
        short = 'n',
        long = "limit",
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    count: u64,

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
    pub fn run(&self, session: &Session) -> Result<Status> {
        ensure!(
            self.count > 0 || self.format != Format::Svg,
            "a drawing needs a number of puzzles"
        );
        let seed = session.seed(self.seed);
        let Some(file) = &self.file else {
            return self.make(session, Generator::themed(self.rows, self.columns, seed)?);
        };
        Ok(session.each_input(std::slice::from_ref(file), |input| {
            let has_clues = input.text.lines().any(|line| line.trim_start().starts_with("%%"));
            match Puzzle::parse(&if has_clues {
                input.text.clone()
            } else {
                format!("{}\n%%", input.text)
            }) {
                Ok(model) => self.make(session, Generator::with_rows(&model, seed)?),
                Err(_) if input.text.trim().is_empty() => bail!("{} has no rows", input.name),
                Err(errors) => Ok(session.refuse(input, &errors)),
            }
        }))
    }

    fn make(&self, session: &Session, mut generator: Generator) -> Result<Status> {
        if let Some(&(_, level)) = LEVELS.iter().find(|(level, _)| Some(*level) == self.level) {
            generator = generator.level(level);
        }
        if let Some(signs) = &self.clues {
            generator = generator.clues(signs)?;
        }
        let (solver, stop, json) = (crate::solver(session), session.stopper(), session.flags.json);
        let work = move |number| {
            let solver = solver.stop_when(&stop);
            let Some(made) = generator.puzzle(number, solver)? else { return Ok(None) };
            let steps = if json { solver.explain(&made.puzzle)?.steps } else { Vec::new() };
            Ok(Some((made, steps)))
        };
        let mut output =
            Output { session, flags: self, made: 0, out_of_reach: false, pages: Pages::new() };
        let flow = session.in_order(
            0..if self.count == 0 { u64::MAX } else { self.count },
            |_| self.count > 1,
            work,
            &mut output,
        );
        session.end_progress();
        if self.format == Format::Svg && output.made > 0 {
            session.say(output.pages.to_svg());
        }
        let level = self.level.map_or(String::new(), |level| format!(" at level {}", level.name()));
        ensure!(
            !output.out_of_reach,
            "found no puzzle{level}; try another level or size, or more clue types"
        );
        Ok(if flow.is_continue() || output.made == self.count && self.count > 0 {
            Status::Solved
        } else {
            session.stopped("generate", &output.progress().1)
        })
    }
}

struct Output<'a> {
    session: &'a Session,
    flags: &'a Generate,
    made: u64,
    out_of_reach: bool,
    pages: Pages,
}

type Made = Result<Option<(Generated, Vec<Step>)>, Halt>;

impl Sink<Made> for Output<'_> {
    fn take(&mut self, made: Made) -> ControlFlow<()> {
        self.out_of_reach = matches!(made, Ok(None));
        let Ok(Some((Generated { text, puzzle, solution, level, .. }, steps))) = made else {
            return ControlFlow::Break(());
        };
        self.made += 1;
        if self.session.flags.json {
            let level =
                LEVELS.iter().find(|(_, other)| *other == level).map(|(level, _)| level.name());
            let wording: Vec<_> = puzzle.clues().map(|(_, _, comment)| comment).collect();
            let record = json!({ "puzzle": text, "level": level, "wording": wording, "solution": lines(&solution), "steps": steps_json(&steps) });
            self.session.say_json(&Printer::new(self.session, None, &puzzle).with_names(record));
        } else if self.flags.format == Format::Svg {
            self.pages.add(&puzzle, None);
            if self.flags.solutions {
                self.pages.add(&puzzle, Some(&solution));
            }
        } else {
            let answer: String =
                solution.to_string().lines().map(|line| format!("#   {line}\n")).collect();
            self.session.start_block();
            self.session.say(if self.flags.solutions {
                format!("{text}# Solution:\n{answer}")
            } else {
                text
            });
        }
        ControlFlow::Continue(())
    }

    fn progress(&self) -> (Option<f64>, String) {
        (
            (self.flags.count > 0 && self.made > 0)
                .then(|| self.made as f64 / self.flags.count as f64),
            counted(self.made, "puzzle"),
        )
    }
}
