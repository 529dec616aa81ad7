//! The part of a puzzle's matrix that its givens leave, laid out for finding patterns.
//!
//! Its [`Row`]s and [`Column`]s are numbered afresh, without gaps. Their numbers in the whole
//! matrix are [`RowId`]s and [`ColumnId`]s.

use std::rc::Rc;

use smallvec::SmallVec;

use super::bit_set::{BitSet, Member};
use super::clue::{Clue, ClueId, Clues, Domains};
use crate::constraint::{Cage, Condition, Constraints, House, HouseKind, Relation};
use crate::encode::{Choice, ColumnId, Encoding, Requirement, RowId};
use crate::model::{BLANK, Cell, Digit, Digits, Geometry, Placement};
use crate::puzzle::Puzzle;
use crate::solve::Halt;

/// The table of conflicts is quadratic: 50 MB at this size. An empty 25×25 grid has 15,625 rows.
/// The message of [`Halt::TooLarge`] quotes this.
const MAX_ROWS: usize = 20_000;
/// The place of a row or a column that is not in the submatrix.
const ABSENT: u32 = u32::MAX;

/// A row of a [`Submatrix`]: a candidate, or a combination of a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Row(usize);

/// A column of a [`Submatrix`]: something that exactly one row must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Column(usize);

pub(super) type RowSet = BitSet<Row>;

impl Member for Row {
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

impl Member for Column {
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

/// What a column asks for, as far as the names of patterns depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Cell,
    /// A digit in a box or a jigsaw region.
    Box,
    /// A digit in a row or a column of the grid.
    Line,
    /// A digit in a house or a pair that a rule adds.
    Extra,
    Cage,
}

impl ColumnKind {
    pub fn of(requirement: Requirement<'_>) -> Self {
        match requirement {
            Requirement::Cell(_) => Self::Cell,
            Requirement::HouseDigit(house, _) => match house.kind {
                HouseKind::Row | HouseKind::Column => Self::Line,
                HouseKind::Box | HouseKind::Region => Self::Box,
                HouseKind::Extra(_) => Self::Extra,
            },
            Requirement::PairDigit(..) => Self::Extra,
            Requirement::Cage(_) | Requirement::CageDigit(..) => Self::Cage,
        }
    }

    pub fn is_house(self) -> bool {
        matches!(self, Self::Box | Self::Line | Self::Extra)
    }
}

pub(super) struct Submatrix<'r> {
    /// The whole matrix.
    pub encoding: Encoding<'r>,
    rows: Vec<RowFacts>,
    /// The required columns that are not covered yet.
    columns: Vec<ColumnFacts>,
    /// For each row, the others that share a column with it, required or not, or that a relation
    /// sets against it.
    conflicts: Vec<RowSet>,
    /// The same without the relations, for each row that has any.
    column_conflicts: Vec<Option<RowSet>>,
    clues: Option<Rc<Clues<'r>>>,
    /// If there are clues, the digit of each cell that has no column here.
    pub filled: Vec<Digit>,
    /// Where each placement's row of the whole matrix is in `rows`.
    row_places: Vec<u32>,
    /// Where each column of the whole matrix is in `columns`.
    column_places: Vec<u32>,
}

struct RowFacts {
    id: RowId,
    choice: Choice,
    /// In ascending order. A classic row has four.
    columns: SmallVec<[u32; 4]>,
}

struct ColumnFacts {
    id: ColumnId,
    kind: ColumnKind,
    rows: RowSet,
}

impl<'r> Submatrix<'r> {
    /// The givens must not clash.
    pub fn of(puzzle: &'r Puzzle) -> Result<Self, Halt> {
        let encoding = Encoding::of(&puzzle.rules);
        let mut covered = vec![false; encoding.column_count()];
        for given in puzzle.givens.placements() {
            for column in encoding.columns_of(encoding.row(given)) {
                covered[column.index()] = true;
            }
        }
        let is_open = |column: ColumnId| !covered[column.index()];

        let mut rows = Vec::new();
        for cell in puzzle.geometry().cells().filter(|&cell| is_open(encoding.cell_column(cell))) {
            let digits = puzzle.allowed(cell).iter();
            rows.extend(digits.map(|digit| encoding.row(Placement { cell, digit })));
        }
        rows.extend(encoding.helper_rows());
        rows.retain(|&row| encoding.columns_of(row).all(is_open));
        if rows.len() > MAX_ROWS {
            return Err(Halt::TooLarge);
        }

        let required = (0..encoding.required_column_count()).map(ColumnId);
        let columns: Vec<ColumnId> = required.filter(|&column| is_open(column)).collect();
        let mut matrix = Self::new(encoding, &rows, &columns);
        if let Some(clues) = Clues::of(&puzzle.rules) {
            matrix.add_clues(Rc::new(clues), puzzle.givens.digits().to_vec());
        }
        Ok(matrix)
    }

