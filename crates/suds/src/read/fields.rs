//! Puzzles that are written on one line, alone or among other fields.

use super::ReadError;
use super::cells::{self, Sheet};
use super::cut::{self, DELIMITERS};
use super::line::{BLANKS, Line, Token, is_digit_or_dot, is_separator};
use crate::Puzzle;
use crate::rules::{Digit, bit};

/// A word longer than this is no row of any grid.
const LONGEST_ROW: usize = crate::Shape::MAX_SIZE + 2;

/// The puzzles on a line, which may be none. An error is a field that is nearly a puzzle.
pub(super) fn read(line: &Line, sizes: &[usize]) -> Result<Vec<Sheet>, ReadError> {
    if line.ascii.len() < 16 {
        return Ok(Vec::new());
    }
    let (mut sheets, mut miss) = (Vec::new(), None);
    for word in line.whole().split(|c| c != b'+' && is_separator(c)).filter(is_field) {
        match field(word, sizes) {
            Ok(found) => sheets.extend(found),
            Err(error) if word.text.len() > LONGEST_ROW && resembles_puzzle(word) => {
                miss = miss.or(Some((word.text.len(), error)));
            }
            Err(_) => {}
        }
    }
    let size = sheets.iter().map(|sheet| sheet.givens.size()).max().unwrap_or(0);
    sheets.retain(|sheet| sheet.givens.size() == size);
    match miss {
        // What is left is an id, or the solution of the broken puzzle.
        Some((length, error)) if 2 * size * size < length || sheets.iter().all(Sheet::is_full) => {
            // A puzzle may be written in a few pieces, but an id must not fill up a short one.
            let in_pieces = length < 60 && sizes.contains(&9);
            digits_and_dots(std::slice::from_ref(line)).filter(|_| in_pieces).ok_or_else(error)
        }
        _ if sheets.is_empty() => Ok(without_solutions(spread(line, sizes))),
        _ => {
            strike_candidates(line, &mut sheets[0])?;
            Ok(without_solutions(sheets))
        }
    }
}

/// The C program's rule: every digit and dot is a cell, and 81 make a puzzle.
pub(super) fn digits_and_dots(lines: &[Line]) -> Option<Vec<Sheet>> {
    let cells = lines.iter().flat_map(|line| line.whole().characters());
    let cells: Vec<_> = cells.filter(|cell| is_digit_or_dot(cell.text[0])).collect();
    let whole = !cells.is_empty() && cells.len().is_multiple_of(81);
    whole.then(|| cells.chunks(81).map(|cells| cells::read(cells, 9).ok()).collect())?
}

/// Rules and frames can have the length of a puzzle too.
fn is_field(word: &Token<'_>) -> bool {
    word.text.len() >= 16
        && (word.text.iter().any(u8::is_ascii_alphanumeric) || word.text.iter().all(|&c| c == b'.'))
}

/// As opposed to a hash or a long name.
fn resembles_puzzle(word: Token<'_>) -> bool {
    let count = |wanted: fn(&u8) -> bool| word.text.iter().filter(|c| wanted(c)).count();
    let blanks = count(|c| BLANKS.contains(c) || b"0xX".contains(c));
    3 * blanks > word.text.len() || 10 * count(u8::is_ascii_digit) > 9 * word.text.len()
}

/// The error is made only if it is wanted, since finding its place takes a pass over the line.
fn field<'l>(
    word: Token<'l>,
    sizes: &'l [usize],
) -> Result<Vec<Sheet>, Box<dyn FnOnce() -> ReadError + 'l>> {
    let mut cells: Vec<Token<'_>> = Vec::new();
    for cell in word.characters() {
        match cells.last_mut() {
            Some(last) if last.text == b"+" => *last = word.line.token(last.at..cell.at + 1),
            _ => cells.push(cell),
        }
    }
    if let Some(sheet) = sizes.iter().find_map(|&size| candidates(word, size)) {
        return Ok(vec![sheet]);
    }
    let joined = sizes.contains(&9)
        && cells.len().is_multiple_of(81)
        && word.text.iter().all(|&c| is_digit_or_dot(c));
    let Some(size) =
        sizes.iter().copied().find(|size| size * size == cells.len()).or(joined.then_some(9))
    else {
        let count = cells.len();
        return Err(Box::new(move || wrong_count(word, count, sizes)));
    };
    if let Some(&cell) = cells.iter().find(|&&cell| !cells::fits(cell, size)) {
        return Err(Box::new(move || {
            cell.error(format!("`{}` is not a symbol of a {size}×{size} grid", cell.written()))
        }));
    }
    let sheets: Result<_, _> =
        cells.chunks(size * size).map(|cells| cells::read(cells, size)).collect();
    sheets.map_err(|error| Box::new(|| error) as _)
}

pub(super) fn wrong_count(place: Token<'_>, count: usize, sizes: &[usize]) -> ReadError {
    // Nearly all puzzles are 9×9, so another size has to be much nearer.
    let distance = |&size: &usize| count.abs_diff(size * size) * if size == 9 { 1 } else { 20 };
    let size = sizes.iter().copied().min_by_key(distance).unwrap_or(9);
    let error =
        place.error(format!("found {count} cells, but a {size}×{size} sudoku has {}", size * size));
    error.with_help("write a digit for each given, and `.` or `0` for each blank")
}

