//! Reads a passage in which some lines may be rows or notes.
//!
//! They are notes wherever the other lines make grids without them. Where those do not, they are
//! tried as rows: as they are, as panels, and without their words.

use std::ops::Range;

use crate::model::Shape;
use crate::read::block::{self, Reading};
use crate::read::sheet::Sheet;
use crate::text::{Line, ReadError};

/// One or two notes may each have a row's number of figures by chance.
const MIN_ROWS_OF_BROKEN_GRID: usize = 3;

/// What a stretch of a passage turns out to be.
pub(super) enum Part {
    Grids(Result<Vec<Sheet>, ReadError>),
    Notes(Vec<Line>),
}

/// Some lines in a row that have given no grid so far.
#[derive(Default)]
struct Unread {
    place: Range<usize>,
    /// What they are, if the doubtful ones are notes.
    parts: Vec<Part>,
    has_doubtful: bool,
}

/// `doubtful` has the indices of the doubtful `lines`, and `last_size` is the size of the grid
/// before them.
pub(super) fn read(
    lines: &[Line],
    doubtful: &[usize],
    shapes: &[Shape],
    mut last_size: Option<usize>,
) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut unread = Unread::default();
    let mut start = 0;
    for end in doubtful.iter().copied().chain([lines.len()]) {
        let found = read_rows(&lines[start..end], shapes, &mut last_size);
        if found.iter().any(|part| matches!(part, Part::Grids(Ok(_)))) {
            parts.extend(unread.settle(lines, shapes));
            parts.extend(found);
            unread = Unread { place: end..end, ..Unread::default() };
        } else {
            unread.parts.extend(found);
            unread.place.end = end;
        }
        if let Some(line) = lines.get(end) {
            unread.parts.push(Part::Notes(vec![line.clone()]));
            unread.place.end = end + 1;
            unread.has_doubtful = true;
        }
        start = end + 1;
    }
    parts.extend(unread.settle(lines, shapes));
    parts
}

/// Whether the lines are the start of a grid, if the doubtful ones are rows. `None` if that shows
/// nothing.
pub(super) fn is_begun(lines: &[Line], shapes: &[Shape]) -> Option<bool> {
    let reading = reading_as_rows(lines, shapes).filter(Reading::is_layout)?;
    Some(reading.is_partial())
}

/// Reads lines of which none is doubtful.
fn read_rows(lines: &[Line], shapes: &[Shape], last_size: &mut Option<usize>) -> Vec<Part> {
    let mut parts = Vec::new();
    for lines in block::split(lines, shapes) {
        let grids = block::read(lines, shapes, *last_size);
        if let Ok([.., last]) = grids.as_deref() {
            *last_size = Some(last.givens.size());
        }
        let is_note = grids.as_ref().is_ok_and(Vec::is_empty);
        parts.push(if is_note { Part::Notes(lines.to_vec()) } else { Part::Grids(grids) });
    }
    parts
}

impl Unread {
    fn settle(self, passage: &[Line], shapes: &[Shape]) -> Vec<Part> {
        let lines = &passage[self.place];
        if !self.has_doubtful || lines.len() < MIN_ROWS_OF_BROKEN_GRID {
            return self.parts;
        }
        if let Some(sheets) = block::read_panels(lines, shapes) {
            return vec![Part::Grids(Ok(sheets))];
        }
        let Some(reading) = reading_as_rows(lines, shapes) else { return self.parts };
        let has_error = self.parts.iter().any(|part| matches!(part, Part::Grids(_)));
        let has_cells = lines.iter().any(|line| line.digits_and_dots() > 0);
        // An error about the whole grid has a truer place than errors about its pieces.
        let is_broken_grid = if has_error {
            reading.is_layout() && reading.rows == reading.size
        } else {
            has_cells && reading.score >= MIN_ROWS_OF_BROKEN_GRID.max(reading.size / 2)
        };
        if reading.sheets.is_ok() || is_broken_grid {
            return vec![Part::Grids(reading.sheets)];
        }
        self.parts
    }
}

/// The better reading of the lines as they are, and without their words.
fn reading_as_rows(lines: &[Line], shapes: &[Shape]) -> Option<Reading> {
    let bare = |line: &Line| {
        if block::is_row(line) { line.clone() } else { block::without_words(line) }
    };
    let bare_lines: Vec<Line> = lines.iter().map(bare).collect();
    let readings = [&bare_lines[..], lines].map(|lines| block::best_reading(lines, shapes));
    readings.into_iter().flatten().max_by_key(Reading::merit)
}
