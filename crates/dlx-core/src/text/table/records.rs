//! Picks out the lines that make up a table, and finds the separator that they use.

use super::fields::Separator;
use super::headings::CostHeading;
use super::quotes::{ends_within_quotes, with_wrapped_cells};
use crate::text::bit::{bit, is_numeric};
use crate::text::lines::{MOST_TITLE_LINES, lines, offset};

/// A table's separator is sought in so many lines from its end, past a footer or rows with no 1.
const SAMPLED_LINES: usize = 16;

/// The lines that hold a table's title, header and rows, without their comments.
///
/// A line break within a quoted cell ends no line.
pub(super) fn table_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut unread = lines(text);
    std::iter::from_fn(move || {
        let mut line = unread.find(|line| !is_skipped(line))?;
        if line.contains('"') {
            line = with_wrapped_cells(text, line);
            unread = lines(&text[offset(text, line) + line.len()..]);
        }
        Some(strip_comment(line))
    })
}

/// The last few [`table_lines`], from the end backwards.
pub(super) fn last_lines(text: &str) -> Vec<&str> {
    if text.contains('"') {
        // Only a reading from the start shows which line breaks are within quotes.
        let all: Vec<&str> = table_lines(text).collect();
        return all.into_iter().rev().take(SAMPLED_LINES).collect();
    }
    let backwards = lines(text).rev().filter(|line| !is_skipped(line));
    backwards.take(SAMPLED_LINES).map(strip_comment).collect()
}

pub(super) fn is_skipped(line: &str) -> bool {
    if line.as_bytes()[0].is_ascii_digit() {
        return false;
    }
    let is_one_field = !line.contains([',', ';', '\t']);
    let line = line.trim_start();
    // `#1` may name a row, and `#` alone may head the rows' numbers.
    let is_spaced = ["# ", "// ", "| "].iter().any(|mark| line.starts_with(mark));
    let is_comment = has_comment_mark(line) && (is_spaced || (is_one_field && !has_bits(line)));
    is_comment || is_rule(line) || line.starts_with("sep=")
}

pub(super) fn has_comment_mark(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#')
        || line.starts_with("//")
        || (line.starts_with('|') && !line[1..].contains('|'))
}

/// Spreadsheets write an empty row as bare separators, and Markdown has a rule of dashes.
pub(super) fn is_rule(line: &str) -> bool {
    let is_dashes = line.contains("--") || line.contains(":-") || line.contains("==");
    line.chars()
        .all(|c| ",;|".contains(c) || c.is_whitespace() || (is_dashes && "+=:-".contains(c)))
}

fn has_bits(line: &str) -> bool {
    Separator::of_line(line).is_some()
}

/// Only a number is taken to have a comment after it, since a heading may hold anything.
fn strip_comment(line: &str) -> &str {
    if !line.bytes().any(|byte| byte == b'#' || byte == b'/') {
        return line;
    }
    let words = line.split_whitespace();
    for (previous, word) in words.clone().zip(words.skip(1)) {
        let last_field = previous.rsplit([',', ';']).find(|field| !field.is_empty());
        let follows_number = last_field.is_some_and(|f| is_numeric(f) || bit(f).is_some());
        if follows_number && (word == "#" || word.starts_with("//")) {
            let (before, comment) = line.split_at(offset(line, previous) + previous.len());
            return if is_in_a_name(before, comment) { line } else { before };
        }
    }
    line
}

/// Whether what seems a comment is the rest of a row, as in `Bus 7 # 2,1,0` or `1,0,"Bus 7 # 2"`.
fn is_in_a_name(before: &str, comment: &str) -> bool {
    let has_cells = matches!(Separator::of_line(comment), Some(Separator::Char(_)));
    ends_within_quotes(before) || (has_cells && !has_bits(before))
}

impl Separator {
    /// The separator of a table's last row, and that row, since a title may hold the others.
    pub fn of_table(text: &str) -> Option<(Self, &str)> {
        let mut last_lines = last_lines(text).into_iter();
        let (separator, row) = last_lines.find_map(|line| Some((Self::of_line(line)?, line)))?;
        if separator == Self::Char(',')
            && let Some(other) = Self::beside_decimal_comma(text, row)
        {
            return Some((other, row));
        }
        Some((separator, row))
    }

    /// A comma seems to cut a bit off the `row` `Ann;1;0;2,0`. A header shows that it is in a cost.
    fn beside_decimal_comma(text: &str, row: &str) -> Option<Self> {
        let has_comma_in_cost = |separator: Self, header: &str| {
            let mut pairs = separator.fields(header).zip(separator.fields(row));
            separator.fields(header).nth(1).is_some()
                && separator.census(row).bits > 0
                && pairs.any(|(heading, field)| {
                    CostHeading::WithUnit.matches(heading) && field.contains(',')
                })
        };
        let headers = table_lines(text).take(MOST_TITLE_LINES);
        let mut others = Self::ALL.into_iter().filter(|other| other.is_in(row));
        others.find(|&other| headers.clone().any(|header| has_comma_in_cost(other, header)))
    }
}
