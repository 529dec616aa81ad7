//! Reads a text whose format is not known.

use foldhash::HashSet;

use super::comments::{Comments, declared_name, knuth_lines, used_names};
use super::document::Document;
use super::lines::at;
use super::{brackets, foreign, table};
use crate::diagnostic::Diagnostic;

type Reading<'t> = Result<Document<'t>, Diagnostic>;

impl<'t> Document<'t> {
    /// Reads Knuth's format or a 0/1 table. A text that is valid both ways gets a warning. It is
    /// Knuth's format, unless it needs a `#` or `//` comment to be that.
    pub fn parse(text: &'t str) -> Result<Self, Diagnostic> {
        let knuth = Self::parse_knuth(text);
        let could_be_table = (brackets::looks_like_one(text) || table::looks_like_one(text))
            && !opens_with_columns(text);
        let table = could_be_table.then(|| read_table(text));
        match (knuth, table) {
            (Ok(knuth), Some(Ok(table))) => Ok(choose(knuth, table)),
            (Ok(knuth), Some(Err(error))) if knuth.matrix.rows() == 0 => {
                // A lone line is nearly always valid as columns, which shows nothing.
                if brackets::looks_like_one(text) || !table::is_lone_line(text) {
                    return Err(foreign::recognise(text).unwrap_or(error));
                }
                unless_foreign(knuth)
            }
            (Ok(knuth), _) => unless_foreign(knuth),
            (Err(_), Some(Ok(table))) => unless_foreign(table),
            (Err(_), Some(Err(error))) => Err(explain(text, error)),
            (Err(error), None) => Err(explain(text, error_as_spreadsheet(text).unwrap_or(error))),
        }
    }

    /// Reads a table of 0s and 1s, in which every column is required.
    ///
    /// They are separated by commas, semicolons, tabs, bars, spaces or nothing, and an empty cell
    /// is a 0. There may be a title, a size, a header, a first column of names and a column headed
    /// `cost`. Or the rows are in brackets, as Python, numpy and C have them.
    pub fn parse_table(text: &'t str) -> Result<Self, Diagnostic> {
        read_table(text).map_err(|error| explain(text, error))
    }
}

fn read_table(text: &str) -> Reading<'_> {
    if brackets::looks_like_one(text) {
        // The brackets may be only those of a heading, such as `(0,1)`.
        brackets::read(text).or_else(|error| match table::read(text) {
            Ok(table) if table.matrix.rows() > 0 => Ok(table),
            _ => Err(error),
        })
    } else {
        table::read(text)
    }
}

/// Whether the second line names some of what the first declares, as no table's does.
fn opens_with_columns(text: &str) -> bool {
    let comments = Comments::of_text(text);
    let mut lines = comments.stripped_lines(text);
    let (Some(header), Some(row)) = (lines.next(), lines.next()) else { return false };
    let mut unused = HashSet::default();
    // Between tabs, a table's empty cells would go unseen.
    !header.contains('\t')
        && header.split_whitespace().all(|word| unused.insert(declared_name(word)))
        && used_names(row).all(|name| unused.remove(name))
        && !unused.is_empty()
}

/// What is wrong with a table that has no 0 or 1 to be known by, as when its cells are `x` or `Yes`.
fn error_as_spreadsheet(text: &str) -> Option<Diagnostic> {
    let comments = Comments::of_text(text);
    let mut lines = comments.stripped_lines(text);
    let columns: HashSet<&str> = lines.next()?.split_whitespace().map(declared_name).collect();
    let names_a_column = used_names(lines.next()?).any(|name| columns.contains(name));
    if names_a_column || !table::has_even_fields(text) {
        return None;
    }
    table::read(text).err()
}

/// Picks one of two readings that are both valid.
fn choose<'t>(mut knuth: Document<'t>, mut table: Document<'t>) -> Document<'t> {
    let text = knuth.text;
    if knuth.matrix.rows() == 0 && (!table::is_lone_line(text) || brackets::looks_like_one(text)) {
        return table;
    }
    let comments = Comments::of_text(text);
    let has_comments = knuth_lines(text).any(|line| comments.strip(line) != line);
    let first_row = table.rows.first().copied().unwrap_or(&text[..0]);
    let doubt = |taken: &str, help: &str| {
        let message =
            format!("this is valid as Knuth's format and as a table, and is read as {taken}");
        at(text, first_row, message).with_help(help)
    };
    if has_comments {
        table.warn_first(doubt("a table", "say which with `--input table` or `--input dlx`"));
        table
    } else {
        let help = "its first line names the columns; for rows of 0s and 1s, use `--input table`";
        knuth.warn_first(doubt("Knuth's", help));
        knuth
    }
}

/// Another program's format may be valid by chance. With no rows, it cannot have been meant.
fn unless_foreign(mut document: Document<'_>) -> Reading<'_> {
    if let Some(foreign) = foreign::recognise(document.text) {
        if document.matrix.rows() == 0 || document.is_table() {
            return Err(foreign);
        }
        let message = format!("{}; it is read as Knuth's format", foreign.message());
        document.warn_first(Diagnostic::new(foreign.span(), message));
    } else if document.matrix.rows() == 0 && !document.is_table() {
        warn_of_no_rows(&mut document);
    }
    Ok(document)
}

/// Nearly any one line is valid as the columns of Knuth's format.
fn warn_of_no_rows(document: &mut Document<'_>) {
    let text = document.text;
    let comments = Comments::of_text(text);
    let header = comments.stripped_lines(text).next();
    let message = "this line is read as the names of the columns, and no row follows";
    document.warn_first(at(text, header.unwrap_or(&text[..0]), message));
}

/// The name of another format says more than the first error in it.
fn explain(text: &str, error: Diagnostic) -> Diagnostic {
    let sparse_list = || foreign::recognise_sparse_list(text).filter(|_| !opens_with_columns(text));
    foreign::recognise(text).or_else(sparse_list).unwrap_or(error)
}
