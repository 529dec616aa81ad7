//! Reads one [`Table`] as grids, and scores how well that goes.

use std::ops::Range;

use super::margins;
use crate::model::{CLASSIC_SIZE, Digits, Grid};
use crate::read::sheet::cut::{Row, Table};
use crate::read::sheet::walls::Walls;
use crate::read::sheet::{Sheet, cells};
use crate::text::{BLANKS, ReadError, Token};

/// How many cells a row may have too many or too few. A line that is further out, above or below
/// the grid, is a note, such as the puzzle's number.
const MAX_WIDTH_ERROR: usize = 2;
/// One line that fits may do so by chance.
const MIN_LAYOUT_LINES: usize = 2;

/// What one way of cutting makes of a block.
pub(crate) struct Reading {
    pub sheets: Result<Vec<Sheet>, ReadError>,
    pub size: usize,
    /// The rows that it saw, good or bad.
    pub rows: usize,
    /// The lines that it accounts for.
    pub score: usize,
    /// Whether it has just the rows and cells of whole grids, whatever is in them.
    pub is_square: bool,
    /// Whether it found labels on both the rows and the columns.
    pub is_labelled: bool,
    /// Whether further lines could make another reading the right one.
    pub is_provisional: bool,
    /// Whether a spreadsheet's empty rows part its grids evenly, and the last is plainly whole.
    pub has_even_gaps: bool,
}

/// What makes one reading better than another, weightiest first. Of two that work equally well, the
/// natural one is a solution, though its first row or column may count up as labels do. Or else it has
/// labels, or else is 9×9.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    is_valid: bool,
    score: usize,
    is_solution: bool,
    is_labelled: bool,
    is_classic: bool,
}

impl Reading {
    pub fn merit(&self) -> Merit {
        Merit {
            is_valid: self.sheets.is_ok(),
            score: self.score,
            is_solution: matches!(self.sheets.as_deref(), Ok([only]) if is_latin_square(&only.givens)),
            is_labelled: self.is_labelled,
            is_classic: self.size == CLASSIC_SIZE,
        }
    }

    /// Whether both are good, and have the same in every cell.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        let (Ok(mine), Ok(theirs)) = (&self.sheets, &other.sheets) else { return false };
        let are_alike = |(a, b): (&Sheet, &Sheet)| a.givens == b.givens && a.notes == b.notes;
        mine.len() == theirs.len() && mine.iter().zip(theirs).all(are_alike)
    }

    /// Whether the block ends before its first grid does.
    pub fn is_partial(&self) -> bool {
        self.rows < self.size
    }

    /// Whether most lines are rows of one size, so that there is a layout to see.
    pub fn is_layout(&self) -> bool {
        self.is_square || (self.score >= MIN_LAYOUT_LINES && 2 * self.score > self.rows)
    }
}

/// Whether every row and column has every digit.
fn is_latin_square(grid: &Grid) -> bool {
    let size = grid.size();
    let has_all = |first: usize, step: usize| {
        let digits = grid.digits()[first..].iter().step_by(step).take(size);
        digits.copied().collect::<Digits>() == Digits::up_to(size)
    };
    grid.is_full() && (0..size).all(|line| has_all(line * size, 1) && has_all(line, size))
}

/// Adds the reading at the commonest width, and those that leave out a spreadsheet's margins.
pub(crate) fn add_readings(table: &Table<'_>, sizes: &[usize], readings: &mut Vec<Reading>) {
    if let Some(size) = commonest_width(table, sizes) {
        let rows = grid_rows(table, size);
        let is_margin = |grid: &[&Row<'_>]| grid.iter().all(|row| row.line.is_empty_row());
        if rows.len() <= size || !rows.chunks_exact(size).any(is_margin) {
            readings.push(read_rows(&rows, size, 0..size));
        }
    }
    if table.may_have_margins {
        add_readings_within_margins(table, sizes, readings);
    }
}

/// Which of the `sizes` most rows have. Only rows with values count, if there are any.
fn commonest_width(table: &Table<'_>, sizes: &[usize]) -> Option<usize> {
    let none_valued = !table.rows.iter().any(|row| row.line.has_value());
    let rows_of = |size: usize| {
        let of_size = table.rows.iter().filter(|row| row.cells.len() == size);
        of_size.filter(|row| none_valued || row.line.has_value()).count()
    };
    let in_use = sizes.iter().copied().filter(|&size| rows_of(size) > 0);
    in_use.max_by_key(|&size| rows_of(size))
}

fn add_readings_within_margins(table: &Table<'_>, sizes: &[usize], readings: &mut Vec<Reading>) {
    let Some(last_valued) = table.rows.iter().rfind(|row| row.line.has_value()) else { return };
    let width = last_valued.cells.len();
    let rows = grid_rows(table, width);
    if rows.iter().any(|row| row.cells.len() != width) {
        return;
    }
    let height = rows.len();
    for &size in sizes.iter().filter(|&&size| size < width || size < height) {
        for tops in margins::tops(&rows, size) {
            let inner: Vec<_> =
                tops.iter().flat_map(|&top| &rows[top..top + size]).copied().collect();
            for left in margins::lefts(&rows, size) {
                let reading = read_rows(&inner, width, left..left + size);
                if reading.sheets.is_ok() {
                    // An empty row after each grid is no chance, though all the rows together may
                    // make one grid more.
                    let score = height + tops.len() - 1;
                    let last_is_whole = tops.last() == Some(&(height - size))
                        && rows[height - size].line.has_value()
                        && rows[height - 1].line.has_value();
                    let has_even_gaps = last_is_whole && margins::are_even(&tops);
                    let is_provisional = !has_even_gaps;
                    readings.push(Reading { score, is_provisional, has_even_gaps, ..reading });
                }
            }
        }
    }
}

/// The lines that are rows, good or bad, and not frames or notes.
fn grid_rows<'t, 'l>(table: &'t Table<'l>, size: usize) -> Vec<&'t Row<'l>> {
    let marks = blank_marks(table);
    let is_row = |row: &&Row<'_>| row.line.has_value() || is_row_of_blanks(row, size, &marks);
    let mut rows: Vec<_> = table.rows.iter().filter(is_row).collect();
    drop_notes(&mut rows, size);
    let filled = rows.iter().filter(|row| !row.line.is_empty_row()).count();
    if filled > 0 && filled.is_multiple_of(size) && may_have_bands(&rows) {
        rows.retain(|row| !row.line.is_empty_row());
    }
    rows
}

/// What the table writes for a blank. A line without a value is a row only if it is written as the
/// other rows' blanks are.
fn blank_marks(table: &Table<'_>) -> Vec<u8> {
    let valued = || table.rows.iter().filter(|row| row.line.has_value());
    if valued().next().is_none() {
        return BLANKS.to_vec();
    }
    let in_use = |mark: &u8| valued().any(|row| row.line.ascii.contains(mark));
    let marks: Vec<u8> = BLANKS.iter().copied().filter(in_use).collect();
    if marks.is_empty() { vec![b'.'] } else { marks }
}

fn is_row_of_blanks(row: &Row<'_>, size: usize, marks: &[u8]) -> bool {
    // Dots that are one out are a row with a slip. Other marks may be a frame.
    let tolerance = if marks == b"." { 1 } else { 0 };
    let is_blank = |cell: &Token<'_>| match cell.text {
        [] => true,
        [mark] => marks.contains(mark),
        _ => false,
    };
    row.cells.len().abs_diff(size) <= tolerance
        && !row.line.has_frame_marks()
        && row.cells.iter().all(is_blank)
}

