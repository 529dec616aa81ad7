//! Tells how a puzzle's text is laid out, and so how its rows are to be split.
//!
//! Above a `%%`, spaces split the rows wherever that gives a valid formal puzzle. Otherwise they may
//! be lists with commas. A text with no `%%` was pasted whole.

use dlx_core::Diagnostic;
use nom::Parser;
use nom::bytes::complete::tag;

use super::closing::not_used;
use super::clue_list::starts_with_sign;
use super::fault::{COMMENT_HELP, Fault, diagnostics};
use super::field::{line_end, space};
use super::lines::{Line, lines_with_content};
use super::list::{List, into_rows};
use super::marker::split_marker;
use super::paste::{self, Parts};
use super::prose::ends_sentence;
use super::reader::Reader;
use super::rows::Row;
use super::slips::{
    also_words, has_only_spaces, kept_stop, list_fault, list_warning, stray_symbols,
};
use crate::model::{Kind, Puzzle};

const LAYOUT_HELP: &str = "a puzzle is rows of symbols, then a line `%%`, then a clue on each line";
const ROWS_HELP: &str = "above the clues, list each category on a line, as in `name: Ann, Ben, Cy` \
                         and `pet: cat, dog, eel`; rows without names need a line `%%` below them";

type Reading = Result<Puzzle, Vec<Diagnostic>>;

impl Puzzle {
    /// Reads rows of symbols, a line `%%`, and then clues, which are formal or in English. A puzzle
    /// that is pasted whole, with its story, lists and clues, needs no `%%`. On failure, returns
    /// every error that it can find, in order.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        Self::parse_below(0, text)
    }

    /// Like [`parse`](Self::parse), for a `text` that has so many lines above it in its file. Clues
    /// get their numbers from the file.
    #[doc(hidden)]
    pub fn parse_below(lines_above: usize, text: &str) -> Result<Self, Vec<Diagnostic>> {
        let lines = lines_with_content(text, lines_above);
        match lines.iter().position(|line| is_divider(line.text)) {
            Some(0) => {
                refuse(text, Fault::new(lines[0].text, "there are no rows above `%%`", LAYOUT_HELP))
            }
            Some(height) => read_divided(text, &lines[..height], &lines[height + 1..]),
            None => read_pasted(text, &lines),
        }
    }

    /// Like [`parse`](Self::parse), but rows alone will do, with no `%%` or clues.
    #[doc(hidden)]
    pub fn parse_rows(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let lines = lines_with_content(text, 0);
        if lines.is_empty() || lines.iter().any(|line| line.text.starts_with("%%")) {
            return Self::parse(text);
        }
        let as_rows = read_divided(text, &lines, &[]);
        let Ok(Some(parts)) = paste::parts(text, &lines) else { return as_rows };
        let has_every_line = parts.story.is_empty() && parts.clues.is_empty();
        let is_pasted = [&parts.story, &parts.clues].iter().any(|part| has_sentence(part));
        let has_stops = parts.rows.iter().all(|row| row.source.ends_with('.'));
        if (as_rows.is_err() && is_pasted) || (has_every_line && has_stops) {
            return Reader::with_rows(text, &parts.rows).finish(&parts.story);
        }
        as_rows
    }
}

fn refuse(text: &str, fault: Fault<'_>) -> Reading {
    Err(diagnostics(text, vec![fault]))
}

fn read_divided<'t>(text: &'t str, head: &[Line<'t>], clues: &[Line<'t>]) -> Reading {
    if let Some(surplus) = head.get(Puzzle::MAX_CATEGORIES) {
        return refuse(text, too_many_rows(surplus.text));
    }
    let (by_spaces, doubt) = split_at_spaces(text, head, clues);
    let is_valid = by_spaces.faults.is_empty() && by_spaces.sentences.is_empty();
    if is_valid && doubt.is_none() {
        return by_spaces.finish(&[]);
    }
    let are_spaces_sound = by_spaces.symbols.shape().height > 0 && !by_spaces.has_faulty_rows;
    if are_spaces_sound && doubt.is_none() && are_formal_rows(head) {
        return by_spaces.finish(&[]);
    }
    if !are_spaces_sound && let Some(parts) = below_story(text, head) {
        return read_parts(text, Parts { clues: clues.to_vec(), ..parts }, false);
    }
    let lists: Option<Vec<List<'t>>> = head.iter().map(|line| List::split(line.text)).collect();
    let rows = lists.map(into_rows).unwrap_or_default();
    let mut by_lists = Reader::with_rows(text, &rows);
    let are_lists_sound = !rows.is_empty() && by_lists.faults.is_empty();
    let is_same = by_lists.symbols.has_same_rows(&by_spaces.symbols);
    if are_lists_sound && !is_same {
        by_lists.read_clues(&rows, clues, false);
        if let Some(doubt) = doubt.filter(|_| is_valid) {
            by_lists.warnings.add(also_words(doubt.place()));
        }
        return by_lists.finish(&[]);
    }
    let has_commas = head.iter().all(|line| line.text.contains(", "));
    if !are_spaces_sound && !rows.is_empty() && has_commas {
        return by_lists.finish(&[]);
    }
    match doubt {
        // Other faults would only follow from this one.
        Some(doubt) => refuse(text, doubt),
        None => by_spaces.finish(&[]),
    }
}

