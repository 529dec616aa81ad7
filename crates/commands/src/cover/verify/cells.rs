//! Spells a table's row in one way, whatever its separators, brackets and words for 0 and 1.

/// The words of `row`, in which an empty cell is `0`.
pub(super) fn cells(row: &str, columns: usize) -> Vec<String> {
    let row = without_brackets(row);
    let Some(separator) = [';', ',', '\t', '|'].into_iter().find(|&c| row.contains(c)) else {
        let mut cells: Vec<String> = row.split_whitespace().map(plain).collect();
        let is_run_of_bits =
            |word: &mut String| word.len() == columns && word.chars().all(|c| c == '0' || c == '1');
        if let Some(run) = cells.pop_if(is_run_of_bits) {
            cells.extend(run.chars().map(String::from));
        }
        return cells;
    };
    let mut cells = Vec::new();
    for field in row.split(separator) {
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

/// Markdown's bars enclose a row too.
fn without_brackets(row: &str) -> &str {
    let item = row.trim().trim_end_matches(',');
    let inside = |(open, close)| item.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('{', '}'), ('(', ')'), ('|', '|')].into_iter().find_map(inside).unwrap_or(row)
}

/// `1` for `True`, `"1"` or `1.0e+00`.
fn plain(word: &str) -> String {
    let word = word.trim_matches(['"', '\'']);
    match word {
        "True" | "TRUE" | "true" => "1".to_owned(),
        "False" | "FALSE" | "false" | "" => "0".to_owned(),
        _ => match word.parse::<f64>() {
            Ok(number) if word.contains(['.', '+']) => number.to_string(),
            _ => word.to_owned(),
        },
    }
}
