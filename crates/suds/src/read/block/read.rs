//! Says what a finished block of lines holds: grids, an error, or only a note.

use super::best::best_reading;
use super::panels::read_panels;
use super::reading::Reading;
use crate::model::{CLASSIC_SIZE, Shape};
use crate::read::line::fields;
use crate::read::settings::{Purpose, sizes};
use crate::read::sheet::{Sheet, cell_count};
use crate::text::{Line, ReadError};

/// A block with no layout may have this many digits and dots and still be a note, such as a date
/// and a rating. With more, it is reported as a broken puzzle.
const MAX_CELLS_IN_NOTE: usize = 25;
/// The same for one line after a puzzle, where a puzzle that was cut short is likelier.
const MAX_CELLS_IN_NOTE_AFTER_PUZZLE: usize = 12;
/// A lone row of up to this many cells may be a number and some dots, such as `12....`.
const MAX_CELLS_IN_TITLE: usize = 6;
/// Two like lines may be a number and a year. So many are meant as rows.
const MIN_ROWS_OF_NO_GRID: usize = 3;
/// Two blanks side by side, as a row has and a number does not.
const ADJACENT_BLANKS: [&str; 4] = ["..", ". .", ",,", ";;"];

/// Splits a block at the empty lines that turn out not to be within a grid: at the first that
/// good grids follow, or else at the very first.
pub(crate) fn split<'l>(mut lines: &'l [Line], shapes: &[Shape]) -> Vec<&'l [Line]> {
    let mut parts = Vec::new();
    let mut may_end_in_grids = true;
    while let Some(first_empty) = lines.iter().position(Line::is_blank)
        && has_too_many_rows(lines, shapes)
    {
        // What follows an empty line is the same after each split, so a vain look is not repeated.
        let before_grids =
            may_end_in_grids.then(|| empty_line_before_grids(lines, shapes)).flatten();
        may_end_in_grids = before_grids.is_some();
        let at = before_grids.unwrap_or(first_empty);
        parts.push(&lines[..at]);
        lines = &lines[at + 1..];
    }
    parts.push(lines);
    parts.retain(|part| !part.iter().all(Line::is_blank));
    parts
}

/// What a finished block holds: puzzles, an error, or nothing but a note. `last_size` is the size
/// of the puzzle before it.
pub(crate) fn read(
    lines: &[Line],
    shapes: &[Shape],
    last_size: Option<usize>,
) -> Result<Vec<Sheet>, ReadError> {
    // Only as the whole of a CSV file are empty rows an empty grid.
    let has_tabs = || lines.iter().any(|line| line.ascii.contains(&b'\t'));
    if lines.iter().all(Line::is_empty_row) && (last_size.is_some() || has_tabs()) {
        return Ok(Vec::new());
    }
    let reading = best_reading(lines, shapes);
    if let Some(Reading { sheets: Ok(sheets), .. }) = reading {
        return Ok(sheets);
    }
    // These are a spreadsheet's empty rows, or walls.
    if lines.iter().all(|line| line.words().next().is_none()) {
        return Ok(Vec::new());
    }
    let sizes = sizes(shapes);
    if let Some(error) = too_large(lines) {
        return Err(error);
    }
    if let Some(sheets) = read_each_line(lines, &sizes).or_else(|| read_panels(lines, shapes)) {
        return Ok(sheets);
    }

    let cell_counts: Vec<usize> =
        lines.iter().map(Line::digits_and_dots).filter(|&count| count > 0).collect();
    let layout =
        reading.filter(|reading| reading.is_layout() || is_lone_row(reading, lines, last_size));
    let may_ignore_layout = match &layout {
        Some(reading) => reading.size != CLASSIC_SIZE && is_wrapped(&cell_counts),
        None => true,
    };
    if layout.is_none() && may_be_side_by_side(&cell_counts) {
        let error = cell_count::odd_line(lines).trimmed().error("these grids may be side by side");
        return Err(error.with_help("put each grid below the one before"));
    }
    if may_ignore_layout
        && sizes.contains(&CLASSIC_SIZE)
        && let Some(sheets) = cell_count::read_digits_and_dots(lines)
    {
        return Ok(sheets);
    }
    if let Some(reading) = layout {
        return reading.sheets;
    }

    if let [line] = lines {
        fields::read(line, &sizes, Purpose::Puzzles)?;
    }
    let cells: usize = cell_counts.iter().sum();
    let is_line_after_puzzle = last_size.is_some() && cell_counts.len() == 1;
    let max_cells =
        if is_line_after_puzzle { MAX_CELLS_IN_NOTE_AFTER_PUZZLE } else { MAX_CELLS_IN_NOTE };
    if cells > max_cells && lines.iter().any(Line::has_value) {
        let place = cell_count::odd_line(lines).trimmed();
        return Err(cell_count::wrong_count(place, cells, &sizes));
    }
    match rows_of_no_grid(lines) {
        Some(error) => Err(error),
        None => Ok(Vec::new()),
    }
}

