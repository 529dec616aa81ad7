//! Counts that remember, samples, estimates, and the balance of shards.

use dlx_core::{End, Engine, Matrix};
use proptest::prelude::*;

use crate::common::{TOLERANCE, assert_samples_are_uniform, draws, seeded};
use crate::problems::{coins, dominoes, queens};
use crate::random;
use crate::symmetric::side_by_side;

/// Enough solutions for subproblems to come up often, and few enough to count one by one.
const MANY_SOLUTIONS: u128 = 3_000_000;

proptest! {
    #![proptest_config(seeded(100))]

    /// Copies of a problem have the power of its count, and repeat every subproblem.
    #[test]
    fn remembering_multiplies_out(problem in random::small(), threads in 1..3_usize, links: bool) {
        let each = problem.solve().len() as u128;
        prop_assume!(each > 1);
        let copies = MANY_SOLUTIONS.ilog(each);
        let matrix = side_by_side(&vec![problem; copies as usize]).matrix();
        let engine = if links { Engine::Links } else { Engine::Auto };
        let count = matrix.search().engine(engine).analyse(false).threads(threads).count().solutions;
        prop_assert_eq!(count.to_string(), each.pow(copies).to_string());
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

#[test]
fn samples_are_uniform() {
    // One is few enough to list, and the other is drawn by rank.
    assert_samples_are_uniform(&dominoes(4, 4));
    assert_samples_are_uniform(&dominoes(4, 8));
}

#[test]
fn a_wide_column_is_sampled_in_one_walk() {
    const ROWS: usize = 300_000;
    let mut matrix = Matrix::new();
    for _ in 0..ROWS {
        matrix.add_row([0]).unwrap();
    }
    let rows = draws(matrix.search().limit(1000), 1).concat();
    assert_eq!(rows.len(), 1000);
    let early = rows.iter().filter(|&&row| row < ROWS / 2).count();
    assert!((430..570).contains(&early), "{early} of 1000");
}

#[test]
fn more_draws_begin_with_the_same_ones() {
    let matrix = dominoes(6, 8);
    assert_eq!(draws(matrix.search().limit(200), 1)[..20], draws(matrix.search().limit(20), 1));
}

#[test]
fn samples_depend_only_on_the_seed() {
    let matrix = coins(100);
    let search = || matrix.search().limit(20);
    let first = draws(search(), 1);
    assert_eq!(draws(search().threads(3).engine(Engine::Links), 1), first);
    assert_ne!(draws(search(), 2), first);
    let heads = first.iter().flatten().filter(|row| row.is_multiple_of(2)).count();
    assert!((900..1100).contains(&heads), "{heads} of 2000");
    assert_eq!(queens(3).search().sample(1, |_| unreachable!()).end, End::Exhausted);
}

#[test]
fn estimates_are_within_their_errors() {
    let matrix = queens(10);
    let report = matrix.search().engine(Engine::Bits).memory(0).count();
    let estimate = matrix.search().estimate(20_000, 0);
    for (mean, truth) in [(estimate.nodes, report.nodes as f64), (estimate.solutions, 724.0)] {
        assert!((mean.value - truth).abs() < TOLERANCE * mean.error, "{mean:?} for {truth}");
        assert!(mean.error < truth / 10.0, "{mean:?} for {truth}");
    }
    let huge = coins(1000).search().estimate(3, 0).solutions;
    assert_eq!(huge.value, 2_f64.powi(1000));
    assert_eq!(huge.error, 0.0);
}

#[test]
fn shards_take_about_the_same_work() {
    const SHARDS: u32 = 8;
    let matrix = queens(12);
    let count_shard = |index| matrix.search().memory(0).shard(index, SHARDS).unwrap().count();
    let reports: Vec<_> = (0..SHARDS).map(count_shard).collect();
    let solutions: u64 = reports.iter().map(|report| report.solutions.to_u64().unwrap()).sum();
    assert_eq!(solutions, 14_200);

    let nodes: Vec<f64> = reports.iter().map(|report| report.nodes as f64).collect();
    let mean = nodes.iter().sum::<f64>() / f64::from(SHARDS);
    assert!(nodes.iter().all(|&shard| shard < 1.25 * mean), "{nodes:?}");

    let other_split = matrix.search().shard(0, SHARDS + 1).unwrap().count().split;
    assert_ne!(reports[0].split, other_split);
    assert!(matrix.search().shard(SHARDS, SHARDS).is_err());
}
