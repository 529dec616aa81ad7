//! The solutions that one symmetry leaves as they are, as a problem of their own.
//!
//! Such a solution has either all the rows of a *cycle* of the symmetry, or none. So each cycle becomes one row.

use std::collections::BTreeMap;

use foldhash::HashSet;
use typed_index_collections::{TiVec, ti_vec};

use super::symmetries::RowMap;
use crate::error::Error;
use crate::matrix::{Colour, Column, Demand, Entry, Matrix, Residue, Row};

/// How a cycle uses one column.
#[derive(Clone, Copy)]
struct Use {
    /// The cycle's row in the quotient.
    cycle: usize,
    times: u32,
    colour: Colour,
}

/// A matrix with one solution for each solution of `root` that `symmetry` takes to itself.
pub(crate) fn quotient(
    matrix: &Matrix,
    root: &Residue,
    symmetry: &RowMap,
) -> Result<Matrix, Error> {
    let mut quotient = Matrix::new();
    let mut uses: TiVec<Column, Vec<Use>> = ti_vec![Vec::new(); matrix.columns()];
    for &row in &root.live {
        let Some(rows) = cycle_from(row, symmetry) else { continue };
        let mut entries: Vec<Entry> =
            rows.iter().flat_map(|&row| matrix.entries(row)).copied().collect();
        entries.sort_unstable();
        let by_column = || entries.chunk_by(|a, b| a.column == b.column);
        if by_column().all(|together| fit_together(together, root)) {
            let cycle = quotient.add_row([])?;
            for together in by_column() {
                let Entry { column, colour } = together[0];
                uses[column].push(Use { cycle, times: together.len() as u32, colour });
            }
        }
    }

    // Columns that the symmetry swaps now say the same, and one of them is enough.
    let mut said = HashSet::default();
    for (column, uses) in uses.iter_enumerated() {
        let demand = root.demand(column);
        let bounds = demand.map(|demand| (demand.need, demand.room));
        let outline: Vec<_> = uses.iter().map(|one| (one.cycle, one.times, one.colour)).collect();
        if !said.insert((bounds, outline)) {
            continue;
        }
        match demand {
            Some(demand) => add_required(&mut quotient, demand, uses)?,
            None => add_optional(&mut quotient, uses)?,
        }
    }
    Ok(quotient)
}

/// The cycle of `first`, unless it has an earlier row.
fn cycle_from(first: Row, symmetry: &RowMap) -> Option<Vec<Row>> {
    let mut rows = vec![first];
    let mut next = symmetry[first];
    while next > first {
        rows.push(next);
        next = symmetry[next];
    }
    (next == first).then_some(rows)
}

/// Whether one column can take all these `entries` at once.
fn fit_together(entries: &[Entry], root: &Residue) -> bool {
    let first = entries[0];
    match root.demand(first.column) {
        Some(demand) => entries.len() <= demand.room as usize,
        None if entries.len() == 1 => true,
        None => first.colour != Colour::NONE && entries.iter().all(|&entry| entry == first),
    }
}

fn add_optional(quotient: &mut Matrix, uses: &[Use]) -> Result<(), Error> {
    let column = new_optional(quotient)?;
    for one in uses {
        match one.colour {
            Colour::NONE => quotient.set(one.cycle, column)?,
            colour => quotient.set_coloured(one.cycle, column, colour.0)?,
        }
    }
    Ok(())
}

fn add_required(quotient: &mut Matrix, demand: Demand, uses: &[Use]) -> Result<(), Error> {
    let column = new_required(quotient, demand.need, demand.room)?;
    let mut by_times: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for one in uses {
        by_times.entry(one.times).or_default().push(one.cycle);
    }
    for (times, cycles) in by_times {
        let most = (demand.room / times).min(cycles.len() as u32);
        let target = if times == 1 { column } else { multiplier(quotient, column, times, most)? };
        for cycle in cycles {
            quotient.set(cycle, target)?;
        }
    }
    Ok(())
}

/// A new column for up to `most` rows, each of which then counts so many `times` in `column`.
///
/// It has so many *seats*. An empty seat is one helper row, which fills a place in the new column. A taken
/// seat is `times` helper rows, which each cover `column`. Seats are taken in order, so the helpers are
/// determined by the other rows.
fn multiplier(quotient: &mut Matrix, column: usize, times: u32, most: u32) -> Result<usize, Error> {
    let places = new_required(quotient, most, most)?;
    let mut earlier_is_empty = None;
    for _ in 0..most {
        let is_empty = new_optional(quotient)?;
        let empty_seat = quotient.add_row([places, is_empty])?;
        for _ in 0..times {
            let share = new_required(quotient, 1, 1)?;
            quotient.set(empty_seat, share)?;
            quotient.add_row([share, column].into_iter().chain(earlier_is_empty.take()))?;
        }
        earlier_is_empty = Some(is_empty);
    }
    Ok(places)
}

fn new_required(quotient: &mut Matrix, least: u32, most: u32) -> Result<usize, Error> {
    let column = quotient.columns();
    quotient.set_bounds(column, least..=most)?;
    Ok(column)
}

fn new_optional(quotient: &mut Matrix) -> Result<usize, Error> {
    let column = quotient.columns();
    quotient.mark_optional(column)?;
    Ok(column)
}
