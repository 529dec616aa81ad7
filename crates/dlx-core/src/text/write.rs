//! Writes Knuth's DLX format.

use std::fmt;

use typed_index_collections::{TiVec, ti_vec};

use super::comments::Mark;
use crate::matrix::{Column, ColumnKind, Matrix, Row, Status};

/// Writes the matrix in Knuth's format, with the same row numbers and the same solutions.
///
/// The format has no picks and no removed rows. So a pick gets a required column of its own, and a
/// row that is removed or empty is written with one optional column and nothing else.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let writer = Writer::new(self);
        writeln!(f, "{}", writer.header())?;
        for row in self.rows.keys() {
            writeln!(f, "{}", writer.row(row))?;
        }
        Ok(())
    }
}

struct Writer<'m> {
    matrix: &'m Matrix,
    /// Each column's own name, or one that is made up for it.
    names: TiVec<Column, String>,
    /// The name of the optional column of blank rows.
    never: String,
}

impl<'m> Writer<'m> {
    fn new(matrix: &'m Matrix) -> Self {
        let name = |column: usize| match matrix.column_name(column) {
            Some(name) => name.to_owned(),
            None => matrix.unused_name(format!("c{column}")),
        };
        Self {
            matrix,
            names: (0..matrix.columns()).map(name).collect(),
            never: matrix.unused_name("never".to_owned()),
        }
    }

    fn header(&self) -> String {
        let mut required = Vec::new();
        let mut optional = Vec::new();
        let is_used = self.used_columns();
        let mut is_past_a_mark = false;
        for (column, name) in self.names.iter_enumerated() {
            // From a name such as `#` on, one with neither a row nor a bound would seem a comment.
            is_past_a_mark |= Mark::of(name).is_some();
            let needs_bound = !is_used[column] && is_past_a_mark;
            match self.matrix.columns[column] {
                ColumnKind::Optional => optional.push(name.as_str()),
                ColumnKind::ONCE if !needs_bound => required.push(name.clone()),
                ColumnKind::Required { min, max } if min == max => {
                    required.push(format!("{max}|{name}"));
                }
                ColumnKind::Required { min, max } => required.push(format!("{min}:{max}|{name}")),
            }
        }
        for row in self.matrix.rows_with(Status::Picked) {
            required.push(self.pick_column(row));
        }
        if required.is_empty() {
            // A line that started with `|` would be a comment.
            required.push(format!("0:1|{}", self.matrix.unused_name("none".to_owned())));
        }
        if self.matrix.rows.keys().any(|row| self.is_blank(row)) {
            optional.push(&self.never);
        }
        let bar = if optional.is_empty() { "" } else { " | " };
        format!("{}{bar}{}", required.join(" "), optional.join(" "))
    }

    fn used_columns(&self) -> TiVec<Column, bool> {
        let mut is_used = ti_vec![false; self.matrix.columns()];
        for row in self.matrix.rows.keys().filter(|&row| !self.is_blank(row)) {
            for entry in self.matrix.entries(row) {
                is_used[entry.column] = true;
            }
        }
        is_used
    }

    fn row(&self, row: Row) -> String {
        let data = &self.matrix.rows[row];
        let mut fields = Vec::new();
        if self.is_blank(row) {
            fields.push(self.never.clone());
        } else {
            for entry in self.matrix.entries(row) {
                let name = &self.names[entry.column];
                match self.matrix.colour_name(entry.colour) {
                    Some(colour) => fields.push(format!("{name}:{colour}")),
                    None => fields.push(name.clone()),
                }
            }
        }
        if data.status == Status::Picked {
            fields.push(self.pick_column(row));
        }
        if let Some(cost) = data.cost {
            fields.push(format!("|{cost}"));
        }
        fields.join(" ")
    }

    fn pick_column(&self, row: Row) -> String {
        self.matrix.unused_name(format!("pick{}", row.index()))
    }

    /// Whether a row is written with none of its own columns.
    fn is_blank(&self, row: Row) -> bool {
        match self.matrix.rows[row].status {
            Status::Free => self.matrix.entries(row).is_empty(),
            Status::Picked => false,
            Status::Removed => true,
        }
    }
}
