//! Reads a block of lines as grids: tries every way to cut it, and takes the one that fits.

use super::cells::Sheet;
use super::labels::{self, Version};
use super::reading::{self, Reading};
use super::{cell_count, cut, fields, fixed_width};
use crate::model::{CLASSIC_SIZE, Shape};
use crate::text::{Line, ReadError};

/// A block with no layout may have this many digits and dots and still be a note, such as a date
/// and a rating. With more, it is reported as a broken puzzle.
const MAX_CELLS_IN_NOTE: usize = 25;
/// The same for one line after a puzzle, where a puzzle that was cut short is likelier.
const MAX_CELLS_IN_NOTE_AFTER_PUZZLE: usize = 12;
/// A lone row of up to this many cells may be a number and some dots, such as `12....`.
const MAX_CELLS_IN_TITLE: usize = 6;
/// Two blanks side by side, as a row has and a number does not.
const ADJACENT_BLANKS: [&str; 4] = ["..", ". .", ",,", ";;"];

/// The best reading, if any line looks like a row.
pub(super) fn best_reading(lines: &[Line], shapes: &[Shape]) -> Option<Reading> {
    let blanks_are_spaces = fixed_width::blanks_are_spaces(lines);
    let fixed_width_shapes = if blanks_are_spaces { shapes } else { &[] };
    let sizes = sizes(shapes);
    let mut readings = Vec::new();
    for version in labels::versions(lines) {
        readings.extend(read_version(&version, &sizes, fixed_width_shapes));
    }
    let top_merit = readings.iter().map(Reading::merit).max()?;
    let best_at = readings.iter().position(|reading| reading.merit() == top_merit)?;
    let mut best = readings.swap_remove(best_at);

    let may_overtake = |other: &Reading| other.is_partial() && other.score >= best.score;
    if blanks_are_spaces || may_span_grids(lines, &best) || readings.iter().any(may_overtake) {
        best.is_provisional = true;
    }
    let contradicts = |other: &Reading| {
        other.merit() == top_merit && other.sheets.is_ok() && other.sheets != best.sheets
    };
    if readings.iter().any(contradicts) {
        best.sheets = Err(ambiguous(lines));
    }
    Some(best)
}

/// Splits a block at the empty lines that turn out not to be within a grid.
pub(super) fn split<'l>(mut lines: &'l [Line], shapes: &[Shape]) -> Vec<&'l [Line]> {
    let mut parts = Vec::new();
    while let Some(at) = split_point(lines, shapes) {
        parts.push(&lines[..at]);
        lines = &lines[at + 1..];
    }
    parts.push(lines);
    parts.retain(|part| !part.iter().all(Line::is_blank));
    parts
}

/// What a finished block holds: puzzles, an error, or nothing but a note. `last_size` is the size
/// of the puzzle before it.
pub(super) fn read(
    lines: &[Line],
    shapes: &[Shape],
    last_size: Option<usize>,
) -> Result<Vec<Sheet>, ReadError> {
    let reading = best_reading(lines, shapes);
    if let Some(Reading { sheets: Ok(sheets), .. }) = reading {
        return Ok(sheets);
    }
    let sizes = sizes(shapes);
    if let Some(sheets) = read_each_line(lines, &sizes) {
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
    if may_ignore_layout
        && sizes.contains(&CLASSIC_SIZE)
        && let Some(sheets) = cell_count::read_digits_and_dots(lines)
    {
        return Ok(sheets);
    }
    if let Some(reading) = layout {
        return reading.sheets;
    }

    let cells: usize = cell_counts.iter().sum();
    let is_line_after_puzzle = last_size.is_some() && cell_counts.len() == 1;
    let max_cells =
        if is_line_after_puzzle { MAX_CELLS_IN_NOTE_AFTER_PUZZLE } else { MAX_CELLS_IN_NOTE };
    if cells > max_cells && lines.iter().any(Line::has_value) {
        let place = cell_count::odd_line(lines).trimmed();
        return Err(cell_count::wrong_count(place, cells, &sizes));
    }
    Ok(Vec::new())
}

pub(super) fn sizes(shapes: &[Shape]) -> Vec<usize> {
    shapes.iter().map(|shape| shape.size()).collect()
}

/// The readings of every way to cut one version of a block.
fn read_version(version: &Version, sizes: &[usize], fixed_width_shapes: &[Shape]) -> Vec<Reading> {
    let mut tables = cut::tables(&version.lines);
    for &shape in fixed_width_shapes {
        tables.extend(fixed_width::tables(&version.lines, shape));
    }
    let mut readings = Vec::new();
    for table in &tables {
        reading::add_readings(table, sizes, &mut readings);
    }
    for reading in &mut readings {
        reading.score += version.column_label_lines;
        reading.is_labelled = version.had_row_labels && version.column_label_lines > 0;
    }
    readings
}

/// Whether the parts between empty lines may belong to different grids: they are of unequal height,
/// or have more rows between them than one grid does.
fn may_span_grids(lines: &[Line], reading: &Reading) -> bool {
    let height = |part: &[Line]| part.iter().filter(|line| line.has_value()).count();
    let mut heights = lines.split(Line::is_blank).map(height).filter(|&height| height > 0);
    let Some(first) = heights.next() else { return false };
    heights.any(|height| height != first || reading.rows > reading.size)
}

fn ambiguous(lines: &[Line]) -> ReadError {
    let line = lines.iter().find(|line| line.has_value()).unwrap_or(&lines[0]);
    let message = "this grid can be read in two ways: its edges are not clear";
    line.trimmed().error(message).with_help("write `.` in each empty cell")
}

/// Where to split a block that has too many rows to be read: at the first empty line that good
/// grids follow, or else at the very first.
fn split_point(lines: &[Line], shapes: &[Shape]) -> Option<usize> {
    let first_empty = lines.iter().position(Line::is_blank)?;
    let reading = best_reading(lines, shapes)?;
    if reading.sheets.is_ok() || reading.rows <= reading.size {
        return None;
    }
    let precedes_grids = |&at: &usize| {
        best_reading(&lines[at + 1..], shapes).is_some_and(|reading| reading.sheets.is_ok())
    };
    let mut empty_lines = (0..lines.len()).filter(|&at| lines[at].is_blank());
    Some(empty_lines.find(precedes_grids).unwrap_or(first_empty))
}

/// The puzzles, if every line has one. Sixteen characters are a 4×4 puzzle, when they are not a row
/// of a 16×16 one.
fn read_each_line(lines: &[Line], sizes: &[usize]) -> Option<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let found = fields::read(line, sizes).ok()?;
        if found.is_empty() {
            return None;
        }
        sheets.extend(found);
    }
    Some(sheets)
}

/// One row could be a number in a title, unless it has blanks or follows a grid of its size.
fn is_lone_row(reading: &Reading, lines: &[Line], last_size: Option<usize>) -> bool {
    let has_blanks =
        |line: &Line| line.has_value() && ADJACENT_BLANKS.iter().any(|pair| line.mentions(pair));
    let is_long_with_blanks =
        reading.rows == 1 && reading.size > MAX_CELLS_IN_TITLE && lines.iter().any(has_blanks);
    reading.score > 0 && (Some(reading.size) == last_size || is_long_with_blanks)
}

/// Whether lines with these counts of cells are all of one length but for a shorter last one.
fn is_wrapped(cell_counts: &[usize]) -> bool {
    let Some((&last, full_lines)) = cell_counts.split_last() else { return false };
    full_lines.iter().all(|&count| count == full_lines[0] && count > last)
}
