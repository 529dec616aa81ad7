//! Reads tables of 0s and 1s, as spreadsheets and numpy write them.

use super::document::Document;
use super::fields::{Separator, table_lines};
use crate::diagnostic::Diagnostic;

impl<'t> Document<'t> {
    /// Reads a table of 0s and 1s that are separated by commas, semicolons, tabs or spaces.
    ///
    /// A first line that holds anything else names the columns, and so does `0,1,2,…`. If its first
    /// field is empty, each row starts with a label. Later lines that start with `#` are comments.
    /// Every column is required.
    pub fn parse_table(text: &'t str) -> Result<Self, Diagnostic> {
        let mut document = Self::empty(text);
        let Some(first_line) = table_lines(text).next() else {
            let error = document.at(&text[..0], "there is no table");
            return Err(error.with_help("write a row of 0s and 1s on each line"));
        };
        let separator = Separator::of_table(text);
        let first_fields = separator.split(first_line);
        let width = first_fields.len();
        let has_header = first_fields.iter().any(|field| bit(field).is_none());
        let has_labels = has_header && width > 1 && first_fields[0].is_empty();
        let first_column = if has_labels { 1 } else { 0 };

        let mut lines = table_lines(text);
        if has_header {
            lines.next();
            document.read_header(first_line, &first_fields[first_column..])?;
        } else {
            document.add_columns(first_line, width)?;
        }
        for line in lines {
            let fields = separator.split(line);
            if fields.len() != width {
                let message = format!("this row has {} fields, not {width}", fields.len());
                let error = document.at(line.trim(), message);
                return Err(error.with_help("every row is as long as the first line"));
            }
            document.read_bits(line.trim(), &fields[first_column..])?;
        }
        Ok(document)
    }

    fn read_header(&mut self, line: &str, names: &[&str]) -> Result<(), Diagnostic> {
        self.check_header(line, names)?;
        self.add_columns(line, names.len())?;
        for (column, name) in names.iter().enumerate() {
            // A heading may be any text; one that Knuth's format could not hold is left off.
            self.matrix.name_column(column, name).ok();
        }
        Ok(())
    }

    /// Refuses a first row with a slip in it, which would otherwise be lost as a header.
    fn check_header(&self, line: &str, names: &[&str]) -> Result<(), Diagnostic> {
        let Some(slip) = names.iter().find(|name| bit(name).is_none()) else {
            // All that made it a header was an empty first field.
            return Err(self.not_a_bit(&line[..0]));
        };
        let has_bits = names.iter().any(|name| bit(name).is_some());
        let is_numbered = counts_up_from(0, names) || counts_up_from(1, names);
        if has_bits && !is_numbered {
            return Err(self.not_a_bit(slip));
        }
        Ok(())
    }

    /// Makes sure that the last column is in the matrix even if it has no 1.
    fn add_columns(&mut self, first_line: &str, columns: usize) -> Result<(), Diagnostic> {
        self.matrix.set_bounds(columns - 1, 1..=1).map_err(|error| self.at(first_line, error))
    }

    fn read_bits(&mut self, line: &'t str, fields: &[&str]) -> Result<(), Diagnostic> {
        let mut columns = Vec::new();
        for (column, field) in fields.iter().enumerate() {
            match bit(field) {
                Some(true) => columns.push(column),
                Some(false) => {}
                None => return Err(self.not_a_bit(field)),
            }
        }
        if columns.is_empty() {
            let message = format!("row {} has no 1, so it is never chosen", self.rows.len());
            self.warnings.push(self.at(line, message));
        }
        self.matrix.add_row(columns).map_err(|error| self.at(line, error))?;
        self.rows.push(line);
        Ok(())
    }

    fn not_a_bit(&self, field: &str) -> Diagnostic {
        let what =
            if field.is_empty() { "an empty field".to_owned() } else { format!("`{field}`") };
        let help = "a table holds only 0s and 1s, below an optional line of column names";
        self.at(field, format!("{what} is not 0 or 1")).with_help(help)
    }
}

/// Whether most of the last line is 0s and 1s, so that a table's errors are the useful ones.
pub(super) fn looks_like_one(text: &str) -> bool {
    let Some(last_line) = table_lines(text).last() else { return false };
    let fields = Separator::of_table(text).split(last_line);
    let bits = fields.iter().filter(|field| bit(field).is_some()).count();
    2 * bits >= fields.len()
}

fn counts_up_from(first: usize, names: &[&str]) -> bool {
    names.iter().zip(first..).all(|(name, number)| name.parse() == Ok(number))
}

/// numpy writes 1 as `1.000000000000000000e+00`, and pandas may write `True`.
fn bit(field: &str) -> Option<bool> {
    match field {
        "0" | "False" | "FALSE" | "false" => Some(false),
        "1" | "True" | "TRUE" | "true" => Some(true),
        _ if !field.contains('.') => None,
        _ => match field.parse::<f64>() {
            Ok(0.0) => Some(false),
            Ok(1.0) => Some(true),
            _ => None,
        },
    }
}
