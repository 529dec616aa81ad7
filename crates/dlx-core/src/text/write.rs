//! Writes Knuth's DLX format.

use std::fmt;

use crate::Matrix;
use crate::matrix::{Column, Status};

/// Writes the matrix in Knuth's format, with the same row numbers and the same solutions.
///
/// The format has no picks and no removed rows. So a pick gets a required column of its own, and a
/// row that is removed or empty is written with one optional column and nothing else.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |column: usize| match self.column_name(column) {
            Some(name) => name.to_owned(),
            None => self.unused_name(format!("c{column}")),
        };
        let names: Vec<String> = (0..self.columns()).map(name).collect();
        let pick = |row: usize| self.unused_name(format!("pick{row}"));
        let never = self.unused_name("never".to_owned());
        let is_blank = |row: usize| match self.rows[row].status {
            Status::Free => self.rows[row].entries.is_empty(),
            status => status == Status::Removed,
        };

        let (mut required, mut optional) = (Vec::new(), Vec::new());
        for (name, &column) in names.iter().zip(&self.columns) {
            match column {
                Column::Optional => optional.push(name.as_str()),
                Column::ONCE => required.push(name.clone()),
                Column::Required { min, max } if min == max => {
                    required.push(format!("{max}|{name}"))
                }
                Column::Required { min, max } => required.push(format!("{min}:{max}|{name}")),
            }
        }
        required
            .extend((0..self.rows()).filter(|&r| self.rows[r].status == Status::Picked).map(pick));
        if required.is_empty() {
            // A line that started with `|` would be a comment.
            required.push(format!("0:1|{}", self.unused_name("none".to_owned())));
        }
        if (0..self.rows()).any(is_blank) {
            optional.push(&never);
        }
        let bar = if optional.is_empty() { "" } else { " | " };
        writeln!(f, "{}{bar}{}", required.join(" "), optional.join(" "))?;

        for (number, row) in self.rows.iter().enumerate() {
            let mut fields = Vec::new();
            if is_blank(number) {
                fields.push(never.clone());
            } else {
                fields.extend(row.entries.iter().map(|entry| {
                    let name = &names[entry.column as usize];
                    self.colour_name(entry.tint).map_or(name.clone(), |c| format!("{name}:{c}"))
                }));
            }
            fields.extend((row.status == Status::Picked).then(|| pick(number)));
            fields.extend(row.cost.map(|cost| format!("|{cost}")));
            writeln!(f, "{}", fields.join(" "))?;
        }
        Ok(())
    }
}
