//! Tries every way to cut a block of lines, and takes the reading that fits best.

use super::fixed_width;
use super::labels::{self, Version};
use super::reading::{self, Reading};
use crate::model::Shape;
use crate::read::settings::sizes;
use crate::read::sheet::cut;
use crate::text::{Line, ReadError};

/// The best reading, if any line looks like a row.
pub(crate) fn best_reading(lines: &[Line], shapes: &[Shape]) -> Option<Reading> {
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
        other.merit() == top_merit && other.sheets.is_ok() && !other.has_cells_of(&best)
    };
    if readings.iter().any(contradicts) {
        best.sheets = Err(ambiguous(lines));
    }
    Some(best)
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
