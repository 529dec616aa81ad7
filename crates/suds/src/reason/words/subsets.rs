//! The words for locked candidates, subsets and fish.

use super::terms::Terms;
use crate::model::{and_list, or_list};
use crate::reason::deduction::FinnedFish;
use crate::reason::patterns::locked::covering_column;
use crate::reason::submatrix::{Column, ColumnKind, Row, RowSet};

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

pub(super) fn finned_fish(terms: &Terms<'_>, fish: &FinnedFish, out: &RowSet) -> String {
    let fins: Vec<Row> = fish.fins.iter().collect();
    let digit = terms.digit(fins[0]);
    let bases = terms.locations(&fish.bases);
    let covers = terms.locations(&fish.covers);
    let noun = if fins.len() == 1 { "fin" } else { "fins" };
    let targets: Vec<Row> = out.iter().collect();
    format!(
        "In {bases}, {digit} fits only {covers}, apart from the {noun} {}. If {}, then {bases} \
         take the {digit}s of {covers}, and leave none for {}. If {}, then {} ({}). Either way, \
         this rules out {}.",
        and_list(terms.cells(fins.iter().copied())),
        terms.is_not(&fins),
        or_list(terms.cells(out.iter())),
        terms.is(&fins),
        terms.is_not(&targets),
        terms.clash(&fins, &targets),
        terms.eliminations(out),
    )
}
