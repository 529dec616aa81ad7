//! Builds the matrix of a table.

use super::alignment::check_for_empty_cells;
use super::bounds::Bounded;
use super::costs::CostColumn;
use super::fields::Separator;
use super::headings::{CostHeading, is_total_heading};
use super::marks;
use super::outline::Outline;
use super::quotes::unescaped;
use super::records::{last_lines, table_lines};
use super::roles::{Role, Roles};
use crate::diagnostic::Diagnostic;
use crate::text::bit::{bit, is_numeric, number};
use crate::text::document::{Document, Format};
use crate::text::foreign::is_sparse_list;
use crate::text::labels::Labels;
use crate::text::lines::{check_row_limit, counted_fields};

const QUOTE_THE_COST: &str =
    "every row is as long as the first line; a cost with a comma in it needs double quotes";

/// Whether the text ends in something like a row, so that a table's errors are the useful ones.
pub fn looks_like_one(text: &str) -> bool {
    Separator::of_table(text).is_some_and(|(separator, row)| separator.is_like_a_row(row))
}

/// Whether a spreadsheet's separator cuts the first line and the last into equally many fields.
pub fn has_even_fields(text: &str) -> bool {
    let Some(first) = table_lines(text).next() else { return false };
    let [last, _, ..] = last_lines(text)[..] else { return false };
    Separator::of_spreadsheet(last)
        .is_some_and(|separator| separator.fields(first).count() == separator.fields(last).count())
}

/// Whether a text has at most one line, comments apart.
pub fn is_lone_line(text: &str) -> bool {
    table_lines(text).nth(1).is_none()
}

/// `Cost ($)` may also head a column to cover, so it heads the costs only if nothing else will do.
pub fn read(text: &str) -> Result<Document<'_>, Diagnostic> {
    read_with(text, CostHeading::Bare).or_else(|_| read_with(text, CostHeading::WithUnit))
}

fn read_with(text: &str, cost_heading: CostHeading) -> Result<Document<'_>, Diagnostic> {
    let outline = Outline::of_text(text, cost_heading)?;
    check_row_limit(text, outline.rows())?;
    check_for_empty_cells(&outline)?;
    let first_line = outline.header.or_else(|| outline.rows().next()).unwrap_or(text);
    let roles = Roles::of_table(&outline, first_line)?;
    let place_of_names = roles.place_of_names(&outline);
    let Roles { roles, headings, warnings } = roles;
    let doubtful_marks = marks::warnings(&outline, &roles);

    let mut reader = Reader {
        document: Document::empty(text, Format::Table),
        separator: outline.separator,
        lacks_corner: outline.lacks_corner,
        costs: CostColumn::new(&outline),
        width: roles.iter().rposition(|&role| role != Role::Gap).map_or(0, |last| last + 1),
        roles,
        place_of_names,
        ones: Vec::new(),
        has_zeros: false,
        first_empty_cell: None,
    };
    reader.document.warnings = [outline.warnings.as_slice(), &warnings, &doubtful_marks].concat();
    reader.add_columns(first_line, &headings)?;
    for row in outline.rows() {
        reader.read_row(row)?;
    }
    reader.check_size(&outline.size)?;
    Ok(reader.finish())
}

struct Reader<'o, 't> {
    document: Document<'t>,
    separator: Separator,
    lacks_corner: bool,
    costs: CostColumn<'o, 't>,
    roles: Vec<Role>,
    place_of_names: Option<usize>,
    /// The fields that a row must have. Empty ones may follow.
    width: usize,
    /// The columns of the row at hand.
    ones: Vec<usize>,
    has_zeros: bool,
    first_empty_cell: Option<&'t str>,
}

