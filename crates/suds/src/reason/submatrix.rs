//! The part of a puzzle's matrix that its givens leave, laid out for finding patterns.

use smallvec::SmallVec;

use super::bit_set::BitSet;
use crate::encode::{Choice, Constraint};
use crate::rules::{Cell, Digit, HouseKind, Rules};
use crate::{Halt, Puzzle};

/// An index into [`Submatrix::rows`].
pub(super) type Row = usize;
/// An index into [`Submatrix::columns`].
pub(super) type Column = usize;

const ABSENT: u32 = u32::MAX;

pub(super) struct Submatrix<'r> {
    pub rules: &'r Rules,
    pub rows: Vec<RowFacts>,
    /// The required columns that are not covered yet.
    pub columns: Vec<ColumnFacts>,
    /// For each row, the others that share a column with it, required or not.
    pub conflicts: Vec<BitSet>,
    row_at: Vec<u32>,
    column_at: Vec<u32>,
}

pub(super) struct RowFacts {
    /// Its number in the whole matrix.
    pub id: usize,
    pub choice: Choice,
    pub columns: SmallVec<[u32; 4]>,
}

pub(super) struct ColumnFacts {
    /// Its number in the whole matrix.
    pub id: usize,
    pub kind: ColumnKind,
    pub rows: BitSet,
}

/// What a column asks for, as far as the names of patterns depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Cell,
    /// A digit in a box or a jigsaw region.
    Box,
    /// A digit in a row or a column of the grid.
    Line,
    /// A digit in a variant's house.
    Extra,
    Cage,
}

impl ColumnKind {
    pub fn of(constraint: Constraint<'_>) -> Self {
        match constraint {
            Constraint::Cell(_) => Self::Cell,
            Constraint::House(house, _) => match house.kind {
                HouseKind::Row | HouseKind::Column => Self::Line,
                HouseKind::Box | HouseKind::Region => Self::Box,
                HouseKind::Diagonal | HouseKind::Window => Self::Extra,
            },
            Constraint::Pair(..) => Self::Extra,
            Constraint::Cage(_) | Constraint::CageDigit(..) => Self::Cage,
        }
    }

    pub fn is_house(self) -> bool {
        matches!(self, Self::Box | Self::Line | Self::Extra)
    }
}

impl<'r> Submatrix<'r> {
    /// The table of conflicts is quadratic: 50 MB at this size. An empty 25×25 grid has 15,625 rows.
    pub const MAX_ROWS: usize = 20_000;

    /// The givens must not clash.
    pub fn of(puzzle: &'r Puzzle) -> Result<Self, Halt> {
        let (rules, mut covered) = (&*puzzle.rules, vec![false; puzzle.rules.columns()]);
        for (cell, &given) in
            puzzle.givens.digits.iter().enumerate().filter(|(_, given)| **given > 0)
        {
            rules.rows()[rules.row(cell, given)].iter().for_each(|&column| covered[column] = true);
        }
        let blanks = (0..rules.cells()).filter(|&cell| !covered[cell]);
        let allowed = blanks.flat_map(|cell| {
            crate::rules::digits_of(puzzle.allowed(cell)).map(move |digit| rules.row(cell, digit))
        });
        let is_free = |&row: &usize| rules.rows()[row].iter().all(|&column| !covered[column]);
        let rows: Vec<usize> =
            allowed.chain(rules.cells() * rules.size..rules.rows().len()).filter(is_free).collect();
        let columns: Vec<usize> =
            (0..rules.required_columns()).filter(|&column| !covered[column]).collect();
        if rows.len() > Self::MAX_ROWS {
            Err(Halt::TooLarge)
        } else {
            Ok(Self::new(rules, &rows, &columns))
        }
    }

    /// Some rows of the whole matrix and all their required columns, in the order given.
    pub fn new(rules: &'r Rules, rows: &[usize], columns: &[usize]) -> Self {
        let (mut row_at, mut column_at) =
            (vec![ABSENT; rules.cells() * rules.size], vec![ABSENT; rules.columns()]);
        columns.iter().zip(0..).for_each(|(&id, column)| column_at[id] = column);
        let mut members = vec![BitSet::new(rows.len()); rules.columns()];
        for (row, &id) in rows.iter().enumerate() {
            row_at.get_mut(id).into_iter().for_each(|at| *at = row as u32);
            rules.rows()[id].iter().for_each(|&column| members[column].insert(row));
        }
        let conflicts_of = |(row, &id): (Row, &usize)| {
            let mut conflicts = BitSet::new(rows.len());
            rules.rows()[id].iter().for_each(|&column| conflicts |= &members[column]);
            conflicts.remove(row);
            conflicts
        };
        let facts = |&id: &usize| {
            let mut columns: SmallVec<_> = rules.rows()[id]
                .iter()
                .map(|&id| column_at[id])
                .filter(|&column| column != ABSENT)
                .collect();
            columns.sort_unstable();
            RowFacts { id, choice: rules.choice(id), columns }
        };
        let column = |&id: &usize| ColumnFacts {
            id,
            kind: ColumnKind::of(rules.constraint(id)),
            rows: members[id].clone(),
        };
        let (conflicts, rows) =
            (rows.iter().enumerate().map(conflicts_of).collect(), rows.iter().map(facts).collect());
        Self {
            rules,
            rows,
            columns: columns.iter().map(column).collect(),
            conflicts,
            row_at,
            column_at,
        }
    }

    pub fn set(&self, rows: impl IntoIterator<Item = Row>) -> BitSet {
        BitSet::of(self.rows.len(), rows)
    }

    /// The row for a candidate that the givens leave.
    pub fn row(&self, cell: Cell, digit: Digit) -> Row {
        self.row_at[self.rules.row(cell, digit)] as usize
    }

    /// The column for an open column of the whole matrix. A cell's has the cell's number there.
    pub fn column(&self, id: usize) -> Column {
        self.column_at[id] as usize
    }

    pub fn columns_of(&self, row: Row) -> impl Iterator<Item = Column> + Clone {
        self.rows[row].columns.iter().map(|&column| column as usize)
    }

    pub fn constraint(&self, column: Column) -> Constraint<'r> {
        self.rules.constraint(self.columns[column].id)
    }

    /// `None` for a cage's row.
    pub fn candidate(&self, row: Row) -> Option<(Cell, Digit)> {
        match self.rows[row].choice {
            Choice::Place(cell, digit) => Some((cell, digit)),
            Choice::Fill(..) => None,
        }
    }

    pub fn digit(&self, row: Row) -> Option<Digit> {
        self.candidate(row).map(|(_, digit)| digit)
    }
}
