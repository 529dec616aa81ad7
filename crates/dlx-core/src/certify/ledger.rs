//! Adds up weights exactly. It sees only the matrix, and shares nothing with what finds them.
//!
//! No sum overflows: a weight has 63 bits, a bound 32, and there are at most 2^30 terms.

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use crate::certificate::{Balance, Certificate, Flaw};
use crate::matrix::{Colour, Column, ColumnKind, Matrix, Residue, Row};

pub(super) type Weights = TiVec<Column, i64>;

/// How many more rows a column takes in no colour.
#[derive(Clone, Copy)]
pub(super) struct Times {
    pub least: u32,
    pub most: u32,
}

/// What is left of a matrix once its picks are taken.
pub(super) struct Ledger<'m> {
    matrix: &'m Matrix,
    /// Those that can still be chosen.
    pub rows: Vec<Row>,
    pub times: TiVec<Column, Times>,
}

impl Matrix {
    /// Tests whether `certificate` shows that there is no solution. It takes one pass, and no search.
    ///
    /// ```
    /// use dlx_core::{Certificate, Document};
    ///
    /// // Every row covers two of the three columns.
    /// let matrix = Document::parse("a b c\na b\nb c\na c")?.into_matrix();
    /// let weights = vec![(0, 1), (1, 1), (2, 1)];
    /// assert!(matrix.confirm(&Certificate::new(weights.clone(), 2)).is_ok());
    /// assert!(matrix.confirm(&Certificate::new(weights, 3)).is_err());
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn confirm(&self, certificate: &Certificate) -> Result<Balance, Flaw> {
        let mut weights: Weights = ti_vec![0; self.columns()];
        for &(column, weight) in &certificate.weights {
            *weights.raw.get_mut(column).ok_or(Flaw::NoSuchColumn(column))? = weight;
        }
        Ledger::new(self).confirm(&weights, certificate.modulus)
    }
}

impl<'m> Ledger<'m> {
    pub fn new(matrix: &'m Matrix) -> Self {
        let Residue { chosen, live, .. } = Residue::root(matrix);
        let times_of = |&kind: &ColumnKind| match kind {
            ColumnKind::Required { min, max } => Times { least: min, most: max },
            ColumnKind::Optional => Times { least: 0, most: 1 },
        };
        let mut times: TiVec<Column, Times> = matrix.columns.iter().map(times_of).collect();
        for entry in chosen.iter().flat_map(|&row| matrix.entries(row)) {
            let Times { least, most } = &mut times[entry.column];
            *least = least.saturating_sub(1);
            *most = most.saturating_sub(1);
        }
        Self { matrix, rows: live, times }
    }

    /// The columns that `row` covers in no colour.
    pub fn columns_of(&self, row: Row) -> impl Iterator<Item = Column> {
        let entries = self.matrix.entries(row).iter();
        entries.filter(|entry| entry.colour == Colour::NONE).map(|entry| entry.column)
    }

    pub fn confirm(&self, weights: &Weights, modulus: u64) -> Result<Balance, Flaw> {
        let balance = self.balance(weights);
        let has_gap = match i128::from(modulus) {
            0 => balance.least > balance.surplus,
            modulus => {
                self.confirm_multiples(weights, modulus)?;
                balance.least % modulus != 0
            }
        };
        if has_gap { Ok(balance) } else { Err(Flaw::NoGap(balance)) }
    }

    /// Where the `weights` leave nothing to spare, every solution covers each column of negative weight
    /// as often as it may. This notes that, and returns the columns for which it is news.
    pub fn fill(&mut self, weights: &Weights) -> Vec<Column> {
        let Balance { least, surplus, .. } = self.balance(weights);
        let mut filled = Vec::new();
        for (column, times) in self.times.iter_mut_enumerated() {
            if least == surplus && weights[column] < 0 && times.least < times.most {
                times.least = times.most;
                filled.push(column);
            }
        }
        filled
    }

    fn balance(&self, weights: &Weights) -> Balance {
        let mut balance = Balance { least: 0, room: 0, surplus: 0, is_level: true };
        for (&weight, times) in weights.iter().zip(&self.times) {
            let lightest = if weight > 0 { times.least } else { times.most };
            balance.least += i128::from(weight) * i128::from(lightest);
            balance.room -= i128::from(weight.min(0)) * i128::from(times.most);
        }
        for &row in &self.rows {
            let weight = self.weight_of(row, weights);
            balance.surplus += weight.max(0);
            balance.is_level &= weight == 0;
        }
        balance
    }

    /// Tests that neither the choice of rows nor a column's range can change a solution's remainder.
    fn confirm_multiples(&self, weights: &Weights, modulus: i128) -> Result<(), Flaw> {
        for (column, times) in self.times.iter_enumerated() {
            if times.least != times.most && i128::from(weights[column]) % modulus != 0 {
                return Err(Flaw::Inexact(column.index()));
            }
        }
        match self.rows.iter().find(|&&row| self.weight_of(row, weights) % modulus != 0) {
            Some(row) => Err(Flaw::Remainder(row.index())),
            None => Ok(()),
        }
    }

    fn weight_of(&self, row: Row, weights: &TiSlice<Column, i64>) -> i128 {
        self.columns_of(row).map(|column| i128::from(weights[column])).sum()
    }
}
