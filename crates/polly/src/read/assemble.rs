//! Puts a puzzle together from its statements, which may come in any order.

use dlx_core::Diagnostic;

use super::fault::{Fault, Log};
use super::outline::entries;
use super::pieces::Pieces;
use super::region::{Region, is_solid};
use super::statement::{Entry, Statement};
use crate::lattice::{Lattice, Shape};
use crate::model::limits::MAX_TEXT;
use crate::model::{Board, Puzzle};

impl Puzzle {
    /// Reads a puzzle, or gives the first few of its errors.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        if text.len() > MAX_TEXT {
            let message = format!("this puzzle is over the limit of {} MiB", MAX_TEXT >> 20);
            return Err(vec![Diagnostic::new(0..0, message)]);
        }
        let mut log = Log::new(text);
        match assemble(text, &mut log) {
            Some(puzzle) => Ok(Self { warnings: log.into_warnings(), ..puzzle }),
            None => Err(log.into_errors()),
        }
    }
}

/// There is a puzzle only if `log` gets no error.
fn assemble<'t>(text: &'t str, log: &mut Log<'t>) -> Option<Puzzle> {
    let entries = entries(text, log);
    // A line that could not be read may have been the board, or have named the lattice.
    if log.has_errors() {
        return None;
    }
    let lattice = lattice(&entries, log);
    let flips = flips(&entries, lattice, log);
    let board = board(text, &entries, lattice, log);
    let pieces = pieces(text, &entries, lattice, log).finish();
    let puzzle = Puzzle { lattice, board: board?, pieces, flips, warnings: Vec::new() };
    (!log.has_errors()).then_some(puzzle)
}

/// The entry that `select` makes something of, and that. A second is an error.
fn only<'e, 't, T>(
    entries: &'e [Entry<'t>],
    keyword: &str,
    select: impl Fn(&'e Statement<'t>) -> Option<T>,
    log: &mut Log<'t>,
) -> Option<(&'e Entry<'t>, T)> {
    let mut selected = entries.iter().filter_map(|entry| Some((entry, select(&entry.statement)?)));
    let first = selected.next();
    if let Some((second, _)) = selected.next() {
        let fault = Fault::new(second.text, format!("`{keyword}` is given twice"));
        log.error(fault.help("a file holds one puzzle, and a flag counts as a line of it"));
    }
    first
}

/// The one that is named, or else the one that the sets, boxes and pictures need.
fn lattice<'t>(entries: &[Entry<'t>], log: &mut Log<'t>) -> Lattice {
    let select = |statement: &Statement<'_>| match *statement {
        Statement::Lattice(lattice) => Some(lattice),
        _ => None,
    };
    if let Some((_, named)) = only(entries, "lattice", select, log) {
        return named;
    }
    let needed = |entry: &Entry<'_>| match entry.statement {
        Statement::Pieces { set, .. } if set.lattice() != Lattice::Square => Some(set.lattice()),
        _ => is_solid(entry).then_some(Lattice::Cube),
    };
    entries.iter().find_map(needed).unwrap_or(Lattice::Square)
}

fn flips<'t>(entries: &[Entry<'t>], lattice: Lattice, log: &mut Log<'t>) -> bool {
    let select = |statement: &Statement<'_>| match *statement {
        Statement::Flip(flips) => Some(flips),
        _ => None,
    };
    let stated = only(entries, "flip", select, log);
    let one_sided = entries
        .iter()
        .find(|entry| matches!(entry.statement, Statement::Pieces { set, .. } if set.is_one_sided));
    let forbidding = match (stated, one_sided) {
        (Some((entry, true)), Some(_)) => {
            let fault = Fault::new(entry.text, "a one-sided set cannot be turned over");
            log.error(fault.help("leave this line out, or take the set without `one-sided-`"));
            None
        }
        (Some((entry, false)), _) => Some(entry),
        (_, one_sided) => one_sided,
    };
    if let (Some(entry), Lattice::Cube) = (forbidding, lattice) {
        let message = "on the cube lattice, a rotation turns a flat piece over all the same";
        log.warn(
            Fault::new(entry.text, message).help("a flat puzzle has two sides, and one layer"),
        );
    }
    forbidding.is_none() && lattice != Lattice::Cube
}

fn board<'e, 't>(
    text: &'t str,
    entries: &'e [Entry<'t>],
    lattice: Lattice,
    log: &mut Log<'t>,
) -> Option<Board> {
    let select = |statement: &'e Statement<'t>| match statement {
        Statement::Board(form) => Some(form),
        _ => None,
    };
    let Some((entry, form)) = only(entries, "board", select, log) else {
        let help = "add `board: 6x10`, or `board:` with a picture below";
        log.error(Fault::new(&text[..0], "this puzzle has no board").help(help));
        return None;
    };
    match Region::read(entry, form, lattice, log) {
        Ok(Region { cells, frame }) => Some(Board::new(cells, frame)),
        Err(fault) => {
            log.error(fault);
            None
        }
    }
}

fn pieces<'t>(text: &'t str, entries: &[Entry<'t>], lattice: Lattice, log: &mut Log<'t>) -> Pieces {
    let mut pieces = Pieces::new(lattice);
    let mut is_any_wrong = false;
    for entry in entries {
        let added = match entry.statement {
            Statement::Piece { name, copies, ref form } => Region::read(entry, form, lattice, log)
                .and_then(|Region { cells, .. }| {
                    let shape = Shape::new(lattice, cells.into_iter().map(|(cell, _)| cell));
                    pieces.add_own(name, shape, copies)
                }),
            Statement::Pieces { set, chosen, copies } => {
                pieces.add_set(set, chosen, copies, entry.text)
            }
            Statement::Lattice(_) | Statement::Flip(_) | Statement::Board(_) => Ok(()),
        };
        if let Err(fault) = added {
            log.error(fault);
            is_any_wrong = true;
        }
        if log.is_full() || pieces.is_over_limit() {
            break;
        }
    }
    if pieces.is_empty() && !is_any_wrong {
        let help = "add `pieces: pentominoes`, or `piece NAME:` with a picture below";
        log.error(Fault::new(&text[..0], "this puzzle has no pieces").help(help));
    }
    pieces
}
