//! Parses a tool's command line, and answers `--man` and `--completions`.

use std::ffi::OsString;
use std::io::{self, ErrorKind::BrokenPipe, Write};

use clap::error::ErrorKind::ArgumentConflict;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, ColorChoice, Command, Parser, value_parser};
use clap_complete::Shell;

use crate::exit::Exit;
use crate::manual::write_manual;

/// Like `A::parse`. Shared flags may stand before a command, but one that the command would ignore
/// is an error.
pub fn parse<A: Parser>() -> A {
    let words: Vec<OsString> = std::env::args_os().collect();
    let command = A::command().args(installing_flags()).color(colour_choice(&words));
    let mut command = taking_negative_numbers(command);
    let tool = command.get_name().to_owned();
    let matches = command
        .try_get_matches_from_mut(words)
        .unwrap_or_else(|error| show_and_exit(&tool, &error));
    if let Some(message) = misplaced_flag(&command, &matches) {
        command.error(ArgumentConflict, message).exit();
    }
    let mut text = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        clap_complete::generate(shell, &mut command, &tool, &mut text);
        exit_after(&tool, io::stdout().write_all(&text));
    }
    if matches.get_flag("man") {
        write_manual(command, &mut text).expect("writing to memory cannot fail");
        exit_after(&tool, io::stdout().write_all(&text));
    }
    A::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
}

/// What `--color` says. clap has to know before it parses, since it stops at `--help` or an error.
fn colour_choice(words: &[OsString]) -> ColorChoice {
    let mut choice = ColorChoice::Auto;
    let mut words = words.iter().map(|word| word.to_str()).take_while(|&word| word != Some("--"));
    while let Some(word) = words.next() {
        let value = match word {
            Some("--color") => words.next().flatten(),
            _ => word.and_then(|word| word.strip_prefix("--color=")),
        };
        if let Some(Ok(given)) = value.map(str::parse) {
            choice = given;
        }
    }
    choice
}

/// The `-1` of `--seed -1` is then a bad value of that flag, and not an unknown flag of its own.
fn taking_negative_numbers(command: Command) -> Command {
    let allow = |flag: Arg| {
        let takes_value = !flag.is_positional() && flag.get_action().takes_values();
        if takes_value { flag.allow_negative_numbers(true) } else { flag }
    };
    command.mut_args(allow).mut_subcommands(taking_negative_numbers)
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

/// clap gives help and the version as errors, and would not notice that it failed to print them.
fn show_and_exit(tool: &str, error: &clap::Error) -> ! {
    if error.use_stderr() { error.exit() } else { exit_after(tool, error.print()) }
}

/// Ends the process, once something has been `written` to standard output.
fn exit_after(tool: &str, written: io::Result<()>) -> ! {
    let exit = match written.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != BrokenPipe => {
            writeln!(io::stderr(), "{tool}: cannot write the output: {error}").ok();
            Exit::Failed
        }
        _ => Exit::Solved,
    };
    std::process::exit(exit as i32)
}
