//! A problem as a linear program, with its colours turned into plain constraints.
//!
//! Each colour gets two *helpers*, of which a solution takes one: *on* and *off*. On covers the colour's
//! column. Off clashes with every row that has the colour, by a constraint for each *group* of those rows.
//! The rows of a group exclude each other, so the larger the groups, the tighter the relaxation.

use foldhash::HashMap;
use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::subproblem::{ModelVariable, Subproblem};
use super::twins::Twins;
use crate::matrix::{
    Bound, Column, Compact, Compactor, Lists, LocalColumn, LocalRow, Matrix, Residue, Row,
    sorted_numbers,
};
use crate::relax::{Constraint, Limits, Program, Variable};

pub struct Model {
    /// Its first variables are rows, and the rest are helpers.
    pub whole: Subproblem,
    pub twins: Twins,
    rows: TiVec<ModelVariable, Row>,
    /// The rows that every solution has besides.
    chosen: Vec<Row>,
}

impl Model {
    /// Every solution costs `base_cost` more than its rows. `None` if some column needs a row and has none.
    pub fn new(
        matrix: &Matrix,
        costs: &TiSlice<Row, u64>,
        residue: &Residue,
        base_cost: u128,
    ) -> Option<Self> {
        if has_bare_column(matrix, residue) {
            return None;
        }
        let compact = Compactor::new(matrix).compact(residue);
        let program = program_of(&compact);
        let mut variable_costs: TiVec<Variable, u64> =
            compact.rows.iter().map(|&row| costs[row]).collect();
        variable_costs.resize(program.variables(), 0);
        let chosen_cost: u128 = residue.chosen.iter().map(|&row| u128::from(costs[row])).sum();
        let rows = compact.rows.len();
        let whole = Subproblem::whole(program, variable_costs, rows, base_cost + chosen_cost);
        Some(Self {
            twins: Twins::of(&whole),
            whole,
            rows: compact.rows.raw.into(),
            chosen: residue.chosen.clone(),
        })
    }

    /// `None` for a helper.
    pub fn row(&self, variable: ModelVariable) -> Option<Row> {
        self.rows.get(variable).copied()
    }

    /// The rows, in ascending order, of the solution that takes these `variables`.
    pub fn solution(&self, variables: &[ModelVariable]) -> Vec<usize> {
        let mut rows = self.chosen.clone();
        rows.extend(variables.iter().filter_map(|&variable| self.row(variable)));
        sorted_numbers(&rows)
    }
}

fn has_bare_column(matrix: &Matrix, residue: &Residue) -> bool {
    let mut has_row: TiVec<Column, bool> = ti_vec![false; matrix.columns()];
    for entry in residue.live.iter().flat_map(|&row| matrix.entries(row)) {
        has_row[entry.column] = true;
    }
    residue.demands.iter().any(|demand| demand.need > 0 && !has_row[demand.column])
}

/// One colour of one column.
type Shade = (LocalColumn, u32);

/// Rows that exclude each other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    Column(LocalColumn),
    Alone(LocalRow),
}

fn program_of(compact: &Compact) -> Program {
    let limits_of = |bound: &Bound| Limits { least: bound.need, most: bound.room };
    let mut limits: TiVec<Constraint, Limits> = compact.bounds.iter().map(limits_of).collect();
    let mut entries = Lists::with_capacity(compact.ones());
    let sizes = group_sizes(compact);
    let mut groups: HashMap<(Shade, Group), Constraint> = HashMap::default();
    let mut groups_by_shade: HashMap<Shade, Vec<Constraint>> = HashMap::default();
    for row in compact.rows.keys() {
        entries.push(compact.cells[row].iter().map(|cell| {
            let Some(colour) = cell.colour else { return Constraint(cell.column.0) };
            let shade = (cell.column, colour);
            let largest = exclusive_columns(compact, row).max_by_key(|&one| sizes[&(shade, one)]);
            let group = largest.map_or(Group::Alone(row), Group::Column);
            *groups.entry((shade, group)).or_insert_with(|| {
                let constraint = limits.push_and_get_key(Limits::AT_MOST_ONCE);
                groups_by_shade.entry(shade).or_default().push(constraint);
                constraint
            })
        }));
    }
    for (column, bound) in compact.bounds.iter_enumerated() {
        for colour in 0..bound.colours {
            let on_or_off = limits.push_and_get_key(Limits::ONCE);
            let groups = &groups_by_shade[&(column, colour)];
            entries.push([Constraint(column.0), on_or_off]);
            entries.push(groups.iter().copied().chain([on_or_off]));
        }
    }
    Program::new(limits, entries)
}

/// How many rows of each exclusive column have each shade.
fn group_sizes(compact: &Compact) -> HashMap<(Shade, LocalColumn), u32> {
    let mut sizes = HashMap::default();
    for row in compact.rows.keys() {
        for cell in &compact.cells[row] {
            let Some(colour) = cell.colour else { continue };
            for column in exclusive_columns(compact, row) {
                *sizes.entry(((cell.column, colour), column)).or_default() += 1;
            }
        }
    }
    sizes
}

fn exclusive_columns(compact: &Compact, row: LocalRow) -> impl Iterator<Item = LocalColumn> {
    /// Only so many are tried, or a long row of many colours would take quadratic time.
    const MOST_TRIED: usize = 8;
    let columns = compact.cells[row].iter().map(|cell| cell.column);
    columns.filter(|&column| compact.bounds[column].is_exclusive()).take(MOST_TRIED)
}
