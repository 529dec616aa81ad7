//! A short cut for the lines that large collections have: a classic puzzle in digits and dots,
//! perhaps after an id, and perhaps before its solution and some short fields.
//!
//! On easy puzzles this is as hot as the kernel, so it works on the raw bytes and allocates
//! nothing. A line that it declines is read the general way.

use crate::model::CLASSIC_CELLS;
use crate::puzzle::Puzzle;

/// What may end a field.
const SEPARATORS: &[u8] = b" ,;\t";
/// How far to look for the end of an id. A hash of 32 hex digits is within it.
const ID_SEARCH_LENGTH: usize = 40;

/// The puzzle on the line, if it is of the usual kind and there can be no other.
#[inline]
pub(crate) fn read(line: &[u8]) -> Option<Puzzle> {
    let (start, puzzle) = find_puzzle(line)?;
    let is_alone = line.len() == CLASSIC_CELLS;
    let rest = line.get(start + CLASSIC_CELLS + 1..).unwrap_or_default();
    // A full grid among other fields may be the solution of one of them.
    let is_usual = is_alone || (!puzzle.givens.is_full() && adds_nothing(rest));
    is_usual.then_some(puzzle)
}

/// The puzzle in the first field or after an id, and where it starts.
#[inline]
fn find_puzzle(line: &[u8]) -> Option<(usize, Puzzle)> {
    if let Some(puzzle) = leading_grid(line) {
        return Some((0, puzzle));
    }
    let id_length = line.iter().take(ID_SEARCH_LENGTH).position(|c| !c.is_ascii_alphanumeric())?;
    if !SEPARATORS.contains(&line[id_length]) {
        return None;
    }
    let start = id_length + 1;
    Some((start, leading_grid(&line[start..])?))
}

/// Whether there is no rule, and no room for a grid or for only one, which is a solution.
#[inline]
fn adds_nothing(rest: &[u8]) -> bool {
    if rest.iter().fold(false, |found, &c| found | (c == b':')) {
        return false;
    }
    if rest.len() < CLASSIC_CELLS {
        return true;
    }
    rest.len() < 2 * CLASSIC_CELLS && leading_grid(rest).is_some_and(|grid| grid.givens.is_full())
}

/// The first field, if it is 81 digits and dots.
#[inline]
fn leading_grid(bytes: &[u8]) -> Option<Puzzle> {
    let mut digits: [u8; CLASSIC_CELLS] = *bytes.first_chunk()?;
    // Beside dots, 0 may be a value.
    let has = |mark: u8| digits.iter().fold(false, |found, &c| found | (c == mark));
    if has(b'.') && has(b'0') {
        return None;
    }
    // Any other character comes out over 9, which `Puzzle::classic` refuses.
    for c in &mut digits {
        *c = if *c == b'.' { 0 } else { c.wrapping_sub(b'0') };
    }
    let field_ends = bytes.get(CLASSIC_CELLS).is_none_or(|c| SEPARATORS.contains(c));
    if field_ends { Puzzle::classic(digits) } else { None }
}
