//! Which words need quotes. The parser and all that writes symbols share this, so that whatever is
//! written reads back as itself.

use std::borrow::Cow;

/// Besides white space, these end a bare word in a `?` clue.
pub(crate) const PUNCTUATION: [char; 3] = ['(', ')', ','];
const KEYWORDS: [&str; 16] =
    ["if", "then", "or", "xor", "and", "not", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "%"];

pub(crate) fn opens_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// Whether a `?` clue would take `word`, or part of it, for syntax.
pub(crate) fn is_syntax(word: &str) -> bool {
    word.contains(PUNCTUATION) || KEYWORDS.contains(&word)
}

/// Whether `word` is such as `#pets`, and not such as `#1`.
pub(crate) fn looks_like_comment(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// `word`, split at each semicolon, and at each comma that is not inside a number.
pub(crate) fn list_items(word: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_number = move |index: usize| {
        word[..index].ends_with(is_digit) && word[index + 1..].starts_with(is_digit)
    };
    let marks = word.match_indices([',', ';']);
    let separators = marks.filter(move |&(index, mark)| mark == ";" || !is_in_number(index));
    let mut start = 0;
    separators.map(|(index, _)| index).chain([word.len()]).map(move |end| {
        let item = &word[start..end];
        start = end + 1;
        item
    })
}

/// `word` as a symbol of a row, where it must also not look like a comment or a list.
pub(crate) fn quoted_in_row(word: &str) -> Cow<'_, str> {
    let is_plain = !looks_like_comment(word) && list_items(word).count() == 1;
    if is_plain { quoted(word) } else { in_quotes(word).into() }
}

/// `word` as a field of a solution or of a basic clue, in quotes only if it needs them.
pub(crate) fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = !word.contains(char::is_whitespace)
        && !word.starts_with(opens_quote)
        && !word.ends_with([',', ':'])
        && !matches!(word, "#" | "%%");
    if is_plain { word.into() } else { in_quotes(word).into() }
}

/// `word` as a symbol of a `?` clue, where it must also not look like a number or an operator.
pub(crate) fn quoted_in_expression(word: &str) -> Cow<'_, str> {
    let is_plain = word.starts_with(char::is_alphabetic) && !is_syntax(word);
    if is_plain { quoted(word) } else { in_quotes(word).into() }
}

/// `word` in quotes, with each quote of its own doubled.
pub(crate) fn in_quotes(word: &str) -> String {
    format!("\"{}\"", word.replace('"', "\"\""))
}
