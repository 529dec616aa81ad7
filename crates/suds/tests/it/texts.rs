//! Ways to write a puzzle, and to say what a text must be read as.

use suds::{Reader, Record};

use crate::common::PLATINUM;

/// Another puzzle.
pub const OTHER: &str =
    "7..........3..54....438......9........6..7...5..9..1..1.7.69..3.4....7.1.3.4..8.9";
/// The solution of [`PLATINUM`].
pub const SOLVED: &str =
    "839465712146782953752391486391824675564173829287659341628537194913248567475916238";

/// Writes each row of a one-line puzzle on a line. `write` is given its number, from 1.
pub fn numbered_rows(line: &str, write: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| write(row + 1, &line[9 * row..][..9]) + "\n").collect()
}

pub fn rows(line: &str, write: impl Fn(&str) -> String) -> String {
    numbered_rows(line, |_, row| write(row))
}

pub fn grid(line: &str) -> String {
    rows(line, str::to_owned)
}

/// The cells with `blank` for each dot, and a separator.
pub fn spread(cells: &str, blank: &str, separator: &str) -> String {
    let cells: Vec<String> = cells.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.join(separator)
}

/// A row with a wall on both sides of each box.
pub fn walled(row: &str, wall: &str, write_box: impl Fn(&str) -> String) -> String {
    let boxes = [&row[..3], &row[3..6], &row[6..]].map(write_box);
    format!("{}{}{}", wall.trim_start(), boxes.join(wall), wall.trim_end())
}

pub fn nested_array(line: &str, blank: &str) -> String {
    let rows = rows(line, |row| format!("[{}]", spread(row, blank, ", ")));
    format!("[{}]", rows.trim().replace('\n', ", "))
}

pub fn csv(line: &str) -> String {
    rows(line, |row| spread(row, "", ","))
}

/// Spaces for blanks, as an editor that trims lines would leave them.
pub fn trimmed_rows(line: &str) -> String {
    rows(line, |row| row.replace('.', " ").trim_end().to_owned())
}

/// Each record's givens, or its error.
pub fn read(reader: Reader, text: &str) -> Vec<String> {
    let describe = |record: Record| match record.puzzle {
        Ok(puzzle) => puzzle.givens().to_line(),
        Err(error) => error.to_string(),
    };
    reader.read(text).into_iter().map(describe).collect()
}

#[track_caller]
pub fn assert_read_as(text: &str, expected: &[&str]) {
    assert_eq!(read(Reader::new(), text), expected, "\n{text}");
    assert_eq!(read(Reader::new().streaming(), text), expected, "streaming\n{text}");
}

#[track_caller]
pub fn assert_each_is_platinum(texts: &[String]) {
    for text in texts {
        assert_read_as(text, &[PLATINUM]);
    }
}

/// Asserts that the first error starts with `expected`, and that no puzzle is read.
#[track_caller]
pub fn assert_refused(text: &str, expected: &str) {
    let found = read(Reader::new(), text);
    assert!(found[0].starts_with(expected), "{found:?}\n{text}");
    assert!(found.iter().all(|one| one.starts_with("line")), "{found:?}\n{text}");
}

/// Writes a digit from 1 to 9 as the character at that place in `symbols`.
pub fn respelt(line: &str, symbols: &str) -> String {
    let symbol = |digit: u32| symbols.chars().nth(digit as usize - 1).unwrap();
    line.chars().map(|c| c.to_digit(10).map_or(c, symbol)).collect()
}

/// Asserts that the text has a puzzle for each of these sets of rule lines.
#[track_caller]
pub fn assert_rules(text: &str, expected: &[&str]) {
    for reader in [Reader::new(), Reader::new().streaming()] {
        let rules = |record: Record| record.puzzle.unwrap().rule_lines();
        let found: Vec<String> = reader.read(text).into_iter().map(rules).collect();
        assert_eq!(found, expected, "\n{text}");
    }
}
