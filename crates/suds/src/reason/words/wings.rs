//! The words for wings.

use super::terms::{Terms, count};
use crate::model::and_list;
use crate::reason::deduction::Wing;
use crate::reason::patterns::wings::{Pincer, Pivot};
use crate::reason::submatrix::{Row, RowSet};

pub(super) fn wing(terms: &Terms<'_>, wing: &Wing, out: &RowSet) -> String {
    let matrix = terms.matrix();
    let has_z = |&row: &Row| matrix.digit(row) == matrix.digit(wing.other);
    let mut holders: Vec<Row> = terms.rows_of(&wing.cells).filter(has_z).collect();
    let cases = match Pivot::of(terms.position, wing) {
        Some(pivot) => from_the_pivot(terms, &pivot),
        None => from_the_lone_cell(terms, wing, &holders),
    };
    holders.push(wing.other);
    format!("{cases} In every case, {}", terms.one_of(&holders, out))
}

/// A wing of three cells, as players know it: a case for each digit of the pivot.
fn from_the_pivot(terms: &Terms<'_>, pivot: &Pivot) -> String {
    let mut text = format!("{}.", terms.choices(pivot.cell));
    for &Pincer { cause, lost, left } in &pivot.pincers {
        text += &format!(
            " If {}, then {} ({}), so it is {}.",
            terms.is(&[cause]),
            terms.is_not(&[lost]),
            terms.clash(&[cause], &[lost]),
            terms.digit(left),
        );
    }
    text
}

/// Any wing: a case for each digit of the cell that is outside the house.
fn from_the_lone_cell(terms: &Terms<'_>, wing: &Wing, holders: &[Row]) -> String {
    let matrix = terms.matrix();
    let rows = terms.rows_of(&wing.cells);
    let has_x = |&row: &Row| matrix.digit(row) == matrix.digit(wing.trigger);
    let (lost, left): (Vec<Row>, Vec<Row>) = rows.clone().partition(has_x);

    let cell = terms.cells([wing.trigger]).concat();
    let x = terms.digit(wing.trigger);
    let z = terms.digit(wing.other);
    let house = &matrix.constraints().houses[wing.house];
    format!(
        "{cell} is {z} or {x}. If it is {x}, then {} ({}). That leaves {} digits, {}, for {} in \
         {house} (set A). They need them all, so {}.",
        terms.is_not(&lost),
        terms.clash(&[wing.trigger], &lost),
        count(wing.cells.len()),
        and_list(terms.digits(left)),
        and_list(terms.cells(rows)),
        terms.is(holders),
    )
}
