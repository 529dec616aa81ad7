//! Rule lines with no grid, which stand for an empty one.
//!
//! A grid that was not recognised must never pass for one that was left out, so every note beside
//! the rules has to be plain prose.

use crate::read::block;
use crate::read::line::fields::SHORTEST_PUZZLE;
use crate::read::line::{link, setter_link};
use crate::read::sheet::keyed::starts_rule_named;
use crate::read::sheet::rule_lines::RuleLines;
use crate::rule::{SIZE_KEY, cell_coordinates};
use crate::text::{Line, ReadError, Token};

/// A date and a number have no more digits and dots than this. A line with more may list givens.
const MOST_FIGURES_IN_NOTE: usize = 14;
/// The smallest grid has four rows, so fewer lines that are like rows are only a heading or a frame.
const MIN_ROWS: usize = 4;

/// Says why the text may be more than one puzzle with no givens. `size` is that of its grid.
pub(super) fn check(
    notes: &[Line],
    rules: &RuleLines,
    size: usize,
    sizes: &[usize],
) -> Result<(), ReadError> {
    let Some(rule_lines) = rules.place() else { return Ok(()) };
    let is_below = |note: &&Line| note.number > *rule_lines.start();
    if let Some(error) = notes.iter().filter(is_below).find_map(setter_link::refuse_short) {
        return Err(error);
    }
    let rows: Vec<&Line> = notes.iter().filter(|note| may_be_row(note, sizes)).collect();
    let first_row = rows.first().copied().filter(|_| rows.len() >= MIN_ROWS);
    let stray_cells = notes.iter().filter(is_below).find(|note| may_hold_givens(note));
    if let Some(note) = first_row.or(stray_cells) {
        let error = note.trimmed().error("this is neither a rule nor a part of a whole grid");
        return Err(error.with_help("write every cell of the grid, or start a note with `#`"));
    }
    let parts_rules = |note: &&Line| rule_lines.contains(&note.number);
    if let Some(line) = notes.iter().find(parts_rules).or_else(|| second_puzzle(rules, size)) {
        let error = line.trimmed().error("cannot tell whether another puzzle starts here");
        return Err(error.with_help("write a grid below each puzzle, or start a note with `#`"));
    }
    Ok(())
}

/// Empty lines may part a puzzle's rules into groups. But two groups that each state a size, or
/// each have cages for the whole grid, are likelier to be two puzzles.
fn second_puzzle(rules: &RuleLines, size: usize) -> Option<&Line> {
    let has_size = |run: &&[Line]| run.iter().any(|line| starts_rule_named(line, SIZE_KEY));
    let is_killer = |run: &&[Line]| {
        let cages = run.iter().filter(|line| starts_rule_named(line, "cage"));
        cages.flat_map(Line::words).filter_map(cell_coordinates).count() >= size * size
    };
    let second = rules.runs().filter(has_size).nth(1);
    second.or_else(|| rules.runs().filter(is_killer).nth(1))?.first()
}

/// Rows in symbols that the reader does not know have no word of prose.
fn may_be_row(note: &Line, sizes: &[usize]) -> bool {
    let is_one_word = note.ascii.trim_ascii().iter().all(|c| !c.is_ascii_whitespace());
    let is_spaced = note.words().all(|word| word.text.len() == 1);
    is_one_word || is_spaced || block::is_row(note) || block::may_hold_row(note, sizes)
}

fn may_hold_givens(note: &Line) -> bool {
    let mut names = note.whole().split(|c| !c.is_ascii_alphanumeric());
    let is_row = block::is_row(note) && note.digits_and_dots() > 0;
    let may_be_puzzle = |word: Token<'_>| {
        word.text.len() >= SHORTEST_PUZZLE && word.text.iter().any(|c| !b"-_*".contains(c))
    };
    link::find(note).is_some()
        || is_row
        || note.digits_and_dots() > MOST_FIGURES_IN_NOTE
        || note.words().any(may_be_puzzle)
        || names.any(|word| cell_coordinates(word).is_some())
}
