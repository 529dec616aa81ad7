//! Parses a tool's command line.

use clap::Parser;
use clap::error::ErrorKind;
use clap::parser::ValueSource;

/// Like `A::parse`. Shared flags may stand before a command, but one that the command would ignore
/// is an error.
pub fn parse<A: Parser>() -> A {
    let mut command = A::command();
    let matches = command.get_matches_mut();
    if let Some(name) = matches.subcommand_name() {
        let given = |flag: &&clap::Arg| {
            !flag.is_global_set()
                && matches.try_contains_id(flag.get_id().as_str()).is_ok()
                && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let early = command.get_arguments().find(given).map(ToString::to_string);
        if let Some(flag) = early {
            command
                .error(
                    ErrorKind::ArgumentConflict,
                    format!("'{flag}' cannot stand before '{name}'"),
                )
                .exit();
        }
    }
    A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}
