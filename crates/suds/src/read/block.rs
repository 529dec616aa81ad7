//! Reads a block of lines as grids: tries every way to cut it, and takes the one that fits.

use super::cells::{self, Sheet};
use super::cut::{self, Row, Table};
use super::line::{BLANKS, Line, Token};
use super::{ReadError, fields, labels};
use crate::Shape;

/// What one way of cutting makes of a block.
pub(super) struct Reading {
    pub sheets: Result<Vec<Sheet>, ReadError>,
    pub size: usize,
    /// The rows that it saw, good or bad.
    pub rows: usize,
    /// The lines that it accounts for.
    score: usize,
    /// Of two readings that work, the higher is the natural one: it is 9×9, or has labels.
    rank: u8,
    /// Whether further lines could make another reading the right one.
    pub provisional: bool,
}

impl Reading {
    /// Whether the block ends before its first grid does.
    pub fn is_partial(&self) -> bool {
        self.rows < self.size
    }

    /// Whether most lines are rows of one size, so that there is a layout to see.
    fn is_layout(&self) -> bool {
        self.score >= 2 && 2 * self.score > self.rows
    }
}

/// The best reading, if any line looks like a row.
pub(super) fn best(lines: &[Line], shapes: &[Shape]) -> Option<Reading> {
    let mut readings = Vec::new();
    let spaced = cut::is_spaced(lines);
    for version in labels::versions(lines) {
        let (start, lines) = (readings.len(), &version.lines);
        let mut tables = cut::tables(lines);
        tables.extend(
            shapes.iter().filter(|_| spaced).flat_map(|&shape| cut::fixed_width(lines, shape)),
        );
        tables.iter().for_each(|table| read_table(table, shapes, &mut readings));
        for reading in &mut readings[start..] {
            reading.score += version.rulers;
            reading.rank += 2 * u8::from(version.labelled && version.rulers > 0);
        }
    }
    let merit = |reading: &Reading| (reading.sheets.is_ok(), reading.score, reading.rank);
    let mut best =
        readings.swap_remove((0..readings.len()).rev().max_by_key(|&at| merit(&readings[at]))?);
    // Parts of unequal height may belong to different grids.
    let mut heights = lines
        .split(Line::is_blank)
        .map(|part| part.iter().filter(|line| line.has_value()).count())
        .filter(|&height| height > 0);
    let first = heights.next();
    let uneven = heights.any(|height| Some(height) != first || best.rows > best.size);
    best.provisional |= spaced
        || uneven
        || readings.iter().any(|other| other.is_partial() && other.score >= best.score);
    if readings.iter().any(|other| {
        merit(other) == merit(&best) && other.sheets.is_ok() && other.sheets != best.sheets
    }) {
        let error = first_valued(lines)
            .whole()
            .trimmed()
            .error("this grid can be read in two ways: its edges are not clear");
        best.sheets = Err(error.with_help("write `.` in each empty cell"));
    }
    Some(best)
}

/// Splits a block at the empty lines that turn out not to be within a grid.
pub(super) fn parts<'l>(mut lines: &'l [Line], shapes: &[Shape]) -> Vec<&'l [Line]> {
    let mut parts = Vec::new();
    let overfull = |lines: &[Line]| {
        best(lines, shapes)
            .is_some_and(|reading| reading.sheets.is_err() && reading.rows > reading.size)
    };
    while lines.iter().any(Line::is_blank) && overfull(lines) {
        let gaps = || (0..lines.len()).filter(|&at| lines[at].is_blank());
        let whole = |&at: &usize| {
            best(&lines[at + 1..], shapes).is_some_and(|reading| reading.sheets.is_ok())
        };
        let at = gaps().find(whole).or(gaps().next()).expect("there is an empty line");
        parts.push(&lines[..at]);
        lines = &lines[at + 1..];
    }
    parts.push(lines);
    parts.retain(|part| !part.iter().all(Line::is_blank));
    parts
}

