//! What may have to go before a grid is cut: its labels, and walls that look like blanks.

use std::ops::Range;

use crate::read::sheet::cells::SMALLEST_CELLS;
use crate::read::sheet::symbols;
use crate::text::{BLANKS, CSV_DELIMITERS, Line, Token};

/// The smallest grid has four columns.
const MIN_COLUMN_LABELS: usize = 4;
/// One label does not count up.
const MIN_ROW_LABELS: usize = 2;
/// The labels that are not numbers: the letters, with and without I, and those of a 16×16 grid.
const ALPHABETS: [&str; 3] =
    ["abcdefghijklmnopqrstuvwxy", "abcdefghjklmnopqrstuvwxyz", "123456789abcdefg"];

/// A block of lines with some things erased.
pub(crate) struct Version {
    pub lines: Vec<Line>,
    /// How many lines of column labels went.
    pub column_label_lines: usize,
    /// Whether row labels went.
    pub had_row_labels: bool,
}

/// Where a row has its label.
#[derive(Clone, Copy, PartialEq)]
enum LabelsAt {
    Start,
    BothEnds,
}

/// The block as it is, and without each thing that might not be cells.
pub(crate) fn versions(lines: &[Line]) -> Vec<Version> {
    let mut versions = Vec::new();
    let valued: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].has_value()).collect();
    if !starts_with_heading(lines, &valued) {
        add_versions(lines, 0, &mut versions);
    }
    let label_lines = column_label_lines(lines, &valued);
    if !label_lines.is_empty() {
        let mut rest = lines.to_vec();
        for &at in label_lines.iter().rev() {
            rest.remove(at);
        }
        add_versions(&rest, label_lines.len(), &mut versions);
    }
    for mark in possible_walls(lines) {
        let lines = with_wall(lines, mark);
        versions.push(Version { lines, column_label_lines: 0, had_row_labels: false });
    }
    versions
}

/// Erases what may stand before a row: `Row 3:`, `r3`, or the `board =` of an array.
pub(crate) fn without_prefix(line: &Line) -> Line {
    let mut row = line.clone();
    if let Some(prefix) = array_prefix(line).or_else(|| row_number_prefix(line)) {
        row.erase(prefix);
    }
    row
}

/// Adds the lines as they are, and without the row labels that they may have.
fn add_versions(lines: &[Line], column_label_lines: usize, versions: &mut Vec<Version>) {
    versions.push(Version { lines: lines.to_vec(), column_label_lines, had_row_labels: false });
    for place in [LabelsAt::Start, LabelsAt::BothEnds] {
        if has_row_labels(lines, place) {
            let lines = lines.iter().map(|line| without_row_label(line, place)).collect();
            versions.push(Version { lines, column_label_lines, had_row_labels: true });
        }
    }
}

/// Which of the first and the last of the `valued` lines could be column labels.
fn column_label_lines(lines: &[Line], valued: &[usize]) -> Vec<usize> {
    let [first, .., last] = *valued else { return Vec::new() };
    [first, last].into_iter().filter(|&at| is_column_labels(&lines[at])).collect()
}

/// Whether the first of the `valued` lines can only be column labels: a frame under the first row
/// alone sets it apart as a heading.
fn starts_with_heading(lines: &[Line], valued: &[usize]) -> bool {
    let [first, second, ..] = *valued else { return false };
    let is_frame_at = |at: usize| lines.get(at).is_some_and(is_frame);
    let only_first_is_framed = is_frame_at(first + 1) && !is_frame_at(first + 3);
    // Where blanks are dashes, what looks like a frame may be an empty row.
    let has_dashes = lines[second].ascii.contains(&b'-');
    only_first_is_framed && !has_dashes && is_column_labels(&lines[first])
}

fn is_frame(line: &Line) -> bool {
    !line.has_value() && (line.has_frame_marks() || line.mentions("---"))
}