    /// Some of its rows and all their required columns, in the order given. If there are clues, the
    /// cells without a column are `filled` with these digits.
    pub fn part(&self, rows: &[RowId], columns: &[ColumnId], filled: Vec<Digit>) -> Self {
        let mut part = Self::new(self.encoding, rows, columns);
        if let Some(clues) = &self.clues {
            part.add_clues(Rc::clone(clues), filled);
        }
        part
    }

    /// Some rows of the whole matrix and all their required columns, in the order given.
    fn new(encoding: Encoding<'r>, rows: &[RowId], columns: &[ColumnId]) -> Self {
        let mut column_places = vec![ABSENT; encoding.column_count()];
        for (place, id) in columns.iter().enumerate() {
            column_places[id.index()] = place as u32;
        }
        let mut row_places = vec![ABSENT; encoding.placement_count()];
        // Optional columns are here too, for the sake of the conflicts.
        let mut rows_by_column = vec![RowSet::new(rows.len()); encoding.column_count()];
        for (place, &id) in rows.iter().enumerate() {
            if let Some(row_place) = row_places.get_mut(id.index()) {
                *row_place = place as u32;
            }
            for column in encoding.columns_of(id) {
                rows_by_column[column.index()].insert(Row(place));
            }
        }
        let column_facts = |&id: &ColumnId| ColumnFacts {
            id,
            kind: ColumnKind::of(encoding.requirement(id)),
            rows: rows_by_column[id.index()].clone(),
        };
        Self {
            encoding,
            rows: rows.iter().map(|&id| RowFacts::new(encoding, id, &column_places)).collect(),
            columns: columns.iter().map(column_facts).collect(),
            conflicts: conflict_table(encoding, rows, &rows_by_column),
            column_conflicts: Vec::new(),
            clues: None,
            filled: Vec::new(),
            row_places,
            column_places,
        }
    }

    fn add_clues(&mut self, clues: Rc<Clues<'r>>, filled: Vec<Digit>) {
        self.clues = Some(clues);
        self.filled = filled;
        self.column_conflicts = vec![None; self.rows.len()];
        for condition in &self.constraints().conditions {
            let Condition::Relation(relation) = condition else { continue };
            for [row, other] in self.conflicts_by(relation) {
                self.add_conflict(row, other);
                self.add_conflict(other, row);
            }
        }
    }

    /// The rows that would break a relation together. If each digit fixes its partner, as on a
    /// palindrome, a candidate also conflicts with all that its partner sees.
    pub fn conflicts_by(&self, relation: &Relation) -> Vec<[Row; 2]> {
        let digits = self.geometry().digits();
        let [first, second] = relation.cells;
        let reached = digits.iter().fold(Digits::NONE, |all, digit| all | relation.partners(digit));
        let is_one_to_one =
            reached == digits && digits.iter().all(|digit| relation.partners(digit).len() == 1);
        let mut conflicts = Vec::new();
        for digit in digits.iter() {
            let Some(row) = self.find_row(first, digit) else { continue };
            let partners = relation.partners(digit);
            let misfits = (digits - partners).iter().filter_map(|it| self.find_row(second, it));
            conflicts.extend(misfits.map(|misfit| [row, misfit]));
            if is_one_to_one && let Some(partner) = self.find_row(second, partners.lowest()) {
                for [one, other] in [[row, partner], [partner, row]] {
                    let is_seen =
                        |&seen: &Row| seen != one && self.digit(seen) == self.digit(other);
                    let seen = self.column_conflicts(other).iter().filter(is_seen);
                    conflicts.extend(seen.map(|seen| [one, seen]));
                }
            }
        }
        conflicts
    }

    fn add_conflict(&mut self, row: Row, other: Row) {
        self.column_conflicts[row.0].get_or_insert_with(|| self.conflicts[row.0].clone());
        self.conflicts[row.0].insert(other);
    }

