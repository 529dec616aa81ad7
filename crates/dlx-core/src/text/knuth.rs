//! Reads Knuth's DLX format.

use std::ops::RangeInclusive;

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::bit::{bounds, number};
use super::comments::{Comments, Mark};
use super::cost::{self, Decimal, DecimalMark, Fault};
use super::document::{Document, Format};
use super::lines::{check_row_limit, offset};
use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::limits::MAX_COLUMNS;
use crate::matrix::{Column, Row};

const EXAMPLE: &str = "the first line names the columns, as in `A B 2:3|C | X Y`";

/// Where in the first line a column is named: before the lone `|`, or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Required,
    Optional,
}

impl<'t> Document<'t> {
    /// Reads Knuth's DLX format: a line of column names, then a line for each row.
    ///
    /// ```text
    /// | a comment
    /// A B 2:3|C | X Y
    /// A C X:red Y |7
    /// ```
    ///
    /// Columns after the lone `|` are optional, `2:3|C` is covered two or three times, and `2:|C`
    /// would be two or more. `X:red` is a colour and `|7` or `|12.50` is a cost. `#` and `//` start
    /// comments too, where they are not names.
    pub fn parse_knuth(text: &'t str) -> Result<Self, Diagnostic> {
        let mut document = Self::empty(text, Format::Knuth);
        let comments = Comments::of_text(text);
        document.warnings.clone_from(&comments.warnings);
        let mut lines = comments.stripped_lines(text);
        let Some(header) = lines.next() else {
            return Err(document.at(&text[..0], "there are no columns").with_help(EXAMPLE));
        };
        document.read_columns(header)?;
        check_row_limit(text, lines.clone())?;
        let mut last_row_of: TiVec<Column, Option<Row>> = ti_vec![None; document.matrix.columns()];
        for line in lines {
            document.read_row(line, &mut last_row_of)?;
        }
        Ok(document)
    }

    fn read_columns(&mut self, line: &str) -> Result<(), Diagnostic> {
        if line.len() > 2 * MAX_COLUMNS {
            let mut names = line.split_whitespace().filter(|&field| field != "|");
            if let Some(one_too_many) = names.nth(MAX_COLUMNS) {
                return Err(self.at(one_too_many, Error::TooLarge));
            }
        }
        let mut section = Section::Required;
        for field in line.split_whitespace() {
            let Some(after_bar) = field.strip_prefix('|') else {
                self.read_column(field, section)?;
                continue;
            };
            if section == Section::Optional {
                return Err(self.at(&field[..1], "a second `|`").with_help(EXAMPLE));
            }
            section = Section::Optional;
            if !after_bar.is_empty() {
                self.read_column(after_bar, section)?;
            }
        }
        Ok(())
    }

    /// Reads `name` or `bounds|name`.
    fn read_column(&mut self, field: &str, section: Section) -> Result<(), Diagnostic> {
        let (bounds, name) = field.split_once('|').unwrap_or(("", field));
        let times = if bounds.is_empty() { None } else { Some(self.read_bounds(bounds)?) };
        if name.is_empty() {
            return Err(self.at(field, format!("`{field}` lacks a name")).with_help(EXAMPLE));
        }
        let added = match section {
            Section::Required => self.matrix.add_column(name),
            Section::Optional => self.matrix.add_optional_column(name),
        };
        let column = added.map_err(|error| self.at(name, error))?;

        let Some(times) = times else { return Ok(()) };
        if section == Section::Optional {
            let error = self.at(field, format!("`{name}` is optional, so it takes no bounds"));
            return Err(error.with_help("move it before the `|`; a lower bound may be 0"));
        }
        let bounded = self.matrix.set_bounds(column, times);
        bounded.map_err(|error| self.at(bounds, format!("`{bounds}` will not do: {error}")))
    }

    fn read_bounds(&self, written: &str) -> Result<RangeInclusive<u32>, Diagnostic> {
        if let Some(times) = bounds(written) {
            return Ok(times);
        }
        let help = format!(
            "write `2|name`, `2:3|name` or `2:|name`, with numbers up to {}; \
             the `|` before optional columns needs a space before it",
            u32::MAX
        );
        Err(self.at(written, format!("`{written}` is not a bound")).with_help(help))
    }

