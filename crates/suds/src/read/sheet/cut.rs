//! The ways to cut a grid's lines into cells: at a delimiter, at spaces, or at every character.

use crate::text::{Line, Token, WALLS};

/// What may stand between all the cells of a row. `|` stands for any of the [`WALLS`].
pub(crate) const DELIMITERS: &[u8] = b",;\t|";

pub(crate) struct Row<'l> {
    pub line: &'l Line,
    pub cells: Vec<Token<'l>>,
}

/// One way to see a block of lines.
pub(crate) struct Table<'l> {
    pub rows: Vec<Row<'l>>,
    /// Whether a spreadsheet's empty rows and columns may surround the grid.
    pub may_have_margins: bool,
}

/// Cuts at each delimiter in use, at spaces, and between all characters.
pub(crate) fn tables(lines: &[Line]) -> Vec<Table<'_>> {
    let mut tables = Vec::new();
    for &delimiter in DELIMITERS {
        if lines.iter().any(|line| line.ascii.contains(&delimiter)) {
            let rows = cut_each(lines, |line| delimited(line, delimiter));
            tables.push(Table { rows, may_have_margins: true });
        }
    }
    let words = cut_each(lines, |line| line.words().collect());
    tables.push(Table { rows: words, may_have_margins: false });
    let characters = cut_each(lines, |line| line.words().flat_map(Token::characters).collect());
    tables.push(Table { rows: characters, may_have_margins: false });
    tables
}

/// The fields of a line. An empty one is a blank.
pub(crate) fn delimited(line: &Line, delimiter: u8) -> Vec<Token<'_>> {
    let is_drawn = delimiter == b'|';
    let is_delimiter = |c: u8| c == delimiter || (is_drawn && WALLS.contains(&c));
    let mut fields: Vec<_> = line.whole().split(is_delimiter).collect();
    // The comma after an array's row starts no field.
    if line.ascii.trim_ascii_end().ends_with(b"],") {
        fields.pop();
    }
    if is_drawn {
        keep_drawn_cells(&mut fields);
    }
    fields.iter().map(Token::trimmed).collect()
}

fn cut_each<'l>(lines: &'l [Line], cut: impl Fn(&'l Line) -> Vec<Token<'l>>) -> Vec<Row<'l>> {
    lines.iter().map(|line| Row { line, cells: cut(line) }).collect()
}

/// Drops the fields that are outside the outer walls, or inside a thick one.
fn keep_drawn_cells(fields: &mut Vec<Token<'_>>) {
    let is_empty = |field: &Token<'_>| field.trimmed().text.is_empty();
    if fields.last().is_some_and(is_empty) {
        fields.pop();
    }
    if fields.first().is_some_and(is_empty) {
        fields.remove(0);
    }
    // Where most cells are padded, `||` is one thick wall.
    let padded = fields.iter().filter(|field| field.text.len() > 1).count();
    if padded > fields.len() / 2 {
        fields.retain(|field| !field.text.is_empty());
    }
}
