//! `grizzly`: solves, explains, checks and sets logic-grid puzzles.

mod check;
mod explain;
mod generate;
mod print;
mod solve;
mod source;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{RunFlags, Session};
use grizzly::Solver;

use source::Source;

const EXAMPLES: &str = "\
Input:
  Rows of symbols, a line `%%`, and then a clue on each line. The first row stays in place.

      name: Ann Ben Cy
      instrument: harp oboe \"french horn\"
      %%
      = Ann harp    # Ann plays the harp.
      ! Cy oboe     # Cy does not play the oboe.

Clues:
  = a b ...    all in one column               ! a b ...    all in different columns
  < a b        a is somewhere left of b        > a b        a is somewhere right of b
  1 a b        a is directly left of b         A a b        a is next to b
  i a b c ...  a is with exactly one other     p a b c d    a and b are c and d, in some order
  ^ a b ...    at most one column holds two    X a b c d    at most one pair shares a column
  ? condition  such as `? abs(cat - dog) = 2` or `? if Ann = tea then age(Ben) > 30`

Examples:
  grizzly zebra.gr                       Print every solution
  grizzly -v zebra.gr                    Explain each step
  grizzly check mine.gr                  Find a slip
  grizzly generate --rows 4 --columns 4  Set a new puzzle

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

/// Solves, explains, checks and sets logic-grid puzzles, such as the Zebra Puzzle
#[derive(Parser)]
#[command(name = "grizzly", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    solve: solve::Solve,

    #[command(flatten)]
    run: RunFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Give only the steps up to the next new match
    #[command(
        after_help = "Add each match that you have as a `=` clue, to get the one after it.\n\nExample:\n  grizzly hint zebra.gr"
    )]
    Hint(Source),
    /// Say whether a puzzle is unique, what is wrong if not, and which clues are redundant
    #[command(after_help = "Example:\n  grizzly check mine.gr")]
    Check(Source),
    /// Set new puzzles, each with one solution and no redundant clue
    #[command(
        after_help = "Examples:\n  grizzly generate --rows 4 --columns 5 --level hard\n  grizzly generate my-rows.gr --clues '=!i' --format svg > page.svg\n  grizzly generate -n 1000 --seed 1 --json > dataset.jsonl"
    )]
    Generate(generate::Generate),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("grizzly", &arguments.run, |session| match &arguments.command {
        None => arguments.solve.run(session),
        Some(Command::Hint(source)) => Ok(explain::hint(session, source)),
        Some(Command::Check(source)) => Ok(check::check(session, source)),
        Some(Command::Generate(generate)) => generate.run(session),
    })
}

fn solver<'a>(session: &Session) -> Solver<'a> {
    Solver::new().engine(session.flags.engine()).instruction_set(session.flags.instruction_set())
}
