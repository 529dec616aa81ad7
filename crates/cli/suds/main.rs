//! `suds`: solves sudokus.

mod bulk;
mod check;
mod explain;
mod generate;
mod print;
mod solve;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{RunFlags, Session};
use suds::Solver;

use solve::Solve;
use source::Source;

const EXAMPLES: &str = "\
Input:
  A grid, or a puzzle on each line, in almost any layout, with `.` or `0` for a blank.
  Sizes run from 4x4 to 25x25. Rule lines may stand above a grid:
    variant: x windoku anti-knight anti-king
    regions: aaaabbccc aaabbbccc ...
    cage: 15 r1c1 r1c2 r2c1

Examples:
  suds platinum.sud             Print every solution
  suds -v platinum.sud          Explain each step
  suds hint stuck.sud           Give only the next step
  suds generate --level hard    Set a new puzzle
  suds --count -n 2 mine.sud    Print 1 if the solution is unique
  suds batch millions.txt       Print a line for each puzzle
  suds --emit-dlx platinum.sud  Print the exact-cover matrix, for dlx

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

/// Solves, explains, rates and sets sudokus
#[derive(Parser)]
#[command(name = "suds", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    solve: Solve,

    #[command(flatten)]
    run: RunFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Solve many puzzles: a line for each, with `unique`, `multiple`, `none` or `invalid`
    #[command(after_help = "Example:\n  suds batch millions.txt > answers.tsv")]
    Batch(Source),
    /// Give the next digit and its reason, or name a wrong entry
    #[command(after_help = "Example:\n  suds hint stuck.sud")]
    Hint(Source),
    /// Rate puzzles on Sudoku Explainer's scale: a line for each, with its hardest technique
    #[command(after_help = "Example:\n  suds rate puzzles.txt | sort -n")]
    Rate(Source),
    /// Say whether a puzzle is unique, what is wrong if not, and which givens are redundant
    #[command(after_help = "Example:\n  suds check mine.sud")]
    Check(Source),
    /// Set new puzzles, each with one solution
    #[command(
        after_help = "Examples:\n  suds generate --level hard --symmetry rotational\n  suds generate -n 6 --seed 1 --solutions --format svg > page.svg"
    )]
    Generate(generate::Generate),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("suds", &arguments.run, |session| {
        Ok(match &arguments.command {
            None => arguments.solve.run(session)?,
            Some(Command::Hint(source)) => source
                .each(session, |solver, name, puzzle| explain::hint(session, solver, name, puzzle)),
            Some(Command::Rate(source)) => bulk::rate(session, source),
            Some(Command::Check(source)) => {
                source.each(session, |solver, _, puzzle| check::check(session, solver, puzzle))
            }
            Some(Command::Generate(generate)) => generate.run(session)?,
            Some(Command::Batch(source)) => bulk::batch(session, source),
        })
    })
}

fn solver<'a>(session: &Session) -> Solver<'a> {
    Solver::new().engine(session.flags.engine()).instruction_set(session.flags.instruction_set())
}
