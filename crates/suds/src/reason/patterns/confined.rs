//! A house has all its places for a digit within one clue. So only the fillings with that digit in
//! one of those count.

use std::ops::RangeInclusive;

use crate::model::{Digits, Placement};
use crate::reason::clue::{Clue, Domains};
use crate::reason::deduction::{Reason, RequiredDigit};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Tenths;
use crate::reason::submatrix::{Column, RowSet};

/// The steps that are rated within `band`.
pub fn find(position: &Position<'_>, band: &RangeInclusive<Tenths>, findings: &mut Findings) {
    let matrix = position.matrix;
    let Some(clues) = matrix.clues() else { return };
    let is_house = |&column: &Column| matrix.kind(column).is_house() && position.size(column) > 1;
    for column in position.open_columns().filter(is_house) {
        let mut places = position.rows(column).filter_map(|row| matrix.placement(row));
        let Some(Placement { cell, digit }) = places.next() else { continue };
        let mut around = clues.about(cell).clone();
        for place in places {
            around &= clues.about(place.cell);
        }
        for id in around.iter() {
            let clue = clues.get(id);
            let rating = clue.rating_of_confined_digit(position.open_cells(clue).count());
            let Some(rating) = rating.filter(|it| band.contains(&it.tenths)) else { continue };
            // A clue that fills the house has every digit anyway.
            let fills_house = matrix
                .house(column)
                .is_some_and(|house| house.cells.iter().all(|cell| clue.cells.contains(cell)));
            if findings.wants(rating.tenths) && !fills_house {
                let cells = matrix.cells_of(position.rows(column));
                let required = RequiredDigit { clue: id, digit, cells };
                let out = eliminations(position, &required);
                findings.add_removal(rating, out, || Reason::Confined(column, required));
            }
        }
    }
}

pub fn eliminations(position: &Position<'_>, required: &RequiredDigit) -> RowSet {
    let matrix = position.matrix;
    let clue = matrix.clue(required.clue);
    let domains = position.domains(clue);
    match narrow(clue, &domains, required) {
        Some(narrowed) => matrix.rows_lost(clue, &domains, &narrowed),
        None => matrix.row_set([]),
    }
}

/// What is left of `domains` by the fillings that have the required digit, unless there are none.
pub fn narrow(clue: &Clue, domains: &Domains, required: &RequiredDigit) -> Option<Domains> {
    let mut left: Option<Domains> = None;
    for place in (0..domains.len()).filter(|&place| required.cells.contains(&clue.cells[place])) {
        let mut case = domains.clone();
        case[place] &= Digits::only(required.digit);
        let Some(mut narrowed) = clue.narrow(&case) else { continue };
        for (digits, &earlier) in narrowed.iter_mut().zip(left.iter().flatten()) {
            *digits |= earlier;
        }
        left = Some(narrowed);
    }
    left
}
