//! Titles that are just the name of a variant, such as `Killer Sudoku #12`.

use crate::read::sheet::mentions::{Mention, rule_named};
use crate::rule::Variant;
use crate::text::{Line, ReadError};

/// A title may have a date and an author with it. More notes may be a site's menu.
const MOST_TITLE_LINES: usize = 3;

/// The error for a puzzle with no rules, if one of the `notes` above it says that it has some.
pub(super) fn lacking_rule(notes: &[Line]) -> Option<ReadError> {
    if notes.len() > MOST_TITLE_LINES {
        return None;
    }
    notes.iter().find_map(|title| {
        let help = match mention_in(title)? {
            Mention::Foreign(name) => format!("there is no rule `{name}`"),
            mention => mention.refusal().help,
        };
        let error = title.trimmed().error("this title names a variant, but no rule line follows");
        Some(error.with_help(format!("{help}; to have the title passed over, start it with `#`")))
    })
}

fn mention_in(title: &Line) -> Option<Mention> {
    // The name of a genre ends so, or has the word `sudoku` with it.
    if title.mentions("doku") {
        return rule_named(&title.text);
    }
    // Most titles have a number, which no variant's name has.
    if title.ascii.iter().any(u8::is_ascii_digit) {
        return None;
    }
    // A `variant:` line that lacks its key. An `x` alone may be anything.
    let is_named = |variant: &Variant| variant.is_called(&title.text);
    Variant::all().filter(|&variant| variant != Variant::X).find(is_named).map(Mention::Variant)
}
