//! Costs that are mostly one large *fee*, which some or all of the rows pay.
//!
//! A bound may spread a solution over ten and a half rows where it takes eleven. Half a fee then
//! hides every other difference in cost, and nothing is pruned. So the number of fees is settled
//! first, and then held by a column of its own while the rest of the cost is brought down.

use typed_index_collections::{TiSlice, TiVec};

use crate::matrix::{Column, ColumnKind, Demand, Matrix, Residue, Row};

pub struct Fee {
    pub amount: u64,
    /// For each row, 1 if it pays the fee and otherwise 0.
    pub times: TiVec<Row, u64>,
    /// Each row's cost without the fee.
    pub extras: TiVec<Row, u64>,
    /// The matrix, with one more column that the rows which pay cover.
    pub matrix: Matrix,
    column: Column,
}

impl Fee {
    /// The fee among `costs`, if it outweighs the extras of a usual solution.
    pub fn find(matrix: &Matrix, costs: &TiSlice<Row, u64>) -> Option<Self> {
        let dearest = *costs.iter().max()?;
        let amount = costs.iter().copied().filter(|&cost| cost > dearest / 2).min()?;
        let extra = |&cost: &u64| cost.checked_sub(amount).unwrap_or(cost);
        let largest_extra = costs.iter().map(extra).max()?;
        if largest_extra == 0 || largest_extra.saturating_mul(usual_rows(matrix)) >= amount {
            return None;
        }

        let column = matrix.columns();
        let mut matrix = matrix.clone();
        for row in costs.keys().filter(|&row| costs[row] >= amount) {
            matrix.set(row.index(), column).ok()?;
        }
        Some(Self {
            amount,
            times: costs.iter().map(|&cost| u64::from(cost >= amount)).collect(),
            extras: costs.iter().map(extra).collect(),
            matrix,
            column: Column::from(column),
        })
    }

    /// The part of `residue` whose solutions pay exactly this many `fees`, unless it has paid more.
    pub fn paid_exactly(&self, fees: u32, mut residue: Residue) -> Option<Residue> {
        let paid: u64 = residue.chosen.iter().map(|&row| self.times[row]).sum();
        let left = fees.checked_sub(paid as u32)?;
        residue.demands.push(Demand { column: self.column, need: left, room: left });
        Some(residue)
    }
}

/// About how many rows a solution has: as many of the mean length as the columns need.
fn usual_rows(matrix: &Matrix) -> u64 {
    let need = |kind: &ColumnKind| match *kind {
        ColumnKind::Required { min, .. } => f64::from(min),
        ColumnKind::Optional => 0.0,
    };
    let needs: f64 = matrix.columns.iter().map(need).sum();
    let entries = matrix.rows.iter().flat_map(|row| &row.entries);
    let supply = entries.filter(|entry| matrix.is_required(entry.column)).count();
    (needs * matrix.rows() as f64 / supply as f64).ceil().max(1.0) as u64
}