    /// `last_row_of` is the latest row to have named each column, by which a repeat is noticed.
    fn read_row(
        &mut self,
        line: &'t str,
        last_row_of: &mut TiSlice<Column, Option<Row>>,
    ) -> Result<(), Diagnostic> {
        let row = self.matrix.rows.next_key();
        let mut entries = Vec::new();
        let mut cost = None;
        for field in line.split_whitespace() {
            if field.starts_with('|') {
                cost = Some(self.add_cost(cost, field)?);
                continue;
            }
            let entry =
                self.matrix.entry_named(field).map_err(|error| self.explain(field, error))?;
            if last_row_of[entry.column] == Some(row) {
                let name = field.split(':').next().unwrap_or(field);
                let error = self.at(field, format!("`{name}` is in this row twice"));
                return Err(error.with_help("a row names each of its columns once"));
            }
            last_row_of[entry.column] = Some(row);
            entries.push(entry);
        }
        self.matrix.push_row(entries).map_err(|error| self.at(line, error))?;
        if let Some((sum, written)) = cost {
            self.put_cost(row, sum, written)?;
        }
        self.rows.push(line);
        if !self.matrix.has_required_column(row) {
            self.warn_of_last_row("has no required column");
        }
        Ok(())
    }

    /// Adds a field such as `|7` to a row's cost so far, and to the text that gives that cost.
    fn add_cost(
        &self,
        so_far: Option<(Decimal, &'t str)>,
        field: &'t str,
    ) -> Result<(Decimal, &'t str), Diagnostic> {
        let cost = read_cost(&field[1..]).map_err(|fault| fault.at(self.text, field, "|12.50"))?;
        let Some((earlier, written)) = so_far else { return Ok((cost, field)) };
        let sum = earlier.checked_add(cost).ok_or_else(|| {
            let help = format!("without its decimal point, a row's cost is at most {}", u64::MAX);
            self.at(field, format!("`{field}` makes the row's cost too large")).with_help(help)
        })?;
        let end = offset(self.text, field) + field.len();
        Ok((sum, &self.text[offset(self.text, written)..end]))
    }

    /// Words what the matrix refused about a field of a row.
    fn explain(&self, field: &str, error: Error) -> Diagnostic {
        match &error {
            Error::UnknownName(name) if name.contains('|') => {
                self.at(field, &error).with_help("a cost needs a space before its `|`")
            }
            Error::UnknownName(name) if Mark::of(name).is_some() => {
                let help = "columns have such names here, so start a comment's line with `|`";
                self.at(field, &error).with_help(help)
            }
            Error::UnknownName(name) if self.matrix.columns() == 1 && name.contains([',', ';']) => {
                self.at(field, &error)
                    .with_help("declare it in the first line; in a table, a cell is 0 or 1")
            }
            Error::UnknownName(name) => {
                let columns = 0..self.matrix.columns();
                let known = columns.filter_map(|column| self.matrix.column_name(column));
                let error = self.at(field, &error).with_help("declare it in the first line");
                error.suggesting(name, known)
            }
            Error::ColourOnRequired(_) => self
                .at(field, format!("`{field}` gives a colour to a required column"))
                .with_help("only the columns after the first line's `|` take colours"),
            Error::BadName(_) => self
                .at(field, format!("`{field}` has no proper colour"))
                .with_help("write `name:colour`; a colour is one character, or has no `:` or `|`"),
            _ => self.at(field, &error),
        }
    }
}

/// The format has no thousands separators, so `1,200` is refused and `1.125` is a decimal.
fn read_cost(text: &str) -> Result<Decimal, Fault> {
    if let Some(whole) = number(text) {
        return Ok(Decimal::whole(whole));
    }
    if text.contains([',', '\'', '’']) {
        return Err(Fault::Malformed);
    }
    cost::read(text, DecimalMark::Point)
}