/// The error for a square of more cells than any sudoku has.
fn too_large(lines: &[Line]) -> Option<ReadError> {
    let mut rows = lines.iter().filter(|line| line.digits_and_dots() > 0);
    let first = rows.next()?;
    let size = first.words().count();
    let rows_of_size = 1 + rows.filter(|row| row.words().count() == size).count();
    let largest = Shape::MAX_SIZE;
    let message = format!("this grid is {size}×{size}, but the largest is {largest}×{largest}");
    (size > largest && rows_of_size == size).then(|| first.trimmed().error(message))
}

/// Whether there are the rows of whole classic grids, and each line has several rows' cells.
fn may_be_side_by_side(cell_counts: &[usize]) -> bool {
    let Some(&width) = cell_counts.first() else { return false };
    width > CLASSIC_SIZE
        && width.is_multiple_of(CLASSIC_SIZE)
        && cell_counts.len().is_multiple_of(CLASSIC_SIZE)
        && cell_counts.iter().all(|&count| count == width)
}

/// The error for a few lines that are like rows, though they make no grid and have few cells.
fn rows_of_no_grid(lines: &[Line]) -> Option<ReadError> {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.has_value()).collect();
    let cells = |line: &Line| line.words().map(|word| word.text.len()).sum::<usize>();
    let width = cells(rows.first()?);
    let are_alike = rows.iter().all(|row| cells(row) == width);
    let all_have_blanks = rows.iter().all(|row| has_adjacent_blanks(row));
    let is_like_grid = (are_alike && width >= MIN_ROWS_OF_NO_GRID) || all_have_blanks;
    if rows.len() < MIN_ROWS_OF_NO_GRID || !is_like_grid {
        return None;
    }
    let message = format!("these {} lines look like rows, but make no sudoku", rows.len());
    let help = "a sudoku has 4, 6, 8, 9, 10, 12, 16 or 25 rows; start a note with `#`";
    Some(rows[0].trimmed().error(message).with_help(help))
}

fn has_too_many_rows(lines: &[Line], shapes: &[Shape]) -> bool {
    best_reading(lines, shapes).is_some_and(|it| it.sheets.is_err() && it.rows > it.size)
}

/// The first empty line that only good grids follow.
fn empty_line_before_grids(lines: &[Line], shapes: &[Shape]) -> Option<usize> {
    let precedes_grids = |&at: &usize| {
        best_reading(&lines[at + 1..], shapes).is_some_and(|reading| reading.sheets.is_ok())
    };
    (0..lines.len()).filter(|&at| lines[at].is_blank()).find(precedes_grids)
}

/// The puzzles, if every line has one. Sixteen characters are a 4×4 puzzle, when they are not a row
/// of a 16×16 one.
fn read_each_line(lines: &[Line], sizes: &[usize]) -> Option<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let found = fields::read(line, sizes, Purpose::Puzzles).ok()?;
        if found.is_empty() {
            return None;
        }
        sheets.extend(found);
    }
    Some(sheets)
}

/// One row could be a number in a title, unless it has blanks or follows a grid of its size.
fn is_lone_row(reading: &Reading, lines: &[Line], last_size: Option<usize>) -> bool {
    let has_blanks = |line: &Line| line.has_value() && has_adjacent_blanks(line);
    let is_long_with_blanks =
        reading.rows == 1 && reading.size > MAX_CELLS_IN_TITLE && lines.iter().any(has_blanks);
    reading.score > 0 && (Some(reading.size) == last_size || is_long_with_blanks)
}

fn has_adjacent_blanks(line: &Line) -> bool {
    ADJACENT_BLANKS.iter().any(|pair| line.mentions(pair))
}

/// Whether lines with these counts of cells are all of one length but for a shorter last one.
fn is_wrapped(cell_counts: &[usize]) -> bool {
    let Some((&last, full_lines)) = cell_counts.split_last() else { return false };
    full_lines.iter().all(|&count| count == full_lines[0] && count > last)
}
