//! Components: parts of a subproblem that share no column that binds. A solution is any one
//! solution of each.

use super::compact::{Compact, LocalRow};
use super::lists::Lists;
use super::problem::Matrix;
use super::residue::{Demand, Residue};

impl Compact {
    /// The rows of each component, in no particular order. The smallest component comes first.
    pub fn components(&self) -> Vec<Vec<LocalRow>> {
        connected(&self.cells, &self.members, |cell| cell.column)
    }
}

/// The sets of rows that are linked by columns, the smallest first. `column_of` reads one of the `cells`.
pub(crate) fn connected<R, C, T>(
    cells: &Lists<R, T>,
    members: &Lists<C, R>,
    column_of: impl Fn(&T) -> C,
) -> Vec<Vec<R>>
where
    R: Copy + From<usize> + Into<usize>,
    C: Copy + From<usize> + Into<usize>,
{
    let mut is_placed = vec![false; cells.len()];
    let mut is_followed = vec![false; members.len()];
    let mut components = Vec::new();
    for first in cells.keys() {
        if is_placed[first.into()] {
            continue;
        }
        is_placed[first.into()] = true;
        let mut rows = vec![first];
        let mut next = 0;
        while let Some(&row) = rows.get(next) {
            next += 1;
            for column in cells[row].iter().map(&column_of) {
                if is_followed[column.into()] {
                    continue;
                }
                is_followed[column.into()] = true;
                for &neighbour in &members[column] {
                    if !is_placed[neighbour.into()] {
                        is_placed[neighbour.into()] = true;
                        rows.push(neighbour);
                    }
                }
            }
        }
        components.push(rows);
    }
    components.sort_by_key(Vec::len);
    components
}

impl Residue {
    /// Its components, smallest first, if it has several. They have no chosen rows.
    ///
    /// It must stand at a fork, so that every demand has a row, and `compact` must be made of it.
    pub fn components(&self, matrix: &Matrix, compact: &Compact) -> Option<Vec<Self>> {
        let components = compact.components();
        if components.len() < 2 {
            return None;
        }
        let subproblem = |rows: &Vec<LocalRow>| {
            let mut live: Vec<_> = rows.iter().map(|&row| compact.rows[row]).collect();
            live.sort_unstable();
            let entries = live.iter().flat_map(|&row| matrix.entries(row));
            let mut demands: Vec<Demand> =
                entries.filter_map(|entry| self.demand(entry.column)).collect();
            demands.sort_unstable_by_key(|demand| demand.column);
            demands.dedup();
            Self { chosen: Vec::new(), live, demands }
        };
        Some(components.iter().map(subproblem).collect())
    }
}