fn is_column_labels(line: &Line) -> bool {
    let words: Vec<_> = line.words().collect();
    let characters: Vec<_> = words.iter().flat_map(|word| word.characters()).collect();
    let are_labels = |labels: &[Token<'_>]| labels.len() >= MIN_COLUMN_LABELS && counts_up(labels);
    are_labels(&words) || are_labels(&characters)
}

/// Whether these are 0 1 2…, 1 2 3… or the start of one of the [`ALPHABETS`].
fn counts_up(labels: &[Token<'_>]) -> bool {
    let count_from = |first: usize| {
        labels.iter().zip(first..).all(|(label, number)| label.number() == Some(number))
    };
    let spell = |alphabet: &str| {
        labels.len() <= alphabet.len()
            && labels.iter().enumerate().all(|(at, label)| label.is(&alphabet[at..=at]))
    };
    count_from(0) || count_from(1) || ALPHABETS.into_iter().any(spell)
}

fn has_row_labels(lines: &[Line], place: LabelsAt) -> bool {
    let rows = lines.iter().filter(|line| line.has_value());
    let labels: Vec<_> = rows.filter_map(|line| line.words().next()).collect();
    let is_repeated = |label: &Token<'_>| {
        let last_word = label.line.words().skip(1).last();
        last_word.is_some_and(|word| word.text == label.text)
    };
    labels.len() >= MIN_ROW_LABELS
        && counts_up(&labels)
        && (place == LabelsAt::Start || labels.iter().all(is_repeated))
}

fn without_row_label(line: &Line, place: LabelsAt) -> Line {
    let mut row = line.clone();
    if !line.has_value() {
        return row;
    }
    let mut words = line.words();
    if let Some(label) = words.next() {
        row.erase(prefix_through(label));
    }
    if place == LabelsAt::BothEnds
        && let Some(label) = words.last()
    {
        let is_delimited = CSV_DELIMITERS.contains(&line.ascii[label.at - 1]);
        row.ascii.truncate(if is_delimited { label.at - 1 } else { label.at });
    }
    row
}

/// The line up to the end of `label`, with the delimiter that makes that a field of its own.
fn prefix_through(label: Token<'_>) -> Range<usize> {
    let end = label.range().end;
    let rest = &label.line.ascii[end..];
    let padding = rest.iter().take_while(|c| b" \"".contains(c)).count();
    let is_delimited = rest.get(padding).is_some_and(|c| CSV_DELIMITERS.contains(c));
    if is_delimited { 0..end + padding + 1 } else { 0..end }
}

/// What stands before the first bracket, as in `board = [`, `"grid": [`, `array([` or YAML's `- [`.
fn array_prefix(line: &Line) -> Option<Range<usize>> {
    let bracket = line.ascii.iter().position(|&c| c == b'[')?;
    let before = line.ascii[..bracket].trim_ascii_end();
    let is_item = before.trim_ascii_start() == b"-" && line.ascii.contains(&b',');
    (is_item || matches!(before.last(), Some(b'=' | b':' | b'('))).then_some(0..bracket)
}

/// `r3`, `row3` or `Row 3`.
fn row_number_prefix(line: &Line) -> Option<Range<usize>> {
    let mut words = line.words();
    let first = words.next()?;
    let letters = first.text.iter().take_while(|c| c.is_ascii_alphabetic()).count();
    let name = first.part(0..letters);
    if !name.is("r") && !name.is("row") {
        return None;
    }
    let after_name = first.part(letters..first.text.len());
    let number = if first.is("row") { words.next()? } else { after_name };
    let is_row_number = number.number().is_some() && number.text[0] != b'0';
    is_row_number.then(|| prefix_through(number))
}

/// Where the rows have several marks for a blank, any but `0` may really be a wall, as `*` is in
/// `1.3*..6*7.9`.
fn possible_walls(lines: &[Line]) -> Vec<u8> {
    // The dots of `..0..3...2.....1` are the blanks of a whole puzzle.
    let is_puzzle = |line: &Line| {
        line.has_value() && line.trimmed().text.len() == SMALLEST_CELLS && line.mentions("...")
    };
    if lines.iter().flat_map(Line::words).any(symbols::is_minus_one) || lines.iter().any(is_puzzle)
    {
        return Vec::new();
    }
    let in_use = |mark: &u8| lines.iter().any(|line| line.has_value() && line.ascii.contains(mark));
    let marks: Vec<u8> = BLANKS.iter().copied().filter(in_use).collect();
    let has_several = marks.len() > 1 || in_use(&b'0');
    if has_several { marks } else { Vec::new() }
}

/// The lines with `|` in place of `mark`.
fn with_wall(lines: &[Line], mark: u8) -> Vec<Line> {
    let mut lines = lines.to_vec();
    for c in lines.iter_mut().flat_map(|line| &mut line.ascii) {
        if *c == mark {
            *c = b'|';
        }
    }
    lines
}
