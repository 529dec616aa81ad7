//! `suds generate`: new puzzles.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use cli::{Level, Seed, Session, Sink, Status, counted};
use serde_json::json;
use suds::{Generated, Generator, Halt, Pages, Shape, Variant};

use crate::print::{Format, Printer};

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make; 0 is without end
    #[arg(
        short = 'n',
        long = "limit",
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    count: u64,

    /// A band of ratings: up to 1.5, up to 2.9, up to 6.4, or above
    #[arg(long, value_enum, default_value_t)]
    level: Level,

    /// The symmetry of the givens
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,

    /// The number of rows [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The shape of a box, as rows by columns, such as 3x2 [default: from the size]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,

    /// Add a rule: x, windoku, anti-knight or anti-king (may be repeated)
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    variants: Vec<Variant>,

    /// How to print a puzzle [default: boxed on a terminal, else grid]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Print the solutions too
    #[arg(long)]
    solutions: bool,

    #[command(flatten)]
    seed: Seed,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Symmetry {
    #[default]
    None,
    /// A half turn
    #[value(aliases = ["rotate180", "180", "central"])]
    Rotational,
    /// A quarter turn
    #[value(aliases = ["rotate90", "90"])]
    Quarter,
    /// Left to right
    Mirror,
    /// Top to bottom
    Flip,
    /// Rows to columns
    Diagonal,
}

impl Generate {
    pub fn run(&self, session: &Session) -> Result<Status> {
        ensure!(
            self.count > 0 || self.format != Some(Format::Svg),
            "a drawing needs a number of puzzles"
        );
        let generator = self.generator(session.seed(self.seed))?;
        let (patience, stop, solver) =
            (generator.patience(), session.stopper(), crate::solver(session));
        let mut output = Output {
            session,
            flags: self,
            patience,
            barren: 0,
            seen: HashSet::new(),
            kept: Vec::new(),
        };
        let work = move |round| generator.round(round, solver.stop_when(&stop));
        let _ = session.in_order(0.., |_| self.count > 20, work, &mut output);
        session.end_progress();
        output.draw();
        if output.barren >= patience {
            let what = if output.seen.is_empty() { "no puzzle" } else { "no more puzzles" };
            bail!(
                "found {what} at level {}; try another level, size or symmetry",
                self.level.name()
            );
        }
        Ok(if output.is_done() {
            Status::Solved
        } else {
            session.stopped("generate", &output.progress().1)
        })
    }

    fn generator(&self, seed: u64) -> Result<Generator> {
        let size = self.size.or(self.shape.map(Shape::size)).unwrap_or(9);
        let shape = self.shape.or(Shape::of_size(size)).with_context(|| {
            format!("no sudoku has size {size}; try 4, 6, 8, 9, 10, 12, 16 or 25")
        })?;
        ensure!(shape.size() == size, "boxes of {shape} do not suit size {size}");
        let level = match self.level {
            Level::Easy => suds::Level::Easy,
            Level::Medium => suds::Level::Medium,
            Level::Hard => suds::Level::Hard,
            Level::Expert => suds::Level::Expert,
        };
        Ok(Generator::new(shape, &self.variants, seed)?.level(level).symmetry(
            match self.symmetry {
                Symmetry::None => suds::Symmetry::None,
                Symmetry::Rotational => suds::Symmetry::HalfTurn,
                Symmetry::Quarter => suds::Symmetry::QuarterTurn,
                Symmetry::Mirror => suds::Symmetry::Mirror,
                Symmetry::Flip => suds::Symmetry::Flip,
                Symmetry::Diagonal => suds::Symmetry::Diagonal,
            },
        ))
    }
}

struct Output<'a> {
    session: &'a Session,
    flags: &'a Generate,
    patience: u64,
    /// The rounds since the last new puzzle.
    barren: u64,
    /// A hash of each puzzle so far.
    seen: HashSet<u64>,
    /// The puzzles that wait to be drawn.
    kept: Vec<Generated>,
}

impl Output<'_> {
    fn is_done(&self) -> bool {
        self.flags.count > 0 && self.seen.len() as u64 >= self.flags.count
    }

    fn print(&self, Generated { puzzle, solution, rating, .. }: &Generated) -> ControlFlow<()> {
        let (printer, mut out) =
            (Printer::new(self.session, self.flags.format, puzzle), Vec::new());
        if self.session.flags.json {
            let variants: Vec<String> =
                self.flags.variants.iter().map(ToString::to_string).collect();
            let (givens, solution) = (puzzle.givens().to_line(), solution.to_line());
            let record = json!({ "puzzle": givens, "solution": solution, "rating": rating.value(), "technique": rating.technique(), "variants": variants });
            cli::json_line(&mut out, &record);
        } else if printer.prints_blocks() {
            self.session.start_block();
            // The rule lines are what comes before the grid.
            out.extend(
                puzzle
                    .to_string()
                    .lines()
                    .filter(|line| line.contains(':'))
                    .flat_map(|line| line.bytes().chain([b'\n'])),
            );
            printer.solution(puzzle.givens(), &mut out);
            if self.flags.solutions {
                out.extend(b"\nSolution:\n");
                printer.solution(solution, &mut out);
            }
        } else {
            let solution = if self.flags.solutions {
                format!("\t{}", solution.to_line())
            } else {
                String::new()
            };
            out.extend(format!("{}{solution}\n", puzzle.givens().to_line()).bytes());
        }
        self.session.print(&out)
    }

    fn draw(&self) {
        let mut pages = Pages::new();
        for (Generated { puzzle, rating, .. }, number) in self.kept.iter().zip(1..) {
            pages.add(
                puzzle,
                puzzle.givens(),
                &format!("{number} · {} ({rating})", self.flags.level.name()),
            );
        }
        pages.turn();
        for (made, number) in self.kept.iter().zip(1..).filter(|_| self.flags.solutions) {
            pages.add(&made.puzzle, &made.solution, &format!("Solution {number}"));
        }
        if !self.kept.is_empty() {
            self.session.say(pages.to_svg());
        }
    }
}

impl Sink<Result<Vec<Generated>, Halt>> for Output<'_> {
    fn take(&mut self, round: Result<Vec<Generated>, Halt>) -> ControlFlow<()> {
        let Ok(round) = round else { return ControlFlow::Break(()) };
        self.barren += 1;
        for made in round {
            let hash =
                BuildHasherDefault::<DefaultHasher>::new().hash_one(made.puzzle.givens().digits());
            if self.is_done() || !self.seen.insert(hash) {
                continue;
            }
            self.barren = 0;
            if self.flags.format == Some(Format::Svg) {
                self.kept.push(made)
            } else {
                self.print(&made)?
            }
        }
        if self.is_done() || self.barren >= self.patience {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn progress(&self) -> (Option<f64>, String) {
        let made = self.seen.len();
        (
            (self.flags.count > 0 && made > 0).then(|| made as f64 / self.flags.count as f64),
            counted(made, "puzzle"),
        )
    }
}
