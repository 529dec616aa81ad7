//! All that an argument rules out in some position.
//!
//! A finder works this out as it goes. But a proof leaves out needless steps, so a later argument
//! may be shown beside candidates that were gone when it was found, and must strike those too.

use super::deduction::{Escape, Reason};
use super::link::ends_of;
use super::patterns::{clues, colouring, confined, loops, sue_de_coq};
use super::position::Position;
use super::submatrix::{Column, Row, RowSet};

/// Nothing for an argument that is about one row alone.
pub(super) fn ruled_out(position: &Position<'_>, reason: &Reason) -> RowSet {
    let matrix = position.matrix;
    let rows_of = |columns: &[Column]| position.rows_of_all(columns.iter().copied());
    let mut out = matrix.row_set([]);
    match reason {
        &Reason::Column(column) => out = position.seen_by(position.rows(column)),
        Reason::Cover { bases, covers } => out = &rows_of(covers) - &rows_of(bases),
        Reason::Finned(fish) => {
            out = &rows_of(&fish.covers) - &rows_of(&fish.bases);
            out &= &position.seen_by(fish.fins.iter());
        }
        Reason::Colouring(colours) => out = colouring::eliminations(position, colours),
        Reason::RemotePair(path) => {
            let firsts = position.rows(path[0]);
            let lasts = position.rows(path[path.len() - 1]);
            for (first, last) in firsts.zip(lasts) {
                out |= &position.seen_by([first, last]);
            }
        }
        Reason::SueDeCoq(pattern) => out = sue_de_coq::eliminations(position, pattern),
        Reason::Wing(wing) => {
            let has_z = |&row: &Row| matrix.digit(row) == matrix.digit(wing.other);
            out = position.seen_by(rows_of(&wing.cells).iter().filter(has_z).chain([wing.other]));
        }
        Reason::Deadly { guards, escape: Escape::Direct, .. } => {
            out = position.seen_by(guards.iter());
        }
        Reason::Deadly { pattern, guards, escape: Escape::Subset { house, cells } } => {
            let mut subset = rows_of(cells);
            subset |= guards;
            out = position.rows_in_house(*house, matrix.digits_of(subset.iter()));
            out -= &subset;
            out -= pattern;
        }
        Reason::Chain(links) => out = position.seen_by(ends_of(links)),
        Reason::Loop(links) => out = loops::eliminations(position, links),
        &Reason::Clue(clue) => out = clues::eliminations(position, matrix.clue(clue)),
        Reason::Required(required) => out = clues::seeing_all(position, required),
        Reason::Confined(_, required) => out = confined::eliminations(position, required),
        Reason::Deadly { .. }
        | Reason::Forcing { .. }
        | Reason::Supposition(_)
        | Reason::BruteForce => {}
    }
    out
}
