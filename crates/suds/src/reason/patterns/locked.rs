//! Locked candidates: a row that conflicts with all the rows of a column is out.

use super::singles::leaves_single;
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Column, ColumnKind, RowSet};

pub fn find(position: &Position<'_>, findings: &mut Findings) {
    let matrix = position.matrix;
    // Houses alone join no two different digits, so nothing conflicts with all of a cell's rows.
    let skip_cells = matrix.constraints().has_only_houses();
    for column in position.open_columns() {
        let kind = matrix.kind(column);
        if position.size(column) <= 1 || (skip_cells && kind == ColumnKind::Cell) {
            continue;
        }
        let out = position.seen_by(position.rows(column));
        if out.is_empty() {
            continue;
        }
        let cover = covering_column(position, column, &out).map(|cover| matrix.kind(cover));
        let rating = match (kind, cover) {
            (ColumnKind::Box, Some(ColumnKind::Line)) => Rating::new("pointing", 26),
            (ColumnKind::Line, Some(ColumnKind::Box)) => Rating::new("claiming", 28),
            (ColumnKind::Cage, _) if matrix.is_of_a_drawn_line(column) => {
                Rating::new("line combinations", 26)
            }
            (ColumnKind::Cage, _) => Rating::new("cage combinations", 26),
            _ => Rating::new("locked candidates", 29),
        };
        findings.add_removal(rating, out, || Reason::Column(column));
    }
}

/// Pointing from one box that leaves a single in another.
pub fn find_direct_pointing(position: &Position<'_>, findings: &mut Findings) {
    let matrix = position.matrix;
    let is_box = |column| matrix.kind(column) == ColumnKind::Box;
    for column in position.open_columns() {
        if position.size(column) <= 1 || !is_box(column) {
            continue;
        }
        let out = position.seen_by(position.rows(column));
        if out.is_empty() {
            continue;
        }
        let cover = covering_column(position, column, &out).map(|cover| matrix.kind(cover));
        if cover == Some(ColumnKind::Line) && leaves_single(position, &out, is_box) {
            let rating = Rating::new("direct pointing", 17);
            findings.add_removal(rating, out, || Reason::Column(column));
        }
    }
}

/// Another column that holds all the rows of `column`, and all that they rule `out`.
pub fn covering_column(position: &Position<'_>, column: Column, out: &RowSet) -> Option<Column> {
    let holds_all = |&other: &Column| {
        let rows = position.matrix.rows_of(other);
        out.is_subset(rows) && position.rows(column).all(|row| rows.contains(row))
    };
    let any_row = position.rows(column).next()?;
    position.matrix.columns_of(any_row).find(holds_all)
}
