//! Singles: a column's only row is in.

use crate::reason::deduction::{Deduction, Effect, Reason};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Column, ColumnKind, RowSet};

/// A naked single is the only row of a cell's column. Those of all other columns are hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SingleKind {
    Hidden,
    HiddenOrNaked,
}

pub fn find(position: &Position<'_>, kind: SingleKind, findings: &mut Findings) {
    for column in position.columns_of_size(1) {
        let rating = match position.matrix.kind(column) {
            ColumnKind::Cell if kind == SingleKind::Hidden => continue,
            ColumnKind::Cell => Rating::new("naked single", 23),
            ColumnKind::Box => Rating::new("hidden single", 12),
            ColumnKind::Line | ColumnKind::Extra => Rating::new("hidden single", 15),
            ColumnKind::Cage if position.matrix.is_of_a_drawn_line(column) => {
                Rating::new("line digits", 15)
            }
            ColumnKind::Cage => Rating::new("cage sum", 15),
        };
        if findings.wants(rating.tenths)
            && let Some(row) = position.rows(column).next()
        {
            let reason = Reason::Column(column);
            findings.add(Deduction { rating, effect: Effect::Place(row), reason });
        }
    }
}

/// Whether removing `out` leaves one row in a column that `counts`.
pub fn leaves_single(
    position: &Position<'_>,
    out: &RowSet,
    counts: impl Fn(Column) -> bool,
) -> bool {
    let rows_left = |column| position.rows(column).filter(|&row| !out.contains(row)).count();
    let mut touched = out.iter().flat_map(|row| position.matrix.columns_of(row));
    touched.any(|column| counts(column) && rows_left(column) == 1)
}
