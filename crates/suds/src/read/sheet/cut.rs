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
    let has_entries = plus_marks_entries(lines);
    let words = cut_each(lines, |line| words_of(line, has_entries));
    tables.push(Table { rows: words, may_have_margins: false });
    let characters = cut_each(lines, |line| {
        words_of(line, has_entries).into_iter().flat_map(single_cells).collect()
    });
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

/// The words of a line. If it `has_entries`, a `+` is part of the word that it marks.
pub(crate) fn words_of(line: &Line, has_entries: bool) -> Vec<Token<'_>> {
    if has_entries && line.has_value() {
        line.words_with_entries().collect()
    } else {
        line.words().collect()
    }
}

/// Whether the rows have a `+`, and a value follows each. Otherwise it is part of a frame.
pub(crate) fn plus_marks_entries(lines: &[Line]) -> bool {
    let rows = lines.iter().filter(|line| line.ascii.contains(&b'+') && line.has_value());
    let mut after_plus = rows.flat_map(|row| row.ascii.split(|&c| c == b'+').skip(1)).peekable();
    let starts_with_value = |text: &[u8]| text.first().is_some_and(u8::is_ascii_alphanumeric);
    after_plus.peek().is_some() && after_plus.all(starts_with_value)
}

/// A cell for each character, except that a `+` goes with the character after it.
pub(crate) fn single_cells(word: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let length = match word.text[at..] {
            [] => return None,
            [b'+', _, ..] => 2,
            _ => 1,
        };
        at += length;
        Some(word.part(at - length..at))
    })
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
