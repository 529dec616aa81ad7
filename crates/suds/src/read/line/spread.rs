//! One-line puzzles whose cells, or rows, are set apart: by commas, spaces, or an array's brackets.

use crate::model::{CLASSIC_SIZE, Shape};
use crate::read::sheet::cells::{self, SMALLEST_CELLS};
use crate::read::sheet::cut::{self, DELIMITERS};
use crate::read::sheet::{Sheet, cell_count};
use crate::text::{Line, ReadError, Token, is_separator, is_x};

/// The puzzles on a line, which may be none. An error is in a list of just a grid's cells.
pub(crate) fn read(line: &Line, sizes: &[usize]) -> Result<Vec<Sheet>, ReadError> {
    let is_frame = !line.has_value() && line.ascii.iter().any(|&c| c != b'.' && !is_separator(c));
    if is_frame {
        return Ok(Vec::new());
    }
    let arrays = read_arrays(line, sizes)?;
    if arrays.is_empty() { read_whole(line, sizes) } else { Ok(arrays) }
}

/// The grids of the nested arrays that stand among other fields.
fn read_arrays(line: &Line, sizes: &[usize]) -> Result<Vec<Sheet>, ReadError> {
    let find = |mark: &[u8], from: usize| {
        line.ascii[from..].windows(2).position(|two| two == mark).map(|at| from + at)
    };
    let mut sheets = Vec::new();
    let mut end = 0;
    while let Some(start) = find(b"[[", end)
        && let Some(closing) = find(b"]]", start)
    {
        end = closing + 2;
        let array = line.token(start..end);
        let brackets = array.text.iter().filter(|&&c| c == b'[').count();
        let cells: Vec<_> = array.split(|c| c == b',').map(|cell| cell.trimmed()).collect();
        if brackets > Shape::MIN_SIZE {
            let Some(sheet) = read_cells(&cells, sizes)? else { continue };
            let is_in_rows = brackets == sheet.givens.size() + 1;
            if !is_in_rows && cell_count::is_jumble(&sheet) {
                return Err(cell_count::not_cells(array));
            }
            sheets.push(sheet);
        }
    }
    Ok(sheets)
}

fn read_whole(line: &Line, sizes: &[usize]) -> Result<Vec<Sheet>, ReadError> {
    let sizes = possible_sizes(line, sizes);
    for &delimiter in DELIMITERS.iter().filter(|delimiter| line.ascii.contains(delimiter)) {
        if let Some(sheet) = read_cells(&cut::delimited(line, delimiter), sizes)? {
            return Ok(vec![sheet]);
        }
    }
    let words = cut::words_of(line, cut::plus_marks_entries(std::slice::from_ref(line)));
    let mut sheets = Vec::new();
    for run in words.split(is_prose) {
        sheets.extend(read_words(run, sizes)?);
    }
    if !sheets.is_empty() || !sizes.contains(&CLASSIC_SIZE) {
        return Ok(sheets);
    }
    // One row of pencil marks can have 81 digits.
    let may_be_row = words.len() <= Shape::MAX_SIZE && words.iter().all(Token::ascends);
    if may_be_row {
        return Ok(Vec::new());
    }
    Ok(cell_count::read_digits_and_dots(std::slice::from_ref(line)).unwrap_or_default())
}

/// Sixteen cells among other words may be any few numbers. They are a 4×4 grid if they are nested,
/// with a bracket for each row and one for the whole, or are alone on their line in short words.
/// `sizes` is in rising order.
fn possible_sizes<'s>(line: &Line, sizes: &'s [usize]) -> &'s [usize] {
    let brackets = line.ascii.iter().filter(|&&c| c == b'[').count();
    let is_short = |word: Token<'_>| word.text.len() <= Shape::MIN_SIZE && !is_prose(&word);
    let cells: usize = line.words().map(|word| word.text.len()).sum();
    let is_alone = cells == SMALLEST_CELLS && line.words().all(is_short);
    match sizes {
        [Shape::MIN_SIZE, larger @ ..] if brackets <= Shape::MIN_SIZE && !is_alone => larger,
        _ => sizes,
    }
}

/// Each word is a cell, or else some words of one length are its rows, or the parts of rows.
fn read_words(words: &[Token<'_>], sizes: &[usize]) -> Result<Vec<Sheet>, ReadError> {
    if let Some(sheet) = read_cells(words, sizes)? {
        return Ok(vec![sheet]);
    }
    let mut sheets = Vec::new();
    for rows in words.chunk_by(|a, b| a.text.len() == b.text.len()) {
        let are_pencil_marks = rows.iter().all(Token::ascends);
        if are_pencil_marks {
            continue;
        }
        let cells: Vec<_> = rows.iter().flat_map(|row| row.characters()).collect();
        let length = rows[0].text.len();
        let size = cells.len().isqrt();
        let follows_rows = length.is_multiple_of(size) || size.is_multiple_of(length);
        if follows_rows && let Ok(Some(sheet)) = read_cells(&cells, sizes) {
            sheets.push(sheet);
        }
    }
    Ok(sheets)
}

/// The grid, if these are just the cells of one.
fn read_cells(cells: &[Token<'_>], sizes: &[usize]) -> Result<Option<Sheet>, ReadError> {
    let Some(size) = sizes.iter().copied().find(|size| size * size == cells.len()) else {
        return Ok(None);
    };
    let mut characters = cells.iter().flat_map(|cell| cell.text);
    if !characters.any(|&c| c.is_ascii_alphanumeric() || c == b'.') {
        return Ok(None);
    }
    // So many numbers can only be meant as a grid. Fewer may be a row of a larger one.
    let is_meant_as_grid = size >= CLASSIC_SIZE && !cells.iter().any(is_prose);
    if is_meant_as_grid {
        return cells::read(cells, size).map(Some);
    }
    Ok(if cells::all_fit(cells, size) { cells::read(cells, size).ok() } else { None })
}

fn is_prose(word: &Token<'_>) -> bool {
    word.text.len() > 1 && word.text.iter().any(|&c| c.is_ascii_alphabetic() && !is_x(c))
}
