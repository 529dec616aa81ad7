//! The names in the rule table: for looking rules up, for help, and for the lists in errors.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use dlx_core::Diagnostic;

use super::entry::{Entry, LineSyntax};
use super::form::{Form, Number};
use super::table::TABLE;
use super::variant::Variant;
use super::wording::VARIANT_KEY;
use crate::model::and_list;
use crate::text::Token;

/// The key of the line that gives the shape of a box.
pub(crate) const BOX_KEY: &str = "box";
/// The key of the line that gives the number of rows.
pub(crate) const SIZE_KEY: &str = "size";
/// The keys that are no entry's name.
const OTHER_KEYS: [&str; 3] = [VARIANT_KEY, SIZE_KEY, BOX_KEY];

/// Whether `text` is `name`, in any letter case, and with spaces or `_` in place of any hyphen.
pub(crate) fn is_called(text: &[u8], name: &str) -> bool {
    let mut rest = text;
    for wanted in name.bytes() {
        let is_match = |c: &&u8| match wanted {
            b'-' => b"-_ \t".contains(c),
            _ => c.eq_ignore_ascii_case(&wanted),
        };
        let most = if wanted == b'-' { rest.len() } else { 1 };
        let length = rest.iter().take(most).take_while(is_match).count();
        if length == 0 {
            return false;
        }
        rest = &rest[length..];
    }
    rest.is_empty()
}

impl Entry {
    fn is_called(&self, text: &[u8]) -> bool {
        self.names.iter().any(|name| is_called(text, name))
    }
}

impl Variant {
    /// Every variant, in the order that a `variant:` line is printed in.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().filter_map(Entry::variant)
    }

    pub(crate) fn entry(self) -> &'static Entry {
        let entry = TABLE.iter().find(|entry| entry.variant() == Some(self));
        entry.expect("every variant has an entry in the rule table")
    }

    pub(crate) fn is_called(self, text: &str) -> bool {
        self.entry().is_called(text.trim().as_bytes())
    }

    fn name(self) -> &'static str {
        self.entry().name()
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
        let mut named = TABLE.iter().filter(|entry| entry.is_called(text.trim().as_bytes()));
        named.find_map(Entry::variant).ok_or_else(|| unknown_variant(text))
    }
}

fn unknown_variant(text: &str) -> Diagnostic {
    let message = format!("there is no variant `{}`", text.escape_debug());
    let error = Diagnostic::new(0..text.len(), message);
    let mut genres = line_entries().filter_map(|(_, syntax)| syntax.genre.as_ref());
    if let Some(genre) = genres.find(|genre| genre.name == text.to_lowercase()) {
        return error.with_help(genre.help);
    }
    if let Some((entry, syntax)) = find_line(text.as_bytes()) {
        let example = short_example(syntax);
        return error.with_help(format!("give each a line, such as `{}: {example}`", entry.name()));
    }
    error.with_help(variants_help()).suggesting(text, Variant::all().map(Variant::name))
}

/// `the variants are x, windoku and …`.
pub(super) fn variants_help() -> String {
    let names = Variant::all().map(|variant| variant.to_string());
    format!("the variants are {}", and_list(names))
}

/// ``the rules are `variant:`, `regions:` and …``.
pub(super) fn keys_help() -> String {
    let names = line_entries().map(|(entry, _)| entry.name());
    let keys = OTHER_KEYS.into_iter().chain(names).map(|key| format!("`{key}:`"));
    format!("the rules are {}", and_list(keys))
}

/// The rules that have lines of their own.
fn line_entries() -> impl Iterator<Item = (&'static Entry, &'static LineSyntax)> {
    TABLE.iter().filter_map(|entry| Some((entry, entry.line_syntax()?)))
}

/// Every word that can stand before the colon of a rule line.
pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    let names = line_entries().flat_map(|(entry, _)| entry.names.iter().copied());
    OTHER_KEYS.into_iter().chain(names)
}

/// Whether a word is one of the [`keys`].
pub(crate) fn is_key(word: Token<'_>) -> bool {
    // The reader asks this several times of every title, so it tries only the keys that start
    // alike.
    static SORTED: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut keys = Vec::from_iter(keys());
        keys.sort_unstable();
        keys
    });
    let Some(initial) = word.text.first().map(u8::to_ascii_lowercase) else { return false };
    let start = SORTED.partition_point(|key| key.as_bytes()[0] < initial);
    let mut alike = SORTED[start..].iter().take_while(|key| key.as_bytes()[0] == initial);
    alike.any(|key| key.len() <= word.text.len() && is_called(word.text, key))
}

/// The entry, and the syntax, of the rule whose lines start with `key`.
pub(super) fn find_line(key: &[u8]) -> Option<(&'static Entry, &'static LineSyntax)> {
    line_entries().find(|(entry, _)| entry.is_called(key))
}

/// The entry of the rule whose lines start with `key`.
pub(crate) fn entry_named(key: &str) -> Option<&'static Entry> {
    find_line(key.as_bytes()).map(|(entry, _)| entry)
}

/// Whether the rule that `key` starts may go on with a row of a grid on each line.
pub(crate) fn spans_lines(key: Token<'_>) -> bool {
    find_line(key.text).is_some_and(|(_, syntax)| matches!(syntax.form, Form::Labels))
}

/// Whether the rule that `key` starts has a number even if none is written.
pub(crate) fn has_default_number(key: Token<'_>) -> bool {
    let has_default =
        |syntax: &LineSyntax| matches!(syntax.form, Form::Cells(Number::Default(_), _));
    find_line(key.text).is_some_and(|(_, syntax)| has_default(syntax))
}

/// The `variant:` line that names these.
pub(super) fn variant_line(variants: impl Iterator<Item = Variant>) -> String {
    let names: Vec<&str> = variants.map(Variant::name).collect();
    format!("{VARIANT_KEY}: {}", names.join(" "))
}

/// An example of each kind of rule line.
pub(crate) fn line_examples() -> Vec<String> {
    /// More would not fit on a line of help.
    const VARIANTS_TO_A_LINE: usize = 6;
    let variants = Vec::from_iter(Variant::all());
    let lines = variants.chunks(VARIANTS_TO_A_LINE);
    let mut examples = Vec::from_iter(lines.map(|line| variant_line(line.iter().copied())));
    examples.extend([format!("{SIZE_KEY}: 9"), format!("{BOX_KEY}: 3x3")]);
    for (entry, syntax) in line_entries() {
        examples.push(format!("{}: {}", entry.name(), short_example(syntax)));
    }
    examples
}

/// A whole grid would be too long for a line of help, so only its first rows are shown.
fn short_example(syntax: &LineSyntax) -> String {
    const ROWS_SHOWN: usize = 2;
    if !matches!(syntax.form, Form::Labels) {
        return syntax.example.to_owned();
    }
    let rows: Vec<&str> = syntax.example.split(' ').take(ROWS_SHOWN).collect();
    format!("{} ...", rows.join(" "))
}
