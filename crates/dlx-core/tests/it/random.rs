//! Random problems, small enough for the naive solver.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use crate::naive::{Column, Problem, Row};

/// A row drawn without a look at the columns: any column numbers, each with a colour or 0.
type RoughRow = BTreeMap<usize, u32>;

/// How many rows a planted solution has.
const PLANTED_ROWS: usize = 4;
/// How many optional columns a wide problem has.
const WIDE_OPTIONAL_COLUMNS: usize = 3;

/// Wraps column numbers round, and keeps colours only on optional columns.
fn problem(columns: Vec<Column>, rough_rows: Vec<RoughRow>) -> Problem {
    let mut rows = Vec::new();
    for rough in rough_rows {
        let mut row = Row::new();
        for (number, colour) in rough {
            let column = number % columns.len();
            let is_coloured = colour > 0 && columns[column] == Column::Optional;
            row.insert(column, is_coloured.then_some(colour));
        }
        rows.push(row);
    }
    Problem { columns, rows, ..Problem::default() }
}

pub fn column() -> impl Strategy<Value = Column> {
    let bounded = (0..3_u32, 0..3_u32)
        .prop_map(|(min, slack)| Column::Required { min, max: (min + slack).max(1) });
    prop_oneof![4 => Just(Column::ONCE), 3 => Just(Column::Optional), 2 => bounded]
}

/// A few rows and columns, with every feature.
pub fn small() -> impl Strategy<Value = Problem> {
    let columns = vec(column(), 1..8);
    let rows = vec(btree_map(0..60_usize, 0..3_u32, 0..4), 0..14);
    (columns, rows).prop_map(|(columns, rows)| problem(columns, rows))
}

/// Enough rows and columns for every shape of the vector engine, with long rows to keep the tree
/// small.
pub fn wide() -> impl Strategy<Value = Problem> {
    let required = 20..140_usize;
    let bounded = 0..3_usize;
    let height = prop_oneof![30..130_usize, 130..700_usize];
    (required, bounded, height).prop_flat_map(|(required, bounded, height)| {
        let mut columns = vec![Column::ONCE; required];
        columns[..bounded].fill(Column::Required { min: 1, max: 2 });
        columns.extend([Column::Optional; WIDE_OPTIONAL_COLUMNS]);

        // A quarter of the rows are planted, and the rest are noise.
        let solutions = vec(planted_solution(columns.len()), height / 4 / PLANTED_ROWS);
        let long_row = btree_map(0..columns.len(), 0..3_u32, required / 4..required / 3);
        let noise = vec(long_row, height * 3 / 4);
        (solutions, noise).prop_map(move |(solutions, mut rows)| {
            rows.extend(solutions.concat());
            problem(columns.clone(), rows)
        })
    })
}

/// Rows that share the columns out between them.
fn planted_solution(columns: usize) -> impl Strategy<Value = Vec<RoughRow>> {
    let row_and_colour = (0..PLANTED_ROWS, 0..8_u32);
    vec(row_and_colour, columns).prop_map(|entries| {
        let mut rows = vec![RoughRow::new(); PLANTED_ROWS];
        for (column, (row, colour)) in entries.into_iter().enumerate() {
            rows[row].insert(column, colour);
        }
        rows
    })
}

/// Short rows over neighbouring columns: a deep tree, in which subproblems come up again.
pub fn banded() -> impl Strategy<Value = Problem> {
    let columns = vec(column(), 14..20);
    let rows = vec(btree_map(0..4_usize, 0..3_u32, 1..3), 30..36);
    (columns, rows).prop_map(|(columns, rows)| {
        let mut shifted = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let shift = index * columns.len() / rows.len();
            shifted.push(row.iter().map(|(column, &colour)| (column + shift, colour)).collect());
        }
        problem(columns, shifted)
    })
}

/// Gives four problems in five costs: with many ties, with few, or with sums past 64 bits.
pub fn with_costs(problem: impl Strategy<Value = Problem>) -> impl Strategy<Value = Problem> {
    let range =
        prop_oneof![Just(0..=3), Just(0..=1000), Just(u64::MAX - 5..=u64::MAX), Just(0..=u64::MAX)];
    let is_priced = (0..5).prop_map(|lot| lot > 0);
    (problem, range, is_priced).prop_flat_map(|(problem, range, is_priced)| {
        let count = if is_priced { problem.rows.len() } else { 0 };
        vec(range, count).prop_map(move |costs| Problem { costs, ..problem.clone() })
    })
}
