//! The words that mean something to a table's reader. Their case does not matter.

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

pub(super) fn is_cost_heading(field: &str) -> bool {
    is_one_of(field, &["cost", "costs"])
}

/// Whether a row's name is that of a spreadsheet's line of sums.
pub(super) fn is_total_heading(field: &str) -> bool {
    is_one_of(field, &["sum", "total", "totals"])
}

fn is_one_of(field: &str, words: &[&str]) -> bool {
    words.iter().any(|word| field.eq_ignore_ascii_case(word))
}
