//! `grizzly`: solves, explains, checks and sets logic-grid puzzles.

mod draw;
mod generate;
mod hint;
mod place;
mod rate;
mod solve;
mod source;
mod translate;
mod verify;
mod why;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{RunFlags, VERIFY_HELP};
use commands::grid::Check;
use grizzly::Puzzle;

use source::Source;

const INPUT: &str = "\
Input:
  A puzzle as it is printed: any story, a list for each category, and clues in English.

      Names: Ann, Ben, Cy
      Instruments: harp, oboe, french horn
      1. Ann plays the harp.
      2. Cy does not play the oboe.

  Or rows of symbols, a line `%%`, and then a formal clue or a sentence on each line. The first row
  stays in place.

      name: Ann Ben Cy
      instrument: harp oboe \"french horn\"
      %%
      = Ann harp    # Ann plays the harp.
      ! Cy oboe     # Cy does not play the oboe.

  A file may hold several, with a blank line between them, or JSON Lines with a `puzzle` field.";

const EXAMPLES: &str = "\
Examples:
  grizzly zebra.gr                       Print every solution
  grizzly -v zebra.gr                    Explain each step
  grizzly translate pasted.txt           See how each sentence was read
  grizzly check mine.gr                  Find a slip
  grizzly verify zebra.gr --answer mine  Test an answer
  grizzly generate --rows 4 --columns 4  Set a new puzzle

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

const CHECK: &str = "\
Prints `unique`, `multiple` or `none`, and then what a setter needs to know.
Exits with 0 if the solution is unique, and otherwise 1.

Example:
  grizzly check mine.gr";

/// Solves, explains, checks and sets logic-grid puzzles, such as the Zebra Puzzle
#[derive(Parser)]
#[command(name = "grizzly", version, after_help = after_help())]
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
    /// Print every solution, as with no command
    #[command(after_help = "Example:\n  grizzly solve zebra.gr")]
    Solve(solve::Solve),
    /// Name a wrong mark of yours, or give only the steps up to the next new match
    #[command(after_help = hint::EXAMPLES)]
    Hint(hint::Hint),
    /// Give only the steps that settle one symbol, and what it goes with
    #[command(after_help = why::EXAMPLES)]
    Why(why::Why),
    /// Say how hard each puzzle is
    #[command(after_help = rate::EXAMPLES)]
    Rate(Source),
    /// Say whether a puzzle is unique, what is wrong if not, and which clues are redundant
    #[command(after_help = CHECK)]
    Check(Source),
    /// Show how each sentence was read, as a puzzle of formal clues
    #[command(after_help = translate::EXAMPLES)]
    Translate(Source),
    /// Test answers against the clues, and name the first that each breaks
    #[command(after_help = format!("{VERIFY_HELP}\n\n{}", verify::EXAMPLES))]
    Verify(verify::Verify),
    /// Set new puzzles, each with one solution and no redundant clue
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Generate),
    /// Make a booklet of puzzles to print, with their levels
    #[command(after_help = draw::EXAMPLES)]
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("grizzly", &arguments.run, |session| match &arguments.command {
        None => arguments.solve.run(session),
        Some(Command::Solve(solve)) => solve.run(session),
        Some(Command::Hint(hint)) => hint.run(session),
        Some(Command::Why(why)) => Ok(why.run(session)),
        Some(Command::Rate(source)) => Ok(rate::run(source, session)),
        Some(Command::Check(source)) => Ok(source.answer(session, Check)),
        Some(Command::Translate(source)) => Ok(translate::run(source, session)),
        Some(Command::Verify(verify)) => verify.run(session),
        Some(Command::Generate(generate)) => generate.run(session),
        Some(Command::Draw(draw)) => draw.run(session),
    })
}

fn after_help() -> String {
    let describe = |(form, meaning): (&str, &str)| format!("{form:13}{meaning:32}");
    let mut clues = String::new();
    let forms: Vec<String> = Puzzle::clue_forms().map(describe).collect();
    for side_by_side in forms.chunks(2) {
        clues += &format!("  {}\n", side_by_side.concat().trim_end());
    }
    clues += "  ? condition  such as `? abs(cat - dog) = 2` or `? if Ann = tea then age(Ben) > 30`";
    clues += "\n  group g: a b a trait that several share, such as `group girl: Ann Cy`";
    format!("{INPUT}\n\nFormal clues:\n{clues}\n\n{EXAMPLES}")
}
