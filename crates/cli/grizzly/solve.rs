//! `grizzly` with no command, or `grizzly solve`.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cli::{Exit, Job, SearchFlags, Session};
use commands::grid::{
    self, Drawing, Explain, Explained, Illustrated, Prepared, Section, Solution, Unanswered,
};
use commands::{Emit, Medium, Request, Settings};
use grizzly::Puzzle;

use crate::place::Start;
use crate::source::{Output, Source};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: table on a terminal, else plain]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Explain each step as a person would, then print the solution
    #[arg(short, long, conflicts_with_all = ["count", "limit", "emit_dlx"])]
    verbose: bool,

    /// The algorithm
    #[arg(long, value_enum, default_value_t)]
    alg: Algorithm,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json"])]
    emit_dlx: bool,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Format {
    /// A line for each column of the puzzle, with symbols separated by a space
    Plain,
    /// A drawn table
    Table,
    /// Comma-separated values, below the rows' names
    Csv,
    /// The printable grid, filled in
    Svg,
    /// One web page, which prints on A4 or Letter; with -v, it has the grid at each step
    Html,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Algorithm {
    /// Compile to an exact cover
    #[default]
    #[value(aliases = ["per_col_dlx", "per_cell_dlx"])]
    Dlx,
    /// Try every permutation of one row after another
    Brute,
}

impl Solve {
    pub fn run(&self, session: &Session) -> Result<Exit> {
        if self.verbose && self.format == Some(Format::Html) {
            return Ok(self.illustrate(session));
        }
        ensure!(!(self.is_drawn() && self.search.count), "a drawing cannot hold a count");
        ensure!(
            !(self.is_drawn() && self.verbose),
            "a drawing cannot hold reasoning; `--format html` gives each step with its picture"
        );
        Ok(if self.verbose {
            self.source.answer(session, Explain { format: self.text_format(session) })
        } else if self.emit_dlx {
            self.source.answer(session, Emit)
        } else {
            self.solve(session)
        })
    }

    /// Explains on one web page.
    fn illustrate(&self, session: &Session) -> Exit {
        let page = Illustrated::new("Step by step");
        let page = session.gather(page, Illustrated::into_document);
        let work = |puzzle: &Puzzle, _, settings: &Settings| {
            Explain::default().run(puzzle, settings).map(|explained| explained.explanation)
        };
        self.source.each(session, Output::Drawing, work, |place, puzzle, explanation| {
            let explained = Explained::new(puzzle, explanation?);
            let number = page.lock().next_number();
            let section =
                Section::of_explanation(number, &place.name, puzzle, &explained.explanation);
            page.lock().add(section);
            Ok(session.conclude(&place.name, &explained))
        })
    }

    fn solve(&self, session: &Session) -> Exit {
        let algorithm = match self.alg {
            Algorithm::Dlx => grid::Algorithm::ExactCover,
            Algorithm::Brute => grid::Algorithm::BruteForce,
        };
        let format = self.text_format(session);
        let request = grid::Solve { limit: self.search.most(), algorithm, format, line: None };
        let has_several_files = self.source.files.len() > 1;
        let shows_stats = session.flags.stats;
        let prepare = move |puzzle: &Puzzle, start: Start, settings: &Settings| {
            // `--stats` is to tell of the search that finds the solutions.
            let works_ahead = (has_several_files || start.is_record) && !shows_stats;
            if works_ahead { request.prepare(puzzle, settings) } else { Prepared::default() }
        };
        let medium = self.medium().unwrap_or_default();
        let drawing = session.gather(Drawing::new(medium), Drawing::into_document);
        self.source.each(session, self.output(), prepare, |place, puzzle, prepared| {
            let job = Job::new(session, &place.name, self.search);
            let job = if self.is_drawn() { job.capped() } else { job };
            let Start { line, is_record, .. } = place.start;
            let request = grid::Solve { limit: job.limit(), line: Some(line), ..request };
            let outcome = if self.search.count {
                request.count(puzzle, prepared, session)
            } else if self.is_drawn() {
                let draw = |solution: &Solution<'_>| drawing.lock().add_solution(solution);
                job.drawing(draw, |sink| request.list(puzzle, prepared, session, sink))
            } else {
                job.printing(true, |sink| request.list(puzzle, prepared, session, sink))
            };
            let exit = job.finish(&outcome?);
            if is_record && exit == Exit::NoSolution && self.output() == Output::Blocks {
                session.say_record(&Unanswered::none(line));
            }
            Ok(exit)
        })
    }

    fn output(&self) -> Output {
        if self.search.count {
            Output::Lines
        } else if self.is_drawn() {
            Output::Drawing
        } else {
            Output::Blocks
        }
    }

    fn is_drawn(&self) -> bool {
        self.medium().is_some()
    }

    fn medium(&self) -> Option<Medium> {
        match self.format? {
            Format::Plain | Format::Table | Format::Csv => None,
            Format::Svg => Some(Medium::Svg),
            Format::Html => Some(Medium::Html),
        }
    }

    fn text_format(&self, session: &Session) -> grid::Format {
        match self.format {
            None if session.is_terminal() => grid::Format::Table,
            None | Some(Format::Plain | Format::Svg | Format::Html) => grid::Format::Plain,
            Some(Format::Table) => grid::Format::Table,
            Some(Format::Csv) => grid::Format::Csv,
        }
    }
}