/// A character for each digit of each cell: 729 for a classic grid.
fn candidates(word: Token<'_>, size: usize) -> Option<Sheet> {
    let in_place = |(at, &c): (usize, &u8)| b".0".contains(&c) || c == b'1' + (at % size) as u8;
    if size > 9
        || word.text.len() != size.pow(3)
        || size == 4
        || !word.text.iter().enumerate().all(in_place)
    {
        return None;
    }
    let mut sheet = cells::read(&vec![word.part(0..0); size * size], size).ok()?;
    for (given, cell) in sheet.givens.digits.iter_mut().zip(word.text.chunks(size)) {
        let marks = cell.iter().filter(|&&c| c > b'0').fold(0, |marks, c| marks | bit(c - b'0'));
        *given = if marks.is_power_of_two() { marks.ilog2() as Digit + 1 } else { 0 };
        sheet.notes.marks.push(marks);
    }
    Some(sheet)
}

/// A HoDoKu library line lists, after its puzzle, the candidates that are gone: digit, row, column.
fn strike_candidates(line: &Line, sheet: &mut Sheet) -> Result<(), ReadError> {
    let fields: Vec<_> = line.whole().trimmed().split(|c| c == b':').take(6).collect();
    let [start, _, _, puzzle, struck, _] = fields[..] else { return Ok(()) };
    if !start.text.is_empty() || puzzle.text.len() < 81 || sheet.givens.size() != 9 {
        return Ok(());
    }
    for word in struck.split(is_separator).filter(|word| !word.text.is_empty()) {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.text else {
            return Err(
                word.error("a deleted candidate is a digit, a row and a column, such as 436")
            );
        };
        sheet.notes.marks.resize(81, 0x1ff);
        sheet.notes.marks[usize::from(9 * (row - b'1') + (column - b'1'))] &= !bit(digit - b'0');
    }
    Ok(())
}

/// Puzzles whose cells, or rows, are set apart: by commas, spaces, or the brackets of an array.
fn spread(line: &Line, sizes: &[usize]) -> Vec<Sheet> {
    // Sixteen separate cells are a row of a large grid, unless they are nested.
    let nested = line.ascii.iter().filter(|&&c| c == b'[').count() > 4;
    let read = |cells: &[Token<'_>]| {
        let size = sizes
            .iter()
            .copied()
            .find(|&size| size * size == cells.len() && (size > 4 || nested))?;
        let valued = cells
            .iter()
            .any(|cell| cell.text.iter().any(|&c| c.is_ascii_alphanumeric() || c == b'.'));
        (valued && cells.iter().all(|&cell| cells::fits(cell, size)))
            .then(|| cells::read(cells, size).ok())?
    };
    if !line.has_value() && !line.ascii.iter().all(|&c| c == b'.' || is_separator(c)) {
        return Vec::new();
    }
    if let Some(sheet) =
        DELIMITERS.iter().find_map(|&delimiter| read(&cut::delimited(line, delimiter)))
    {
        return vec![sheet];
    }
    let words: Vec<_> = line.words().collect();
    let is_prose = |word: &Token<'_>| {
        word.text.len() > 1 && word.text.iter().any(|&c| c.is_ascii_alphabetic() && c | 32 != b'x')
    };
    let mut sheets = Vec::new();
    for run in words.split(is_prose) {
        let groups = run
            .chunk_by(|a, b| a.text.len() == b.text.len())
            .filter(|group| !group.iter().all(Token::ascends));
        let joined = |group: &[Token<'_>]| {
            read(&group.iter().flat_map(|word| word.characters()).collect::<Vec<_>>())
        };
        match read(run) {
            Some(sheet) => sheets.push(sheet),
            None => sheets.extend(groups.filter_map(joined)),
        }
    }
    // One row of pencil marks can have 81 digits.
    if sheets.is_empty()
        && sizes.contains(&9)
        && (words.len() > 25 || !words.iter().all(Token::ascends))
    {
        return digits_and_dots(std::slice::from_ref(line)).unwrap_or_default();
    }
    sheets
}

/// A full grid beside a puzzle is its solution, and a grid that adds to the one before is its state.
fn without_solutions(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    if !sheets.iter().all(Sheet::is_full) {
        sheets.retain(|sheet| !sheet.is_full());
    }
    sheets.dedup_by(|later, earlier| {
        later.givens != earlier.givens && later.givens.extends(&earlier.givens)
            || later == earlier && later.is_full()
    });
    sheets
}

/// A short cut for the lines that large collections have: a classic puzzle in digits and dots,
/// perhaps after an id, and perhaps before its solution and some short fields.
#[inline]
pub(super) fn usual(line: &[u8]) -> Option<Puzzle> {
    let classic = |bytes: &[u8]| {
        let mut digits: [u8; 81] = *bytes.first_chunk()?;
        digits.iter_mut().for_each(|c| *c = if *c == b'.' { 0 } else { c.wrapping_sub(b'0') });
        Puzzle::classic(digits).filter(|_| bytes.get(81).is_none_or(|c| b" ,;\t".contains(c)))
    };
    let (start, puzzle) = classic(line).map(|puzzle| (0, puzzle)).or_else(|| {
        let start = line
            .iter()
            .take(40)
            .position(|c| !c.is_ascii_alphanumeric())
            .filter(|&end| b" ,;\t".contains(&line[end]))?
            + 1;
        Some((start, classic(&line[start..])?))
    })?;
    let rest = line.get(start + 82..).unwrap_or_default();
    let solved =
        || rest.len() < 162 && classic(rest).is_some_and(|solution| solution.givens.is_full());
    (line.len() == 81 || (!puzzle.givens.is_full() && (rest.len() < 81 || solved())))
        .then_some(puzzle)
}
