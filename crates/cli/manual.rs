//! A tool's manual page, made from its flags.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;

/// One page, with a section for each command.
pub(crate) fn write_manual(mut tool: Command, out: &mut Vec<u8>) -> io::Result<()> {
    tool.build();
    let page = Man::new(tool.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in tool.get_subcommands().filter(|command| command.get_name() != "help") {
        write_section(tool.get_name(), command, out)?;
    }
    // roff would make a hyphen of a bare `-`, which a shell does not take for a flag's.
    let examples = tool.get_after_help().unwrap_or_default().to_string().replace('-', "\\-");
    writeln!(out, ".SH \"INPUT AND EXAMPLES\"\n.nf\n{examples}\n.fi")
}

/// What a command does, and the flags that are its own.
fn write_section(tool: &str, command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    let heading = format!("{tool} {}", command.get_name()).to_uppercase();
    writeln!(out, ".SH \"{heading}\"")?;
    writeln!(out, "{}.", command.get_about().unwrap_or_default())?;

    let hide_shared = |flag: Arg| {
        let is_shared = flag.is_global_set() || flag.get_id() == "help";
        if is_shared { flag.hide(true) } else { flag }
    };
    let mut options = Vec::new();
    Man::new(command.clone().mut_args(hide_shared)).render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines() {
        let is_heading = line.starts_with(".SH");
        if !is_heading {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}
