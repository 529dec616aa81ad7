//! The links of the sites that setters use: f-puzzles, SudokuPad and Sudoku Maker.

use std::borrow::Cow;

use percent_encoding::percent_decode;

use crate::fpuzzles::payload::{self, Fault};
use crate::fpuzzles::translate;
use crate::read::sheet::{Sheet, translated};
use crate::text::{Line, ReadError, Token};

const F_PUZZLES: &str = "f-puzzles.com";
const SUDOKUPAD: [&str; 2] = ["sudokupad.app", "app.crackingthecryptic.com"];
const SUDOKU_MAKER: &str = "sudokumaker.app";

/// What stands before the JSON of f-puzzles. A longer mark comes before its own start.
const JSON_MARKS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// What stands before SudokuPad's own format.
const DRAWING_MARKS: [&str; 2] = ["scl", "ctc"];
/// What `{"` is packed to, and a `{` before a line end or a space.
const PAYLOAD_STARTS: [&str; 3] = ["N4I", "N4K", "N4A"];
/// An empty 4×4 puzzle is packed to more characters than this, and a row of a grid has fewer.
const SHORTEST_PAYLOAD: usize = 32;

const HOW_TO_EXPORT: &str =
    "open the puzzle in f-puzzles, choose Export, and copy the long link, which has `?load=`";

enum Link<'a> {
    /// The packed JSON of f-puzzles, and whatever follows it.
    Packed(&'a str),
    /// Only a key to a site's server.
    Short,
    /// A format that is not read, by its name.
    Foreign(&'static str),
}

/// The puzzle in a word, or why it cannot be had. `None` if the word packs none.
pub(super) fn read(word: Token<'_>) -> Option<Result<Sheet, ReadError>> {
    let address = decoded(word);
    Some(match link(&address)? {
        Link::Packed(payload) => unpack(payload, word),
        Link::Short => return None,
        Link::Foreign(name) => {
            let error = word.error(format!("this link holds {name}, which is not read"));
            Err(error.with_help("write the puzzle as rule lines, or get its f-puzzles link"))
        }
    })
}

/// The error for a line that is only a short link.
pub(crate) fn refuse_short(line: &Line) -> Option<ReadError> {
    let word = line.trimmed();
    let is_short = !word.text.contains(&b' ') && matches!(link(&decoded(word)), Some(Link::Short));
    let message = "this short link holds no puzzle, only a key to its site's server";
    is_short.then(|| word.error(message).with_help(HOW_TO_EXPORT))
}

/// A link that was passed on may be percent-encoded twice. A space can only have been a `+`.
fn decoded(word: Token<'_>) -> Cow<'_, str> {
    let once = percent_decode(word.text).decode_utf8_lossy();
    match once {
        Cow::Borrowed(_) => once,
        Cow::Owned(text) => {
            percent_decode(text.as_bytes()).decode_utf8_lossy().replace(' ', "+").into()
        }
    }
}

fn link(address: &str) -> Option<Link<'_>> {
    if address.len() >= SHORTEST_PAYLOAD
        && starts_payload(address)
        && address.contains(char::is_lowercase)
    {
        return Some(Link::Packed(address));
    }
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    let (host, path) = after_scheme.split_at(after_scheme.find(['/', '?']).unwrap_or(0));
    let is_at = |site: &str| host.to_ascii_lowercase().ends_with(site);
    let is_setters_site = is_at(F_PUZZLES) || SUDOKUPAD.into_iter().any(is_at);
    // The first mark is the link's own. A payload may have any letters by chance.
    let marks = JSON_MARKS.iter().chain(&DRAWING_MARKS);
    let marked = marks.filter_map(|mark| Some((after_mark(address, mark, is_setters_site)?, mark)));
    match marked.min_by_key(|((start, _), _)| *start) {
        Some(((_, payload), mark)) if JSON_MARKS.contains(mark) => Some(Link::Packed(payload)),
        Some(_) => Some(Link::Foreign("only SudokuPad's drawing of a puzzle (`scl` or `ctc`)")),
        None if is_at(SUDOKU_MAKER) && path.contains("puzzle=") => {
            Some(Link::Foreign("the format of Sudoku Maker (sudokumaker.app)"))
        }
        None => (is_setters_site && path.len() > 1).then_some(Link::Short),
    }
}

/// Where `mark` starts a part of the address, and the payload that follows it. Only on a setter's
/// site is it one whatever it starts with.
fn after_mark<'a>(address: &'a str, mark: &str, is_setters_site: bool) -> Option<(usize, &'a str)> {
    let mut places = address.match_indices(mark).map(|(at, _)| (at, &address[at + mark.len()..]));
    places.find(|&(at, rest)| {
        let starts_part = at == 0 || address[..at].ends_with(['/', '?', '&', '=', '#']);
        // A short key may start with `ctc`.
        let is_no_key = !DRAWING_MARKS.contains(&mark) || rest.len() >= SHORTEST_PAYLOAD;
        starts_part && (rest.starts_with("N4Ig") || (is_setters_site && is_no_key))
    })
}

fn starts_payload(text: &str) -> bool {
    PAYLOAD_STARTS.iter().any(|start| text.starts_with(start))
}

fn unpack(packed: &str, word: Token<'_>) -> Result<Sheet, ReadError> {
    let refuse = |fault: Fault| {
        let error = word.error(format!("this f-puzzles link {fault}"));
        if fault == Fault::Damaged {
            error.with_help("copy the whole link, on one line")
        } else {
            error
        }
    };
    let text = payload::unpack(packed.as_bytes()).map_err(refuse)?;
    let json = serde_json::from_str(&text).map_err(|_| refuse(Fault::Damaged))?;
    let translation = translate(&json).map_err(|fault| word.error(fault.message))?;
    translated::sheet(translation, word.line.number, |_| word.line.number)
}