/// Drops a few lines above and below that are nothing like a row in length.
fn drop_notes(rows: &mut Vec<&Row<'_>>, size: usize) {
    let is_note = |row: &Row<'_>| row.cells.len().abs_diff(size) > MAX_WIDTH_ERROR;
    let above = rows.iter().take_while(|row| is_note(row)).count();
    let below = rows.iter().rev().take_while(|row| is_note(row)).count();
    let between = rows.len().saturating_sub(above + below);
    if between == 0 || above + below > size / 2 {
        return;
    }
    let grid_needs_those_below =
        !between.is_multiple_of(size) && (between + below).is_multiple_of(size);
    if !grid_needs_those_below {
        rows.truncate(above + between);
    }
    rows.drain(..above);
}

/// Reads some `columns` of rows that should have `width` cells.
fn read_rows(rows: &[&Row<'_>], width: usize, columns: Range<usize>) -> Reading {
    let size = columns.len();
    let fits = |row: &Row<'_>| {
        row.cells.len() == width && cells::all_fit(&row.cells[columns.clone()], size)
    };
    Reading {
        sheets: read_sheets(rows, width, columns.clone()),
        size,
        rows: rows.len(),
        score: rows.iter().filter(|row| fits(row)).count(),
        is_square: rows.len().is_multiple_of(size)
            && rows.iter().all(|row| row.cells.len() == width),
        is_labelled: false,
        // A first row of blanks may yet turn out to be a frame.
        is_provisional: rows.first().is_some_and(|row| !row.line.has_value())
            || may_have_bands(rows),
        has_even_gaps: false,
    }
}

/// Whether there are empty rows, though no other cell is empty. They may only part the bands.
fn may_have_bands(rows: &[&Row<'_>]) -> bool {
    let is_filled = |row: &Row<'_>| row.cells.iter().all(|cell| !cell.text.is_empty());
    rows.iter().any(|row| row.line.is_empty_row())
        && rows.iter().all(|row| row.line.is_empty_row() || is_filled(row))
}

fn read_sheets(
    rows: &[&Row<'_>],
    width: usize,
    columns: Range<usize>,
) -> Result<Vec<Sheet>, ReadError> {
    let size = columns.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let message = format!("this row has {} cells, but the others have {size}", row.cells.len());
        return Err(row.line.trimmed().error(message).with_help("write `.` in each empty cell"));
    }
    if !rows.len().is_multiple_of(size) {
        return Err(wrong_row_count(rows, size));
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells[columns.clone()]).copied().collect();
    let mut sheets = cells::read_all(&cells, size)?;
    for (sheet, cells) in sheets.iter_mut().zip(cells.chunks(size * size)) {
        sheet.walls = Walls::of(cells, size);
    }
    Ok(sheets)
}

/// Points at the last row of too few, or at the first that is left over.
fn wrong_row_count(rows: &[&Row<'_>], size: usize) -> ReadError {
    let count = rows.len();
    let at = if count < size { count - 1 } else { count - count % size };
    let noun = if count == 1 { "row" } else { "rows" };
    let cells = count * size;
    rows[at].line.trimmed().error(format!(
        "found {count} {noun} of {size} cells, {cells} in all, \
         but a {size}×{size} sudoku has {size} rows"
    ))
}
