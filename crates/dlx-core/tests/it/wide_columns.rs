//! Wide columns, whose rows clash in colours or in other columns.

use dlx_core::{Engine, Matrix};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::common::{list, seeded, sorted};
use crate::naive::{Column, Problem, Row};

/// Columns to which every row gives the same colour. They make a row costly to hide.
const PADDING: usize = 16;

/// Two required columns of many rows, and two optional ones. Every row uses the first of those.
fn many_colours() -> impl Strategy<Value = Problem> {
    let bounds = prop_oneof![Just((1, 1)), Just((0, 1)), Just((1, 2)), Just((2, 2)), Just((0, 3))];
    let colour = || prop_oneof![1 => Just(None), 200 => (0..120_u32).prop_map(Some)];
    let row = (0..2_usize, colour(), proptest::option::weighted(0.2, colour()));
    (bounds, vec(row, 300..560)).prop_map(|((min, max), rough_rows)| {
        let mut columns = vec![Column::Required { min, max }; 2];
        columns.extend([Column::Optional; 2 + PADDING]);
        let mut rows = Vec::new();
        for (required, first, second) in rough_rows {
            let mut row = Row::from([(required, None), (2, first)]);
            row.extend(second.map(|colour| (3, colour)));
            row.extend((4..columns.len()).map(|column| (column, Some(0))));
            rows.push(row);
        }
        Problem { columns, rows, ..Problem::default() }
    })
}

/// Without the columns that rule nothing out, the naive solver is far quicker.
fn unpadded(problem: &Problem) -> Problem {
    let mut problem = problem.clone();
    problem.columns.truncate(problem.columns.len() - PADDING);
    for row in &mut problem.rows {
        row.retain(|&column, _| column < problem.columns.len());
    }
    problem
}

/// Two required columns of many long rows. Each run of rows shares one of two optional columns.
fn runs_without_colours() -> impl Strategy<Value = Problem> {
    const COLUMNS: usize = 200;
    let row = (0..2_usize, btree_set(4..COLUMNS, 20));
    (20..200_usize, vec(row, 300..400)).prop_map(|(run, rough_rows)| {
        let mut columns = vec![Column::ONCE; 2];
        columns.resize(COLUMNS, Column::Optional);
        let mut rows = Vec::new();
        for (index, (required, mut row)) in rough_rows.into_iter().enumerate() {
            row.extend([required, 2 + index / run % 2]);
            rows.push(row.into_iter().map(|column| (column, None)).collect());
        }
        Problem { columns, rows, ..Problem::default() }
    })
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn wide_forks_without_colours_keep_their_solutions(problem in runs_without_colours()) {
        let found = list(problem.matrix().search().engine(Engine::Links));
        prop_assert!(sorted(found) == problem.solve());
    }

    #[test]
    fn wide_forks_keep_their_solutions_and_their_order(problem in many_colours()) {
        let matrix = problem.matrix();
        let links = || matrix.search().engine(Engine::Links);
        let found = list(links());
        prop_assert!(found == list(matrix.search().engine(Engine::Bits)));
        prop_assert!(found == list(links().threads(3)));
        let expected = unpadded(&problem).solve();
        prop_assert!(sorted(found) == expected);
        prop_assert!(sorted(list(matrix.search().engine(Engine::Learn))) == expected);
    }
}

/// For each colour, a row for each of `columns`, which gives that colour to column 0.
fn a_row_of_each_colour(columns: [usize; 2], colours: u32) -> Matrix {
    let mut matrix = Matrix::new();
    matrix.mark_optional(0).unwrap();
    for colour in 0..colours {
        for column in columns {
            let row = matrix.add_row([column]).unwrap();
            matrix.set_coloured(row, 0, colour).unwrap();
        }
    }
    matrix
}

#[test]
fn many_colours_are_not_quadratic() {
    assert_eq!(a_row_of_each_colour([1, 2], 200_000).search().count().solutions, 200_000);

    let mut twice = a_row_of_each_colour([1, 1], 100_000);
    twice.set_bounds(1, 2..=2).unwrap();
    assert_eq!(twice.search().count().solutions, 100_000);
}
