//! Every command and format prints, byte for byte, what its transcript in `tests/golden` shows.
//!
//! A transcript is `tests/golden/TOOL/TOPIC.txt`, and its commands run in `TOOL/inputs`:
//!
//! ```text
//! # A comment.
//!
//! $ dlx --count < none.dlx
//! | a line of standard output
//! ! a line of standard error
//! ? the exit code
//! ```
//!
//! A command that ends in `> /dev/tty` prints to a terminal of 80 columns.
//!
//! Measured times are shown as `[TIME]`, an escape as `␛` and a carriage return as `␍`. Nothing
//! else is changed or skipped. That is why these are not trycmd's files, which join the two
//! streams, read `\` as `/`, and take `...` and `[..]` for wildcards.
//!
//! To add a case, write its `$` line. To fill in what each command prints, run this, and then read
//! the difference:
//!
//! ```sh
//! SNAPSHOTS=overwrite cargo test --test it golden
//! ```
//!
//! With `GOLDEN_BIN` set to a folder's full path, the tools there are run, such as a release's.
//!
//! A release may change wording, which steps an explanation takes, which solution comes first, what
//! a seed gives, the helper rows of an emitted matrix and how a search is split, and it may add
//! fields to JSON. It may not change flags, exit codes, the form of any output or shard records.
//! `records.rs` holds the form of the JSON, where overwriting cannot reach it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use regex::Regex;
use snapbox::Data;

use crate::run::binary;
use crate::terminal;

/// Where the tools print a measured time, and what stands in for it.
static TIMES: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
    let stats = r"(?m)\b\d+\.\d{3} s$";
    let rate = r"(?m)\b\d+\.\d{3} s, \d+ a second$";
    let estimate = r"(?m)^(seconds +)\S+ ± \S+: .+( on one thread)";
    let estimate_json = r#""seconds":\{"mean":[-+.e\d]+,"error":[-+.e\d]+\}"#;
    [
        (Regex::new(stats).unwrap(), "[TIME] s"),
        (Regex::new(rate).unwrap(), "[TIME] s, [TIME] a second"),
        (Regex::new(estimate).unwrap(), "${1}[TIME] ± [TIME]: [TIME]${2}"),
        (Regex::new(estimate_json).unwrap(), r#""seconds":{"mean":[TIME],"error":[TIME]}"#),
    ]
});

/// A test for each transcript, so that one failure does not hide another.
macro_rules! transcripts {
    ($tool:ident: $($topic:ident)*) => {
        mod $tool {
            $(
                #[test]
                fn $topic() {
                    super::replay(stringify!($tool), stringify!($topic));
                }
            )*

            #[test]
            fn every_transcript_is_replayed() {
                let mut listed = vec![$(stringify!($topic)),*];
                listed.sort_unstable();
                assert_eq!(super::topics_on_disk(stringify!($tool)), listed);
            }
        }
    };
}

transcripts!(dlx:
    check errors estimate formats help merge min_cost sample shard solve symmetry terminal verify
);
transcripts!(grizzly:
    amounts brute check emit_dlx errors explain generate help hint rate solve svg terminal verify why
);
transcripts!(polly: check draw emit_dlx errors help reasons sample solve svg terminal verify);
transcripts!(suds:
    batch check emit_dlx errors explain generate help hint links nested rate solve svg terminal trace
);

fn folder(tool: &str) -> PathBuf {
    Path::new("tests/golden").join(tool)
}

fn topics_on_disk(tool: &str) -> Vec<String> {
    let mut topics = Vec::new();
    for entry in folder(tool).read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if let Some(topic) = name.strip_suffix(".txt") {
            topics.push(topic.to_owned());
        }
    }
    topics.sort();
    topics
}

/// Writes a transcript afresh from its comments and commands, and compares the two.
fn replay(tool: &str, topic: &str) {
    let path = folder(tool).join(topic).with_extension("txt");
    let inputs = folder(tool).join("inputs");
    let mut actual = String::new();
    for line in std::fs::read_to_string(&path).unwrap().lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            actual += &format!("{line}\n");
            actual += &transcribe(command, &inputs);
        } else if line.is_empty() || line.starts_with('#') {
            actual += &format!("{line}\n");
        }
    }
    snapbox::assert_data_eq!(actual, Data::read_from(&path, None).raw());
}

/// A command line, split at spaces.
fn command(line: &str, inputs: &Path) -> Command {
    let mut words = line.split(' ');
    let tool = words.next().unwrap();
    let program = match std::env::var_os("GOLDEN_BIN") {
        Some(folder) => Path::new(&folder).join(tool),
        None => binary(tool).to_owned(),
    };
    // Without an environment, no `COLUMNS` or `NO_COLOR` can change what is printed.
    let mut command = Command::new(program);
    command.args(words).env_clear().current_dir(inputs);
    command
}

/// Runs a command line, with the redirection at its end if it has one.
fn execute(line: &str, inputs: &Path) -> Output {
    if let Some(line) = line.strip_suffix(" > /dev/tty") {
        return terminal::output(command(line, inputs));
    }
    let (line, stdin) = match line.split_once(" < ") {
        Some((line, file)) => (line, File::open(inputs.join(file)).unwrap().into()),
        None => (line, Stdio::null()),
    };
    command(line, inputs).stdin(stdin).output().unwrap()
}

/// The lines that follow a command in a transcript.
fn transcribe(line: &str, inputs: &Path) -> String {
    let result = execute(line, inputs);
    let stdout = marked_lines('|', result.stdout);
    let stderr = marked_lines('!', result.stderr);
    let code = result.status.code().unwrap_or_else(|| panic!("`{line}` was killed:\n{stderr}"));
    format!("{stdout}{stderr}? {code}\n")
}

fn marked_lines(mark: char, stream: Vec<u8>) -> String {
    let mut text = String::from_utf8(stream).unwrap().replace('\x1b', "␛").replace('\r', "␍");
    for (time, mask) in TIMES.iter() {
        text = time.replace_all(&text, *mask).into_owned();
    }
    let mut marked = String::new();
    for line in text.lines() {
        let gap = if line.is_empty() { "" } else { " " };
        marked += &format!("{mark}{gap}{line}\n");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        marked += "\\ no line end\n";
    }
    marked
}
