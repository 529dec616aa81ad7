//! `dlx`: solves any exact-cover problem from a file.

mod check;
mod estimate;
mod merge;
mod solve;
mod source;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::RunFlags;

const EXAMPLES: &str = "\
Input:
  The first line names the columns, with the optional ones after `|`. Each later line is a row.

      A B 2:3|C | X Y
      A C X:red Y |7

  `2:3|C` is covered two or three times, and `1:|C` would be at least once. `X:red` is a colour,
  and `|7` or `|12.50` is a cost. A table of 0s and 1s will do as well, from a spreadsheet or as
  Python prints it. It may have a column of names, and one headed `cost`.

Examples:
  dlx queens.dlx                           Print the rows of every solution
  dlx -n 1 --format rows queens.dlx        Print one solution, as row numbers
  dlx --count queens.dlx                   Count the solutions
  dlx --count --up-to-symmetry queens.dlx  Count those that are not images of each other
  dlx check queens.dlx                     Say if there is just one, and what structure was found
  dlx --min-cost -n 3 crews.dlx            Print the three cheapest solutions
  dlx --min-cost --format names roster.csv Print the names of the cheapest rows
  dlx verify queens.dlx --answer mine.txt  Test solutions against the rules
  dlx estimate big.dlx                     Guess how long a search would take
  dlx --count --shard 0/8 big.dlx > 0.json Count one part of eight
  dlx merge *.json                         Add up the parts

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

const CHECK: &str = "\
Prints `unique`, `multiple` or `none`, and why. For `none`, it names columns that cannot all be
covered. Then come the problem's size, its needless rows and columns, its components, the width of
its frontier, and the number of its symmetries.
Exits with 0 if the solution is unique, and otherwise 1.

Example:
  dlx check queens.dlx";

const VERIFY: &str = "\
Prints a line for each solution: `right`, or `wrong`, `incomplete` or `invalid` and the reason.
Exits with 0 if all are right, 2 if any is invalid or there is none, and otherwise 1.
It also takes the output of `dlx check --json`, and confirms its weights without a search.

Example:
  dlx verify queens.dlx --answer solutions.txt";

/// Solves exact-cover problems: finds the sets of rows that cover each column once
#[derive(Parser)]
#[command(name = "dlx", version, after_help = EXAMPLES)]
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
    #[command(after_help = "Example:\n  dlx solve -n 1 queens.dlx")]
    Solve(solve::Solve),
    /// Say whether there is exactly one solution, and what structure the problem has
    #[command(after_help = CHECK)]
    Check(check::Check),
    /// Test solutions against the rules, and say which rule each wrong one breaks
    #[command(after_help = VERIFY)]
    Verify(verify::Verify),
    /// Guess the nodes, solutions and time of a search, by random probes
    #[command(after_help = "Example:\n  dlx estimate --probes 1000000 big.dlx")]
    Estimate(estimate::Estimate),
    /// Print solutions drawn uniformly at random
    #[command(after_help = "Example:\n  dlx sample -n 10 --seed 1 tilings.dlx")]
    Sample(solve::Sample),
    /// Add up the records that `--count --shard` printed
    #[command(after_help = "Example:\n  dlx merge --of big.dlx shards")]
    Merge(merge::Merge),
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("dlx", &arguments.run, |session| match &arguments.command {
        None => arguments.solve.run(session),
        Some(Command::Solve(solve)) => solve.run(session),
        Some(Command::Check(check)) => Ok(check.run(session)),
        Some(Command::Verify(verify)) => verify.run(session),
        Some(Command::Estimate(estimate)) => Ok(estimate.run(session)),
        Some(Command::Sample(sample)) => Ok(sample.run(session)),
        Some(Command::Merge(merge)) => merge.run(session),
    })
}
