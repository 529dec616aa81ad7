//! Simple colouring: the two rows of a house's column get opposite colours, and so on from each of
//! them. All the rows of one colour are in, and all of the other are out.
//!
//! In a *trap*, a row conflicts with both colours. In a *wrap*, a colour conflicts with itself.

use crate::reason::deduction::{Colouring, ConjugatePair, Reason};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Row, RowSet};

const RATING: Rating = Rating::new("simple colouring", 54);

pub fn find(position: &Position<'_>, findings: &mut Findings) {
    let mut coloured = position.matrix.row_set([]);
    for start in position.live.iter() {
        if coloured.contains(start) {
            continue;
        }
        let colouring = colour_from(position, start);
        for colour in &colouring.colours {
            coloured |= colour;
        }
        // What one pair alone rules out is a case of locked candidates.
        if colouring.pairs.len() > 1 {
            let out = eliminations(position, &colouring);
            findings.add_removal(RATING, out, || Reason::Colouring(colouring));
        }
    }
}

/// Two rows of one colour that conflict.
pub fn wrap(position: &Position<'_>, colour: &RowSet) -> Option<[Row; 2]> {
    let rival = |row: Row| position.matrix.conflicts(row).intersection(colour).next();
    colour.iter().find_map(|row| Some([row, rival(row)?]))
}

fn colour_from(position: &Position<'_>, start: Row) -> Colouring {
    let matrix = position.matrix;
    let mut colours = [matrix.row_set([start]), matrix.row_set([])];
    let mut pairs = Vec::new();
    let mut unvisited = vec![start];
    while let Some(row) = unvisited.pop() {
        let opposite = usize::from(colours[0].contains(row));
        let is_pair = |&column: &_| matrix.kind(column).is_house() && position.size(column) == 2;
        for column in matrix.columns_of(row).filter(is_pair) {
            let is_new = |&other: &Row| !colours.iter().any(|colour| colour.contains(other));
            if let Some(other) = position.rows(column).find(is_new) {
                colours[opposite].insert(other);
                pairs.push(ConjugatePair { column, rows: [row, other] });
                unvisited.push(other);
            }
        }
    }
    Colouring { pairs, colours }
}

pub fn eliminations(position: &Position<'_>, colouring: &Colouring) -> RowSet {
    let matrix = position.matrix;
    let Colouring { colours, .. } = colouring;
    if let Some(wrapped) = colours.iter().find(|colour| wrap(position, colour).is_some()) {
        return wrapped.clone();
    }
    let [first, second] = colours;
    let digit = first.iter().next().and_then(|row| matrix.digit(row));
    let sees = |row: Row, colour: &RowSet| matrix.conflicts(row).intersects(colour);
    let rows = position.live.iter().filter(|&row| matrix.digit(row) == digit);
    matrix.row_set(rows.filter(|&row| sees(row, first) && sees(row, second)))
}
