//! A rule line is cut into words at any punctuation. This refuses what would have changed their
//! meaning.

use super::keyed::{KeyedLine, is_reserved};
use crate::rule::{self, cell_coordinates};
use crate::text::{ReadError, Token};

/// What stands between two cells of a rule that follow one another.
struct Gap<'l> {
    text: Token<'l>,
    joins_neighbours: bool,
}

pub(super) fn check(line: &KeyedLine<'_>) -> Result<(), ReadError> {
    let is_cage = line.key.is("cage");
    if is_reserved(line.key) && !is_cage {
        return Ok(());
    }
    let gaps = gaps(line);
    if let Some(sign) = range_sign(&gaps) {
        let error = sign.error(format!("this `{}` may stand for a range of cells", sign.written()));
        return Err(error.with_help("list every cell, with spaces between them"));
    }
    // Earlier releases took any punctuation among the cells of such a line, so files may have it.
    if is_cage && line.value().number().is_some() {
        return check_sum_is_exact(line);
    }
    if let Some(sign) = angle_brackets(line).next() {
        let error = sign.error("a rule line has no `<` or `>`");
        return Err(error.with_help("list the cells in order, with spaces between them"));
    }
    if let Some(sign) = break_among_cells(&gaps) {
        let error = sign.error(format!("this `{}` may start another rule", sign.written()));
        return Err(error.with_help("give each rule a line, with spaces between its cells"));
    }
    if let Some(label) = number_before_colon(line) {
        let error = label.error("this may number the line, or be the rule's own number");
        return Err(error.with_help("leave it out, or write it after the colon"));
    }
    Ok(())
}

/// Refuses `cage: <10 …`, but not `cage: <10> …`.
fn check_sum_is_exact(line: &KeyedLine<'_>) -> Result<(), ReadError> {
    let mut signs = angle_brackets(line);
    let Some(sign) = signs.next().filter(|sign| sign.at < line.value().at) else { return Ok(()) };
    if sign.is("<") && signs.any(|later| later.is(">")) {
        return Ok(());
    }
    let error = sign.error("a cage's sum cannot be a bound");
    Err(error.with_help("write the exact sum, or none"))
}

/// Each `<` and `>` before any comment.
fn angle_brackets<'l>(line: &KeyedLine<'l>) -> impl Iterator<Item = Token<'l>> {
    let characters = line.key.line.whole().characters().skip(line.key.at);
    characters.take_while(|sign| !sign.is("#")).filter(|sign| sign.is("<") || sign.is(">"))
}

fn gaps<'l>(line: &KeyedLine<'l>) -> Vec<Gap<'l>> {
    let cells = line.words.iter().filter_map(|&word| Some((word, cell_coordinates(word)?)));
    let mut gaps = Vec::new();
    for ((word, cell), (next_word, next_cell)) in cells.clone().zip(cells.skip(1)) {
        let text = word.line.token(word.range().end..next_word.at);
        gaps.push(Gap { text, joins_neighbours: cell.distance(&next_cell) == 1 });
    }
    gaps
}

/// The colon of `r1c1:r1c4`, as a spreadsheet has it. In `r1c1:r1c4:r2c1` it only parts cells.
fn range_sign<'l>(gaps: &[Gap<'l>]) -> Option<Token<'l>> {
    gaps.chunk_by(|gap, next| gap.text.text == next.text.text).find_map(|alike| {
        let [Gap { text, joins_neighbours: false }] = *alike else { return None };
        (text.is(":") || text.is("~")).then_some(text)
    })
}

/// A break between some of the cells. Between all of them, it only parts them.
fn break_among_cells<'l>(gaps: &[Gap<'l>]) -> Option<Token<'l>> {
    let breaks = Vec::from_iter(gaps.iter().filter_map(|gap| break_in(gap.text)));
    breaks.first().copied().filter(|_| breaks.len() < gaps.len())
}

/// A `;`, `|` or `/`, or a bracket that opens after another has closed.
fn break_in(gap: Token<'_>) -> Option<Token<'_>> {
    let is_among = |sign: &Token<'_>, signs: &[u8]| signs.contains(&sign.text[0]);
    let mut from_closing = gap.characters().skip_while(|sign| !is_among(sign, b")]}"));
    let reopening = from_closing.find(|sign| is_among(sign, b"([{"));
    gap.characters().find(|sign| is_among(sign, b";|/")).or(reopening)
}

/// The 2 of `White dot 2: r1c1 r1c2`. A rule that must have a number leaves no doubt.
fn number_before_colon<'l>(line: &KeyedLine<'l>) -> Option<Token<'l>> {
    let first = *line.words.first().filter(|_| !line.has_colon)?;
    let after = first.line.ascii[first.range().end..].trim_ascii_start();
    let is_label = first.number().is_some() && after.starts_with(b":");
    (is_label && rule::has_default_number(line.key)).then_some(first)
}
