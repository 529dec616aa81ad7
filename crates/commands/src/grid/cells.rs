//! Splits the text of an answer into cells. A symbol may hold any separator, so the puzzle's
//! symbols decide which is meant.

use std::cmp::Reverse;
use std::iter;

use grizzly::Verifier;

use super::block::has_content;
use super::prose::is_introduction;
use crate::input::is_fence;

/// Those of CSV, as spreadsheets of various countries write it.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The bars of a drawn table, and of one in Markdown. With its spaces, a bar is told from one
/// that is part of a symbol.
const BARS: [&str; 3] = ["│", "|", " │ "];
/// Words without quotes are joined into a symbol of at most so many, which bounds the look-ups.
const MOST_WORDS: usize = 8;

type Table = Vec<Vec<String>>;

/// How well a table suits a puzzle. Each field decides only where those before it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// No more count on one line than can go together, so `Mary Jo` gains nothing by being split.
    symbols: usize,
    /// Cells that are not symbols, names of rows or blanks.
    unknown: Reverse<usize>,
    cells: Reverse<usize>,
}

impl Fit {
    fn of(table: &Table, verifier: &Verifier) -> Self {
        let height = verifier.puzzle().category_names().count();
        let mut symbols = 0;
        let mut unknown = 0;
        for line in table {
            let others = Vec::from_iter(line.iter().filter(|cell| !verifier.knows(cell)));
            symbols += (line.len() - others.len()).min(height);
            unknown += others.iter().filter(|cell| !verifier.is_filler(cell)).count();
        }
        let cells = table.iter().map(Vec::len).sum();
        Self { symbols, unknown: Reverse(unknown), cells: Reverse(cells) }
    }
}

/// The first of the readings that fit best.
pub(super) fn cells(text: &str, verifier: &Verifier) -> Table {
    // A symbol that looks like a fence or a heading is still a symbol.
    let is_entries = |line: &&str| has_content(line) && (!is_fence(line) || verifier.knows(line));
    let is_preamble = |line: &&str| is_introduction(line) && !verifier.knows(line);
    let mut lines: Vec<&str> = text.lines().filter(is_entries).collect();
    lines.drain(..lines.iter().position(|line| !is_preamble(line)).unwrap_or(0));
    let mut readings = Vec::new();
    for table in plain_readings(&lines, verifier) {
        if is_whole(&table, verifier) {
            return table;
        }
        readings.push(table);
    }
    if let Some(words) = spaced(&lines, verifier) {
        readings.push(words.iter().map(|line| joined(line, verifier)).collect());
    }
    // Of equals this takes the last.
    readings.into_iter().rev().max_by_key(|table| Fit::of(table, verifier)).unwrap_or_default()
}

/// The tables that each kind of separator gives.
fn plain_readings(lines: &[&str], verifier: &Verifier) -> impl Iterator<Item = Table> {
    // With one column there is no delimiter to be seen.
    let is_possible = move |&delimiter: &u8| {
        delimiter == DELIMITERS[0] || lines.iter().any(|line| line.contains(char::from(delimiter)))
    };
    let by_bars = BARS.into_iter().filter_map(|bar| drawn(lines, bar));
    let by_spaces = iter::once_with(|| spaced(lines, verifier)).flatten();
    let delimiters = DELIMITERS.into_iter().filter(is_possible);
    let by_delimiters = delimiters.map(|mark| delimited(&lines.join("\n"), mark, verifier));
    by_bars.chain(by_spaces).chain(by_delimiters)
}

/// Whether each line is a symbol for each row, perhaps below their names, so that no other reading
/// could fit better.
fn is_whole(table: &Table, verifier: &Verifier) -> bool {
    let height = verifier.puzzle().category_names().count();
    let is_full = |(index, line): (usize, &Vec<String>)| {
        let fits = |cell: &String| verifier.knows(cell) || (index == 0 && verifier.is_filler(cell));
        line.len() == height && line.iter().all(fits)
    };
    table.len() >= verifier.puzzle().positions() && table.iter().enumerate().all(is_full)
}

fn spaced(lines: &[&str], verifier: &Verifier) -> Option<Table> {
    lines.iter().map(|line| verifier.split(line)).collect()
}

/// With the words that make a symbol or a row's name put together, the longest first.
pub(super) fn joined(mut words: &[String], verifier: &Verifier) -> Vec<String> {
    let mut cells = Vec::new();
    while !words.is_empty() {
        let is_phrase = |&length: &usize| {
            let phrase = words[..length].join(" ");
            verifier.knows(&phrase) || verifier.is_filler(&phrase)
        };
        let length = (2..=words.len().min(MOST_WORDS)).rev().find(is_phrase).unwrap_or(1);
        cells.push(words[..length].join(" "));
        words = &words[length..];
    }
    cells
}

/// `None` unless every line is a rule, or has a bar. Those at its ends may be left out.
fn drawn(lines: &[&str], bar: &str) -> Option<Table> {
    let mut table = Vec::new();
    for line in lines.iter().map(|line| line.trim()).filter(|line| !is_rule(line)) {
        let edge = bar.trim();
        if !line.contains(edge) {
            return None;
        }
        let inside = line.strip_prefix(edge).unwrap_or(line);
        let inside = inside.strip_suffix(edge).unwrap_or(inside);
        table.push(inside.split(bar).map(|cell| cell.trim().to_owned()).collect());
    }
    Some(table)
}

fn is_rule(line: &str) -> bool {
    let has_dashes = line.contains("--") || line.contains(":-") || line.contains("-:");
    let is_markdown = has_dashes && line.chars().all(|c| "|+-: ".contains(c));
    is_markdown || line.starts_with(['┌', '├', '└'])
}

fn delimited(text: &str, delimiter: u8, verifier: &Verifier) -> Table {
    // An apostrophe may have been put before a symbol that looks like a formula.
    let cell = |field: &str| {
        field.strip_prefix('\'').filter(|_| !verifier.knows(field)).unwrap_or(field).to_owned()
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let records = builder.from_reader(text.as_bytes()).into_records();
    let records = records.map(|record| record.expect("any text is some CSV"));
    records.map(|record| record.iter().map(cell).collect()).collect()
}
