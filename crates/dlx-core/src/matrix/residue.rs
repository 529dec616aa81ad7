//! What is left of a problem once some rows are taken. Every method of search starts from one.

use typed_index_collections::{TiVec, ti_vec};

use super::ids::{Colour, Column, Row};
use super::problem::{ColumnKind, Entry, Matrix, Status};

/// A subproblem, in the matrix's own row and column numbers.
///
/// Optional columns need no state here: a row that they rule out is simply not live.
#[derive(Clone, Debug, Default)]
pub(crate) struct Residue {
    /// The rows taken so far.
    pub chosen: Vec<Row>,
    /// The rows that can still be taken, in ascending order.
    pub live: Vec<Row>,
    /// The required columns that need a row or have a live one, in ascending order. One that is
    /// covered once may be left out, if it has the same live rows as another such. An optional column
    /// is among them if it is known to be [filled](Self::filling).
    pub demands: Vec<Demand>,
}

/// A required column takes at least `need` more rows and at most `room`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub column: Column,
    pub need: u32,
    pub room: u32,
}

impl Demand {
    pub fn is_once(&self) -> bool {
        self.need == 1 && self.room == 1
    }
}

impl Residue {
    /// The whole problem, with its picks taken.
    pub fn root(matrix: &Matrix) -> Self {
        let chosen: Vec<Row> = matrix.rows_with(Status::Picked).collect();
        let mut usage = Usage::new(matrix);
        for &entry in chosen.iter().flat_map(|&row| matrix.entries(row)) {
            if !usage.admits(entry) {
                // The picks clash. A need with no row to meet it says that there is no solution.
                let demands = vec![Demand { column: entry.column, need: 1, room: 1 }];
                return Self { chosen, live: Vec::new(), demands };
            }
            usage.add(entry);
        }

        let fits_picks = |row| matrix.entries(row).iter().all(|&entry| usage.admits(entry));
        let live: Vec<Row> = matrix
            .rows_with(Status::Free)
            .filter(|&row| matrix.has_required_column(row))
            .filter(|&row| chosen.is_empty() || fits_picks(row))
            .collect();
        let demands = usage.demands(live.len());
        Self { chosen, live, demands }
    }

    /// The number of 1s in the live rows.
    pub fn ones(&self, matrix: &Matrix) -> usize {
        self.live.iter().map(|&row| matrix.entries(row).len()).sum()
    }

    /// What `column` still asks for, if it is among the demands.
    pub fn demand(&self, column: Column) -> Option<Demand> {
        let place = self.demands.binary_search_by_key(&column, |demand| demand.column).ok()?;
        Some(self.demands[place])
    }

    /// What is left once the rows `taken` are, given the rows that are then still `live`.
    pub fn after(&self, matrix: &Matrix, taken: &[Row], live: Vec<Row>) -> Self {
        let mut demands = self.demands.clone();
        for entry in taken.iter().flat_map(|&row| matrix.entries(row)) {
            if let Ok(place) = demands.binary_search_by_key(&entry.column, |demand| demand.column) {
                let demand = &mut demands[place];
                demand.need = demand.need.saturating_sub(1);
                demand.room -= 1;
            }
        }
        demands.retain(|demand| demand.room > 0);
        Self { chosen: [&self.chosen, taken].concat(), live, demands }
    }

    /// The same subproblem, if every solution is known to cover `columns` as often as it may, and in
    /// no colour. They are in ascending order, and each has room.
    pub fn filling(&self, matrix: &Matrix, columns: &[Column]) -> Self {
        let is_filled = |column: Column| columns.binary_search(&column).is_ok();
        let mut filling = self.clone();
        for demand in filling.demands.iter_mut().filter(|demand| is_filled(demand.column)) {
            demand.need = demand.room;
        }
        let optional = columns.iter().filter(|&&column| !matrix.is_required(column));
        filling.demands.extend(optional.map(|&column| Demand { column, need: 1, room: 1 }));
        filling.demands.sort_unstable_by_key(|demand| demand.column);
        let is_in_the_way = |entry: &Entry| entry.colour != Colour::NONE && is_filled(entry.column);
        filling.live.retain(|&row| !matrix.entries(row).iter().any(is_in_the_way));
        filling
    }

    /// Whether any column asks for something other than exactly one row.
    pub fn has_bounds(&self) -> bool {
        !self.demands.iter().all(Demand::is_once)
    }
}

/// How a set of rows uses each column.
struct Usage<'m> {
    matrix: &'m Matrix,
    times: TiVec<Column, u32>,
    colours: TiVec<Column, Colour>,
}

impl<'m> Usage<'m> {
    fn new(matrix: &'m Matrix) -> Self {
        Self {
            matrix,
            times: ti_vec![0; matrix.columns()],
            colours: ti_vec![Colour::NONE; matrix.columns()],
        }
    }

    fn admits(&self, Entry { column, colour }: Entry) -> bool {
        match self.matrix.columns[column] {
            ColumnKind::Required { max, .. } => self.times[column] < max,
            ColumnKind::Optional if self.times[column] == 0 => true,
            ColumnKind::Optional => colour != Colour::NONE && colour == self.colours[column],
        }
    }

    fn add(&mut self, Entry { column, colour }: Entry) {
        self.times[column] += 1;
        self.colours[column] = colour;
    }

    /// What the required columns that are not full still ask for.
    fn demands(&self, live_rows: usize) -> Vec<Demand> {
        // Bounds beyond the number of rows all mean the same, and small ones keep sums in range.
        let beyond = live_rows as u32 + 1;
        let mut demands = Vec::new();
        for (column, &kind) in self.matrix.columns.iter_enumerated() {
            let ColumnKind::Required { min, max } = kind else { continue };
            let times = self.times[column];
            let need = min.saturating_sub(times).min(beyond);
            let room = (max - times).min(beyond);
            if room > 0 {
                demands.push(Demand { column, need, room });
            }
        }
        demands
    }
}
