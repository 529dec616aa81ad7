//! What one column shows: its only row is in, and a row that conflicts with all of its rows is out.

use crate::reason::bits::Bits;
use crate::reason::deduction::{Effect, Found, Reason};
use crate::reason::net::{Column, Kind};
use crate::reason::position::Position;

/// Singles in cells, or in all other columns.
pub fn singles(position: &Position<'_>, naked: bool, found: &mut Found) {
    for column in position.with_size(1) {
        let (technique, rating) = match position.net.columns[column].kind {
            Kind::Cell if naked => ("naked single", 23),
            Kind::Cell => continue,
            Kind::Box => ("hidden single", 12),
            Kind::Line | Kind::Extra => ("hidden single", 15),
            Kind::Cage => ("cage sum", 15),
        };
        if let Some(row) = position.rows(column).next().filter(|_| found.wants(rating)) {
            found.add(technique, rating, Effect::Place(row), Reason::Column(column));
        }
    }
}

/// Locked candidates. With `direct`, only those in a box that leave a single in another.
pub fn locked(position: &Position<'_>, direct: bool, found: &mut Found) {
    let net = position.net;
    let plain = net.rules.pairs.is_empty() && net.rules.cages.is_empty();
    for (column, _) in position.open().filter(|&(_, size)| size > 1) {
        let kind = net.columns[column].kind;
        if plain && kind == Kind::Cell || direct && kind != Kind::Box {
            continue;
        }
        let out = position.seen_by(position.rows(column));
        if out.is_empty() {
            continue;
        }
        let gives_single =
            || leaves_single(position, &out, |other| net.columns[other].kind == kind);
        let (technique, rating) =
            match (kind, cover(position, column, &out).map(|cover| net.columns[cover].kind)) {
                (Kind::Box, Some(Kind::Line)) if direct && gives_single() => {
                    ("direct pointing", 17)
                }
                _ if direct => continue,
                (Kind::Box, Some(Kind::Line)) => ("pointing", 26),
                (Kind::Line, Some(Kind::Box)) => ("claiming", 28),
                (Kind::Cage, _) => ("cage combinations", 26),
                _ => ("locked candidates", 29),
            };
        found.remove(technique, rating, out, || Reason::Column(column));
    }
}

/// Another column that holds all the rows of `column`, and all that they rule `out`.
pub fn cover(position: &Position<'_>, column: Column, out: &Bits) -> Option<Column> {
    let holds_all = |&other: &Column| {
        let rows = &position.net.columns[other].rows;
        out.is_within(rows) && position.rows(column).all(|row| rows.contains(row))
    };
    position.net.columns_of(position.rows(column).next()?).find(holds_all)
}

/// Whether removing `out` leaves one row in a column that `counts`.
pub fn leaves_single(position: &Position<'_>, out: &Bits, counts: impl Fn(Column) -> bool) -> bool {
    let mut columns = out.iter().flat_map(|row| position.net.columns_of(row));
    columns.any(|column| {
        counts(column) && position.rows(column).filter(|&row| !out.contains(row)).count() == 1
    })
}
