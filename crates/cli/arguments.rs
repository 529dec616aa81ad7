//! Parses a tool's command line, and prints its manual and completions.

use std::io::{self, ErrorKind::BrokenPipe, Write};

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, Parser, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::Status;

/// Like `A::parse`. Shared flags may stand before a command, but one that the command would ignore
/// is an error.
pub fn parse<A: Parser>() -> A {
    let about = |name| Arg::new(name).long(name).exclusive(true).help_heading("Installing");
    let mut command = A::command()
        .arg(about("man").action(ArgAction::SetTrue).help("Print the manual page"))
        .arg(
            about("completions")
                .value_name("SHELL")
                .value_parser(value_parser!(Shell))
                .help("Print a shell's completions"),
        );
    let matches = command.get_matches_mut();
    if let Some(name) = matches.subcommand_name() {
        let is_given = |id: &str| {
            matches.try_contains_id(id).is_ok()
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        let early = command
            .get_arguments()
            .find(|flag| !flag.is_global_set() && is_given(flag.get_id().as_str()));
        if let Some(flag) = early.map(ToString::to_string) {
            command
                .error(
                    ErrorKind::ArgumentConflict,
                    format!("'{flag}' cannot stand before '{name}'"),
                )
                .exit();
        }
    }
    let (name, mut text) = (command.get_name().to_owned(), Vec::new());
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        clap_complete::generate(shell, &mut command, &name, &mut text);
    } else if matches.get_flag("man") {
        manual(command, &mut text).expect("writing to memory cannot fail");
    } else {
        return A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    }
    let error = io::stdout()
        .write_all(&text)
        .and_then(|()| io::stdout().flush())
        .err()
        .filter(|error| error.kind() != BrokenPipe);
    error.as_ref().map(|error| writeln!(io::stderr(), "{name}: cannot write the output: {error}"));
    std::process::exit(error.map_or(Status::Solved, |_| Status::Failed) as i32)
}

/// One page, with a section for each command.
fn manual(mut command: Command, out: &mut Vec<u8>) -> io::Result<()> {
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
        let (own, mut options) = (
            |flag: Arg| {
                if flag.is_global_set() || flag.get_id() == "help" { flag.hide(true) } else { flag }
            },
            Vec::new(),
        );
        Man::new(inner.clone().mut_args(own)).render_options_section(&mut options)?;
        writeln!(
            out,
            ".SH \"{} {}\"",
            command.get_name().to_uppercase(),
            inner.get_name().to_uppercase()
        )?;
        writeln!(out, "{}.", inner.get_about().unwrap_or_default())?;
        String::from_utf8_lossy(&options)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    let examples = command.get_after_help().unwrap_or_default().to_string().replace('-', "\\-");
    writeln!(out, ".SH \"INPUT AND EXAMPLES\"\n.nf\n{examples}\n.fi")
}
