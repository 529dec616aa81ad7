//! A subproblem with all that does not matter left out, and the rest numbered without gaps.
//!
//! A column is kept only if it *binds*: some set of live rows would break it. Columns that have the
//! same rows are kept as one.

use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::ids::{Colour, Column, Row};
use super::lists::Lists;
use super::problem::Matrix;
use super::residue::Residue;
use crate::fuel::Fuel;
use crate::id::define_id;

/// The fuel for making one: for the call, and for each 1.
const FUEL: Fuel = 700;
const FUEL_PER_ONE: Fuel = 10;

define_id! {
    /// A live row, by its place among them.
    pub(crate) struct LocalRow;
}

define_id! {
    /// A column that binds, by its place among them.
    pub(crate) struct LocalColumn;
}

/// Any set of its rows that keeps every [`Bound`] is a solution.
pub(crate) struct Compact {
    /// The matrix's number for each row, in ascending order.
    pub rows: TiVec<LocalRow, Row>,
    /// In the matrix's order.
    pub bounds: TiVec<LocalColumn, Bound>,
    pub cells: Lists<LocalRow, Cell>,
    /// The rows of each column, in ascending order.
    pub members: Lists<LocalColumn, LocalRow>,
    /// The columns that were left out because an earlier one, too, asks for exactly one of the
    /// same rows.
    pub repeated: Vec<Column>,
}

/// What a column asks of the live rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    pub need: u32,
    /// No more than its number of rows. Rows of one colour together take the room of one.
    pub room: u32,
    /// How many colours its rows give it.
    pub colours: u32,
}

/// A 1 in a column that binds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub column: LocalColumn,
    /// Numbered from 0 within the column.
    pub colour: Option<u32>,
}

impl Bound {
    const ONCE: Self = Self { need: 1, room: 1, colours: 0 };

    /// Whether any two of its rows clash.
    pub fn is_exclusive(self) -> bool {
        self.room == 1 && self.colours == 0
    }
}

impl Compact {
    /// The fuel that it takes to make one of a subproblem with this many 1s.
    pub fn cost(ones: usize) -> Fuel {
        FUEL + FUEL_PER_ONE * ones as Fuel
    }

    pub fn ones(&self) -> usize {
        self.cells.items()
    }

    /// The number of rows in `column`.
    pub fn size(&self, column: LocalColumn) -> u32 {
        self.members[column].len() as u32
    }
}

/// What the live rows do to one column of the matrix.
#[derive(Clone, Copy, Default)]
struct Census {
    size: u32,
    colours: u32,
    has_plain_row: bool,
    local: Option<LocalColumn>,
}

/// Makes [`Compact`]s. Its tables are as large as the whole matrix, so only what was used is reset.
pub(crate) struct Compactor<'m> {
    matrix: &'m Matrix,
    census: TiVec<Column, Census>,
    /// The number of each colour within its column.
    colour_numbers: TiVec<Colour, Option<u32>>,
    used_colours: Vec<Colour>,
}

impl<'m> Compactor<'m> {
    pub fn new(matrix: &'m Matrix) -> Self {
        Self {
            matrix,
            census: ti_vec![Census::default(); matrix.columns()],
            colour_numbers: ti_vec![None; matrix.colours()],
            used_colours: Vec::new(),
        }
    }

    /// A column that has no live row is left out, even if it needs one.
    pub fn compact(&mut self, residue: &Residue) -> Compact {
        let used = self.take_census(residue);
        let binds = |&column: &Column| Some((column, self.binding_bound(residue, column)?));
        let binding: Vec<(Column, Bound)> = used.iter().filter_map(binds).collect();
        let mut compact = self.with_columns(residue, &binding);
        let (distinct, repeated) = without_twins(&compact, &binding);
        if distinct.len() < binding.len() {
            compact = Compact { repeated, ..self.with_columns(residue, &distinct) };
        }

        for column in used {
            self.census[column] = Census::default();
        }
        for colour in self.used_colours.drain(..) {
            self.colour_numbers[colour] = None;
        }
        compact
    }

    /// Fills in the tables, and returns the columns that have a live row, in ascending order.
    fn take_census(&mut self, residue: &Residue) -> Vec<Column> {
        let mut columns = Vec::new();
        for &row in &residue.live {
            for entry in self.matrix.entries(row) {
                let census = &mut self.census[entry.column];
                if census.size == 0 {
                    columns.push(entry.column);
                }
                census.size += 1;
                if entry.colour == Colour::NONE {
                    census.has_plain_row = true;
                } else if self.colour_numbers[entry.colour].is_none() {
                    self.colour_numbers[entry.colour] = Some(census.colours);
                    self.used_colours.push(entry.colour);
                    census.colours += 1;
                }
            }
        }
        columns.sort_unstable();
        columns
    }

    fn binding_bound(&self, residue: &Residue, column: Column) -> Option<Bound> {
        let Census { size, colours, has_plain_row, .. } = self.census[column];
        let (need, room) = match residue.demand(column) {
            Some(demand) => (demand.need, demand.room.min(size)),
            // It repeats another column.
            None if self.matrix.is_required(column) => return None,
            None => (0, 1),
        };
        let shares_one_colour = colours == 1 && !has_plain_row;
        let can_overflow = size > room && !shares_one_colour;
        (need > 0 || can_overflow).then_some(Bound { need, room, colours })
    }

    fn with_columns(&mut self, residue: &Residue, columns: &[(Column, Bound)]) -> Compact {
        for (place, &(column, _)) in columns.iter().enumerate() {
            self.census[column].local = Some(LocalColumn::from(place));
        }
        let mut cells = Lists::with_capacity(residue.ones(self.matrix));
        for &row in &residue.live {
            cells.push(self.matrix.entries(row).iter().filter_map(|entry| {
                let column = self.census[entry.column].local?;
                Some(Cell { column, colour: self.colour_numbers[entry.colour] })
            }));
        }
        for &(column, _) in columns {
            self.census[column].local = None;
        }
        Compact {
            rows: residue.live.clone().into(),
            bounds: columns.iter().map(|&(_, bound)| bound).collect(),
            members: cells.transposed(columns.len(), |cell| cell.column),
            cells,
            repeated: Vec::new(),
        }
    }
}

/// The `columns` of `compact`, with each set of twins as one that has the tightest of their bounds.
/// Also returns those that are [`repeated`](Compact::repeated).
fn without_twins(
    compact: &Compact,
    columns: &[(Column, Bound)],
) -> (Vec<(Column, Bound)>, Vec<Column>) {
    let mut distinct: Vec<(Column, Bound)> = Vec::new();
    let mut repeated = Vec::new();
    let mut places: HashMap<&[LocalRow], usize> = HashMap::default();
    for (&(column, bound), rows) in columns.iter().zip(compact.members.iter()) {
        let next = distinct.len();
        let place = if bound.colours == 0 { *places.entry(rows).or_insert(next) } else { next };
        let Some((_, twin)) = distinct.get_mut(place) else {
            distinct.push((column, bound));
            continue;
        };
        if bound == Bound::ONCE && *twin == Bound::ONCE {
            repeated.push(column);
        }
        twin.need = twin.need.max(bound.need);
        twin.room = twin.room.min(bound.room);
    }
    (distinct, repeated)
}
