//! Runs the tools, and makes inputs for them.

use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};

use assert_cmd::assert::Assert;
use assert_cmd::{Command, cargo_bin};
use serde_json::Value;
use signal_hook::consts::SIGINT;

/// Platinum Blonde, one of the hardest sudokus known, and its solution.
pub const PLATINUM: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
pub const SOLVED: &str =
    "839465712146782953752391486391824675564173829287659341628537194913248567475916238";

pub fn binary(tool: &str) -> &'static Path {
    match tool {
        "dlx" => cargo_bin!("dlx"),
        "grizzly" => cargo_bin!("grizzly"),
        "polly" => cargo_bin!("polly"),
        "suds" => cargo_bin!("suds"),
        _ => panic!("there is no tool `{tool}`"),
    }
}

/// A shell starts a background job with Ctrl-C ignored, and the tools would inherit that from the
/// tests. They do not inherit a handler.
fn heed_interrupts() {
    static HEEDED: Once = Once::new();
    HEEDED.call_once(|| {
        let always = Arc::new(AtomicBool::new(true));
        signal_hook::flag::register_conditional_default(SIGINT, always).unwrap();
    });
}

/// A command line, split at spaces, with all three streams piped to talk to while it runs.
pub fn piped(line: &str) -> std::process::Command {
    heed_interrupts();
    let mut words = line.split(' ');
    let tool = words.next().unwrap();
    let mut command = std::process::Command::new(binary(tool));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A command line, split at spaces.
pub fn command(line: &str) -> Command {
    Command::from_std(piped(line))
}

pub fn run(line: &str, input: impl Into<Vec<u8>>) -> Assert {
    command(line).write_stdin(input).assert()
}

/// What a command prints, which must end with the exit code `code`.
#[track_caller]
pub fn output_with_code(line: &str, input: impl Into<Vec<u8>>, code: i32) -> String {
    let result = run(line, input).code(code);
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}

/// What a command prints, which must succeed.
#[track_caller]
pub fn output(line: &str, input: impl Into<Vec<u8>>) -> String {
    output_with_code(line, input, 0)
}

/// The one JSON value that a command prints, which must succeed.
#[track_caller]
pub fn json(line: &str, input: &str) -> Value {
    serde_json::from_str(&output(line, input)).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts that a text fits on a wide terminal, and has at most `most_lines`.
#[track_caller]
pub fn assert_short(text: &str, most_lines: usize) {
    assert!(text.lines().count() <= most_lines, "{text}");
    for line in text.lines() {
        assert!(line.chars().count() <= 100, "{line}");
    }
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new("fixtures").join(name)).unwrap()
}

/// `count` names that are a prefix and a number, each followed by a space.
pub fn numbered(prefix: &str, count: usize) -> String {
    (0..count).map(|index| format!("{prefix}{index} ")).collect()
}

/// The problem of `n` queens, in Knuth's format.
pub fn queens(n: usize) -> String {
    let lines = numbered("r", n) + &numbered("c", n);
    let diagonals = numbered("a", 2 * n) + &numbered("b", 2 * n);
    let mut text = format!("{lines}| {diagonals}\n");
    for rank in 0..n {
        for file in 0..n {
            text += &format!("r{rank} c{file} a{} b{}\n", rank + file, n + rank - file);
        }
    }
    text
}
