//! The names in the rule table: for looking rules up, for help, and for the lists in errors.

use std::fmt;
use std::str::FromStr;

use dlx_core::Diagnostic;

use super::entry::{Entry, LineSyntax};
use super::table::TABLE;
use super::variant::Variant;
use crate::model::and_list;
use crate::text::Token;

/// The key of the line that all variants share.
pub(super) const VARIANT_KEY: &str = "variant";
/// The key of the line that gives the shape of a box.
pub(crate) const BOX_KEY: &str = "box";

impl Variant {
    /// Every variant, in the order that a `variant:` line is printed in.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().filter_map(Entry::variant)
    }

    /// Its place in the table.
    pub(super) fn index(self) -> usize {
        let index = TABLE.iter().position(|entry| entry.variant() == Some(self));
        index.expect("every variant has an entry in the rule table")
    }

    fn name(self) -> &'static str {
        TABLE[self.index()].name()
    }

    fn is_called(self, text: &str) -> bool {
        TABLE[self.index()].names.iter().any(|name| name.eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Self::all().find(|variant| variant.is_called(text)).ok_or_else(|| unknown_variant(text))
    }
}

fn unknown_variant(text: &str) -> Diagnostic {
    let message = format!("there is no variant `{}`", text.escape_debug());
    let error = Diagnostic::new(0..text.len(), message);
    let mut genres = line_entries().filter_map(|(_, syntax)| syntax.genre.as_ref());
    match genres.find(|genre| genre.name == text.to_lowercase()) {
        Some(genre) => error.with_help(genre.help),
        None => {
            error.with_help(variants_help()).suggesting(text, Variant::all().map(Variant::name))
        }
    }
}

/// `the variants are x, windoku and …`.
pub(super) fn variants_help() -> String {
    let names = Variant::all().map(|variant| variant.to_string());
    format!("the variants are {}", and_list(names))
}

/// ``the rules are `variant:`, `regions:` and …``.
pub(super) fn keys_help() -> String {
    let names = line_entries().map(|(entry, _)| entry.name());
    let keys = [VARIANT_KEY, BOX_KEY].into_iter().chain(names).map(|key| format!("`{key}:`"));
    format!("the rules are {}", and_list(keys))
}

/// The rules that have lines of their own.
fn line_entries() -> impl Iterator<Item = (&'static Entry, &'static LineSyntax)> {
    TABLE.iter().filter_map(|entry| Some((entry, entry.line_syntax()?)))
}

/// Every word that can stand before the colon of a rule line.
pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    let names = line_entries().flat_map(|(entry, _)| entry.names.iter().copied());
    [VARIANT_KEY, BOX_KEY].into_iter().chain(names)
}

/// The place in the table, and the syntax, of the rule whose lines start with `key`.
pub(super) fn find_line(key: Token<'_>) -> Option<(usize, &'static LineSyntax)> {
    let has_name = |entry: &Entry| entry.names.iter().any(|name| key.is(name));
    let mut named = TABLE.iter().enumerate().filter(|(_, entry)| has_name(entry));
    // A variant may have the same name as a line.
    named.find_map(|(index, entry)| Some((index, entry.line_syntax()?)))
}

/// Whether the rule that `key` starts may go on with a row of a grid on each line.
pub(crate) fn spans_lines(key: Token<'_>) -> bool {
    find_line(key).is_some_and(|(_, syntax)| syntax.spans_lines)
}

/// The `variant:` line that names these.
pub(super) fn variant_line(variants: impl Iterator<Item = Variant>) -> String {
    let names: Vec<&str> = variants.map(Variant::name).collect();
    format!("{VARIANT_KEY}: {}", names.join(" "))
}

/// An example of each kind of rule line.
pub(crate) fn line_examples() -> Vec<String> {
    let mut examples = vec![variant_line(Variant::all()), format!("{BOX_KEY}: 3x3")];
    for (entry, syntax) in line_entries() {
        examples.push(format!("{}: {}", entry.name(), short_example(syntax)));
    }
    examples
}

/// A whole grid would be too long for a line of help, so only its first rows are shown.
fn short_example(syntax: &LineSyntax) -> String {
    const ROWS_SHOWN: usize = 2;
    if !syntax.spans_lines {
        return syntax.example.to_owned();
    }
    let rows: Vec<&str> = syntax.example.split(' ').take(ROWS_SHOWN).collect();
    format!("{} ...", rows.join(" "))
}
