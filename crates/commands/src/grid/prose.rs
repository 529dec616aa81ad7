//! Knows the words that introduce an answer, and are none themselves.

/// A line with fewer words that ends in a colon may be an unfinished line of an answer, such as `2:`.
const FEWEST_IN_SENTENCE: usize = 3;

/// Whether a line is such as `Here is the solution:`, `## Puzzle 2` or `**Answer**`.
pub(super) fn is_introduction(line: &str) -> bool {
    let line = line.trim();
    let bold = line.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let is_heading = line.starts_with("## ")
        || line.starts_with("### ")
        || bold.is_some_and(|inside| !inside.contains("**"));
    // In CSV, a symbol that ends in a colon has no quotes.
    let is_csv = line.split(", ").any(|part| part.contains([',', ';', '\t']));
    is_heading || (line.ends_with(':') && !is_csv)
}

/// Whether a paragraph leads up to what follows it.
pub(super) fn leads_on(paragraph: &str) -> bool {
    let mut lines = paragraph.lines().rev();
    let Some(last) = lines.next().filter(|last| is_introduction(last)) else { return false };
    let is_sentence = last.trim_end_matches(['*', ' ']).ends_with(':')
        && last.split_whitespace().count() >= FEWEST_IN_SENTENCE;
    is_sentence || lines.next().is_none()
}

/// Whether two introductions differ at most in their numbers, and so are those of two answers.
pub(super) fn are_alike(first: &str, second: &str) -> bool {
    let is_kept = |c: &char| !c.is_ascii_digit();
    first.chars().filter(is_kept).eq(second.chars().filter(is_kept))
}