/// Whether rows are written as in a formal puzzle, and so read the same whatever clues they have.
fn are_formal_rows(head: &[Line<'_>]) -> bool {
    let is_formal = |line: &Line<'_>| {
        let has_label = List::split(line.text).is_some_and(|list| list.label.is_some());
        Row::split(line.text)
            .is_ok_and(|row| has_only_spaces(&row) && (row.name.is_some() || !has_label))
    };
    // `and` or `|` may be in a symbol, but hardly in one of every row.
    let is_list = |line: &Line<'_>| List::split(line.text).is_some_and(|list| list.is_separated);
    head.iter().all(is_formal) && !head.iter().all(is_list)
}

/// Reads all but the sentences, with rows that are split at every space. Also returns the fault of a
/// row that commas, semicolons or tabs would split as well.
fn split_at_spaces<'t>(
    text: &'t str,
    head: &[Line<'t>],
    clues: &[Line<'t>],
) -> (Reader<'t>, Option<Fault<'t>>) {
    let mut rows = Vec::new();
    let mut faults = Vec::new();
    for line in head {
        match Row::split(line.text) {
            Ok(row) => rows.push(row),
            Err(fault) => faults.push(fault),
        }
    }
    if !faults.is_empty() {
        // The clues would only add false errors.
        let mut reader = Reader::with_rows(text, &[]);
        reader.faults = faults;
        return (reader, None);
    }
    let mut reader = Reader::with_rows(text, &rows);
    reader.read_clues(&rows, clues, false);
    for warning in
        rows.iter().filter_map(list_warning).chain(kept_stop(&rows, &reader.symbols, &reader.clues))
    {
        reader.warnings.add(warning);
    }
    let doubt = list_fault(&rows, &reader.symbols, &reader.clues);
    reader.faults.extend(stray_symbols(&rows, reader.symbols.shape(), &reader.clues));
    (reader, doubt)
}

/// The parts of the lines above `%%`, if they are a story and then rows.
fn below_story<'t>(text: &'t str, head: &[Line<'t>]) -> Option<Parts<'t>> {
    let parts = paste::parts(text, head).ok()??;
    let is_prose = |line: &Line<'_>| {
        line.text.starts_with(char::is_uppercase)
            && ends_sentence(line.text)
            && List::split(line.text).is_none_or(|list| list.label.is_none())
    };
    let is_story = parts.clues.is_empty() && parts.story.iter().any(is_prose);
    is_story.then_some(parts)
}

fn has_sentence(lines: &[Line<'_>]) -> bool {
    lines.iter().any(|line| ends_sentence(line.text) || split_marker(line.text).is_some())
}

fn read_pasted<'t>(text: &'t str, lines: &[Line<'t>]) -> Reading {
    let no_divider = |place, help| refuse(text, Fault::new(place, "there is no `%%` line", help));
    if let Some(mistyped) = lines.iter().find(|line| line.text.starts_with('%')) {
        let help = if mistyped.text.contains('#') { COMMENT_HELP } else { LAYOUT_HELP };
        return no_divider(mistyped.text, help);
    }
    let Some(last) = lines.last() else { return no_divider(&text[..0], LAYOUT_HELP) };
    let parts = match paste::parts(text, lines) {
        Ok(Some(parts)) => parts,
        Ok(None) if has_sentence(lines) => {
            let message = "this puzzle has no rows of symbols";
            return refuse(text, Fault::new(lines[0].text, message, ROWS_HELP));
        }
        Ok(None) => return no_divider(last.text, LAYOUT_HELP),
        Err(fault) => return refuse(text, fault),
    };
    // In a formal file, a line that was not taken for a row is one all the same.
    let formal = parts.clues.iter().find(|line| looks_formal(line.text));
    let has_stray_line = !parts.story.is_empty() && !has_sentence(&parts.story);
    match formal {
        _ if parts.clues.is_empty() => no_divider(last.text, LAYOUT_HELP),
        Some(clue) if has_stray_line => no_divider(clue.text, LAYOUT_HELP),
        _ => read_parts(text, parts, true),
    }
}

fn looks_formal(line: &str) -> bool {
    let is_sign = |field: &str| field.parse().ok().and_then(Kind::with_sign).is_some();
    starts_with_sign(line)
        || (line.split_whitespace().next().is_some_and(is_sign) && !ends_sentence(line))
}

fn read_parts<'t>(text: &'t str, parts: Parts<'t>, is_pasted: bool) -> Reading {
    if let Some(surplus) = parts.rows.get(Puzzle::MAX_CATEGORIES) {
        return refuse(text, too_many_rows(surplus.source));
    }
    let mut reader = Reader::with_rows(text, &parts.rows);
    if reader.faults.is_empty() {
        reader.read_clues(&parts.rows, &parts.clues, is_pasted);
    }
    if let Some(line) = parts.unused {
        reader.warnings.add(not_used(line));
    }
    reader.finish(&parts.story)
}

fn too_many_rows(surplus: &str) -> Fault<'_> {
    let help = format!("the limit is {}", Puzzle::MAX_CATEGORIES);
    Fault::new(surplus, "there are too many rows", help)
}

fn is_divider(line: &str) -> bool {
    let divider = (space, tag("%%"), line_end).parse(line);
    // A `#` starts a comment only where it stands alone.
    divider.is_ok() && !line.trim_start().starts_with("%%#")
}
