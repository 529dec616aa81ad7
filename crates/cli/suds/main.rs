//! `suds`: solves sudokus.

mod argument;
mod bulk;
mod chunks;
mod draw;
mod flags;
mod generate;
mod hint;
mod reasoning;
mod solve;
mod source;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{RunFlags, VERIFY_HELP};
use commands::sudoku::{Batch, Check, Rate};
use suds::Reader;

use solve::Solve;
use source::Source;

const INPUT: &str = "\
Input:
  A grid, or a puzzle on each line, in almost any layout, with `.` or `0` for a blank.
  An f-puzzles or SudokuPad link, f-puzzles JSON or a one-line killer is read too.
  Sizes run from 4x4 to 25x25. Rule lines may stand above a grid, or alone for an empty one:";

const EXAMPLES: &str = "\
Examples:
  suds platinum.sud             Print every solution
  suds -v platinum.sud          Explain each step
  suds hint stuck.sud           Give only the next digit
  suds verify answers.csv       Say which answers are wrong, and why
  suds generate --level hard    Set a new puzzle
  suds --count -n 2 mine.sud    Print 1 if the solution is unique
  suds batch millions.txt       Print a line for each puzzle
  suds --emit-dlx platinum.sud  Print the exact-cover matrix, for dlx

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

const CHECK: &str = "\
Prints `unique`, `multiple` or `none`, and then what a setter needs to know.
Exits with 0 if the solution is unique, and otherwise 1.

Example:
  suds check mine.sud";

/// Solves, explains, rates and sets sudokus
#[derive(Parser)]
#[command(name = "suds", version, after_help = after_help())]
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
    /// Print every solution, as with no command
    #[command(after_help = "Example:\n  suds solve platinum.sud")]
    Solve(Solve),
    /// Solve many puzzles: a line for each, with `unique`, `multiple`, `none` or `invalid`
    #[command(after_help = "Example:\n  suds batch millions.txt > answers.tsv")]
    Batch(Source),
    /// Give the next digit and its reason, or name a wrong entry
    #[command(after_help = hint::EXAMPLES)]
    Hint(hint::Hint),
    /// Rate puzzles on Sudoku Explainer's scale: a line for each, with its hardest technique
    #[command(after_help = "Example:\n  suds rate puzzles.txt | sort -n")]
    Rate(Source),
    /// Say whether a puzzle is unique, what is wrong if not, and which givens and rules are redundant
    #[command(after_help = CHECK)]
    Check(Source),
    /// Test answers against the rules, and name the first that each breaks
    #[command(after_help = format!("{VERIFY_HELP}\n\n{}", verify::EXAMPLES))]
    Verify(verify::Verify),
    /// Set new puzzles, each with one solution
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Generate),
    /// Make a booklet of puzzles to print, with their levels
    #[command(after_help = draw::EXAMPLES)]
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("suds", &arguments.run, |session| match &arguments.command {
        None => arguments.solve.run(session),
        Some(Command::Solve(solve)) => solve.run(session),
        Some(Command::Batch(source)) => Ok(bulk::answer(session, source, Batch)),
        Some(Command::Hint(hint)) => hint.run(session),
        Some(Command::Rate(source)) => Ok(bulk::answer(session, source, Rate)),
        Some(Command::Check(source)) => Ok(source.answer(session, &Check)),
        Some(Command::Verify(verify)) => verify.run(session),
        Some(Command::Generate(generate)) => generate.run(session),
        Some(Command::Draw(draw)) => draw.run(session),
    })
}

fn after_help() -> String {
    let rule_lines = Reader::rule_examples().join("\n    ");
    format!("{INPUT}\n    {rule_lines}\n\n{EXAMPLES}")
}
