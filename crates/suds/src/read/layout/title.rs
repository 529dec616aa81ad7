//! Titles that are just the name of a variant, such as `Killer Sudoku #12`.

use crate::read::sheet::mentions::{Mention, rule_named};
use crate::text::{Line, ReadError};

/// A title may have a date and an author with it. More notes may be a site's menu.
const MOST_TITLE_LINES: usize = 3;

/// The error for a puzzle with no rules, if one of the `notes` above it says that it has some.
pub(super) fn lacking_rule(notes: &[Line]) -> Option<ReadError> {
    if notes.len() > MOST_TITLE_LINES {
        return None;
    }
    // The name of every variant ends so, or has the word `sudoku` with it.
    let mut titles = notes.iter().filter(|note| note.mentions("doku"));
    titles.find_map(|title| {
        let help = match rule_named(&title.text)? {
            Mention::Foreign(name) => format!("there is no rule `{name}`"),
            mention => mention.refusal().1,
        };
        let error = title.trimmed().error("this title names a variant, but no rule line follows");
        Some(error.with_help(format!("{help}; to have the title passed over, start it with `#`")))
    })
}
