//! `polly`: solves packing puzzles, counts their packings and draws them.

mod draw;
mod output;
mod solve;
mod source;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{RunFlags, VERIFY_HELP};
use commands::packing::Check;

use source::Source;

const EXAMPLES: &str = "\
Input:
  A board and pieces, each as a picture or the sides of a box. Outside a picture, `#` is a comment.

      pieces: pentominoes:LNPUVYZ
      piece slab: 2x3
      board:
      ######.
      ###.##.
      #####.#
      #######
      #######
      #######
      ###....

  In a picture, `#` is a cell, `?` one that may stay empty, and `.` none. `|` or a line `--` goes
  between layers. After a piece's name or a set, `x3`, `x0-2` or `any` gives the copies.
  `flip: no` forbids turning pieces over. `lattice:` is `square`, `cube`, `hex` or `triangle`.

Sets:
  monominoes, dominoes, trominoes, tetrominoes, pentominoes, hexominoes, heptominoes, octominoes
  tetracubes, pentacubes, soma
  pentiamonds, hexiamonds, heptiamonds, trihexes, tetrahexes, pentahexes
  one-sided-pentominoes, and the like for any flat set

Examples:
  polly calendar.pol                                Print each packing once
  polly --pieces pentominoes --board 6x10 --count   Count them, without a file
  polly --pieces soma --board 3x3x3 --count --all   Count rotations and reflections too
  polly -n 6 --format html calendar.pol > six.html  Draw six on a page
  polly sample --pieces 'dominoes any' --board 8x8  Print one at random
  polly verify calendar.pol --answer mine.txt       Test an answer

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

const CHECK: &str = "\
Prints `unique`, `multiple` or `none`, and then up to two packings, or why there is none.
Exits with 0 if the packing is unique apart from its rotations and reflections, and otherwise 1.

Example:
  polly check --pieces tetrominoes --board 4x5";

/// Solves packing puzzles, from pentominoes to the Soma cube
#[derive(Parser)]
#[command(name = "polly", version, after_help = EXAMPLES)]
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
    /// Print each packing once, as with no command
    #[command(after_help = "Example:\n  polly solve -n 1 calendar.pol")]
    Solve(solve::Solve),
    /// Print packings drawn uniformly at random
    #[command(after_help = "Example:\n  polly sample -n 3 --seed 1 --pieces soma --board 3x3x3")]
    Sample(solve::Sample),
    /// Say whether there is exactly one packing, and why if there is none
    #[command(after_help = CHECK)]
    Check(Source),
    /// Test packings against the rules, and say which rule each wrong one breaks
    #[command(after_help = format!("{VERIFY_HELP}\n\n{}", verify::EXAMPLES))]
    Verify(verify::Verify),
    /// Draw each puzzle's empty board and its pieces, to print
    #[command(after_help = draw::EXAMPLES)]
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("polly", &arguments.run, |session| match &arguments.command {
        None => arguments.solve.run(session),
        Some(Command::Solve(solve)) => solve.run(session),
        Some(Command::Sample(sample)) => sample.run(session),
        Some(Command::Check(source)) => {
            Ok(source.answer(session, Check { format: output::usual_format(session) }))
        }
        Some(Command::Verify(verify)) => verify.run(session),
        Some(Command::Draw(draw)) => draw.run(session),
    })
}
