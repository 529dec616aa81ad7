//! Columns that take many of their many rows, which are counted by formula.

use std::collections::HashMap;

use dlx_core::{Count, Engine, Matrix};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use crate::common::{assert_samples_are_uniform, draws, seeded};
use crate::naive::{Column, Problem, Row};

const REQUIRED: usize = 2;
const OPTIONAL: usize = 2;

/// A few kinds of row, each many times over and all shuffled. The bounds suit the columns' sizes.
fn repetitive() -> impl Strategy<Value = Problem> {
    let required = btree_map(0..REQUIRED, Just(None), 1..=REQUIRED);
    let colour = proptest::option::weighted(0.7, 0..2_u32);
    let optional = btree_map(REQUIRED..REQUIRED + OPTIONAL, colour, 0..=1);
    let kind = (required, optional, prop_oneof![1..4_usize, 18..30_usize]);
    let rows = vec(kind, 2..5).prop_map(|kinds| {
        let mut rows = Vec::new();
        for (mut row, optional, times) in kinds {
            row.extend(optional);
            rows.extend(vec![row; times]);
        }
        rows
    });
    let percent_and_slack = (0..=100_u32, prop_oneof![0..3_u32, 0..100_u32]);
    (rows.prop_shuffle(), vec(percent_and_slack, REQUIRED)).prop_map(|(rows, bounds)| {
        let mut columns = Vec::new();
        for (column, (percent, slack)) in bounds.into_iter().enumerate() {
            let size = rows.iter().filter(|row: &&Row| row.contains_key(&column)).count() as u32;
            let min = size * percent / 100;
            columns.push(Column::Required { min, max: (min + slack).max(1) });
        }
        columns.extend([Column::Optional; OPTIONAL]);
        Problem { columns, rows, ..Problem::default() }
    })
}

/// For each column, how many rows use it and the colour that the last of them gave it.
type Usage = [(u32, Option<u32>); REQUIRED + OPTIONAL];

/// The oracle: takes or leaves each row in turn, and counts the ways to come to each usage.
fn count_row_by_row(problem: &Problem) -> u128 {
    let mut ways = HashMap::from([(Usage::default(), 1_u128)]);
    for row in &problem.rows {
        for (usage, count) in ways.clone() {
            if let Some(usage) = with_row(problem, usage, row) {
                *ways.entry(usage).or_default() += count;
            }
        }
    }
    let is_met = |(column, &(times, _)): (&Column, &(u32, _))| match *column {
        Column::Required { min, .. } => times >= min,
        Column::Optional => true,
    };
    ways.retain(|usage, _| problem.columns.iter().zip(usage).all(is_met));
    ways.values().sum()
}

fn with_row(problem: &Problem, mut usage: Usage, row: &Row) -> Option<Usage> {
    for (&column, &colour) in row {
        let (times, given) = usage[column];
        usage[column] = match problem.columns[column] {
            Column::Required { max, .. } if times < max => (times + 1, None),
            Column::Optional if times == 0 || (colour.is_some() && colour == given) => (1, colour),
            _ => return None,
        };
    }
    Some(usage)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_agree_with_a_count_row_by_row(problem in repetitive()) {
        let matrix = problem.matrix();
        let expected = count_row_by_row(&problem).to_string();
        for engine in [Engine::Auto, Engine::Links, Engine::Bits] {
            let count = matrix.search().engine(engine).count().solutions;
            prop_assert_eq!(count.to_string(), &*expected);
        }
    }

    #[test]
    fn counts_of_shards_add_up(problem in repetitive()) {
        let matrix = problem.matrix();
        let mut total = Count::default();
        for shard in 0..2 {
            total += &matrix.search().shard(shard, 2).unwrap().count().solutions;
        }
        prop_assert_eq!(total.to_string(), count_row_by_row(&problem).to_string());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn draws_are_solutions_and_the_same_for_each_engine(problem in repetitive()) {
        let matrix = problem.matrix();
        let drawn = draws(matrix.search().engine(Engine::Links).limit(20), 1);
        prop_assert!(drawn.iter().all(|rows| problem.is_solution(rows)));
        prop_assert!(drawn.iter().all(|rows| rows.is_sorted_by(|a, b| a < b)));
        prop_assert_eq!(drawn, draws(matrix.search().engine(Engine::Bits).limit(20), 1));
    }
}

/// One column that takes `times` of its `rows`.
fn choose(times: u32, rows: usize) -> Matrix {
    let mut matrix = Matrix::new();
    matrix.set_bounds(0, times..=times).unwrap();
    for _ in 0..rows {
        matrix.add_row([0]).unwrap();
    }
    matrix
}

#[test]
fn draws_by_formula_are_uniform() {
    let mut matrix = choose(2, 50);
    matrix.set_bounds(0, 1..=2).unwrap();
    matrix.mark_optional(1).unwrap();
    for row in 0..20 {
        matrix.set_coloured(row, 1, row as u32 % 3).unwrap();
    }
    assert_samples_are_uniform(&matrix);
}

#[test]
fn a_high_multiplicity_is_not_quadratic() {
    let mut matrix = choose(49_999, 50_000);
    assert_eq!(matrix.search().count().solutions, 50_000);
    assert_eq!(matrix.solutions().next().unwrap().len(), 49_999);
    assert_eq!(draws(matrix.search().limit(1), 1)[0].len(), 49_999);

    // Two rows clash, so the one that is left out is one of them.
    matrix.mark_optional(1).unwrap();
    matrix.set(20_000, 1).unwrap();
    matrix.set(40_000, 1).unwrap();
    assert_eq!(matrix.search().count().solutions, 2);
}
