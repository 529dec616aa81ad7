//! All that an argument rules out in some position.
//!
//! A finder works this out as it goes. But a proof leaves out needless steps, so a later argument
//! may be shown beside candidates that were gone when it was found, and must strike those too.

use super::deduction::{Escape, Reason, SueDeCoq};
use super::patterns::{colouring, loops};
use super::position::Position;
use super::submatrix::{Column, Row, RowSet};
use crate::model::Digits;

/// Nothing for an argument that is about one row alone.
pub(super) fn ruled_out(position: &Position<'_>, reason: &Reason) -> RowSet {
    let matrix = position.matrix;
    let rows_of = |columns: &[Column]| rows_of(position, columns);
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
        Reason::SueDeCoq(pattern) => out = by_sue_de_coq(position, pattern),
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
            out = in_house(position, *house, matrix.digits_of(subset.iter()));
            out -= &subset;
            out -= pattern;
        }
        Reason::Chain(links) => {
            let ends = links[0].off.iter().chain(&links[links.len() - 1].on);
            out = position.seen_by(ends.copied());
        }
        Reason::Loop(links) => out = loops::eliminations(position, links),
        Reason::Deadly { .. } | Reason::Forcing { .. } | Reason::Supposition(_) => {}
    }
    out
}

fn by_sue_de_coq(position: &Position<'_>, pattern: &SueDeCoq) -> RowSet {
    let matrix = position.matrix;
    let digits = |cells: &[Column]| matrix.digits_of(rows_of(position, cells).iter());
    let [in_core, in_first, in_second] = pattern.sets().map(digits);
    let in_core_alone = in_core - in_first - in_second;
    let mut out = in_house(position, pattern.houses[0], in_first | in_core_alone);
    out |= &in_house(position, pattern.houses[1], in_second | in_core_alone);
    &out - &rows_of(position, &pattern.sets().concat())
}

/// The live rows that put any of `digits` in a house.
fn in_house(position: &Position<'_>, house: usize, digits: Digits) -> RowSet {
    let columns = digits.iter().map(|digit| position.matrix.house_column(house, digit));
    rows_of(position, &Vec::from_iter(columns))
}

fn rows_of(position: &Position<'_>, columns: &[Column]) -> RowSet {
    position.matrix.row_set(columns.iter().flat_map(|&column| position.rows(column)))
}
