//! A puzzle or a link that is typed in place of a file's name.

use std::path::Path;

use anyhow::Result;
use cli::{Exit, Session, Stream};
use commands::input::Input;
use suds::{Puzzle, Reader};

/// What messages call one.
const NAME: &str = "<argument>";
/// A 4×4 puzzle has this many characters.
const SHORTEST_PUZZLE: usize = 16;
/// A puzzle with a few slips is still more cells than this, and a name with a date or two is less.
const CELLS_PERCENT: usize = 75;
/// No common file system has longer names. A 16×16 puzzle is longer, and may end in `.ab`.
const LONGEST_FILE_NAME: usize = 255;

/// The text of an argument, unless it names a file or was probably meant to.
fn puzzle_text(path: &Path) -> Option<&str> {
    let text = path.to_str()?;
    if path.symlink_metadata().is_ok() {
        return None;
    }
    let names_its_format =
        text.contains("://") || text.starts_with("{\"") || Reader::is_packed(text);
    let is_puzzle = || is_mostly_cells(text) || Puzzle::parse(text).is_ok();
    (names_its_format || (!has_extension(text) && is_puzzle())).then_some(text)
}

/// The lines of a file, or else of the argument itself.
pub fn stream(path: &Path) -> Result<Stream> {
    match puzzle_text(path) {
        Some(text) => Ok(Stream::of_text(NAME, text)),
        None => Stream::open(path),
    }
}

/// Calls `each` with the whole text of a file, or else of the argument itself.
pub fn with_input(
    session: &Session,
    path: &Path,
    each: impl FnOnce(&Input) -> Exit,
) -> Result<Exit> {
    match puzzle_text(path) {
        Some(text) => Ok(session.with_input(&Input::of_text(NAME, text)?, each)),
        None => session.with_file(path, each),
    }
}

/// A puzzle with a slip is to get the reader's message, and not "no such file".
fn is_mostly_cells(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_ascii_digit() || "._*".contains(c)).count();
    cells >= SHORTEST_PUZZLE && 100 * cells > CELLS_PERCENT * text.len()
}

fn has_extension(text: &str) -> bool {
    /// From `.gz` to `.jsonl`.
    const LETTERS: std::ops::RangeInclusive<usize> = 2..=5;
    let Some((_, ending)) = text.rsplit_once('.') else { return false };
    text.len() <= LONGEST_FILE_NAME
        && LETTERS.contains(&ending.len())
        && ending.bytes().all(|c| c.is_ascii_lowercase())
}
