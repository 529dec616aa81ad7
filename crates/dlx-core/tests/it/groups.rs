//! Classes of solutions under a group that the caller gives.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use dlx_core::{End, Error, Matrix, Search, Symmetries};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{ENGINES, TOLERANCE, draws, list, seeded, sorted};
use crate::naive::Problem;
use crate::symmetric;

type Map = Vec<usize>;

/// A symmetric problem with no equal rows, and some of its symmetries.
fn with_generators() -> impl Strategy<Value = (Problem, Vec<Map>)> {
    let choices = proptest::collection::vec(any::<Index>(), 1..3);
    (symmetric::with_symmetries(6), choices).prop_map(|(mut problem, choices)| {
        problem.rows = BTreeSet::from_iter(problem.rows).into_iter().collect();
        let maps = symmetric::Symmetries::of(&problem).maps();
        let generators = choices.iter().map(|choice| choice.get(&maps).clone()).collect();
        (problem, generators)
    })
}

/// The least of a solution's images.
fn class_of(solution: &[usize], generators: &[Map]) -> Vec<usize> {
    let image = |rows: &Vec<usize>, map: &[usize]| {
        BTreeSet::from_iter(rows.iter().map(|&row| map[row])).into_iter().collect()
    };
    symmetric::orbit(solution.to_vec(), generators, image).swap_remove(0)
}

fn classes<'a>(matrix: &'a Matrix, group: &'a Symmetries) -> Search<'a> {
    matrix.search().symmetries(group).up_to_symmetry(true)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_class_is_counted_and_listed_once((problem, generators) in with_generators()) {
        let matrix = problem.matrix();
        let group = Symmetries::new(&matrix, generators.clone()).unwrap();
        let solutions = problem.solve();
        let names = |found: &[Vec<usize>]| {
            sorted(found.iter().map(|rows| class_of(rows, &generators)).collect())
        };
        let mut expected = names(&solutions);
        expected.dedup();

        for engine in ENGINES {
            let search = || classes(&matrix, &group).engine(engine);
            let listed = list(search());
            prop_assert!(listed.iter().all(|rows| solutions.contains(rows)));
            prop_assert_eq!(&names(&listed), &expected);
            prop_assert_eq!(search().count().solutions, expected.len() as u64);
            prop_assert_eq!(search().limit(1).solutions().next(), listed.first().cloned());
        }
        for limit in 0..5 {
            let report = classes(&matrix, &group).limit(limit).count();
            prop_assert_eq!(report.solutions, limit.min(expected.len() as u64));
            prop_assert_eq!(report.end == End::Limit, limit <= expected.len() as u64);
        }
        let shard = |index| classes(&matrix, &group).shard(index, 3).unwrap();
        let sharded: Vec<_> = (0..3).flat_map(|index| list(shard(index))).collect();
        prop_assert_eq!(&names(&sharded), &expected);
        prop_assert_eq!(shard(1).count().solutions, list(shard(1)).len() as u64);

        let every_image = || matrix.search().symmetries(&group);
        prop_assert_eq!(every_image().count().solutions, solutions.len() as u64);
        prop_assert_eq!(sorted(list(every_image())), solutions);
    }

    #[test]
    fn a_permutation_that_is_taken_keeps_the_solutions(
        (problem, map) in symmetric::with_symmetries(4).prop_flat_map(|problem| {
            let map = Just((0..problem.rows.len()).collect::<Map>()).prop_shuffle();
            (Just(problem), map)
        })
    ) {
        let solutions = problem.solve();
        let generators = [map];
        let stays_a_solution = |rows: &Vec<usize>| solutions.contains(&class_of(rows, &generators));
        let is_taken = Symmetries::new(&problem.matrix(), generators.clone()).is_ok();
        prop_assert!(!is_taken || solutions.iter().all(stays_a_solution));
    }
}

/// The domino tilings of a square, with the symmetries of its board. `flat` of them lie along a row, if
/// that is given, and then the board may not be turned by a quarter.
fn dominoes(side: usize, flat: Option<u32>) -> (Matrix, Symmetries) {
    let cells = side * side;
    let along = (0..cells).filter(|cell| cell % side + 1 < side).map(|cell| [cell, cell + 1]);
    let down = (0..cells - side).map(|cell| [cell, cell + side]);
    let pairs: Vec<[usize; 2]> = along.chain(down).collect();
    let mut matrix = Matrix::new();
    for &[first, second] in &pairs {
        let tally = (flat.is_some() && second == first + 1).then_some(cells);
        matrix.add_row([first, second].into_iter().chain(tally)).unwrap();
    }
    let on_rows = |motion: &dyn Fn(usize, usize) -> usize| -> Map {
        let image = |pair: &[usize; 2]| {
            let mut image = pair.map(|cell| motion(cell / side, cell % side));
            image.sort_unstable();
            pairs.iter().position(|&other| other == image).unwrap()
        };
        pairs.iter().map(image).collect()
    };
    let mut generators = vec![
        on_rows(&|row, column| row * side + side - 1 - column),
        on_rows(&|row, column| (side - 1 - row) * side + column),
    ];
    match flat {
        Some(flat) => matrix.set_bounds(cells, flat..=flat).unwrap(),
        None => generators.push(on_rows(&|row, column| column * side + row)),
    }
    let group = Symmetries::new(&matrix, generators).unwrap();
    (matrix, group)
}

