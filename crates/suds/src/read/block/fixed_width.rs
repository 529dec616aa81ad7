//! Cuts a grid whose blanks are spaces, so that only its place in the line tells a value's column.

use crate::model::Shape;
use crate::read::sheet::cut::{Row, Table};
use crate::text::{BLANKS, CSV_DELIMITERS, Line, WALLS, is_separator, is_x};

/// The most characters from one cell to the next, as in `| 1 | 2 |`.
const MAX_PITCH: usize = 4;
/// The most characters that the edge of a box adds to that, as ` | ` does in `123 | 456`.
const MAX_BOX_GAP: usize = 3;
/// A row may have this many characters for each cell, and [`MAX_INDENT`] more. That is generous:
/// it is there to bound the work on a long line.
const MAX_LENGTH_PER_CELL: usize = 10;
const MAX_INDENT: usize = 40;
/// The rows that must have a blank before a value. With fewer, it is a full grid with a slip, such
/// as a row cut short.
const MIN_ROWS_WITH_GAP: usize = 2;
/// `x` is a blank if it is more than one letter in this many. As a value it is one in 25.
const LETTERS_PER_X: usize = 4;

/// Where the cells of every row are.
struct Columns {
    /// The place in the line of each cell's first character.
    starts: Vec<usize>,
    cell_width: usize,
    box_columns: usize,
}

/// Which lines with nothing to see count as rows.
#[derive(Clone, Copy)]
enum EmptyRows {
    None,
    /// Those with a space for each cell.
    FullLength,
    /// Those, and any between other rows, since an editor may have taken their spaces.
    Inner,
}

/// Whether blanks can only be spaces, if there are any.
pub(crate) fn blanks_are_spaces(lines: &[Line]) -> bool {
    let text = || lines.iter().filter(|line| line.has_value()).flat_map(|line| &line.ascii);
    let zeros = text().filter(|&&c| c == b'0').count();
    let letters = text().filter(|c| c.is_ascii_alphabetic()).count();
    let xs = text().filter(|&&c| is_x(c)).count();
    // Among letters, as in `0-F`, 0 may be a value, which comes once in a row.
    let zero_is_value = letters > 0 && zeros <= Shape::MAX_SIZE;
    let zero_is_blank = zeros > 0 && !zero_is_value;
    let x_is_blank = xs > letters / LETTERS_PER_X;
    !zero_is_blank
        && !x_is_blank
        && text().any(|&c| c == b' ')
        && !text().any(|c| BLANKS.contains(c) || CSV_DELIMITERS.contains(c))
}

/// Every way to see the lines as one grid with cells at fixed places.
pub(crate) fn tables(lines: &[Line], shape: Shape) -> Vec<Table<'_>> {
    let Some(lines) = grid_lines(lines, shape.size()) else { return Vec::new() };
    let mut tables = Vec::new();
    for columns in fitting_columns(&lines, shape) {
        let rows: Vec<_> = lines.iter().map(|line| columns.cut(line)).collect();
        if rows.iter().filter(|row| has_gap(row)).count() >= MIN_ROWS_WITH_GAP {
            tables.push(Table { rows, may_have_margins: false });
        }
    }
    tables
}

/// The spacings that put every value in a cell, and every wall between boxes.
fn fitting_columns(lines: &[&Line], shape: Shape) -> Vec<Columns> {
    let size = shape.size();
    let width = lines.iter().map(|line| line.ascii.len()).max().unwrap_or(0);
    let values = places_with(lines, width, |c| !is_separator(c));
    let walls = places_with(lines, width, |c| WALLS.contains(&c));
    let first_value = values.first().copied().unwrap_or(0);
    let mut fitting = Vec::new();
    for pitch in 1..=MAX_PITCH {
        for box_gap in 0..=MAX_BOX_GAP {
            for origin in first_value.saturating_sub(pitch * size)..=first_value {
                let columns = Columns::new(shape, origin, pitch, box_gap);
                if columns.starts[size - 1] < width
                    && values.iter().all(|&at| columns.is_in_cell(at))
                    && walls.iter().all(|&at| columns.is_between_boxes(at))
                {
                    fitting.push(columns);
                }
            }
        }
    }
    fitting
}

/// The places at which any of the lines has a `wanted` character.
fn places_with(lines: &[&Line], width: usize, wanted: fn(u8) -> bool) -> Vec<usize> {
    let has_at = |line: &Line, at: usize| line.ascii.get(at).is_some_and(|&c| wanted(c));
    (0..width).filter(|&at| lines.iter().any(|line| has_at(line, at))).collect()
}

/// Whether a blank comes before a value.
fn has_gap(row: &Row<'_>) -> bool {
    row.cells.windows(2).any(|pair| pair[0].text.is_empty() && !pair[1].text.is_empty())
}

impl Columns {
    fn new(shape: Shape, origin: usize, pitch: usize, box_gap: usize) -> Self {
        let start = |column: usize| origin + column * pitch + (column / shape.columns) * box_gap;
        Self {
            starts: (0..shape.size()).map(start).collect(),
            cell_width: (pitch - 1).max(1),
            box_columns: shape.columns,
        }
    }

    fn is_in_cell(&self, at: usize) -> bool {
        self.starts.iter().any(|&start| (start..start + self.cell_width).contains(&at))
    }

    fn is_between_boxes(&self, at: usize) -> bool {
        let cells_before = self.starts.partition_point(|&start| start < at);
        !self.is_in_cell(at) && cells_before.is_multiple_of(self.box_columns)
    }

    /// Cells past the end of the line are empty.
    fn cut<'l>(&self, line: &'l Line) -> Row<'l> {
        let length = line.ascii.len();
        let cell = |&start: &usize| {
            let end = start + self.cell_width;
            line.token(start.min(length)..end.min(length)).trimmed()
        };
        Row { line, cells: self.starts.iter().map(cell).collect() }
    }
}

/// The `size` lines that are the grid's rows. An empty line is one only if the grid is a row short
/// without it.
fn grid_lines(lines: &[Line], size: usize) -> Option<Vec<&Line>> {
    let first = lines.iter().position(is_visible_row)?;
    let last = lines.iter().rposition(is_visible_row)?;
    let max_length = MAX_LENGTH_PER_CELL * size + MAX_INDENT;
    for empty_rows in [EmptyRows::None, EmptyRows::FullLength, EmptyRows::Inner] {
        let mut rows = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            let counts_if_empty = match empty_rows {
                EmptyRows::None => false,
                EmptyRows::FullLength => line.ascii.len() >= size,
                EmptyRows::Inner => line.ascii.len() >= size || (first..last).contains(&at),
            };
            if is_visible_row(line) || (counts_if_empty && line.is_blank()) {
                rows.push(line);
            }
        }
        if rows.len() == size && rows.iter().all(|line| line.ascii.len() <= max_length) {
            return Some(rows);
        }
    }
    None
}

/// Whether it has values, or else walls and nothing more.
fn is_visible_row(line: &Line) -> bool {
    let is_space_or_wall = |c: &u8| *c == b' ' || WALLS.contains(c);
    line.has_value() || (!line.is_blank() && line.ascii.iter().all(is_space_or_wall))
}
