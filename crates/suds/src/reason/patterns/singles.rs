//! What one column shows: its only row is in, and a row that conflicts with all of its rows is out.

use crate::reason::bit_set::BitSet;
use crate::reason::deduction::{Effect, Findings, Reason};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, ColumnKind};

/// Singles in cells, or in all other columns.
pub fn singles(position: &Position<'_>, naked: bool, found: &mut Findings) {
    for column in position.with_size(1) {
        let (technique, rating) = match position.matrix.columns[column].kind {
            ColumnKind::Cell if naked => ("naked single", 23),
            ColumnKind::Cell => continue,
            ColumnKind::Box => ("hidden single", 12),
            ColumnKind::Line | ColumnKind::Extra => ("hidden single", 15),
            ColumnKind::Cage => ("cage sum", 15),
        };
        if let Some(row) = position.rows(column).next().filter(|_| found.wants(rating)) {
            found.add(technique, rating, Effect::Place(row), Reason::Column(column));
        }
    }
}

/// Locked candidates. With `direct`, only those in a box that leave a single in another.
pub fn locked(position: &Position<'_>, direct: bool, found: &mut Findings) {
    let matrix = position.matrix;
    let plain = matrix.rules.pairs.is_empty() && matrix.rules.cages.is_empty();
    for (column, _) in position.open().filter(|&(_, size)| size > 1) {
        let kind = matrix.columns[column].kind;
        if plain && kind == ColumnKind::Cell || direct && kind != ColumnKind::Box {
            continue;
        }
        let out = position.seen_by(position.rows(column));
        if out.is_empty() {
            continue;
        }
        let gives_single =
            || leaves_single(position, &out, |other| matrix.columns[other].kind == kind);
        let (technique, rating) =
            match (kind, cover(position, column, &out).map(|cover| matrix.columns[cover].kind)) {
                (ColumnKind::Box, Some(ColumnKind::Line)) if direct && gives_single() => {
                    ("direct pointing", 17)
                }
                _ if direct => continue,
                (ColumnKind::Box, Some(ColumnKind::Line)) => ("pointing", 26),
                (ColumnKind::Line, Some(ColumnKind::Box)) => ("claiming", 28),
                (ColumnKind::Cage, _) => ("cage combinations", 26),
                _ => ("locked candidates", 29),
            };
        found.remove(technique, rating, out, || Reason::Column(column));
    }
}

/// Another column that holds all the rows of `column`, and all that they rule `out`.
pub fn cover(position: &Position<'_>, column: Column, out: &BitSet) -> Option<Column> {
    let holds_all = |&other: &Column| {
        let rows = &position.matrix.columns[other].rows;
        out.is_subset(rows) && position.rows(column).all(|row| rows.contains(row))
    };
    position.matrix.columns_of(position.rows(column).next()?).find(holds_all)
}

/// Whether removing `out` leaves one row in a column that `counts`.
pub fn leaves_single(
    position: &Position<'_>,
    out: &BitSet,
    counts: impl Fn(Column) -> bool,
) -> bool {
    let mut columns = out.iter().flat_map(|row| position.matrix.columns_of(row));
    columns.any(|column| {
        counts(column) && position.rows(column).filter(|&row| !out.contains(row)).count() == 1
    })
}
