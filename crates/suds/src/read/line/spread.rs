//! One-line puzzles whose cells, or rows, are set apart: by commas, spaces, or an array's brackets.

use crate::model::{CLASSIC_SIZE, Shape};
use crate::read::sheet::cells::{self, SMALLEST_SIZE};
use crate::read::sheet::cut::{self, DELIMITERS};
use crate::read::sheet::{Sheet, cell_count};
use crate::text::{Line, Token, is_separator, is_x};

/// The puzzles on a line, which may be none.
pub(crate) fn read(line: &Line, sizes: &[usize]) -> Vec<Sheet> {
    let is_frame = !line.has_value() && line.ascii.iter().any(|&c| c != b'.' && !is_separator(c));
    if is_frame {
        return Vec::new();
    }
    let sizes = possible_sizes(line, sizes);
    for &delimiter in DELIMITERS {
        if let Some(sheet) = read_cells(&cut::delimited(line, delimiter), sizes) {
            return vec![sheet];
        }
    }
    let words: Vec<_> = line.words().collect();
    let sheets: Vec<_> = words.split(is_prose).flat_map(|run| read_words(run, sizes)).collect();
    if !sheets.is_empty() || !sizes.contains(&CLASSIC_SIZE) {
        return sheets;
    }
    // One row of pencil marks can have 81 digits.
    let may_be_row = words.len() <= Shape::MAX_SIZE && words.iter().all(Token::ascends);
    if may_be_row {
        return Vec::new();
    }
    cell_count::read_digits_and_dots(std::slice::from_ref(line)).unwrap_or_default()
}

/// Sixteen separate cells are a row of a large grid, and not a 4×4 one, unless they are nested: a
/// bracket for each row, and one more for the whole. `sizes` is in rising order.
fn possible_sizes<'s>(line: &Line, sizes: &'s [usize]) -> &'s [usize] {
    let brackets = line.ascii.iter().filter(|&&c| c == b'[').count();
    match sizes {
        [SMALLEST_SIZE, larger @ ..] if brackets <= SMALLEST_SIZE => larger,
        _ => sizes,
    }
}

/// Each word is a cell, or else each of some words of one length is a row.
fn read_words(words: &[Token<'_>], sizes: &[usize]) -> Vec<Sheet> {
    if let Some(sheet) = read_cells(words, sizes) {
        return vec![sheet];
    }
    let mut sheets = Vec::new();
    for rows in words.chunk_by(|a, b| a.text.len() == b.text.len()) {
        let are_pencil_marks = rows.iter().all(Token::ascends);
        if are_pencil_marks {
            continue;
        }
        let cells: Vec<_> = rows.iter().flat_map(|row| row.characters()).collect();
        if let Some(sheet) = read_cells(&cells, sizes) {
            sheets.push(sheet);
        }
    }
    sheets
}

/// The grid, if these are just the cells of one.
fn read_cells(cells: &[Token<'_>], sizes: &[usize]) -> Option<Sheet> {
    let size = sizes.iter().copied().find(|size| size * size == cells.len())?;
    let mut characters = cells.iter().flat_map(|cell| cell.text);
    let has_content = characters.any(|&c| c.is_ascii_alphanumeric() || c == b'.');
    if !has_content || !cells.iter().all(|&cell| cells::fits(cell, size)) {
        return None;
    }
    cells::read(cells, size).ok()
}

fn is_prose(word: &Token<'_>) -> bool {
    word.text.len() > 1 && word.text.iter().any(|&c| c.is_ascii_alphabetic() && !is_x(c))
}
