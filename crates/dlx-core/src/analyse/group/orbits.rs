//! Spares a search most images of each solution, by keeping one row of each orbit in some column. That is how
//! the X pentomino is held to one quarter of the board.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigUint;
use typed_index_collections::{TiVec, ti_vec};

use super::symmetries::{RowMap, Symmetries, maps_onto};
use crate::matrix::{Column, Matrix, Residue, Row};
use crate::tree::Root;

/// Parts that still have symmetries are cut again, so many times at most. By then they are a small share.
const MOST_CUTS: u32 = 4;

/// A column that takes one row, under the symmetries that keep it.
struct Narrowing<'s> {
    rows: Vec<Row>,
    stabiliser: Vec<&'s RowMap>,
    /// The first row of each orbit.
    kept: Vec<Row>,
}

impl<'s> Narrowing<'s> {
    /// Of the columns that lose a row, one that the most of `group` keep, and of those the one left shortest.
    fn best(group: &[&'s RowMap], matrix: &Matrix, root: &Residue) -> Option<Self> {
        let mut members: TiVec<Column, Vec<Row>> = ti_vec![Vec::new(); matrix.columns()];
        for &row in &root.live {
            for entry in matrix.entries(row) {
                members[entry.column].push(row);
            }
        }
        let columns = root.demands.iter().filter(|demand| demand.is_once());
        let all =
            columns.map(|demand| Self::of(std::mem::take(&mut members[demand.column]), group));
        let useful = all.filter(|one| one.kept.len() < one.rows.len());
        useful.min_by_key(|one| (group.len() - one.stabiliser.len(), one.kept.len()))
    }

    fn of(rows: Vec<Row>, group: &[&'s RowMap]) -> Self {
        let stabiliser: Vec<_> =
            group.iter().copied().filter(|map| maps_onto(map, &rows, &rows)).collect();
        let is_first = |&row: &Row| stabiliser.iter().all(|map| map[row] >= row);
        let kept = rows.iter().copied().filter(is_first).collect();
        Self { rows, stabiliser, kept }
    }

    /// `root` with no rows in the column but these `kept` ones, which are in ascending order.
    fn applied(&self, root: &Residue, kept: &[Row]) -> Residue {
        let mut narrowed = root.clone();
        narrowed
            .live
            .retain(|row| self.rows.binary_search(row).is_err() || kept.binary_search(row).is_ok());
        narrowed
    }
}

/// A part of `root` that holds an image of each of its solutions.
pub(crate) fn narrowed(group: &Symmetries, matrix: &Matrix, root: &Residue) -> Residue {
    let elements: Vec<&RowMap> = group.elements().iter().collect();
    match Narrowing::best(&elements, matrix, root) {
        Some(narrowing) => narrowing.applied(root, &narrowing.kept),
        None => root.clone(),
    }
}

/// Parts whose counts, times their weights, add up to that of `root`. There are none unless the whole
/// group keeps some column.
pub(crate) fn weighted_parts(
    group: &Symmetries,
    matrix: &Matrix,
    root: &Root,
) -> Option<Vec<Arc<Root>>> {
    let elements: Vec<&RowMap> = group.elements().iter().collect();
    let mut cutter = Cutter { matrix, parts: Vec::new() };
    cutter.cut(&elements, &root.residue, &root.weight, MOST_CUTS)?;
    Some(cutter.parts)
}

struct Cutter<'m> {
    matrix: &'m Matrix,
    parts: Vec<Arc<Root>>,
}

impl Cutter<'_> {
    /// Adds parts in place of `root`, unless the `group` of its symmetries is of no use.
    fn cut(
        &mut self,
        group: &[&RowMap],
        root: &Residue,
        weight: &BigUint,
        cuts: u32,
    ) -> Option<()> {
        if cuts == 0 || group.len() == 1 {
            return None;
        }
        let narrowing = Narrowing::best(group, self.matrix, root)?;
        if narrowing.stabiliser.len() < group.len() {
            return None;
        }
        // Rows that the same symmetries leave in place have equally many images, and make one part.
        let mut by_fixers: BTreeMap<Vec<usize>, Vec<Row>> = BTreeMap::new();
        for &row in &narrowing.kept {
            let fixers = (0..group.len()).filter(|&place| group[place][row] == row);
            by_fixers.entry(fixers.collect()).or_default().push(row);
        }
        for (fixers, rows) in by_fixers {
            let subgroup: Vec<&RowMap> = fixers.iter().map(|&place| group[place]).collect();
            let part = narrowing.applied(root, &rows);
            let weight = weight * (group.len() / subgroup.len());
            if self.cut(&subgroup, &part, &weight, cuts - 1).is_none() {
                self.parts.push(Root::placed(part, weight, self.parts.len()));
            }
        }
        Some(())
    }
}
