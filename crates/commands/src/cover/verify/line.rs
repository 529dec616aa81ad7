//! Reads one line of an answer as row numbers or as JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::input::json_cause;
use crate::words::on_one_line;

/// So many characters of a line are quoted in a finding.
const QUOTED: usize = 60;

/// The rows that an answer gives, and what it says that they are called and cost.
#[derive(Deserialize)]
#[serde(expecting = "an object with a `solution`")]
pub(super) struct Claim {
    #[serde(rename = "solution")]
    pub rows: Vec<usize>,
    pub names: Option<Vec<Option<String>>>,
    /// As it is written, since a float would round it.
    pub cost: Option<Box<RawValue>>,
}

impl Claim {
    pub fn of_rows(rows: Vec<usize>) -> Self {
        Self { rows, names: None, cost: None }
    }
}

pub(super) fn is_json(line: &str) -> bool {
    line.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Whether more text could make it JSON.
pub(super) fn is_unfinished_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("//") || line.starts_with('|') && !line.ends_with('|')
}

pub(super) fn json(line: &str) -> Result<Claim, String> {
    serde_json::from_str(line)
        .map_err(|error| format!("this is not a solution in JSON: {}", json_cause(&error)))
}

/// Reads `0 2`, `0,2` or `[0, 2]`.
pub(super) fn row_numbers(line: &str) -> Result<Vec<usize>, String> {
    // A table's row may have empty cells, which a list has not.
    if line.starts_with([',', '\t']) || line.ends_with([',', '\t']) || line.contains(",,") {
        return Err(format!("{} is not a list of row numbers", quoted(line)));
    }
    let line = line.trim();
    let list = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(line);
    let words = list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let number = |word: &str| {
        // `0011` is a row of bits.
        let is_plain = word == "0" || word.starts_with(|c| ('1'..='9').contains(&c));
        let number = word.parse().ok().filter(|_| is_plain);
        number.ok_or_else(|| format!("{} is not a row's number", quoted(word)))
    };
    words.map(number).collect()
}

/// Whether a line is row numbers just as `--format rows` prints them.
pub(super) fn is_printed_list(line: &str) -> bool {
    !line.contains([',', '[', '\t']) && row_numbers(line).is_ok_and(|rows| rows.is_sorted())
}

/// The start of a text, made fit for one field of one line.
pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", on_one_line(text.trim(), QUOTED))
}
