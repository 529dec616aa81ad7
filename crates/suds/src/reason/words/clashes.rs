//! Why rows conflict, in the few words that stand in brackets after a claim.

use super::terms::Terms;
use crate::encode::{ColumnId, Requirement};
use crate::model::or_list;
use crate::reason::submatrix::Row;

impl Terms<'_> {
    /// Why every row of `first` conflicts with every row of `second`: `same row`, `same cell`.
    pub fn clash(&self, first: &[Row], second: &[Row]) -> String {
        let matrix = self.matrix();
        if let (Some(digit), None) | (None, Some(digit)) =
            (matrix.digit(first[0]), matrix.digit(second[0]))
        {
            return format!("the combination has no {}", self.phrases.digit(digit));
        }
        let mut shared = self.shared_columns(first.iter().chain(second));
        if let Some(column) = shared.next() {
            return self.relation(column);
        }
        let mut relations = Vec::new();
        for row in first {
            for other in second {
                let column = self.shared_columns([row, other]).next().expect("they conflict");
                relations.push(self.relation(column));
            }
        }
        relations.sort_unstable();
        relations.dedup();
        or_list(relations)
    }

    /// The columns of the whole matrix, optional ones too, that all of some rows are in.
    fn shared_columns<'r>(
        &self,
        rows: impl IntoIterator<Item = &'r Row>,
    ) -> impl Iterator<Item = ColumnId> {
        let matrix = self.matrix();
        let columns_of = |row: Row| matrix.encoding.columns_of(matrix.row_id(row));
        let rows: Vec<Row> = rows.into_iter().copied().collect();
        columns_of(rows[0])
            .filter(move |&column| rows.iter().all(|&row| columns_of(row).any(|its| its == column)))
    }

    /// How two rows of a column are related.
    fn relation(&self, column: ColumnId) -> String {
        match self.matrix().encoding.requirement(column) {
            Requirement::Cell(_) => "same cell".to_owned(),
            Requirement::HouseDigit(house, _) => format!("same {}", house.kind.noun()),
            Requirement::Cage(_) | Requirement::CageDigit(..) => "same cage".to_owned(),
            Requirement::PairDigit(pair, _) => pair.relation.to_owned(),
        }
    }
}
