//! What messages call a problem's rows and columns: the user's own words, or else numbers.

use std::cell::OnceCell;
use std::collections::HashMap;

use dlx_core::Document;

/// ``column `Mon early` ``, or `column 3` for one with no heading.
pub(super) fn column(document: &Document<'_>, column: usize) -> String {
    format!("column {}", mention_column(document, column))
}

/// The first so many of `columns`, and how many more there are.
pub(super) fn columns(document: &Document<'_>, columns: &[usize], most: usize) -> String {
    let first = columns.iter().take(most).map(|&column| mention_column(document, column));
    let list = Vec::from_iter(first).join(", ");
    match columns.len().saturating_sub(most) {
        0 => list,
        more => format!("{list} and {more} more"),
    }
}

fn mention_column(document: &Document<'_>, column: usize) -> String {
    let label = document.column_label(column);
    let is_bare = label == column.to_string() && document.matrix().column_name(column).is_none();
    if is_bare { label.into_owned() } else { format!("`{label}`") }
}

/// Whether any row has a name.
pub(super) fn has_row_names(document: &Document<'_>) -> bool {
    document.is_table() && (0..document.matrix().rows()).any(|row| document.row_name(row).is_some())
}

/// The rows' names, both ways.
pub(super) struct RowNames<'d> {
    document: &'d Document<'d>,
    /// The rows that have each name. Built when it is first needed, since it takes a pass.
    rows: OnceCell<HashMap<&'d str, Vec<usize>>>,
}

impl<'d> RowNames<'d> {
    pub fn new(document: &'d Document<'d>) -> Self {
        Self { document, rows: OnceCell::new() }
    }

    /// The rows that have this name, in ascending order.
    pub fn rows(&self, name: &str) -> &[usize] {
        let all = self.rows.get_or_init(|| {
            let mut all: HashMap<&str, Vec<usize>> = HashMap::new();
            for row in 0..self.document.matrix().rows() {
                if let Some(name) = self.document.row_name(row) {
                    all.entry(name).or_default().push(row);
                }
            }
            all
        });
        all.get(name).map_or(&[], Vec::as_slice)
    }

    /// What follows the word "row": `` `Ann` ``, `3`, or ``3 (`Ann`)`` if others have that name.
    pub fn mention(&self, row: usize) -> String {
        match self.document.row_name(row) {
            Some(name) if self.rows(name).len() == 1 => format!("`{name}`"),
            Some(name) => format!("{row} (`{name}`)"),
            None => row.to_string(),
        }
    }

    /// A mention of each of `rows`.
    pub fn mentions(&self, rows: &[usize]) -> Vec<String> {
        rows.iter().map(|&row| self.mention(row)).collect()
    }
}