/// What a finished block holds: puzzles, an error, or nothing but a note. `last` is the size of the
/// puzzle before it.
pub(super) fn close(
    lines: &[Line],
    shapes: &[Shape],
    last: Option<usize>,
) -> Result<Vec<Sheet>, ReadError> {
    let sizes: Vec<usize> = shapes.iter().map(|shape| shape.size()).collect();
    let reading = best(lines, shapes);
    if let Some(Reading { sheets: Ok(sheets), .. }) = reading {
        return Ok(sheets);
    }
    let filled = || lines.iter().filter(|line| !line.is_blank());
    // Sixteen characters are a 4×4 puzzle, when they are not a row of a 16×16 one.
    let small =
        filled().map(|line| fields::read(line, &sizes).ok().filter(|sheets| !sheets.is_empty()));
    if let Some(sheets) = small.collect::<Option<Vec<_>>>() {
        return Ok(sheets.concat());
    }
    let counts: Vec<usize> =
        filled().map(Line::digits_and_dots).filter(|&count| count > 0).collect();
    let total: usize = counts.iter().sum();
    let wrapped = counts
        .split_last()
        .is_some_and(|(last, full)| full.iter().all(|count| count == &full[0] && count > last));
    // One row could be a number in a title, unless it has blanks or follows a grid of its size.
    let has_blanks = filled().any(|line| {
        line.has_value() && ["..", ". .", ",,", ";;"].iter().any(|blanks| line.mentions(blanks))
    });
    let lone_row = |reading: &Reading| {
        reading.score > 0
            && (Some(reading.size) == last || has_blanks && reading.rows == 1 && reading.size > 6)
    };
    let layout = reading.filter(|reading| reading.is_layout() || lone_row(reading));
    if sizes.contains(&9)
        && layout.as_ref().is_none_or(|reading| wrapped && reading.size != 9)
        && let Some(sheets) = fields::digits_and_dots(lines)
    {
        return Ok(sheets);
    }
    match layout {
        Some(reading) => reading.sheets,
        None if lines.iter().any(Line::has_value)
            && total > if last.is_some() && counts.len() == 1 { 12 } else { 25 } =>
        {
            Err(fields::wrong_count(odd_line(lines).whole().trimmed(), total, &sizes))
        }
        None => Ok(Vec::new()),
    }
}

/// The likeliest place for a slip: the first line whose count of cells few others share.
pub(super) fn odd_line(lines: &[Line]) -> &Line {
    let mut lines_with = std::collections::HashMap::<usize, usize>::new();
    lines.iter().for_each(|line| *lines_with.entry(line.digits_and_dots()).or_default() += 1);
    lines
        .iter()
        .filter(|line| line.digits_and_dots() > 0)
        .min_by_key(|line| lines_with[&line.digits_and_dots()])
        .unwrap_or(&lines[0])
}

fn first_valued(lines: &[Line]) -> &Line {
    lines.iter().find(|line| line.has_value()).unwrap_or(&lines[0])
}

/// Adds the reading at the commonest width, and those that leave out a spreadsheet's margins.
fn read_table(table: &Table<'_>, shapes: &[Shape], readings: &mut Vec<Reading>) {
    let any_valued = table.rows.iter().any(|row| row.line.has_value());
    let telling = || table.rows.iter().filter(|row| row.line.has_value() || !any_valued);
    let with_width = |width: usize| telling().filter(|row| row.cells.len() == width).count();
    let sizes = || shapes.iter().map(|shape| shape.size());
    if let Some(size) =
        sizes().filter(|&size| with_width(size) > 0).max_by_key(|&size| with_width(size))
    {
        readings.push(read_rows(&rows(table, size), size, 0..size));
    }
    let Some(width) = telling()
        .next_back()
        .map(|row| row.cells.len())
        .filter(|_| table.has_margins && any_valued)
    else {
        return;
    };
    let rows = rows(table, width);
    if rows.iter().any(|row| row.cells.len() != width) {
        return;
    }
    let empty = |cell: &&Token<'_>| cell.text.is_empty();
    let left = rows.iter().map(|row| row.cells.iter().take_while(empty).count()).min().unwrap_or(0);
    let right =
        rows.iter().map(|row| row.cells.iter().rev().take_while(empty).count()).min().unwrap_or(0);
    let is_empty = |row: &&&Row<'_>| row.cells.iter().all(|cell| cell.text.is_empty());
    let (above, below) =
        (rows.iter().take_while(is_empty).count(), rows.iter().rev().take_while(is_empty).count());
    // Two places for the grid are enough to show that it has no one place.
    let starts = |length: usize, size: usize, before: usize, after: usize| {
        (length.saturating_sub(after + size)..=before)
            .filter(move |start| start + size <= length)
            .take(2)
    };
    for size in sizes().filter(|&size| size < width || size < rows.len()) {
        for top in starts(rows.len(), size, above, below) {
            for first in starts(width, size, left, right) {
                let reading = read_rows(&rows[top..top + size], width, first..first + size);
                readings.extend(reading.sheets.is_ok().then(|| Reading {
                    score: rows.len(),
                    provisional: true,
                    ..reading
                }));
            }
        }
    }
}