    /// `None` if the matrix says all that the rules do, and has no cages.
    pub fn clues(&self) -> Option<&Clues<'r>> {
        self.clues.as_deref()
    }

    pub fn clue(&self, id: ClueId) -> &Clue {
        self.clues().expect("the id is that of a clue").get(id)
    }

    /// The rows that a clue's cells have `before`, and not `after`.
    pub fn rows_lost(&self, clue: &Clue, before: &Domains, after: &Domains) -> RowSet {
        let mut lost = self.row_set([]);
        for (place, &cell) in clue.cells.iter().enumerate() {
            lost.extend(self.rows_in_cell(cell, before[place] - after[place]));
        }
        lost
    }

    /// The columns for those of a clue's cells that have no given.
    pub fn columns_of_clue(&self, id: ClueId) -> impl Iterator<Item = Column> {
        let cells = self.clue(id).cells.iter().filter(|cell| self.filled[cell.index()] == BLANK);
        cells.map(|&cell| self.cell_column(cell))
    }

    pub fn constraints(&self) -> &'r Constraints {
        self.encoding.constraints
    }

    pub fn geometry(&self) -> Geometry {
        self.constraints().geometry
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> + use<> {
        (0..self.columns.len()).map(Column)
    }

    pub fn row_set(&self, rows: impl IntoIterator<Item = Row>) -> RowSet {
        RowSet::of(self.rows.len(), rows)
    }

    /// The row for a candidate that the givens leave.
    pub fn row(&self, cell: Cell, digit: Digit) -> Row {
        let id = self.encoding.row(Placement { cell, digit });
        Row(self.row_places[id.index()] as usize)
    }

    /// The row for a candidate, unless the givens or the pencil marks rule it out.
    pub fn find_row(&self, cell: Cell, digit: Digit) -> Option<Row> {
        let row = self.row(cell, digit);
        (row.0 != ABSENT as usize).then_some(row)
    }

    /// The rows for some candidates of one cell.
    pub fn rows_in_cell(&self, cell: Cell, digits: Digits) -> impl Iterator<Item = Row> {
        digits.iter().map(move |digit| self.row(cell, digit))
    }

    /// The column for a cell that has no given.
    pub fn cell_column(&self, cell: Cell) -> Column {
        self.column(self.encoding.cell_column(cell))
    }

    /// The column for a digit in the house with this index. If the house has that digit as a given,
    /// it is a column that no row has.
    pub fn house_column(&self, house: usize, digit: Digit) -> Column {
        self.column(self.encoding.house_column(house, digit))
    }

    fn column(&self, id: ColumnId) -> Column {
        Column(self.column_places[id.index()] as usize)
    }

    pub fn row_id(&self, row: Row) -> RowId {
        self.rows[row.0].id
    }

    pub fn choice(&self, row: Row) -> Choice {
        self.rows[row.0].choice
    }

    /// `None` for a cage's row.
    pub fn placement(&self, row: Row) -> Option<Placement> {
        match self.choice(row) {
            Choice::Place(placement) => Some(placement),
            Choice::Combination { .. } => None,
        }
    }

    /// `None` for a cage's row.
    pub fn digit(&self, row: Row) -> Option<Digit> {
        self.placement(row).map(|placement| placement.digit)
    }

    /// The cells that `rows` put digits in, in ascending order.
    pub fn cells_of(&self, rows: impl IntoIterator<Item = Row>) -> Vec<Cell> {
        let placements = rows.into_iter().filter_map(|row| self.placement(row));
        let mut cells: Vec<Cell> = placements.map(|placement| placement.cell).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The digits that `rows` put in cells.
    pub fn digits_of(&self, rows: impl IntoIterator<Item = Row>) -> Digits {
        rows.into_iter().filter_map(|row| self.digit(row)).collect()
    }

    pub fn columns_of(&self, row: Row) -> impl Iterator<Item = Column> + Clone {
        self.rows[row.0].columns.iter().map(|&column| Column(column as usize))
    }

    /// The other rows that share a column with `row`, required or not, or that a relation sets
    /// against it.
    pub fn conflicts(&self, row: Row) -> &RowSet {
        &self.conflicts[row.0]
    }

    /// Only those that share a column with it.
    pub fn column_conflicts(&self, row: Row) -> &RowSet {
        self.column_conflicts.get(row.0).and_then(Option::as_ref).unwrap_or(self.conflicts(row))
    }

    pub fn column_id(&self, column: Column) -> ColumnId {
        self.columns[column.0].id
    }

    pub fn kind(&self, column: Column) -> ColumnKind {
        self.columns[column.0].kind
    }

    pub fn requirement(&self, column: Column) -> Requirement<'r> {
        self.encoding.requirement(self.column_id(column))
    }

    /// The cage that a column is about. A renban or a nabner line is one without a total.
    pub fn cage(&self, column: Column) -> Option<&'r Cage> {
        match self.requirement(column) {
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                Some(&self.constraints().cages[cage])
            }
            _ => None,
        }
    }

    /// Whether a column is about the sets of digits that a line can hold.
    pub fn is_of_a_drawn_line(&self, column: Column) -> bool {
        self.cage(column).is_some_and(|cage| cage.total.is_none())
    }

    /// The house of a column that asks for a digit in one.
    pub fn house(&self, column: Column) -> Option<&'r House> {
        match self.requirement(column) {
            Requirement::HouseDigit(house, _) => Some(house),
            _ => None,
        }
    }

    /// All the rows of a column, whether or not they are still possible.
    pub fn rows_of(&self, column: Column) -> &RowSet {
        &self.columns[column.0].rows
    }
}

impl RowFacts {
    fn new(encoding: Encoding<'_>, id: RowId, column_places: &[u32]) -> Self {
        let places = encoding.columns_of(id).map(|column| column_places[column.index()]);
        let mut columns: SmallVec<_> = places.filter(|&place| place != ABSENT).collect();
        columns.sort_unstable();
        Self { id, choice: encoding.choice(id), columns }
    }
}

fn conflict_table(encoding: Encoding<'_>, rows: &[RowId], by_column: &[RowSet]) -> Vec<RowSet> {
    let mut table = Vec::with_capacity(rows.len());
    for (place, &id) in rows.iter().enumerate() {
        let mut conflicts = RowSet::new(rows.len());
        for column in encoding.columns_of(id) {
            conflicts |= &by_column[column.index()];
        }
        conflicts.remove(Row(place));
        table.push(conflicts);
    }
    table
}
