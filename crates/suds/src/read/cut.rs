//! The ways to cut the lines of a grid into cells.

use super::line::{BLANKS, Line, Token, WALLS, is_separator};
use crate::Shape;

pub(super) const DELIMITERS: &[u8] = b",;\t|";

pub(super) struct Row<'l> {
    pub line: &'l Line,
    pub cells: Vec<Token<'l>>,
}

/// One way to see a block of lines.
pub(super) struct Table<'l> {
    pub rows: Vec<Row<'l>>,
    /// Whether a spreadsheet's empty rows and columns may surround the grid.
    pub has_margins: bool,
}

/// Cuts at each delimiter in use, at spaces, and between all characters.
pub(super) fn tables(lines: &[Line]) -> Vec<Table<'_>> {
    fn table<'l>(
        lines: &'l [Line],
        has_margins: bool,
        cut: impl Fn(&'l Line) -> Vec<Token<'l>>,
    ) -> Table<'l> {
        Table {
            rows: lines.iter().map(|line| Row { line, cells: cut(line) }).collect(),
            has_margins,
        }
    }
    let in_use = DELIMITERS
        .iter()
        .filter(|delimiter| lines.iter().any(|line| line.ascii.contains(delimiter)));
    let mut tables: Vec<_> =
        in_use.map(|&delimiter| table(lines, true, |line| delimited(line, delimiter))).collect();
    tables.push(table(lines, false, |line| line.words().collect()));
    tables.push(table(lines, false, |line| line.words().flat_map(Token::characters).collect()));
    tables
}

/// The fields of a line. An empty one is a blank.
pub(super) fn delimited(line: &Line, delimiter: u8) -> Vec<Token<'_>> {
    let drawn = delimiter == b'|';
    let mut fields: Vec<_> =
        line.whole().split(|c| c == delimiter || (drawn && WALLS.contains(&c))).collect();
    // The comma after an array's row starts no field.
    fields.pop_if(|_| line.ascii.trim_ascii_end().ends_with(b"],"));
    if drawn {
        let outside = |field: &Token<'_>| field.trimmed().text.is_empty();
        fields.pop_if(|last| outside(last));
        fields.drain(..usize::from(fields.first().is_some_and(outside)));
        // Where cells are padded, `||` is one thick wall.
        if fields.iter().filter(|field| field.text.len() > 1).count() > fields.len() / 2 {
            fields.retain(|field| !field.text.is_empty());
        }
    }
    fields.iter().map(Token::trimmed).collect()
}

/// Whether blanks can only be spaces, if there are any.
pub(super) fn is_spaced(lines: &[Line]) -> bool {
    let text = || lines.iter().filter(|line| line.has_value()).flat_map(|line| &line.ascii);
    let zeros = text().filter(|&&c| c == b'0').count();
    let zero_is_value = zeros <= Shape::MAX_SIZE && text().any(u8::is_ascii_alphabetic);
    let x_is_blank = text().filter(|c| b"xX".contains(c)).count()
        > text().filter(|c| c.is_ascii_alphabetic()).count() / 4;
    !x_is_blank
        && text().any(|&c| c == b' ')
        && !text().any(|c| BLANKS.contains(c) || b",;\t".contains(c))
        && (zeros == 0 || zero_is_value)
}

/// Every way to see the lines as one grid with cells at fixed places, where a space is a blank.
pub(super) fn fixed_width<'l>(lines: &'l [Line], shape: Shape) -> Vec<Table<'l>> {
    let size = shape.size();
    let Some(rows) = fixed_rows(lines, size) else { return Vec::new() };
    let width = rows.iter().map(|line| line.ascii.len()).max().unwrap_or(0);
    let columns_with = |wanted: fn(u8) -> bool| -> Vec<usize> {
        (0..width)
            .filter(|&at| rows.iter().any(|line| line.ascii.get(at).is_some_and(|&c| wanted(c))))
            .collect()
    };
    let (values, walls) =
        (columns_with(|c| !is_separator(c)), columns_with(|c| WALLS.contains(&c)));
    let mut tables = Vec::new();
    for (pitch, gap) in (1..=4usize).flat_map(|pitch| (0..=3).map(move |gap| (pitch, gap))) {
        let (cell, first) = ((pitch - 1).max(1), values.first().copied().unwrap_or(0));
        for origin in first.saturating_sub(pitch * size)..=first {
            let starts: Vec<usize> =
                (0..size).map(|at| origin + at * pitch + at / shape.columns * gap).collect();
            let in_cell =
                |at: &usize| starts.iter().any(|start| (*start..start + cell).contains(at));
            let between_boxes = |&at: &usize| {
                !in_cell(&at)
                    && starts.partition_point(|&start| start < at).is_multiple_of(shape.columns)
            };
            if starts[size - 1] >= width
                || !values.iter().all(in_cell)
                || !walls.iter().all(between_boxes)
            {
                continue;
            }
            let cut = |line: &'l Line| {
                let cell = |&start: &usize| {
                    line.token(start.min(line.ascii.len())..(start + cell).min(line.ascii.len()))
                        .trimmed()
                };
                Row { line, cells: starts.iter().map(cell).collect() }
            };
            let rows: Vec<_> = rows.iter().copied().map(cut).collect();
            // Otherwise it is a full grid with a row cut short.
            let has_gap = |row: &&Row<'_>| {
                row.cells.windows(2).any(|pair| pair[0].text.is_empty() && !pair[1].text.is_empty())
            };
            if rows.iter().filter(has_gap).count() >= 2 {
                tables.push(Table { rows, has_margins: false });
            }
        }
    }
    tables
}

/// An empty line may be a row whose spaces an editor took, if the grid is a row short without it.
fn fixed_rows(lines: &[Line], size: usize) -> Option<Vec<&Line>> {
    let is_row = |line: &Line| {
        line.has_value()
            || (!line.is_blank() && line.ascii.iter().all(|c| *c == b' ' || WALLS.contains(c)))
    };
    let inside = lines.iter().position(is_row)?..lines.iter().rposition(is_row)?;
    (0..3).find_map(|leniency| {
        let counts = |&(at, line): &(usize, &Line)| {
            is_row(line)
                || line.is_blank()
                    && (leniency >= 1 && line.ascii.len() >= size
                        || leniency == 2 && inside.contains(&at))
        };
        let rows: Vec<&Line> =
            lines.iter().enumerate().filter(counts).map(|(_, line)| line).collect();
        (rows.len() == size && rows.iter().all(|line| line.ascii.len() <= 10 * size + 40))
            .then_some(rows)
    })
}
