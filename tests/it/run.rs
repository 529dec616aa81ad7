//! Runs the tools, and makes inputs for them.

use std::path::Path;
use std::process::Stdio;

use assert_cmd::assert::Assert;
use assert_cmd::{Command, cargo_bin, cargo_bin_cmd};

pub const PLATINUM: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
pub const SOLVED: &str =
    "839465712146782953752391486391824675564173829287659341628537194913248567475916238";

/// A command line, split at spaces.
pub fn command(line: &str) -> Command {
    let mut command = match line.split(' ').next() {
        Some("suds") => cargo_bin_cmd!("suds"),
        Some("grizzly") => cargo_bin_cmd!("grizzly"),
        _ => cargo_bin_cmd!("dlx"),
    };
    command.args(line.split(' ').skip(1));
    command
}

pub fn run(line: &str, input: impl Into<Vec<u8>>) -> Assert {
    command(line).write_stdin(input).assert()
}

/// What a command prints, which must succeed.
pub fn output(line: &str, input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(run(line, input).success().get_output().stdout.clone()).unwrap()
}

pub fn json(line: &str, input: &str) -> serde_json::Value {
    serde_json::from_slice(&run(line, input).get_output().stdout).unwrap()
}

pub fn binary(tool: &str) -> &'static Path {
    match tool {
        "suds" => cargo_bin!("suds"),
        "grizzly" => cargo_bin!("grizzly"),
        _ => cargo_bin!("dlx"),
    }
}

/// A command with all three streams piped, to talk to while it runs.
pub fn piped(line: &str) -> std::process::Command {
    let mut command = std::process::Command::new(binary(line.split(' ').next().unwrap()));
    command
        .args(line.split(' ').skip(1))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new("fixtures").join(name)).unwrap()
}

pub fn queens(n: usize) -> String {
    let names = |letter: char, count: usize| {
        (0..count).map(|index| format!("{letter}{index} ")).collect::<String>()
    };
    let rows = (0..n * n)
        .map(|at| (at / n, at % n))
        .map(|(r, c)| format!("r{r} c{c} a{} b{}\n", r + c, n + r - c));
    format!(
        "{}{}| {}{}\n{}",
        names('r', n),
        names('c', n),
        names('a', 2 * n),
        names('b', 2 * n),
        rows.collect::<String>()
    )
}
