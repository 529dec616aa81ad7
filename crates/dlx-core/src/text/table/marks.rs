//! Warns of lines that could be a comment, or a row whose name starts as a comment does.

use super::fields::Separator;
use super::outline::Outline;
use super::records::{has_comment_mark, is_skipped};
use super::roles::Role;
use crate::diagnostic::Diagnostic;
use crate::text::bit::bit;
use crate::text::lines::{at, lines, offset};

/// One about the first such line that is read as a row, and one about the first that is skipped.
pub(super) fn warnings(outline: &Outline<'_>, roles: &[Role]) -> Vec<Diagnostic> {
    let has_names = roles.first() == Some(&Role::Name) || outline.rows().next().is_none();
    if !has_names || outline.separator == Separator::Char('|') {
        return Vec::new();
    }
    let warning = |line: &str, taken: &str| {
        let message = format!("this line could be a row or a comment, and is read as {taken}");
        let help = "put the name in double quotes if it is a row, and delete the line if it is not";
        at(outline.text, line.trim(), message).with_help(help)
    };
    let kept = marked_row(outline).map(|line| warning(line, "a row"));
    let skipped = skipped_row(outline, roles).map(|line| warning(line, "a comment"));
    kept.into_iter().chain(skipped).collect()
}

/// Where every row has a mark, as with `#1` and `#2`, none is a comment.
fn marked_row<'t>(outline: &Outline<'t>) -> Option<&'t str> {
    let marked = outline.rows().find(|row| has_comment_mark(row))?;
    outline.rows().any(|row| !has_comment_mark(row)).then_some(marked)
}

fn skipped_row<'t>(outline: &Outline<'t>, roles: &[Role]) -> Option<&'t str> {
    let start = outline.header.map_or(0, |header| offset(outline.text, header));
    let mut comments =
        lines(&outline.text[start..]).filter(|line| has_comment_mark(line) && is_skipped(line));
    comments.find(|line| has_cells(outline.separator, line, roles))
}

/// Whether the fields after the first are the cells of a row.
fn has_cells(separator: Separator, line: &str, roles: &[Role]) -> bool {
    let mut fields = separator.fields(line).skip(1);
    let has_each = roles[1..].iter().all(|&role| match fields.next() {
        Some(field) => role != Role::Bit || field.is_empty() || bit(field).is_some(),
        None => role == Role::Gap,
    });
    has_each && fields.all(str::is_empty) && separator.census(line).bits > 0
}
