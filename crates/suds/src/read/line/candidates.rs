//! The one-line formats that list candidates: sukaku strings, and the lines of a HoDoKu library.

use crate::model::{CLASSIC_CELLS, CLASSIC_SIZE, Digits, Shape};
use crate::read::sheet::Sheet;
use crate::read::sheet::cells;
use crate::read::sheet::symbols::MAX_SIZE_IN_NUMERALS;
use crate::text::{Line, ReadError, Token};

/// A character for each digit of each cell: 729 for a classic grid.
pub(crate) fn read_sukaku(word: Token<'_>, size: usize) -> Option<Sheet> {
    // The 64 characters of a 4×4 sukaku would also be an 8×8 puzzle.
    if size > MAX_SIZE_IN_NUMERALS || size == Shape::MIN_SIZE || word.text.len() != size.pow(3) {
        return None;
    }
    let mut marks = Vec::new();
    for cell in word.text.chunks(size) {
        marks.push(sukaku_cell(cell)?);
    }
    let blank = word.part(0..0);
    let mut sheet = cells::read(&vec![blank; size * size], size).ok()?;
    for (given, &digits) in sheet.givens.digits.iter_mut().zip(&marks) {
        if let Some(digit) = digits.single() {
            *given = digit;
        }
    }
    sheet.notes.marks = marks;
    Some(sheet)
}

/// Each digit is in its own place or else is a `.` or a `0`, as in `1.3....8.`.
fn sukaku_cell(text: &[u8]) -> Option<Digits> {
    let mut digits = Digits::NONE;
    for (&c, digit) in text.iter().zip(1..) {
        if c == b'0' + digit {
            digits.insert(digit);
        } else if c != b'.' && c != b'0' {
            return None;
        }
    }
    Some(digits)
}

/// A HoDoKu library line lists, after its puzzle, the candidates that are gone: digit, row, column.
/// Any other line leaves the sheet as it is.
pub(crate) fn apply_hodoku_deletions(line: &Line, sheet: &mut Sheet) -> Result<(), ReadError> {
    let fields: Vec<_> = line.trimmed().split(|c| c == b':').take(6).collect();
    let [start, _technique, _digits, puzzle, deleted, _eliminations] = fields[..] else {
        return Ok(());
    };
    let is_library_line = start.text.is_empty() && puzzle.text.len() >= CLASSIC_CELLS;
    if !is_library_line || sheet.givens.size() != CLASSIC_SIZE {
        return Ok(());
    }
    for word in deleted.words() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.text else {
            let message = "a deleted candidate is a digit, a row and a column, such as 436";
            return Err(word.error(message));
        };
        let cell = CLASSIC_SIZE * usize::from(row - b'1') + usize::from(column - b'1');
        sheet.notes.marks.resize(CLASSIC_CELLS, Digits::up_to(CLASSIC_SIZE));
        sheet.notes.marks[cell].remove(digit - b'0');
    }
    Ok(())
}
