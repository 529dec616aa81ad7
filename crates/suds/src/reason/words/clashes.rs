//! Why rows conflict, in the few words that stand in brackets after a claim.

use super::terms::Terms;
use crate::constraint::Condition;
use crate::encode::{ColumnId, Requirement};
use crate::model::{and_list, or_list};
use crate::reason::submatrix::{Row, RowSet};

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
                relations.push(match self.shared_columns([row, other]).next() {
                    Some(column) => self.relation(column),
                    None => self.rule_between(*row, *other).expect("they conflict"),
                });
            }
        }
        relations.sort_unstable();
        relations.dedup();
        or_list(relations)
    }

    /// ` (through the white dot at r1c1)`, with the rules that set any of `rows` against any that
    /// are `out`. It is empty if they all conflict by their columns.
    pub fn by_rules(&self, rows: &[Row], out: &RowSet) -> String {
        let matrix = self.matrix();
        let mut rules = Vec::new();
        for &row in rows {
            let others = &(out & matrix.conflicts(row)) - matrix.column_conflicts(row);
            rules.extend(others.iter().filter_map(|other| self.rule_between(row, other)));
        }
        rules.sort_unstable();
        rules.dedup();
        if rules.is_empty() { String::new() } else { format!(" (through {})", and_list(rules)) }
    }

    /// The name of a rule with a relation that sets two rows against each other.
    fn rule_between(&self, row: Row, other: Row) -> Option<String> {
        let matrix = self.matrix();
        let cells = matrix.cells_of([row, other]);
        let sets_against = |condition: &Condition| {
            let Condition::Relation(relation) = condition else { return false };
            let is_the_pair = |pair: &[Row; 2]| *pair == [row, other] || *pair == [other, row];
            relation.cells.iter().any(|cell| cells.contains(cell))
                && matrix.conflicts_by(relation).iter().any(is_the_pair)
        };
        let index = matrix.constraints().conditions.iter().position(sets_against)?;
        Some(self.rules.name_of_condition(index))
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
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                format!("same {}", self.matrix().constraints().cages[cage].noun)
            }
            Requirement::PairDigit(pair, _) => pair.relation.to_owned(),
        }
    }
}