#[test]
fn domino_tilings_of_squares_have_the_published_classes() {
    for (side, expected) in [(2, 1), (4, 9), (6, 930), (8, 1_629_189), (10, 32_324_350_352)] {
        let (matrix, group) = dominoes(side, None);
        assert_eq!(classes(&matrix, &group).count().solutions, expected, "{side}");
    }
}

#[test]
fn a_count_under_a_large_bound_agrees_with_the_listing() {
    for flat in [2, 6, 8, 12] {
        let (matrix, group) = dominoes(6, Some(flat));
        let listed = list(classes(&matrix, &group).threads(2)).len() as u64;
        assert!(listed > 0);
        assert_eq!(classes(&matrix, &group).count().solutions, listed, "{flat}");
    }
}

#[test]
fn a_listing_of_a_vast_number_of_classes_starts_at_once() {
    let (matrix, group) = dominoes(16, None);
    assert_eq!(classes(&matrix, &group).limit(100).solutions().count(), 100);
}

#[test]
fn every_class_is_as_likely_in_a_sample() {
    const DRAWS_OF_EACH: f64 = 10.0;
    // The first is sampled from a list, and the second by a sweep or the tree.
    for (side, count) in [(4, 9.0), (6, 930.0)] {
        let (matrix, group) = dominoes(side, None);
        let wanted = (DRAWS_OF_EACH * count) as u64;
        let mut tally: BTreeMap<_, f64> = BTreeMap::new();
        for rows in draws(classes(&matrix, &group).limit(wanted), 7) {
            *tally.entry(rows).or_default() += 1.0;
        }
        assert_eq!(tally.values().sum::<f64>(), wanted as f64);
        assert_eq!(tally.len() as f64, count);
        let term = |times: &f64| (times - DRAWS_OF_EACH).powi(2) / DRAWS_OF_EACH;
        let chi_square: f64 = tally.values().map(term).sum();
        assert!((chi_square - count).abs() < TOLERANCE * (2.0 * count).sqrt(), "{chi_square}");
    }
}

#[test]
fn a_count_of_classes_heeds_its_timeout() {
    let (matrix, group) = dominoes(40, None);
    assert_eq!(classes(&matrix, &group).timeout(Duration::ZERO).count().end, End::Timeout);
}

#[test]
fn a_sample_of_classes_is_the_same_in_every_shard() {
    let mut ring = Matrix::new();
    for cell in 0..4 {
        ring.add_row([cell, (cell + 1) % 4]).unwrap();
    }
    let group = Symmetries::new(&ring, [vec![1, 2, 3, 0]]).unwrap();
    let search = || classes(&ring, &group).limit(3);
    for index in 0..2 {
        assert_eq!(draws(search().shard(index, 2).unwrap(), 0), draws(search(), 0));
    }
}

#[test]
fn what_is_no_symmetry_is_refused() {
    let mut matrix = Matrix::new();
    for columns in [&[0][..], &[1], &[0, 1]] {
        matrix.add_row(columns.iter().copied()).unwrap();
    }
    let swap = vec![1, 0, 2];
    assert_eq!(Symmetries::new(&matrix, [swap.clone()]).unwrap().order(), 2);
    for wrong in [vec![0, 2, 1], vec![0, 0, 2], vec![0, 1, 3], vec![1, 0]] {
        let refusal = Symmetries::new(&matrix, [swap.clone(), wrong]).unwrap_err();
        assert_eq!(refusal, Error::NoSymmetry(1));
    }
    matrix.remove_row(0).unwrap();
    assert_eq!(Symmetries::new(&matrix, [swap]).unwrap_err(), Error::NoSymmetry(0));
}

#[test]
fn a_group_too_large_to_list_is_refused() {
    let mut matrix = Matrix::new();
    for column in 0..7 {
        matrix.add_row([column]).unwrap();
    }
    let generators = [vec![1, 0, 2, 3, 4, 5, 6], vec![1, 2, 3, 4, 5, 6, 0]];
    assert_eq!(Symmetries::new(&matrix, generators).unwrap_err(), Error::TooManySymmetries);
}

#[test]
#[should_panic(expected = "another matrix")]
fn symmetries_do_not_outlast_a_change_to_their_matrix() {
    let (mut matrix, group) = dominoes(4, None);
    matrix.pick_row(0).unwrap();
    let _ = matrix.search().symmetries(&group);
}
