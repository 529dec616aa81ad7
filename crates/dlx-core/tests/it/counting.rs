//! Counts that remember, samples, estimates, and the balance of shards.

use std::collections::HashMap;
use std::ops::ControlFlow;

use dlx_core::{End, Engine, Matrix, Search};
use proptest::prelude::*;

use crate::problems::{self, dominoes, queens};

proptest! {
    #![proptest_config(crate::config(100))]

    /// Copies of a problem side by side have the power of its count, and repeat every subproblem.
    #[test]
    fn remembering_multiplies_out(problem in problems::small(), threads in 1..3_usize, links: bool) {
        let each = problem.solve().len() as u128;
        prop_assume!(each > 1);
        let copies = (3e6_f64.ln() / (each as f64).ln()) as usize;
        let mut whole = crate::naive::Problem::default();
        for copy in 0..copies {
            let shift = |(column, colour): (&usize, &Option<u32>)| (column + copy * problem.columns.len(), *colour);
            whole.rows.extend(problem.rows.iter().map(|row| row.iter().map(shift).collect()));
            whole.columns.extend(&problem.columns);
        }
        let engine = if links { Engine::Links } else { Engine::Auto };
        let count = whole.matrix().search().engine(engine).threads(threads).count().solutions;
        prop_assert_eq!(count.to_string(), each.pow(copies as u32).to_string());
    }
}

#[test]
fn counts_are_exact_past_128_bits() {
    // OEIS A004003.
    let tilings = dominoes(14, 14).search().threads(2).count().solutions;
    assert_eq!(tilings.to_string(), "112202208776036178000000");
    let count = coins(130).search().count().solutions;
    assert_eq!(count.to_string(), "1361129467683753853853498429727072845824");
    assert_eq!(count.to_u64(), None);
}

#[test]
fn any_amount_of_memory_gives_the_same_count() {
    for memory in [0, 1, 5000, 100_000, 1 << 20] {
        assert_eq!(dominoes(6, 9).search().memory(memory).threads(2).count().solutions, 817_991);
    }
}

/// Each column has two rows of its own.
fn coins(columns: usize) -> Matrix {
    let mut matrix = Matrix::new();
    (0..2 * columns).for_each(|row| matrix.set(row, row / 2).unwrap());
    matrix
}

fn draws(search: Search<'_>, count: u64, seed: u64) -> Vec<Vec<usize>> {
    let mut draws = Vec::new();
    search.limit(count).sample(seed, |rows| {
        draws.push(rows.to_vec());
        ControlFlow::Continue(())
    });
    draws
}

#[test]
fn samples_are_uniform() {
    // One is few enough to list, and the other is drawn by rank.
    for matrix in [dominoes(4, 4), dominoes(4, 8)] {
        let mut tally: HashMap<_, f64> = matrix.solutions().map(|rows| (rows, 0.0)).collect();
        let size = tally.len() as f64;
        for rows in draws(matrix.search(), 10 * size as u64, 7) {
            *tally.get_mut(&rows).expect("a draw is a solution") += 1.0;
        }
        let chi_square: f64 = tally.values().map(|times| (times - 10.0).powi(2) / 10.0).sum();
        assert!((chi_square - size).abs() < 4.0 * (2.0 * size).sqrt(), "{chi_square} for {size}");
    }
}

#[test]
fn samples_depend_only_on_the_seed() {
    let matrix = coins(100);
    let first = draws(matrix.search(), 20, 1);
    assert_eq!(draws(matrix.search().threads(3).engine(Engine::Links), 20, 1), first);
    assert_ne!(draws(matrix.search(), 20, 2), first);
    let heads = first.iter().flatten().filter(|row| row.is_multiple_of(2)).count();
    assert!((900..1100).contains(&heads), "{heads} of 2000");
    assert_eq!(queens(3).search().sample(1, |_| unreachable!()).end, End::Exhausted);
}

#[test]
fn estimates_are_within_their_errors() {
    let matrix = queens(10);
    let (report, estimate) = (
        matrix.search().engine(Engine::Bits).memory(0).count(),
        matrix.search().estimate(20_000, 0),
    );
    for (mean, truth) in [(estimate.nodes, report.nodes as f64), (estimate.solutions, 724.0)] {
        assert!(
            (mean.value - truth).abs() < 4.0 * mean.error && mean.error < truth / 10.0,
            "{mean:?} for {truth}"
        );
    }
    let huge = coins(1000).search().estimate(3, 0).solutions;
    assert_eq!((huge.value, huge.error), (2_f64.powi(1000), 0.0));
}

#[test]
fn shards_take_about_the_same_work() {
    let matrix = queens(12);
    let reports: Vec<_> =
        (0..8).map(|index| matrix.search().memory(0).shard(index, 8).unwrap().count()).collect();
    assert_eq!(
        reports.iter().map(|report| report.solutions.to_u64().unwrap()).sum::<u64>(),
        14_200
    );
    let nodes = || reports.iter().map(|report| report.nodes);
    assert!(nodes().max().unwrap() * 8 < nodes().sum::<u64>() * 5 / 4);
    assert_ne!(reports[0].split, matrix.search().shard(0, 9).unwrap().count().split);
    assert!(matrix.search().shard(8, 8).is_err());
}