impl<'t> Reader<'_, 't> {
    fn add_columns(&mut self, first_line: &str, headings: &[&str]) -> Result<(), Diagnostic> {
        let columns = self.roles.iter().filter(|&&role| role == Role::Bit).count();
        self.document.set_width(first_line, columns)?;
        let roles = headings.iter().zip(&self.roles);
        let headings: Vec<&str> =
            roles.filter(|&(_, &role)| role == Role::Bit).map(|(&it, _)| it).collect();
        let names = self.read_bounds(&headings)?;
        let mut texts = Vec::new();
        for (column, name) in names.into_iter().enumerate() {
            // A heading may be any text; one that Knuth's format could not hold is only a label.
            self.document.matrix.name_column(column, name).ok();
            texts.push(unescaped(self.document.text, name));
        }
        self.document.labels = Labels::of_headings(&texts);
        Ok(())
    }

    /// Gives the columns any bounds that their `headings` have, and returns what is left of each.
    fn read_bounds<'h>(&mut self, headings: &[&'h str]) -> Result<Vec<&'h str>, Diagnostic> {
        let has_bounds = headings.iter().filter_map(|it| Bounded::read(it)).any(|it| it.is_open);
        let mut names = headings.to_vec();
        for (column, heading) in headings.iter().enumerate() {
            let Some(Bounded { times, name, .. }) = Bounded::read(heading) else { continue };
            if has_bounds {
                let bounded = self.document.matrix.set_bounds(column, times);
                bounded.map_err(|error| self.document.at(heading, error))?;
                names[column] = name;
            } else if times != (1..=1) {
                let message = format!("`{heading}` is read as a name, and is covered exactly once");
                let help = "headings have bounds if one of them is written like `1:|name`";
                self.document.warn_first(self.document.at(heading, message).with_help(help));
                break;
            }
        }
        Ok(names)
    }

    fn read_row(&mut self, line: &'t str) -> Result<(), Diagnostic> {
        self.ones.clear();
        let mut cost = None;
        let mut fields = 0;
        let mut column = 0;
        let mut has_empty_cell = false;
        for field in self.separator.fields(line) {
            match self.roles.get(fields).unwrap_or(&Role::Gap) {
                Role::Bit => {
                    match bit(field) {
                        Some(true) => self.ones.push(column),
                        Some(false) => self.has_zeros = true,
                        None if field.is_empty() => {
                            has_empty_cell = true;
                            self.first_empty_cell.get_or_insert(field);
                        }
                        None => return Err(self.not_a_bit(line, field)),
                    }
                    column += 1;
                }
                Role::Cost => cost = Some((self.costs.read(field, fields)?, field)),
                Role::Name => self.read_name(field, fields),
                Role::Gap if field.is_empty() => {}
                Role::Gap => return Err(self.wrong_width(line)),
            }
            fields += 1;
        }
        if fields < self.width {
            return Err(self.wrong_width(line));
        }

        // Tabs around empty cells are all that shows which columns the row has.
        let text = if has_empty_cell { line.trim_matches(' ') } else { line.trim() };
        let row = self.document.matrix.rows.next_key();
        self.document.push_ones(text, &self.ones)?;
        if let Some((cost, written)) = cost {
            self.document.put_cost(row, cost, written)?;
        }
        Ok(())
    }

    fn read_name(&mut self, name: &'t str, place: usize) {
        if self.place_of_names == Some(place) {
            self.document.row_names.push(unescaped(self.document.text, name));
        }
        if is_total_heading(name) && self.document.warnings.is_empty() {
            let warning = self.document.at(name, format!("`{name}` is read as one of the rows"));
            self.document.warn_first(warning.with_help("delete it if it sums the others"));
        }
    }

    fn wrong_width(&self, line: &str) -> Diagnostic {
        let fields = counted_fields(self.separator.fields(line).count());
        let message = format!("this row has {fields}, not {}", self.width);
        let error = self.document.at(line.trim(), message);
        if self.could_have_cut_a_cost(line) {
            return error.with_help(QUOTE_THE_COST);
        }
        error.with_help("every row is as long as the first line")
    }

    /// Whether a row has a field too many, and digits after the comma that ends its cost.
    fn could_have_cut_a_cost(&self, line: &str) -> bool {
        let Some(place) = self.roles.iter().position(|&role| role == Role::Cost) else {
            return false;
        };
        let mut fields = self.separator.fields(line);
        self.separator == Separator::Char(',')
            && fields.clone().count() > self.width
            && fields.nth(place + 1).is_some_and(|next| next.starts_with(char::is_numeric))
    }

    fn not_a_bit(&self, line: &str, field: &str) -> Diagnostic {
        if matches!(field, "..." | ".." | "…") {
            let error = self.document.at(field, format!("`{field}` stands for what was left out"));
            return error.with_help("write the whole table, with pandas' `to_csv` for example");
        }
        if !(self.width..=self.roles.len()).contains(&self.separator.fields(line).count()) {
            return self.wrong_width(line);
        }
        // If a comma cuts every cost in two, the header only seems to lack its corner.
        let could_be_cost = self.lacks_corner
            && self.separator == Separator::Char(',')
            && self.roles.contains(&Role::Cost);
        let help = if could_be_cost && field.contains(char::is_numeric) {
            QUOTE_THE_COST
        } else if is_numeric(field) {
            "a table holds 0s and 1s; a column of costs is headed `cost`"
        } else {
            "write 1 for yes and 0 for no; words go in the first column, or in one headed `name`"
        };
        self.document.at(field, format!("`{field}` is not 0 or 1")).with_help(help)
    }

    /// Tests the numbers above the table, which may come in either order.
    fn check_size(&mut self, size: &[&str]) -> Result<(), Diagnostic> {
        let Some(first) = size.first() else { return Ok(()) };
        let rows = self.document.matrix.rows();
        let columns = self.document.matrix.columns();
        let numbers: Vec<usize> = size.iter().filter_map(|digits| number(digits)).collect();
        let right: [&[usize]; 4] = [&[columns], &[rows], &[rows, columns], &[columns, rows]];
        if !right.contains(&numbers.as_slice()) {
            let message = format!("this size is wrong: the table is {rows} by {columns}");
            let error = self.document.at(first, message);
            return Err(error.with_help("numbers above a table give its width, height or both"));
        }
        if is_sparse_list(self.document.text) {
            let message = "the rows below this size are read as 0s and 1s, not as column numbers";
            self.document.warn_first(self.document.at(first, message));
        }
        Ok(())
    }

    fn finish(mut self) -> Document<'t> {
        if self.has_zeros
            && let Some(cell) = self.first_empty_cell
        {
            let message = "an empty cell is read as 0, though other 0s are written out";
            self.document.warn_first(self.document.at(cell, message));
        }
        self.document
    }
}
