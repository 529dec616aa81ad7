//! The lines of a step's words, and how deep in a list each is.

use suds::Detail;

/// The spaces before a line, for each level of a list.
const INDENT: usize = 2;
/// It marks a claim that a nested supposition proves.
pub(super) const STAR: char = '*';

pub(super) struct Line<'d> {
    /// 0 for a sentence, 1 for an item of a list, and so on.
    pub depth: usize,
    pub text: &'d str,
    /// The proofs of the claims that it marks.
    pub proofs: &'d [Detail],
}

/// There is at least one.
pub(super) fn lines(detail: &Detail) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut unclaimed = &detail.details[..];
    for line in detail.text.split('\n') {
        let text = line.trim_start_matches(' ');
        let stars = text.matches(STAR).count();
        let (proofs, rest) = unclaimed.split_at(stars.min(unclaimed.len()));
        unclaimed = rest;
        lines.push(Line { depth: (line.len() - text.len()) / INDENT, text, proofs });
    }
    lines
}
