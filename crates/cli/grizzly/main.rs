//! `grizzly`: solves logic-grid puzzles.

mod print;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use cli::{Input, Job, Outcome, RunFlags, SearchFlags, Session, Status};
use grizzly::Puzzle;

use print::{Format, Printer};

const EXAMPLES: &str = "\
Input:
  Rows of symbols, a line `%%`, and then a clue on each line. The first row stays in place.

      Ann Ben Cy
      harp oboe tuba
      %%
      = Ann tuba    # Ann plays the tuba.
      ! Cy oboe     # Cy does not play the oboe.

Clues:
  = a b ...    all in one column               ! a b ...    all in different columns
  < a b        a is somewhere left of b        > a b        a is somewhere right of b
  1 a b        a is directly left of b         A a b        a is next to b
  i a b c ...  a is with exactly one other     p a b c d    a and b are c and d, in some order
  ^ a b ...    at most one column holds two    X a b c d    at most one pair shares a column

Examples:
  grizzly zebra.gr             Print every solution
  grizzly --count zebra.gr     Count the solutions
  grizzly --emit-dlx zebra.gr  Print the exact-cover matrix, for dlx

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

/// Solves logic-grid puzzles, such as the Zebra Puzzle
#[derive(Parser)]
#[command(name = "grizzly", version, after_help = EXAMPLES)]
struct Arguments {
    /// The puzzles to read [default: standard input]
    files: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: table on a terminal, else plain]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// The algorithm
    #[arg(long, value_enum, default_value_t)]
    alg: Algorithm,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json"])]
    emit_dlx: bool,

    #[command(flatten)]
    run: RunFlags,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Algorithm {
    /// Compile to an exact cover
    #[default]
    #[value(aliases = ["per_col_dlx", "per_cell_dlx"])]
    Dlx,
    /// Try every permutation of one row after another
    Brute,
}

fn main() -> ExitCode {
    let arguments: Arguments = cli::parse();
    cli::run("grizzly", &arguments.run, |session| {
        Ok(session.each_input(&arguments.files, |input| {
            Ok(match Puzzle::parse(&input.text) {
                Ok(puzzle) => solve(session, &arguments, input, &puzzle),
                Err(errors) => session.refuse(input, &errors),
            })
        }))
    })
}

fn solve(session: &Session, arguments: &Arguments, input: &Input, puzzle: &Puzzle) -> Status {
    let printer = Printer::new(session, arguments.format, puzzle);
    let job = Job::new(session, &input.name, &arguments.search, true);
    if arguments.alg == Algorithm::Brute && !arguments.emit_dlx {
        return job.finish(
            &brute_force(&job, puzzle, (!arguments.search.count).then_some(&printer)),
            || None,
        );
    }
    let cover = match puzzle.cover() {
        Ok(cover) => cover,
        Err(error) => return session.refuse(input, &[error]),
    };
    if arguments.emit_dlx {
        session.start_block();
        session.say(cover.named_matrix().to_string());
        return Status::Solved;
    }
    let outcome = job.solve(job.search(cover.matrix()), |rows, out| {
        printer.solution(&cover.solution(rows), out)
    });
    job.finish(&outcome, || None)
}

fn brute_force(job: &Job<'_>, puzzle: &Puzzle, printer: Option<&Printer<'_>>) -> Outcome {
    let (mut found, mut finished, mut text) = (0, true, Vec::new());
    let nodes = puzzle.brute_force(|solution| {
        found += u64::from(solution.is_some());
        let mut flow = ControlFlow::Continue(());
        if let Some((printer, solution)) = printer.zip(solution) {
            text.clear();
            printer.solution(solution, &mut text);
            flow = job.print(&text);
        }
        if job.limit() == Some(found) {
            return ControlFlow::Break(());
        }
        if flow.is_continue() && (solution.is_none() || found.is_multiple_of(256)) {
            flow = job.tick(None, &found.into());
        }
        finished = flow.is_continue();
        flow
    });
    Outcome { solutions: found.into(), nodes: Some(nodes), finished }
}
