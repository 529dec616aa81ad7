//! Spells a table's row in one way, whatever its separators, brackets and words for 0 and 1.

use std::cmp::Reverse;

/// In order of preference, where a row has as many of one as of another.
const SEPARATORS: [char; 4] = [';', ',', '\t', '|'];

/// The words of `row`, in which an empty cell is `0`.
pub(super) fn cells(row: &str, columns: usize) -> Vec<String> {
    let row = without_brackets(row);
    let Some(separator) = separator_of(row) else {
        let mut cells: Vec<String> = row.split_whitespace().map(plain).collect();
        let is_run_of_bits =
            |word: &mut String| word.len() == columns && word.chars().all(|c| c == '0' || c == '1');
        if let Some(run) = cells.pop_if(is_run_of_bits) {
            cells.extend(run.chars().map(String::from));
        }
        return cells;
    };
    let mut cells = Vec::new();
    for field in fields(row, separator) {
        if field.trim().is_empty() {
            cells.push("0".to_owned());
        }
        cells.extend(field.split_whitespace().map(plain));
    }
    cells
}

pub(super) fn is_bit(cell: &str) -> bool {
    matches!(cell, "0" | "1")
}

/// The commonest, since a name or a cost may have a comma in it.
fn separator_of(row: &str) -> Option<char> {
    let present = SEPARATORS.into_iter().filter(|&separator| row.contains(separator));
    let counted = present.map(|separator| (separator, fields(row, separator).count()));
    let (separator, _) =
        counted.filter(|&(_, count)| count > 1).min_by_key(|&(_, count)| Reverse(count))?;
    Some(separator)
}

/// Splits at the separators that are outside double quotes.
fn fields(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    row.split(move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    })
}

/// Markdown's bars enclose a row too.
fn without_brackets(row: &str) -> &str {
    let item = row.trim().trim_end_matches(',');
    let inside = |(open, close)| item.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('{', '}'), ('(', ')'), ('|', '|')].into_iter().find_map(inside).unwrap_or(row)
}

/// `1` for `True`, `"1"` or `1.0e+00`, and `12.5` for `12.50` or `12,50`.
fn plain(word: &str) -> String {
    let word = word.trim_matches(['"', '\'']);
    match word {
        "True" | "TRUE" | "true" => "1".to_owned(),
        "False" | "FALSE" | "false" | "" => "0".to_owned(),
        _ => float(word).map_or_else(|| word.to_owned(), |number| number.to_string()),
    }
}

/// The value of a word that has a fraction or an exponent.
fn float(word: &str) -> Option<f64> {
    match word.split_once(',') {
        // The comma of `1,200` may part thousands.
        Some((_, fraction)) if fraction.len() == "000".len() => None,
        Some((_, "")) => None,
        Some(_) => word.replace(',', ".").parse().ok(),
        None if word.contains(['.', '+', '-']) => word.parse().ok(),
        None => None,
    }
}
