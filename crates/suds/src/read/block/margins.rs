//! Where grids lie among the empty rows and columns of a spreadsheet.
//!
//! A grid may have empty rows and columns of its own, so there may be several places for it. Only
//! the first and the last are given, which is enough to show that it has no one place.

use crate::read::sheet::cut::Row;
use crate::text::Token;

/// People leave no more empty rows than this between the grids of a collection.
const WIDEST_GAP: usize = 4;
/// A sparse puzzle may have an empty row, so one or two even gaps may be chance. Four are not.
const FEWEST_EVEN_GRIDS: usize = 5;

/// The ways to place grids of `size` rows, with an empty row between any two, so that they leave
/// out only empty rows. A way is the first row of each grid.
pub(super) fn tops(rows: &[&Row<'_>], size: usize) -> Vec<Vec<usize>> {
    let is_empty: Vec<bool> = rows.iter().map(|row| row.cells.iter().all(is_empty)).collect();
    let even = even_ways(&is_empty, size);
    if !even.is_empty() {
        return even;
    }
    let earliest = place_grids(&is_empty, size, |tops| tops.first().copied());
    let latest = place_grids(&is_empty, size, |tops| tops.last().copied());
    let mut ways: Vec<Vec<usize>> = earliest.into_iter().chain(latest).collect();
    ways.dedup();
    ways
}

/// Whether the grids that start at these rows are evenly spaced.
pub(super) fn are_even(tops: &[usize]) -> bool {
    let is_even = |three: &[usize]| three[1] - three[0] == three[2] - three[1];
    tops.len() >= FEWEST_EVEN_GRIDS && tops.windows(3).all(is_even)
}

/// The ways with as many empty rows between any two grids. Where there is one, it settles which
/// empty rows are a grid's own.
fn even_ways(is_empty: &[bool], size: usize) -> Vec<Vec<usize>> {
    let Some(first_used) = is_empty.iter().position(|&empty| !empty) else { return Vec::new() };
    let last_used = is_empty.iter().rposition(|&empty| !empty).unwrap_or(first_used);
    let mut ways = Vec::new();
    for first in starts(is_empty, size, 0, first_used) {
        for pitch in size + 1..=size + WIDEST_GAP {
            let tops: Vec<usize> = (first..=last_used).step_by(pitch).collect();
            let mut gaps = (first..is_empty.len()).filter(|row| (row - first) % pitch >= size);
            let fits = tops.last().is_some_and(|top| top + size <= is_empty.len());
            if tops.len() >= FEWEST_EVEN_GRIDS && fits && gaps.all(|row| is_empty[row]) {
                ways.push(tops);
            }
        }
    }
    ways
}

/// The columns at which a grid of `size` can start, so that it leaves out only empty ones.
pub(super) fn lefts(rows: &[&Row<'_>], size: usize) -> Vec<usize> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    let is_empty: Vec<bool> =
        (0..width).map(|column| rows.iter().all(|row| is_empty(&row.cells[column]))).collect();
    let Some(first_used) = is_empty.iter().position(|&empty| !empty) else { return Vec::new() };
    let mut lefts = starts(&is_empty, size, 0, first_used);
    lefts.retain(|&left| is_empty[left + size..].iter().all(|&empty| empty));
    if lefts.len() > 2 {
        lefts.drain(1..lefts.len() - 1);
    }
    lefts
}

/// Places one grid after another. `choose` picks among the rows at which the next can start.
fn place_grids(
    is_empty: &[bool],
    size: usize,
    choose: fn(&[usize]) -> Option<usize>,
) -> Option<Vec<usize>> {
    let mut tops = Vec::new();
    let mut free = 0;
    while let Some(used) = (free..is_empty.len()).find(|&row| !is_empty[row]) {
        let top = choose(&starts(is_empty, size, free, used))?;
        tops.push(top);
        free = top + size + 1;
    }
    (!tops.is_empty()).then_some(tops)
}

/// Where a grid can start, from `free` on, so that it has the line `used` and ends before an empty
/// line or at the end.
fn starts(is_empty: &[bool], size: usize, free: usize, used: usize) -> Vec<usize> {
    let earliest = free.max((used + 1).saturating_sub(size));
    let ends_cleanly = |&start: &usize| match is_empty.get(start + size) {
        Some(&empty) => empty,
        None => start + size == is_empty.len(),
    };
    (earliest..=used).filter(ends_cleanly).collect()
}

fn is_empty(cell: &Token<'_>) -> bool {
    cell.text.is_empty()
}
