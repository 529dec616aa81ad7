//! Markdown's code fence, which comes along when a text is copied from a chat or a forum.

const FENCE: &str = "```";

/// Whether a line is a fence, which may name a language, such as `csv`.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix(FENCE);
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// Takes off a fence that goes round the whole of a text. The lines keep their numbers.
pub(super) fn unfence(mut text: String) -> String {
    let start = text.len() - text.trim_start().len();
    let Some(fenced) = text.trim().strip_suffix(FENCE) else { return text };
    let Some((opening, inside)) = fenced.split_once('\n') else { return text };
    if is_fence(opening) && inside.ends_with('\n') && !inside.lines().any(is_fence) {
        let opening = start..start + opening.len();
        text.truncate(start + fenced.len());
        text.replace_range(opening, "");
    }
    text
}
