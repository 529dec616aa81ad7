//! The cheapest solutions: where costs are large and lie close together, and where the tree is deep.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, Matrix, Technique};
use proptest::prelude::*;
use rand::seq::{SliceRandom, index};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::seeded;
use crate::engines::cheapest_agree;
use crate::naive::{Column, Problem};
use crate::{problems, random};

const BASES: [u64; 3] = [1000, 1_000_000_000, 1_000_000_000_000_000];

/// What makes up the bulk of a row's cost.
#[derive(Clone, Copy, Debug)]
enum Bulk {
    EveryRow,
    SomeRows,
    EachColumn,
    /// The cost is a multiple of the base.
    Factor,
}

fn with_close_costs(problem: impl Strategy<Value = Problem>) -> impl Strategy<Value = Problem> {
    let bulk = proptest::sample::select(
        &[Bulk::EveryRow, Bulk::SomeRows, Bulk::EachColumn, Bulk::Factor][..],
    );
    // The smallest base is outweighed by the rest of the cost in some solutions, and not in others.
    let base = prop_oneof![Just(12), proptest::sample::select(&BASES[..])];
    (problem, bulk, base, any::<u64>()).prop_map(|(mut problem, bulk, base, seed)| {
        let mut random = Pcg64::seed_from_u64(seed);
        let weights: Vec<u64> =
            problem.columns.iter().map(|_| random.random_range(0..base)).collect();
        for row in &problem.rows {
            let small = random.random_range(0..6);
            problem.costs.push(match bulk {
                Bulk::EveryRow => small + base,
                Bulk::SomeRows => small + base * random.random_range(0..2),
                Bulk::EachColumn => small + row.keys().map(|&column| weights[column]).sum::<u64>(),
                Bulk::Factor => small * base,
            });
        }
        problem
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn small_problems(problem in with_close_costs(random::small()), wanted in 1..6_usize) {
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}

/// Repeats the first few rows, so that most have twins.
fn with_twins(problem: impl Strategy<Value = Problem>) -> impl Strategy<Value = Problem> {
    (problem, 1..5_usize).prop_map(|(mut problem, kinds)| {
        for row in kinds..problem.rows.len() {
            problem.rows[row] = problem.rows[row % kinds].clone();
        }
        problem
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn equal_rows(problem in with_close_costs(with_twins(random::small())), wanted in 1..12_usize) {
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn deep_problems(problem in with_close_costs(random::banded()), wanted in 1..20_usize) {
        prop_assume!(problem.matrix().search().count().solutions < 5000.into());
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}

/// A matrix of `rows`, where each costs its `bulk` and a small random amount.
fn priced(rows: &[Vec<usize>], bulk: impl Fn(&[usize]) -> u64) -> Matrix {
    let mut random = Pcg64::seed_from_u64(1);
    let mut matrix = Matrix::new();
    for columns in rows {
        let row = matrix.add_row(columns.iter().copied()).unwrap();
        matrix.set_cost(row, bulk(columns) + random.random_range(0..20)).unwrap();
    }
    matrix
}

fn least_cost(rows: &[Vec<usize>], bulk: impl Fn(&[usize]) -> u64) -> u128 {
    priced(rows, bulk).search().limit(1).cheapest().0[0].cost
}

fn assignment(size: usize) -> Vec<Vec<usize>> {
    (0..size * size).map(|pair| vec![pair / size, size + pair % size]).collect()
}

#[test]
fn the_same_sum_on_every_row_changes_nothing() {
    let rows = assignment(20);
    let least = least_cost(&rows, |_| 0);
    for base in BASES {
        assert_eq!(least_cost(&rows, |_| base), least + 20 * u128::from(base));
    }
}

#[test]
fn a_sum_for_each_column_changes_nothing() {
    let rows = assignment(30);
    let least = least_cost(&rows, |_| 0);
    let mut random = Pcg64::seed_from_u64(2);
    for base in BASES {
        let weights: Vec<u64> = (0..60).map(|_| random.random_range(0..base)).collect();
        let bulk = |columns: &[usize]| columns.iter().map(|&column| weights[column]).sum();
        assert_eq!(least_cost(&rows, bulk), least + u128::from(weights.iter().sum::<u64>()));
    }
}

/// Twenty-one people take eleven rooms of two beds, though ten and a half would do.
#[test]
fn half_a_row_hides_no_small_cost() {
    let mut rows = Vec::new();
    for first in 0..21 {
        rows.push(vec![first]);
        rows.extend((0..first).map(|second| vec![second, first]));
    }
    let rests = BASES.map(|base| least_cost(&rows, |_| base) - 11 * u128::from(base));
    assert_eq!(rests, [rests[0]; BASES.len()]);
}

/// Few partitions into random sets have the fewest sets, so most nodes have too few fees left.
#[test]
fn a_fee_that_is_hard_to_save_takes_little_more_search() {
    const COLUMNS: usize = 30;
    let mut random = Pcg64::seed_from_u64(3);
    let mut rows: Vec<Vec<usize>> = (0..COLUMNS).map(|column| vec![column]).collect();
    for _ in 0..300 {
        let length = random.random_range(2..=5);
        rows.push(index::sample(&mut random, COLUMNS, length).into_vec());
    }
    let nodes = |base| priced(&rows, |_| base).search().limit(1).cheapest().1.nodes;
    // So small a sum is no fee, and is left to the bound on the cost.
    let usual = nodes(100);
    let with_fee = nodes(1_000_000_000_000);
    assert!(with_fee < 4 * usual, "{with_fee} nodes against {usual}");
}

/// Two shifts take 10 to 14 and exactly 14 of 59 rows, most of which cover both.
fn two_shifts() -> Vec<Vec<usize>> {
    [vec![vec![0, 1]; 34], vec![vec![0]; 22], vec![vec![1]; 3]].concat()
}

fn staffed(rows: &[Vec<usize>], base: u64) -> Matrix {
    let shifts = |columns: &[usize]| columns.iter().filter(|&&column| column < 2).count() as u64;
    let mut matrix = priced(rows, |columns| base * shifts(columns));
    matrix.set_bounds(0, 10..=14).unwrap();
    matrix.set_bounds(1, 14..=14).unwrap();
    matrix
}

#[test]
fn equal_rows_are_taken_in_order_of_cost() {
    let rests = BASES.map(|base| {
        let (best, report) = staffed(&two_shifts(), base).search().limit(5).cheapest();
        assert!(report.nodes < 1000, "{} nodes", report.nodes);
        Vec::from_iter(best.iter().map(|solution| solution.cost - 25 * u128::from(base)))
    });
    assert!(rests.iter().all(|rest| *rest == rests[0]), "{rests:?}");
}

/// Each person has two of the rows, so no row can stand in for another.
#[test]
fn columns_that_need_a_dozen_rows_are_priced_well() {
    for seed in 0..5 {
        let mut rows = two_shifts();
        rows.shuffle(&mut Pcg64::seed_from_u64(seed));
        let person = |row: usize| 2 + row / 2;
        for (row, columns) in rows.iter_mut().enumerate() {
            columns.push(person(row));
        }
        let mut matrix = staffed(&rows, 1000);
        for row in 0..rows.len() {
            matrix.mark_optional(person(row)).unwrap();
        }
        let nodes = matrix.search().limit(1).cheapest().1.nodes;
        assert!(nodes < 50_000, "{nodes} nodes");
    }
}

#[test]
fn a_high_multiplicity_takes_the_cheapest_rows() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut costs: Vec<u64> = (0..50_000).map(|_| random.random_range(0..1000)).collect();
    let mut matrix = Matrix::new();
    matrix.set_bounds(0, 25_000..=25_000).unwrap();
    for &cost in &costs {
        let row = matrix.add_row([0]).unwrap();
        matrix.set_cost(row, cost).unwrap();
    }
    costs.sort_unstable();
    let least: u64 = costs[..25_000].iter().sum();
    assert_eq!(matrix.search().limit(1).cheapest().0[0].cost, least.into());
}

/// Far more rows than columns, so that the relaxation is fractional and cores are searched.
fn crowded() -> impl Strategy<Value = Problem> {
    (5..9_usize, 20..120_usize, any::<u64>()).prop_map(|(columns, rows, seed)| {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut problem = Problem { columns: vec![Column::ONCE; columns], ..Problem::default() };
        for _ in 0..rows * random.random_range(1..6) {
            let length = random.random_range(3..=4);
            let entries = index::sample(&mut random, columns, length).into_iter();
            problem.rows.push(entries.map(|column| (column, None)).collect());
        }
        problem
    })
}

/// Problems that share no column.
fn side_by_side(parts: Vec<Problem>) -> Problem {
    let mut whole = Problem::default();
    for part in parts {
        let first = whole.columns.len();
        whole.columns.extend(part.columns);
        for row in part.rows {
            whole
                .rows
                .push(row.into_iter().map(|(column, colour)| (first + column, colour)).collect());
        }
    }
    whole
}

/// A ring of an odd number of columns, each alone or with its neighbour. Its relaxation takes halves.
fn odd_ring() -> impl Strategy<Value = Problem> {
    proptest::sample::select(&[3, 5][..]).prop_map(|size| {
        let mut problem = Problem { columns: vec![Column::ONCE; size], ..Problem::default() };
        for column in 0..size {
            problem.rows.push([(column, None)].into());
            problem.rows.push([(column, None), ((column + 1) % size, None)].into());
        }
        problem
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn crowded_problems(
        problem in prop_oneof![random::with_costs(crowded()), with_close_costs(crowded())],
        wanted in 1..4_usize,
    ) {
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}

fn components() -> impl Strategy<Value = Problem> {
    let parts = proptest::collection::vec(prop_oneof![3 => odd_ring(), 1 => random::small()], 2..4);
    parts.prop_map(side_by_side)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn problems_in_components(
        problem in prop_oneof![random::with_costs(components()), with_close_costs(components())],
    ) {
        prop_assume!(problem.matrix().search().count().solutions < 5000.into());
        cheapest_agree(&problem, 1, Engine::Auto);
    }
}

#[test]
fn the_trees_of_components_add_up_and_do_not_multiply() {
    const RINGS: usize = 200;
    let mut rows = Vec::new();
    for column in 0..3 * RINGS {
        rows.push(vec![column]);
        rows.push(vec![column, column - column % 3 + (column + 1) % 3]);
    }
    let matrix = priced(&rows, |_| 50);
    let (best, report) = matrix.search().insist_on(Technique::Bounding).limit(1).cheapest();
    // The best of each ring is a pair, and the column that is left.
    let least_in = |ring: usize| {
        let rows = |first: usize| [6 * ring + 2 * first + 1, 6 * ring + 2 * ((first + 2) % 3)];
        (0..3).filter_map(|first| matrix.cost(&rows(first))).min().unwrap()
    };
    assert_eq!(best[0].cost, (0..RINGS).map(least_in).sum());
    assert!(report.nodes < 50 * RINGS as u64, "{} nodes", report.nodes);
}

fn with_random_costs(mut matrix: Matrix) -> Matrix {
    let mut random = Pcg64::seed_from_u64(4);
    for row in 0..matrix.rows() {
        matrix.set_cost(row, random.random_range(1..1000)).unwrap();
    }
    matrix
}

/// These are too large for the naive solver, and take trees of hundreds of nodes.
#[test]
fn bounds_agree_with_a_full_listing() {
    let all = [problems::queens(10), problems::colourings(4), problems::triple_systems(9)];
    for matrix in all.map(with_random_costs) {
        let mut costs: Vec<u128> =
            matrix.solutions().filter_map(|rows| matrix.cost(&rows)).collect();
        costs.sort_unstable();
        for wanted in [1, 30] {
            let search = matrix.search().insist_on(Technique::Bounding).limit(wanted as u64);
            let (best, _) = search.cheapest();
            assert_eq!(Vec::from_iter(best.iter().map(|one| one.cost)), costs[..wanted]);
        }
    }
}

#[test]
fn a_stopped_search_has_a_solution_and_a_true_bound() {
    let matrix = with_random_costs(problems::queens(14));
    let least = matrix.search().limit(1).cheapest().0[0].cost;
    let search = matrix.search().limit(1).monitor(|progress| match progress.least_cost {
        Some(known) if known.found.is_some() && known.bound > least / 2 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    let (best, report) = search.cheapest();
    let known = report.least_cost.unwrap();
    assert_eq!(report.end, End::Cancelled);
    assert_eq!(matrix.verify(&best[0].rows), Ok(()));
    assert_eq!(known.found, Some(best[0].cost));
    assert!(least / 2 < known.bound && known.bound <= least, "{known:?} for {least}");
}

/// Most rows are free, so the relaxation is all ties, and the first bound is the least cost.
#[test]
fn a_solution_at_the_bound_is_found_by_a_plain_search() {
    let mut matrix = problems::queens(60);
    let mut random = Pcg64::seed_from_u64(5);
    for row in 0..matrix.rows() {
        matrix.set_cost(row, random.random_range(0..2)).unwrap();
    }
    let mut ticks = 0;
    let search = matrix.search().limit(1).monitor(|_| {
        ticks += 1;
        if ticks < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let (best, report) = search.cheapest();
    assert_eq!(report.end, End::Limit);
    assert_eq!(best[0].cost, 0);
}
