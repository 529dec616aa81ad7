//! Parses a tool's command line, and answers `--man` and `--completions`.

use std::io::{self, ErrorKind::BrokenPipe, Write};

use clap::error::ErrorKind::ArgumentConflict;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Parser, value_parser};
use clap_complete::Shell;

use crate::exit::Exit;
use crate::manual::write_manual;

/// Like `A::parse`. Shared flags may stand before a command, but one that the command would ignore
/// is an error.
pub fn parse<A: Parser>() -> A {
    let mut command = A::command().args(installing_flags());
    let matches = command.get_matches_mut();
    if let Some(message) = misplaced_flag(&command, &matches) {
        command.error(ArgumentConflict, message).exit();
    }
    let tool = command.get_name().to_owned();
    let mut text = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        clap_complete::generate(shell, &mut command, &tool, &mut text);
        print_and_exit(&tool, &text);
    }
    if matches.get_flag("man") {
        write_manual(command, &mut text).expect("writing to memory cannot fail");
        print_and_exit(&tool, &text);
    }
    A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn installing_flags() -> [Arg; 2] {
    let flag = |name| Arg::new(name).long(name).exclusive(true).help_heading("Installing");
    let manual = flag("man").action(ArgAction::SetTrue).help("Print the manual page");
    let completions = flag("completions")
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .help("Print a shell's completions");
    [manual, completions]
}

/// The complaint about a flag that stands before a command, but is not shared with it.
fn misplaced_flag(command: &Command, matches: &ArgMatches) -> Option<String> {
    let subcommand = matches.subcommand_name()?;
    let is_given = |flag: &Arg| {
        let id = flag.get_id().as_str();
        matches.try_contains_id(id).is_ok()
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    let flag = command.get_arguments().find(|flag| !flag.is_global_set() && is_given(flag))?;
    Some(format!("'{flag}' cannot stand before '{subcommand}'"))
}

fn print_and_exit(tool: &str, text: &[u8]) -> ! {
    let mut stdout = io::stdout();
    let exit = match stdout.write_all(text).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != BrokenPipe => {
            writeln!(io::stderr(), "{tool}: cannot write the output: {error}").ok();
            Exit::Failed
        }
        _ => Exit::Solved,
    };
    std::process::exit(exit as i32)
}
