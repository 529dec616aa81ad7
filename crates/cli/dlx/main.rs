//! `dlx`: solves any exact-cover problem from a file.

mod print;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use cli::{Input, Job, RunFlags, SearchFlags, Session, Status};
use dlx_core::Document;

use print::Format;

const EXAMPLES: &str = "\
Input:
  The first line names the columns, with the optional ones after `|`. Each later line is a row.

      A B 2:3|C | X Y
      A C X:red Y |7

  `2:3|C` is covered two or three times, `X:red` is a colour, and `|7` is a cost.
  A table of 0s and 1s will do as well.

Examples:
  dlx queens.dlx                    Print the rows of every solution
  dlx -n 1 --format rows queens.dlx Print one solution as row numbers
  dlx --count queens.dlx            Count the solutions

Exit codes: 0 solved, 1 no solution, 2 bad usage or input, 3 timed out, 130 interrupted.";

/// Solves exact-cover problems: finds the sets of rows that cover each column once
#[derive(Parser)]
#[command(name = "dlx", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    search: SearchFlags,

    /// How to print a solution
    #[arg(long, value_enum, default_value_t, conflicts_with = "json")]
    format: Format,

    #[command(flatten)]
    run: RunFlags,
}

#[derive(clap::Args)]
struct Source {
    /// The problems to read [default: standard input]
    files: Vec<PathBuf>,

    /// The format of the input
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    input: Syntax,
}

#[derive(ValueEnum, Clone, Copy, Default)]
enum Syntax {
    /// Knuth's format if it is valid as that, and else a table
    #[default]
    Auto,
    /// Knuth's DLX format
    Dlx,
    /// A table of 0s and 1s
    Table,
}

impl Source {
    /// Calls `each` on every problem that can be read.
    fn each(
        &self,
        session: &Session,
        mut each: impl FnMut(&Input, &Document<'_>) -> anyhow::Result<Status>,
    ) -> Status {
        session.each_input(&self.files, |input| {
            let document = match self.input {
                Syntax::Auto => Document::parse(&input.text),
                Syntax::Dlx => Document::parse_knuth(&input.text),
                Syntax::Table => Document::parse_table(&input.text),
            };
            match document {
                Ok(document) => {
                    session.warn(input, document.warnings());
                    each(input, &document)
                }
                Err(error) => Ok(session.refuse(input, &[error])),
            }
        })
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    cli::run("dlx", &arguments.run, |session| {
        Ok(arguments
            .source
            .each(session, |input, document| Ok(solve(session, &arguments, input, document))))
    })
}

fn solve(
    session: &Session,
    arguments: &Arguments,
    input: &Input,
    document: &Document<'_>,
) -> Status {
    let printer = print::Printer::new(session, arguments.format, document);
    let job = Job::new(session, &input.name, &arguments.search, printer.prints_blocks());
    let outcome = job.solve(job.search(document.matrix()), |rows, out| printer.solution(rows, out));
    job.finish(&outcome, || print::why_none(document.matrix()))
}
