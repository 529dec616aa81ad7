//! With no layout to go by: counts digits and dots as cells, and says when the count is wrong.

use std::collections::HashMap;

use super::written::Sheet;
use super::{cells, symbols};
use crate::model::{BLANK, CLASSIC_CELLS, CLASSIC_SIZE, Digit};
use crate::text::{Line, ReadError, Token, is_digit_or_dot};

/// Nearly all puzzles are 9×9, so an error names another size only if the count is this many times
/// nearer to it. So 63 cells are a short 9×9 grid, but 35 are a short 6×6 one.
const CLASSIC_BIAS: usize = 20;

/// The C program's rule: every digit and dot is a cell, and 81 make a puzzle.
pub(crate) fn read_digits_and_dots(lines: &[Line]) -> Option<Vec<Sheet>> {
    // The figure of a `-1` is no given.
    if lines.iter().flat_map(Line::words).any(symbols::is_minus_one) {
        return None;
    }
    let characters = lines.iter().flat_map(|line| line.whole().characters());
    let cells: Vec<_> = characters.filter(|cell| is_digit_or_dot(cell.text[0])).collect();
    if cells.is_empty() || !cells.len().is_multiple_of(CLASSIC_CELLS) {
        return None;
    }
    cells::read_all(&cells, CLASSIC_SIZE).ok().filter(|sheets| !sheets.iter().any(is_jumble))
}

/// Whether most rows repeat a digit. A slip spoils a row or two, so these figures are not cells, but
/// perhaps the rows and columns of a list of givens.
pub(crate) fn is_jumble(sheet: &Sheet) -> bool {
    let size = sheet.givens.size();
    let has_repeat = |row: &&[Digit]| {
        let is_repeat = |at: usize| row[at] != BLANK && row[..at].contains(&row[at]);
        (0..size).any(is_repeat)
    };
    2 * sheet.givens.digits().chunks(size).filter(has_repeat).count() > size
}

/// The error for figures that only happen to be as many as the cells of some grids.
pub(crate) fn not_cells(place: Token<'_>) -> ReadError {
    let help = "write the cells in rows, with `.` or `0` for each blank";
    place.error("these figures are not laid out as a sudoku").with_help(help)
}

/// The error for `count` cells, which make a grid of none of the `sizes`.
pub(crate) fn wrong_count(place: Token<'_>, count: usize, sizes: &[usize]) -> ReadError {
    let distance = |&size: &usize| {
        let weight = if size == CLASSIC_SIZE { 1 } else { CLASSIC_BIAS };
        weight * count.abs_diff(size * size)
    };
    let size = sizes.iter().copied().min_by_key(distance).unwrap_or(CLASSIC_SIZE);
    if count > 0 && count.is_multiple_of(size * size) {
        return not_cells(place);
    }
    let cells = if count == 1 { "cell" } else { "cells" };
    let message = format!("found {count} {cells}, but a {size}×{size} sudoku has {}", size * size);
    place.error(message).with_help("write a digit for each given, and `.` or `0` for each blank")
}

/// The likeliest place for a slip: the first line whose count of cells few others share.
pub(crate) fn odd_line(lines: &[Line]) -> &Line {
    let mut lines_by_count = HashMap::<usize, usize>::new();
    for line in lines {
        *lines_by_count.entry(line.digits_and_dots()).or_default() += 1;
    }
    let with_cells = lines.iter().filter(|line| line.digits_and_dots() > 0);
    with_cells.min_by_key(|line| lines_by_count[&line.digits_and_dots()]).unwrap_or(&lines[0])
}