/// The lines that are rows, good or bad, and not frames or notes.
fn rows<'t, 'l>(table: &'t Table<'l>, size: usize) -> Vec<&'t Row<'l>> {
    let valued = || table.rows.iter().filter(|row| row.line.has_value());
    // A line without a value is a row only if it is written as the other rows' blanks are.
    let in_use = |mark: &u8| valued().any(|row| row.line.ascii.contains(mark));
    let mut marks: Vec<u8> = BLANKS.iter().copied().filter(in_use).collect();
    if marks.is_empty() {
        marks = if valued().next().is_some() { b".".to_vec() } else { BLANKS.to_vec() };
    }
    let is_blank = |cell: &Token<'_>| {
        matches!(cell.text, []) || matches!(cell.text, [mark] if marks.contains(mark))
    };
    let is_row = |row: &&Row<'_>| {
        let ruled = row.line.ascii.iter().any(|c| b"+=".contains(c));
        let short = marks == b"." && row.cells.len().abs_diff(size) == 1;
        row.line.has_value()
            || (!ruled && (row.cells.len() == size || short) && row.cells.iter().all(is_blank))
    };
    let mut rows: Vec<_> = table.rows.iter().filter(is_row).collect();
    // A number or a short note above or below is nothing like a row in length.
    let is_note = |row: &&&Row<'_>| row.cells.len().abs_diff(size) > 2;
    let (above, below) =
        (rows.iter().take_while(is_note).count(), rows.iter().rev().take_while(is_note).count());
    let kept = rows.len().saturating_sub(above + below);
    if above + below <= size / 2 && kept > 0 {
        // Unless the grid is short of a row without it.
        let mut range = above..above + kept;
        if !kept.is_multiple_of(size) && (kept + below).is_multiple_of(size) {
            range.end += below;
        }
        rows = rows.drain(range).collect();
    }
    rows
}

/// Reads some `columns` of rows that should have `width` cells.
fn read_rows(rows: &[&Row<'_>], width: usize, columns: std::ops::Range<usize>) -> Reading {
    let size = columns.len();
    let fits = |row: &&&Row<'_>| {
        row.cells.len() == width
            && row.cells[columns.clone()].iter().all(|&cell| cells::fits(cell, size))
    };
    let sheets = if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let error = row
            .line
            .whole()
            .trimmed()
            .error(format!("this row has {} cells, but the others have {size}", row.cells.len()));
        Err(error.with_help("write `.` in each empty cell"))
    } else if !rows.len().is_multiple_of(size) {
        let place = rows[if rows.len() < size { rows.len() - 1 } else { rows.len() / size * size }]
            .line
            .whole()
            .trimmed();
        let message = format!(
            "found {} rows of {size} cells, {} in all, but a {size}×{size} sudoku has {size} rows",
            rows.len(),
            rows.len() * size
        );
        Err(place.error(message.replace("found 1 rows", "found 1 row")))
    } else {
        let cells: Vec<Token<'_>> =
            rows.iter().flat_map(|row| &row.cells[columns.clone()]).copied().collect();
        cells.chunks(size * size).map(|cells| cells::read(cells, size)).collect()
    };
    let provisional = rows.first().is_some_and(|row| !row.line.has_value());
    Reading {
        sheets,
        size,
        rows: rows.len(),
        score: rows.iter().filter(fits).count(),
        rank: u8::from(size == 9),
        provisional,
    }
}
