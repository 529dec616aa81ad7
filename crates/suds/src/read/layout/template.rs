//! The layout of a grid that has been read: all its text but for the cells.

use crate::model::{BLANK, CLASSIC_SIZE, Digit, Symbols};
use crate::read::sheet::Sheet;
use crate::read::sheet::walls::Walls;
use crate::text::{CSV_DELIMITERS, Line};

/// The ways to write a blank that a template can have. The last is an empty field.
const BLANK_MARKS: [&str; 9] = [".", "0", "_", "*", "-", "x", "X", "·", ""];

pub(super) struct Template {
    pub walls: Walls,
    blank: &'static str,
    rows: Vec<RowTemplate>,
    /// The frames and labels, as they were written.
    other_lines: Vec<String>,
}

struct RowTemplate {
    /// The text before each cell, and then that after the last.
    between: Vec<String>,
    has_empty_line_above: bool,
}

impl Template {
    /// The layout in which `lines` have `sheet`, if each cell is one numeral or one blank mark.
    pub fn learn(lines: &[Line], sheet: &Sheet) -> Option<Self> {
        let is_plain = sheet.givens.symbols == Symbols::USUAL
            && sheet.givens.size() <= CLASSIC_SIZE
            && sheet.notes == Default::default();
        if !is_plain {
            return None;
        }
        BLANK_MARKS.into_iter().find_map(|blank| Self::with_blank(lines, sheet, blank))
    }

    fn with_blank(lines: &[Line], sheet: &Sheet, blank: &'static str) -> Option<Self> {
        let size = sheet.givens.size();
        let walls = sheet.walls.clone();
        let mut template = Self { walls, blank, rows: Vec::new(), other_lines: Vec::new() };
        let mut unseen = sheet.givens.digits().chunks(size).peekable();
        let mut has_empty_line_above = false;
        for line in lines {
            let (between, digits) = cut(&line.text, blank);
            if unseen.next_if(|&row| row == digits).is_some() {
                template.rows.push(RowTemplate { between, has_empty_line_above });
                has_empty_line_above = false;
            } else if line.is_blank() {
                has_empty_line_above = true;
            } else {
                template.other_lines.push(line.text.clone());
            }
        }
        let is_like_row = |line: &String| {
            let mut rows = 0..template.rows.len();
            rows.any(|row| template.read_row(row, line, &mut [BLANK; CLASSIC_SIZE]))
        };
        let is_clear = unseen.next().is_none() && !template.other_lines.iter().any(is_like_row);
        is_clear.then_some(template)
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Whether a row of blanks has nothing to tell it from a frame or a gap.
    pub fn has_bare_blanks(&self) -> bool {
        self.blank != "0"
    }

    /// Whether `line` is this row in this layout. If so, its digits are at the start of `digits`.
    pub fn read_row(&self, row: usize, line: &str, digits: &mut [Digit]) -> bool {
        let Some((last, before_cells)) = self.rows[row].between.split_last() else { return false };
        let mut rest = line.as_bytes();
        for (before, digit) in before_cells.iter().zip(digits) {
            let Some(cell) = after(rest, before) else { return false };
            (*digit, rest) = match (cell, after(cell, self.blank)) {
                (&[numeral @ b'1'..=b'9', ref rest @ ..], _) => (numeral - b'0', rest),
                (_, Some(rest)) => (BLANK, rest),
                (_, None) => return false,
            };
            if usize::from(*digit) > self.size() {
                return false;
            }
        }
        // Most rows end with a cell. glibc is slow to compare with an empty `String`, on AVX-512.
        after(rest, last).is_some_and(<[u8]>::is_empty)
    }

    pub fn is_row_of_blanks(&self, line: &str) -> bool {
        let mut digits = [BLANK; CLASSIC_SIZE];
        self.read_row(0, line, &mut digits) && digits == [BLANK; CLASSIC_SIZE]
    }

    /// Whether `line` may stand above this row and mean nothing.
    pub fn is_filler(&self, row: usize, line: &str) -> bool {
        if line.trim_ascii().is_empty() {
            return row > 0 && self.rows.get(row).is_some_and(|row| row.has_empty_line_above);
        }
        let is_drawing = |c: char| {
            let is_frame = matches!(c, ' ' | '-' | '+' | '=' | '|' | '*' | '\'' | '─'..='╿');
            is_frame && !self.blank.contains(c)
        };
        line.chars().all(is_drawing) || self.other_lines.iter().any(|other| other == line)
    }
}

/// The text between a row's cells, and their digits.
fn cut(line: &str, blank: &str) -> (Vec<String>, Vec<Digit>) {
    let is_delimiter = |c: char| c.is_ascii() && CSV_DELIMITERS.contains(&(c as u8));
    let mut between = Vec::new();
    let mut digits = Vec::new();
    let mut cell_end = 0;
    let mut starts_field = true;
    // A last delimiter closes the last field.
    for (at, c) in line.char_indices().chain([(line.len(), ',')]) {
        let cell = match c {
            '1'..='9' => Some((c as u8 - b'0', 1)),
            _ if blank.starts_with(c) => Some((BLANK, blank.len())),
            _ if blank.is_empty() && starts_field && is_delimiter(c) => Some((BLANK, 0)),
            _ => None,
        };
        if let Some((digit, length)) = cell {
            between.push(line[cell_end..at].to_owned());
            digits.push(digit);
            cell_end = at + length;
        }
        starts_field = is_delimiter(c);
    }
    between.push(line[cell_end..].to_owned());
    (between, digits)
}

/// What follows `prefix`. It is a byte or two, for which this loop is faster than a library call.
#[inline]
fn after<'t>(text: &'t [u8], prefix: &str) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.iter().zip(prefix.bytes()).all(|(&a, b)| a == b).then_some(rest)
}
