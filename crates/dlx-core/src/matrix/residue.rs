//! What is left of a problem at one node of the tree.

use super::{Column, Entry, Matrix, PLAIN, Status};

/// A subproblem, in the matrix's own row and column numbers.
///
/// Optional columns need no state here: a row that they rule out is simply not live.
#[derive(Clone, Debug, Default)]
pub(crate) struct Residue {
    /// The rows taken so far.
    pub chosen: Vec<u32>,
    /// The rows that can still be taken, in ascending order.
    pub live: Vec<u32>,
    /// The required columns that need a row or have a live one, in ascending order.
    pub demands: Vec<Demand>,
}

/// A required column takes at least `need` more rows and at most `room`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demand {
    pub column: u32,
    pub need: u32,
    pub room: u32,
}

impl Demand {
    pub fn is_once(&self) -> bool {
        (self.need, self.room) == (1, 1)
    }
}

impl Residue {
    /// The whole problem, with its picks taken.
    pub fn root(matrix: &Matrix) -> Self {
        let with_status = |status: Status| {
            (0..matrix.rows() as u32).filter(move |&row| matrix.rows[row as usize].status == status)
        };
        let mut usage = Usage::new(matrix);
        let chosen: Vec<u32> = with_status(Status::Picked).collect();
        for &entry in chosen.iter().flat_map(|&row| matrix.entries(row)) {
            if !usage.admits(entry) {
                let demands = vec![Demand { column: entry.column, need: 1, room: 1 }];
                return Self { chosen, live: Vec::new(), demands };
            }
            usage.add(entry);
        }
        let live: Vec<u32> = with_status(Status::Free)
            .filter(|&row| matrix.has_required_column(row))
            .filter(|&row| {
                chosen.is_empty() || matrix.entries(row).iter().all(|&e| usage.admits(e))
            })
            .collect();

        // Bounds beyond the number of rows all mean the same, and small ones keep sums in range.
        let beyond = live.len() as u32 + 1;
        let demands =
            (0..).zip(&matrix.columns).zip(&usage.times).filter_map(|((column, kind), &times)| {
                let &Column::Required { min, max } = kind else { return None };
                let (need, room) =
                    (min.saturating_sub(times).min(beyond), (max - times).min(beyond));
                (room > 0).then_some(Demand { column, need, room })
            });
        Self { demands: demands.collect(), chosen, live }
    }

    /// The number of 1s in the live rows.
    pub fn ones(&self, matrix: &Matrix) -> usize {
        self.live.iter().map(|&row| matrix.entries(row).len()).sum()
    }
}

/// How a set of rows uses each column.
struct Usage<'m> {
    matrix: &'m Matrix,
    times: Vec<u32>,
    tints: Vec<u32>,
}

impl<'m> Usage<'m> {
    fn new(matrix: &'m Matrix) -> Self {
        Self { matrix, times: vec![0; matrix.columns()], tints: vec![PLAIN; matrix.columns()] }
    }

    fn admits(&self, entry: Entry) -> bool {
        let column = entry.column as usize;
        match self.matrix.columns[column] {
            Column::Required { max, .. } => self.times[column] < max,
            Column::Optional if self.times[column] == 0 => true,
            Column::Optional => entry.tint != PLAIN && entry.tint == self.tints[column],
        }
    }

    fn add(&mut self, entry: Entry) {
        self.times[entry.column as usize] += 1;
        self.tints[entry.column as usize] = entry.tint;
    }
}
