//! Reads tables of 0s and 1s, as spreadsheets and numpy write them.

use super::{Document, lines};
use crate::Diagnostic;

impl<'t> Document<'t> {
    /// Reads a table of 0s and 1s that are separated by commas, semicolons, tabs or spaces.
    ///
    /// A first line that holds anything else names the columns, and so does `0,1,2,…`. If its first
    /// field is empty, each row starts with a label. Later lines that start with `#` are comments.
    /// Every column is required.
    pub fn parse_table(text: &'t str) -> Result<Self, Diagnostic> {
        let mut document = Self::empty(text);
        let mut lines = table_lines(text).peekable();
        let Some(&first) = lines.peek() else {
            let error = document.at(&text[..0], "there is no table");
            return Err(error.with_help("write a row of 0s and 1s on each line"));
        };
        let separator = separator(text);
        let header = fields(first, separator);
        let named = header.iter().any(|field| bit(field).is_none());
        let labels = usize::from(named && header.len() > 1 && header[0].is_empty());
        if named {
            lines.next();
            document.check_header(first, &header[labels..])?;
        }
        let width = header.len() - labels;
        (document.matrix.set_bounds(width - 1, 1..=1))
            .map_err(|error| document.at(first, error))?;
        for (column, name) in header[labels..].iter().enumerate().filter(|_| named) {
            // A heading may be any text; one that Knuth's format could not hold is left off.
            document.matrix.name_column(column, name).ok();
        }
        for line in lines {
            let fields = fields(line, separator);
            if fields.len() != header.len() {
                let message = format!("this row has {} fields, not {}", fields.len(), header.len());
                let error = document.at(line.trim(), message);
                return Err(error.with_help("every row is as long as the first line"));
            }
            document.read_bits(line.trim(), &fields[labels..])?;
        }
        Ok(document)
    }

    /// Refuses a first row with a slip in it, which would otherwise be lost as a header.
    fn check_header(&self, line: &str, names: &[&str]) -> Result<(), Diagnostic> {
        let bits = names.iter().filter(|name| bit(name).is_some()).count();
        let numbers = || names.iter().map(|name| name.parse::<usize>().ok());
        let numbered = (0..2).any(|from| numbers().eq((from..from + names.len()).map(Some)));
        match names.iter().find(|name| bit(name).is_none()) {
            Some(slip) if bits > 0 && !numbered => Err(self.not_a_bit(slip)),
            None => Err(self.not_a_bit(&line[..0])),
            Some(_) => Ok(()),
        }
    }

    fn read_bits(&mut self, line: &'t str, fields: &[&str]) -> Result<(), Diagnostic> {
        let mut columns = Vec::new();
        for (column, field) in fields.iter().enumerate() {
            if bit(field).ok_or_else(|| self.not_a_bit(field))? {
                columns.push(column);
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
    let separator = separator(text);
    table_lines(text).last().is_some_and(|line| {
        let fields = fields(line, separator);
        2 * fields.iter().filter(|field| bit(field).is_some()).count() >= fields.len()
    })
}

fn table_lines(text: &str) -> impl Iterator<Item = &str> {
    // Spreadsheets write an empty row as bare separators, and may open with `sep=;`.
    let skipped = |line: &str| {
        line.trim_start().starts_with("# ")
            || line.starts_with("sep=")
            || line.chars().all(|c| c == ',' || c == ';' || c.is_whitespace())
    };
    lines(text).filter(move |line| !skipped(line))
}

/// The separator of the last line, since a header may hold the others. `None` is any white space.
fn separator(text: &str) -> Option<char> {
    let last = table_lines(text).last()?;
    let tabs_only = !last.trim().contains(' ') && last.trim().contains('\t');
    [';', ','].into_iter().find(|&c| last.contains(c)).or(tabs_only.then_some('\t'))
}

/// Splits at separators that are outside double quotes, and drops the quotes around a field.
fn fields(line: &str, separator: Option<char>) -> Vec<&str> {
    let line = line.trim_end();
    let line = separator.and_then(|c| line.strip_suffix(c)).unwrap_or(line);
    let mut quoted = false;
    let splits = |c: char| {
        quoted ^= c == '"';
        !quoted && separator.map_or(c.is_whitespace(), |separator| c == separator)
    };
    (line.split(splits).map(str::trim))
        .filter(|field| separator.is_some() || !field.is_empty())
        .map(|field| field.strip_prefix('"').and_then(|f| f.strip_suffix('"')).unwrap_or(field))
        .collect()
}

/// numpy writes 1 as `1.000000000000000000e+00`, and pandas may write `True`.
fn bit(field: &str) -> Option<bool> {
    match field {
        "0" | "False" | "FALSE" | "false" => Some(false),
        "1" | "True" | "TRUE" | "true" => Some(true),
        _ if !field.contains('.') => None,
        _ => field.parse::<f64>().ok().filter(|&x| x == 0.0 || x == 1.0).map(|x| x == 1.0),
    }
}
