//! Splits the text of an answer into cells. A symbol may hold any separator, so the puzzle's
//! symbols decide which is meant.

use grizzly::Verifier;

use super::split::has_content;
use crate::input::is_fence;

/// Those of CSV, as spreadsheets of various countries write it.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The bars of a drawn table, and of one in Markdown.
const BARS: [char; 2] = ['│', '|'];

type Table = Vec<Vec<String>>;

/// The first of the readings that find the most symbols.
pub(super) fn cells(text: &str, verifier: &Verifier) -> Table {
    // A symbol that looks like a fence is still a symbol.
    let is_entries = |line: &&str| has_content(line) && (!is_fence(line) || verifier.knows(line));
    let lines: Vec<&str> = text.lines().filter(is_entries).collect();
    let mut readings = Vec::new();
    readings.extend(BARS.into_iter().filter_map(|bar| drawn(&lines, bar)));
    readings.extend(lines.iter().map(|line| verifier.split(line)).collect::<Option<Table>>());
    for delimiter in DELIMITERS {
        // With one column there is no delimiter to be seen.
        if delimiter == DELIMITERS[0] || text.contains(char::from(delimiter)) {
            readings.push(delimited(&lines.join("\n"), delimiter, verifier));
        }
    }
    let symbols_in =
        |table: &Table| table.iter().flatten().filter(|cell| verifier.knows(cell)).count();
    // Of equals this takes the last.
    readings.into_iter().rev().max_by_key(symbols_in).unwrap_or_default()
}

/// `None` unless every line is a rule, or lies between bars.
fn drawn(lines: &[&str], bar: char) -> Option<Table> {
    let mut table = Vec::new();
    for line in lines.iter().map(|line| line.trim()).filter(|line| !is_rule(line)) {
        let inside = line.strip_prefix(bar)?.strip_suffix(bar)?;
        table.push(inside.split(bar).map(|cell| cell.trim().to_owned()).collect());
    }
    Some(table)
}

fn is_rule(line: &str) -> bool {
    let is_markdown = line.contains("--") && line.chars().all(|c| "|+-: ".contains(c));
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
