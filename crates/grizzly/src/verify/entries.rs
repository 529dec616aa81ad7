//! Turns the words of an answer into symbols, and tells a wrong entry from a table that has not been
//! understood. Where it could be either, the table is unreadable: a right answer is never wrong.

use super::flaw::Flaw;
use super::layout::{Cell, Group};
use super::lexicon::{Lexicon, is_blank, narrow};
use crate::model::Symbol;

/// The symbols of each group.
pub(super) fn look_up(lexicon: &Lexicon, groups: &[Group<'_>]) -> Result<Vec<Vec<Symbol>>, Flaw> {
    let height = lexicon.puzzle.shape().height;
    let mut found = Vec::new();
    let mut unknown = Vec::new();
    for group in groups {
        let mut symbols = Vec::new();
        for cell in group {
            match find(lexicon, cell)? {
                Some(symbol) => symbols.push(symbol),
                None if is_blank(cell.word) => {}
                // A wrong entry takes the place of a right one, in a line that is otherwise sound.
                None if group.len() == height => unknown.push(cell.word),
                None => return Err(Flaw::Unreadable(no_symbol(cell.word))),
            }
        }
        if symbols.len() > height {
            let reason =
                "a line has more symbols than the puzzle has rows; write one for each column";
            return Err(Flaw::Unreadable(reason.to_owned()));
        }
        found.push(symbols);
    }
    if unknown.is_empty() { Ok(found) } else { Err(of_unknown_words(lexicon, &unknown, &found)) }
}

pub(super) fn find(
    lexicon: &Lexicon,
    &Cell { word, row }: &Cell<'_>,
) -> Result<Option<Symbol>, Flaw> {
    let puzzle = &lexicon.puzzle;
    let mut candidates = lexicon.symbols(word);
    narrow(&mut candidates, |symbol| Some(puzzle.shape().category_of(symbol)) == row);
    narrow(&mut candidates, |symbol| puzzle.word(symbol) == word);
    let [first, second, ..] = candidates[..] else { return Ok(candidates.first().copied()) };
    let field = puzzle.field(first);
    Err(Flaw::Unreadable(if puzzle.word(first) == puzzle.word(second) {
        format!("`{word}` is in more than one row; write it as in `{field}`")
    } else {
        format!("`{word}` may be `{field}` or `{}`", puzzle.field(second))
    }))
}

/// The flaw of words that are no symbols, each of which stands where a symbol should.
fn of_unknown_words(lexicon: &Lexicon, unknown: &[&str], found: &[Vec<Symbol>]) -> Flaw {
    let reason = no_symbol(unknown[0]);
    let mut given = found.concat();
    given.sort_unstable();
    let is_missing = |symbol: &Symbol| given.binary_search(symbol).is_err();
    let missing: Vec<Symbol> = lexicon.puzzle.shape().symbols().filter(is_missing).collect();
    // With such a word in most lines, it is more likely a word of their own, as in `Ann drinks tea`.
    if 2 * unknown.len() > found.len() || unknown.len() > missing.len() {
        return Flaw::Unreadable(reason);
    }
    let mut doubt = None;
    for &word in unknown {
        let Some(&symbol) = missing.iter().find(|&&symbol| lexicon.resembles(word, symbol)) else {
            return Flaw::Wrong(no_symbol(word));
        };
        doubt = doubt.or(Some(lexicon.puzzle.field(symbol)));
    }
    Flaw::Unreadable(format!("{reason}; is it `{}`?", doubt.unwrap_or_default()))
}

pub(super) fn no_symbol(word: &str) -> String {
    format!("`{word}` is no symbol of the puzzle")
}
