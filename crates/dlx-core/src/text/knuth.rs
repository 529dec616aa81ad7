//! Reads Knuth's DLX format.

use super::{Document, lines};
use crate::{Diagnostic, Error};

const EXAMPLE: &str = "the first line names the columns, as in `A B 2:3|C | X Y`";

impl<'t> Document<'t> {
    /// Reads Knuth's DLX format: a line of column names, then a line for each row.
    ///
    /// ```text
    /// | a comment
    /// A B 2:3|C | X Y
    /// A C X:red Y |7
    /// ```
    ///
    /// Columns after the lone `|` are optional, `2:3|C` is covered two or three times, `X:red` is
    /// a colour and `|7` is a cost.
    pub fn parse_knuth(text: &'t str) -> Result<Self, Diagnostic> {
        let mut document = Self::empty(text);
        let mut lines = lines(text).map(str::trim).filter(|line| !line.starts_with('|'));
        let Some(header) = lines.next() else {
            return Err(document.at(&text[..0], "there are no columns").with_help(EXAMPLE));
        };
        document.read_columns(header)?;
        let mut last_row_of = vec![usize::MAX; document.matrix.columns()];
        for line in lines {
            document.read_row(line, &mut last_row_of)?;
        }
        Ok(document)
    }

    fn read_columns(&mut self, line: &str) -> Result<(), Diagnostic> {
        let mut optional = false;
        for mut field in line.split_whitespace() {
            if let Some(rest) = field.strip_prefix('|') {
                if std::mem::replace(&mut optional, true) {
                    return Err(self.at(&field[..1], "a second `|`").with_help(EXAMPLE));
                }
                if rest.is_empty() {
                    continue;
                }
                field = rest;
            }
            let (bounds, name) = field.split_once('|').unwrap_or(("", field));
            let times = if bounds.is_empty() { None } else { Some(self.read_bounds(bounds)?) };
            if name.is_empty() {
                return Err(self.at(field, format!("`{field}` lacks a name")).with_help(EXAMPLE));
            }
            let column = self.matrix.add_column(name).map_err(|error| self.at(name, error))?;
            match (times, optional) {
                (None, false) => Ok(()),
                (None, true) => self.matrix.mark_optional(column),
                (Some((min, max)), false) => self.matrix.set_bounds(column, min..=max),
                (Some(_), true) => {
                    let error =
                        self.at(field, format!("`{name}` is optional, so it takes no bounds"));
                    return Err(error.with_help("move it before the `|`; a lower bound may be 0"));
                }
            }
            .map_err(|error| self.at(bounds, format!("`{bounds}` will not do: {error}")))?;
        }
        Ok(())
    }

    fn read_bounds(&self, bounds: &str) -> Result<(u32, u32), Diagnostic> {
        let bound = |digits: &str| {
            number(digits).ok_or_else(|| {
                self.at(bounds, format!("`{bounds}` is not a bound")).with_help(format!(
                    "write `2|name` or `2:3|name`, with numbers up to {}; \
                     the `|` before optional columns needs a space before it",
                    u32::MAX
                ))
            })
        };
        match bounds.split_once(':') {
            None => Ok((bound(bounds)?, bound(bounds)?)),
            Some(("", max)) => Ok((0, bound(max)?)),
            Some((min, max)) => Ok((bound(min)?, bound(max)?)),
        }
    }

    fn read_row(&mut self, line: &'t str, last_row_of: &mut [usize]) -> Result<(), Diagnostic> {
        let row = self.matrix.rows();
        let (mut entries, mut cost) = (Vec::new(), None::<u64>);
        for field in line.split_whitespace() {
            if let Some(digits) = field.strip_prefix('|') {
                let sum = number(digits).and_then(|more: u64| more.checked_add(cost.unwrap_or(0)));
                cost = Some(sum.ok_or_else(|| {
                    let help = format!("write `|7`; a row costs from 0 to {} in all", u64::MAX);
                    self.at(field, format!("`{field}` is not a cost")).with_help(help)
                })?);
                continue;
            }
            let entry =
                self.matrix.entry_named(field).map_err(|error| self.explain(field, error))?;
            if std::mem::replace(&mut last_row_of[entry.column as usize], row) == row {
                let name = field.split(':').next().unwrap_or(field);
                let error = self.at(field, format!("`{name}` is in this row twice"));
                return Err(error.with_help("a row names each of its columns once"));
            }
            entries.push(entry);
        }
        self.matrix.push_row(entries).map_err(|error| self.at(line, error))?;
        self.matrix.rows[row].cost = cost;
        self.rows.push(line);
        if !self.matrix.has_required_column(row as u32) {
            let message = format!("row {row} has no required column, so it is never chosen");
            self.warnings.push(self.at(line, message));
        }
        Ok(())
    }

    fn explain(&self, field: &str, error: Error) -> Diagnostic {
        match &error {
            Error::UnknownName(name) if name.contains('|') => {
                self.at(field, &error).with_help("a cost needs a space before its `|`")
            }
            Error::UnknownName(name) => {
                let known = (0..self.matrix.columns()).filter_map(|c| self.matrix.column_name(c));
                let error = self.at(field, &error).with_help("declare it in the first line");
                error.suggesting(name, known)
            }
            Error::ColourOnRequired(_) => self
                .at(field, format!("`{field}` gives a colour to a required column"))
                .with_help("only the columns after the first line's `|` take colours"),
            Error::BadName(_) => self
                .at(field, format!("`{field}` has no proper colour"))
                .with_help("write `name:colour`; a colour is not empty and holds no `:` or `|`"),
            _ => self.at(field, &error),
        }
    }
}

/// Unlike `str::parse`, refuses a sign.
fn number<T: std::str::FromStr>(digits: &str) -> Option<T> {
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok()).flatten()
}
