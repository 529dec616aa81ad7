//! The words that mean something to a table's reader. Their case does not matter.

use super::currency::is_currency;

/// What people and programs write above the names or numbers of the rows.
const CORNERS: [&str; 14] = [
    "#",
    "id",
    "idx",
    "index",
    "label",
    "name",
    "no",
    "no.",
    "option",
    "row",
    "rows",
    "set",
    "subset",
    "Unnamed: 0",
];

pub(super) fn is_corner_heading(field: &str) -> bool {
    is_one_of(field, &CORNERS)
}

/// What a heading says of a column of words. The least kind has the names that people would use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NameHeading {
    Name,
    Other,
    /// The words are keys, such as `r17`.
    Key,
}

impl NameHeading {
    pub fn of(heading: &str) -> Self {
        const KEYS: [&str; 8] = ["", "#", "id", "idx", "index", "no", "no.", "Unnamed: 0"];
        if is_one_of(heading, &["name"]) {
            Self::Name
        } else if is_one_of(heading, &KEYS) {
            Self::Key
        } else {
            Self::Other
        }
    }
}

/// Which headings are taken to be that of the costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CostHeading {
    /// `cost` or `costs`.
    Bare,
    /// Those, and the likes of `Cost ($)`, `cost [h]`, `cost in EUR` and `cost_usd`.
    WithUnit,
}

impl CostHeading {
    pub fn matches(self, field: &str) -> bool {
        let end = field.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(field.len());
        let (word, rest) = field.split_at(end);
        is_one_of(word, &["cost", "costs"])
            && (rest.is_empty() || (self == Self::WithUnit && is_unit(rest)))
    }
}

fn is_unit(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '_', ',', '/']);
    let is_in = |open, close| text.starts_with(open) && text.ends_with(close);
    is_in('(', ')') || is_in('[', ']') || is_currency(text.strip_prefix("in ").unwrap_or(text))
}

/// Whether a row's name is that of a spreadsheet's line of sums.
pub(super) fn is_total_heading(field: &str) -> bool {
    is_one_of(field, &["sum", "total", "totals"])
}

fn is_one_of(field: &str, words: &[&str]) -> bool {
    words.iter().any(|word| field.eq_ignore_ascii_case(word))
}
