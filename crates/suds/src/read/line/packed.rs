//! Words that hold a whole puzzle with its rules: setters' links, and one-line killers.

use super::{beside, fields, killer, setter_link};
use crate::read::settings::Purpose;
use crate::read::sheet::{Answer, Puzzles, Sheet};
use crate::text::{Line, ReadError, Token};

/// What may stand round a link, in a table, in Markdown or in prose.
const ROUND_LINK: &[u8] = b",;|()<>[]'`";
/// What may part a killer from other fields. It may have commas of its own, so it is tried whole
/// first.
const ROUND_KILLER: &[u8] = b",;|";

type Found<'l> = (Token<'l>, Result<Sheet, ReadError>);

/// The puzzles of such words, with what stands beside them. `None` if the line has none.
pub(crate) fn read(line: &Line, purpose: Purpose) -> Option<Puzzles> {
    if !line.ascii.iter().any(|c| c.is_ascii_alphabetic() || b"<>^`".contains(c)) {
        return None;
    }
    let literal = line.literal();
    let words = literal.whole().split(|c| c.is_ascii_whitespace() || c == b'"');
    let is_long = |word: &Token<'_>| word.text.len() >= fields::SHORTEST_PUZZLE;
    let mut found = words.filter(is_long).flat_map(in_word).peekable();
    found.peek()?;
    Some(with_rest(found, line, purpose))
}

fn in_word(word: Token<'_>) -> Vec<Found<'_>> {
    let word = word.trimmed();
    let whole = killer::read(word);
    if let Some(Ok(sheet)) = whole {
        return vec![(word, Ok(sheet))];
    }
    let killers = word
        .split(|c| ROUND_KILLER.contains(&c))
        .filter_map(|piece| Some((piece, killer::read(piece)?)));
    let links = word
        .split(|c| ROUND_LINK.contains(&c))
        .filter_map(|piece| Some((piece, setter_link::read(piece)?)));
    let mut in_pieces = Vec::new();
    for (piece, sheet) in killers.chain(links) {
        let is_error = sheet.is_err();
        in_pieces.push((piece, sheet));
        if is_error {
            break;
        }
    }
    if in_pieces.is_empty() { Vec::from_iter(whole.map(|error| (word, error))) } else { in_pieces }
}

/// The rest of the line may have more rules, a copy of the givens, or an answer.
fn with_rest<'l>(found: impl Iterator<Item = Found<'l>>, line: &Line, purpose: Purpose) -> Puzzles {
    let mut rest = line.clone();
    let mut sheets = Vec::new();
    for (word, sheet) in found {
        rest.erase(word.range());
        sheets.push(sheet?);
    }
    // A record may link to its puzzle on two sites.
    sheets.dedup();
    let rest = beside::move_rules(rest, &mut sheets)?;
    let size = sheets[0].givens.size();
    for grid in fields::read(&rest, &[size], Purpose::Puzzles)? {
        match &mut sheets[..] {
            [sheet] if grid.givens.digits == sheet.givens.digits => {}
            [_] if grid.is_full() && purpose == Purpose::Puzzles => {}
            [sheet] if grid.is_full() => sheet.answer = Some(Box::new(Answer::of(Ok(grid)))),
            _ => {
                let error =
                    rest.trimmed().error("cannot tell what this grid is to the puzzle beside it");
                return Err(error.with_help("put each puzzle on a line of its own"));
            }
        }
    }
    Ok(sheets)
}
