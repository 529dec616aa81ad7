//! The examples in the README and docs print what they show, and each tool describes itself.

use crate::run::{binary, output};

/// Each tool, with its commands.
const TOOLS: [(&str, &[&str]); 4] = [
    ("dlx", &["solve", "verify", "estimate", "sample", "merge"]),
    ("grizzly", &["solve", "hint", "check", "verify", "generate", "draw"]),
    ("polly", &["solve", "sample", "check", "verify", "draw"]),
    ("suds", &["solve", "batch", "hint", "rate", "check", "verify", "generate", "draw"]),
];

#[test]
fn examples() {
    let cases = trycmd::TestCases::new();
    for (tool, _) in TOOLS {
        cases.register_bin(tool, binary(tool));
    }
    cases.case("README.md").case("docs/*.md");
}

/// The long flags that a command's help lists, without their dashes.
fn flags(command: &str) -> Vec<String> {
    let help = output(&format!("{command} -h"), "");
    let mut flags = Vec::new();
    for line in help.lines().filter(|line| line.trim_start().starts_with('-')) {
        let (_, rest) = line.split_once("--").unwrap();
        flags.push(rest.split([' ', '.']).next().unwrap().to_owned());
    }
    assert!(flags.iter().any(|flag| flag == "json"), "{help}");
    flags
}

/// A tool's name alone, and then with each of its commands.
fn command_lines(tool: &str, commands: &[&str]) -> Vec<String> {
    let mut lines = vec![tool.to_owned()];
    lines.extend(commands.iter().map(|command| format!("{tool} {command}")));
    lines
}

#[test]
fn each_help_has_an_example_of_its_own_command() {
    for (tool, commands) in TOOLS {
        for command in command_lines(tool, commands) {
            let help = output(&format!("{command} --help"), "");
            let (_, examples) = help.split_once("\nExample").expect(&help);
            assert!(examples.contains(&format!("\n  {command} ")), "{help}");
        }
    }
}

#[test]
fn the_manual_has_every_command_and_flag() {
    for (tool, commands) in TOOLS {
        let manual = output(&format!("{tool} --man"), "").replace(r"\-", "-");
        for command in commands {
            let heading = format!("{tool} {command}").to_uppercase();
            assert!(manual.contains(&heading), "{heading}");
        }
        for command in command_lines(tool, commands) {
            for flag in flags(&command) {
                assert!(manual.contains(&format!("--{flag}")), "{command} --{flag}");
            }
        }
    }
}

#[test]
fn completions_have_every_command_and_flag() {
    for (tool, commands) in TOOLS {
        let all_flags: Vec<String> =
            command_lines(tool, commands).iter().flat_map(|command| flags(command)).collect();
        for (shell, flag_prefix) in [("bash", "--"), ("zsh", "--"), ("fish", "-l ")] {
            let script = output(&format!("{tool} --completions {shell}"), "");
            for command in commands {
                assert!(script.contains(command), "{shell}: {tool} {command}");
            }
            for flag in &all_flags {
                assert!(script.contains(&format!("{flag_prefix}{flag}")), "{shell}: {tool} {flag}");
            }
        }
    }
}
