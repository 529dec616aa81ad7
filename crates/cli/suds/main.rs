//! `suds`: solves sudokus.

mod print;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use cli::{Job, Outcome, RunFlags, SearchFlags, Session, Status};
use dlx_core::Event;
use suds::{Cover, Narrator, Puzzle};

use print::{Format, Printer};

const EXAMPLES: &str = "\
Input:
  81 cells: a digit for each given, and `.` or `0` for each blank. All else is ignored.

Examples:
  suds platinum.sud             Print every solution
  suds -v platinum.sud          Tell the search step by step
  suds --count -n 2 mine.sud    Print 1 if the solution is unique
  suds --emit-dlx platinum.sud  Print the exact-cover matrix, for dlx

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

/// Solves sudokus
#[derive(Parser)]
#[command(name = "suds", version, after_help = EXAMPLES)]
struct Arguments {
    /// The puzzles to read [default: standard input]
    files: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution [default: boxed on a terminal, else grid]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,

    /// Tell the search step by step, then print the solution
    #[arg(short = 'v', long = "trace", conflicts_with_all = ["count", "json"])]
    trace: bool,

    /// Print the puzzle's exact-cover matrix instead of solving it
    #[arg(long, conflicts_with_all = ["count", "limit", "format", "json", "trace"])]
    emit_dlx: bool,

    #[command(flatten)]
    run: RunFlags,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    cli::run("suds", &arguments.run, |session| {
        Ok(session.each_input(&arguments.files, |input| {
            Ok(match Puzzle::parse(&input.text) {
                Ok(puzzle) => solve(session, &arguments, &input.name, &puzzle),
                Err(error) => session.refuse(input, &[error]),
            })
        }))
    })
}

fn solve(session: &Session, arguments: &Arguments, name: &str, puzzle: &Puzzle) -> Status {
    let printer = Printer::new(session, arguments.format, puzzle);
    let job =
        Job::new(session, name, &arguments.search, printer.prints_blocks() || arguments.trace);
    let cover = match puzzle.cover() {
        Ok(cover) => cover,
        Err(clash) => return job.refute(clash.to_string()),
    };
    if arguments.emit_dlx {
        session.start_block();
        session.say(cover.named_matrix().to_string());
        return Status::Solved;
    }
    let outcome = if arguments.trace {
        trace(session, &job, &cover, &printer)
    } else {
        job.solve(job.search(cover.matrix()), |rows, out| {
            printer.solution(&cover.solution(rows), out)
        })
    };
    job.finish(&outcome, || None)
}

/// Narrates the search, with each solution where it is found.
fn trace(session: &Session, job: &Job<'_>, cover: &Cover<'_>, printer: &Printer<'_>) -> Outcome {
    let (mut narrator, mut telling) = (Narrator::new(cover), false);
    let report = job.search(cover.matrix()).observe(|event| {
        if let Some(line) = narrator.tell(event) {
            if !std::mem::replace(&mut telling, true) {
                session.start_block();
            }
            session.print((line + "\n").as_bytes())?;
        }
        if let Event::Solution { rows, .. } = event {
            let mut text = Vec::new();
            printer.solution(&cover.solution(rows), &mut text);
            telling = false;
            job.print(&text)?;
        }
        ControlFlow::Continue(())
    });
    report.into()
}
