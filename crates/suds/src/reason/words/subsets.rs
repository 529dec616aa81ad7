//! The words for locked candidates, subsets and fish.

use super::terms::Terms;
use crate::model::and_list;
use crate::reason::patterns::locked::covering_column;
use crate::reason::submatrix::{Column, ColumnKind, RowSet};

pub(super) fn locked_candidates(terms: &Terms<'_>, column: Column, out: &RowSet) -> String {
    let choices = terms.choices(column);
    match covering_column(terms.position, column, out) {
        Some(cover) if terms.matrix().kind(cover).is_house() => {
            let cover = terms.location(cover);
            format!("{choices}, and so nowhere else in {cover}. {}", terms.rules_out(out))
        }
        _ => format!("{choices}. Each of those rules out {}.", terms.eliminations(out)),
    }
}

pub(super) fn subset(
    terms: &Terms<'_>,
    bases: &[Column],
    covers: &[Column],
    out: &RowSet,
) -> String {
    let are_cells = |columns: &[Column]| terms.matrix().kind(columns[0]) == ColumnKind::Cell;
    let cells = and_list(terms.cells(terms.rows_of(bases)));
    let digits = and_list(terms.digits(terms.rows_of(bases)));
    let why = if are_cells(bases) {
        let house = terms.location(covers[0]);
        format!("{cells} can hold only {digits}, so no other cell of {house} can.")
    } else if are_cells(covers) {
        let house = terms.location(bases[0]);
        format!("In {house}, {digits} fit only {cells}, so those cells hold nothing else.")
    } else {
        let bases = terms.locations(bases);
        let covers = terms.locations(covers);
        format!(
            "In {bases}, {digits} fits only {covers}. Each of {bases} needs its own {digits}, \
             which leaves none for the rest of {covers}."
        )
    };
    format!("{why} {}", terms.rules_out(out))
}
