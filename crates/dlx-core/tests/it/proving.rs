//! Proofs that there is no solution, and columns that must be filled.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use dlx_core::{Certificate, Document, End, Engine, Flaw, Matrix, Search, Technique};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::common::{draws, list, seeded, sorted};
use crate::naive::{Column, Problem};
use crate::{problems, random};

/// Short rows over a few columns, so that many problems just fail, or only just have room.
fn tight() -> impl Strategy<Value = Problem> {
    let column = prop_oneof![3 => Just(Column::ONCE), 2 => random::column()];
    (vec(column, 3..10), 2..4_usize).prop_flat_map(|(columns, length)| {
        let row = btree_set(0..columns.len(), length);
        vec(row, 3..14).prop_map(move |rows| Problem {
            columns: columns.clone(),
            rows: rows.iter().map(|row| row.iter().map(|&it| (it, None)).collect()).collect(),
            ..Problem::default()
        })
    })
}

/// As many pigeons as holes. Some rows only give a hole a colour.
fn full_house() -> impl Strategy<Value = Problem> {
    (2..5_usize).prop_flat_map(|size| {
        vec((0..size, 0..size, 0..size, 0..5), 4..16).prop_map(move |placings| {
            let columns = [vec![Column::ONCE; size], vec![Column::Optional; size]].concat();
            let mut problem = Problem { columns, ..Problem::default() };
            for (pigeon, hole, other_hole, lot) in placings {
                let mut row = crate::naive::Row::from([(pigeon, None), (size + hole, None)]);
                if lot == 0 {
                    row.entry(size + other_hole).or_insert(Some(1));
                }
                problem.rows.push(row);
            }
            problem
        })
    })
}

fn any_problem() -> impl Strategy<Value = Problem> {
    prop_oneof![random::small(), tight(), full_house()]
}

/// Whether `certificate` proves what it says, straight from its definition.
fn proves(problem: &Problem, certificate: &Certificate) -> bool {
    let weight = |column: usize| {
        let given = certificate.weights.iter().rfind(|&&(other, _)| other == column);
        given.map_or(0, |&(_, weight)| i128::from(weight))
    };
    let is_required = |column: &usize| problem.columns[*column] != Column::Optional;
    let usable = problem.rows.iter().filter(|row| row.keys().any(is_required));
    let mut rows = usable.map(|row| {
        row.iter().filter(|(_, colour)| colour.is_none()).map(|(&it, _)| weight(it)).sum::<i128>()
    });
    let ends = problem.columns.iter().enumerate().map(|(column, kind)| match *kind {
        Column::Required { min, max } => [min, max].map(|it| weight(column) * i128::from(it)),
        Column::Optional => [0, weight(column)],
    });
    let least: i128 = ends.clone().map(|[low, high]| low.min(high)).sum();
    let modulus = i128::from(certificate.modulus);
    if modulus == 0 {
        return rows.map(|row| row.max(0)).sum::<i128>() < least;
    }
    let is_exact =
        |(column, [low, high]): (usize, [i128; 2])| low == high || weight(column) % modulus == 0;
    ends.enumerate().all(is_exact) && rows.all(|row| row % modulus == 0) && least % modulus != 0
}

/// The problem that asks only what `columns` do.
fn with_only(problem: &Problem, columns: &[usize]) -> Problem {
    let mut part = problem.clone();
    for (column, kind) in part.columns.iter_mut().enumerate() {
        if !columns.contains(&column) {
            *kind = Column::Optional;
        }
    }
    for row in &mut part.rows {
        row.retain(|column, _| columns.contains(column));
    }
    part
}

fn weighing(matrix: &Matrix) -> Search<'_> {
    matrix.search().insist_on(Technique::Weighing)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn only_a_problem_with_no_solution_is_refuted(problem in any_problem()) {
        if let Some(certificate) = problem.matrix().search().certificate().unwrap() {
            prop_assert!(problem.solve().is_empty());
            prop_assert!(proves(&problem, &certificate), "{certificate:?}");
        }
    }

    /// Weights are also tried blindly: if any prove it, the search for them is to find some.
    #[test]
    fn any_weights_are_judged_by_the_definition(
        problem in any_problem(),
        weights in vec(-1..2_i64, 10),
        modulus in 0..5_u64,
    ) {
        let weights = weights.into_iter().take(problem.columns.len()).enumerate().collect();
        let certificate = Certificate::new(weights, modulus);
        let matrix = problem.matrix();
        let is_proof = proves(&problem, &certificate);
        prop_assert_eq!(matrix.confirm(&certificate).is_ok(), is_proof);
        prop_assert!(!is_proof || matrix.search().certificate().unwrap().is_some());
    }

    #[test]
    fn weighing_first_changes_no_answer(problem in any_problem()) {
        let solutions = problem.solve();
        let matrix = problem.matrix();
        prop_assert_eq!(&sorted(list(weighing(&matrix))), &solutions);
        prop_assert_eq!(&sorted(weighing(&matrix).solutions().collect()), &solutions);
        prop_assert_eq!(weighing(&matrix).count().solutions, solutions.len() as u64);
    }

    #[test]
    fn picks_are_weighed_too(mut problem in any_problem(), row in 0..14_usize) {
        let mut matrix = problem.matrix();
        if matrix.pick_row(row).is_ok() {
            problem.picked.insert(row);
        }
        prop_assert_eq!(sorted(list(weighing(&matrix))), problem.solve());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn filled_columns_change_no_shard_class_or_sample(problem in prop_oneof![tight(), full_house()]) {
        let solutions = problem.solve();
        let matrix = problem.matrix();
        for engine in [Engine::Auto, Engine::Links, Engine::Learn] {
            let shard = |index| list(weighing(&matrix).engine(engine).shard(index, 2).unwrap());
            prop_assert_eq!(&sorted([shard(0), shard(1)].concat()), &solutions);
        }
        let classes = |search: Search<'_>| search.up_to_symmetry(true).count().solutions;
        prop_assert_eq!(classes(weighing(&matrix)), classes(matrix.search().analyse(false)));
        prop_assert!(draws(weighing(&matrix).limit(5), 1).iter().all(|it| solutions.contains(it)));
    }

    #[test]
    fn a_conflict_has_no_solution_and_no_column_to_spare(problem in any_problem()) {
        let matrix = problem.matrix();
        for certificate in [None, matrix.search().certificate().unwrap()] {
            let conflict = matrix.search().conflict(certificate.as_ref()).unwrap();
            prop_assert_eq!(conflict.is_some(), problem.solve().is_empty());
            let Some(conflict) = conflict else { continue };
            prop_assert!(with_only(&problem, &conflict).solve().is_empty());
            for place in 0..conflict.len() {
                let mut fewer = conflict.clone();
                fewer.remove(place);
                prop_assert!(!with_only(&problem, &fewer).solve().is_empty());
            }
        }
    }
}

/// What each question comes to is the certificate that ended it.
fn refutation(matrix: &Matrix) -> Certificate {
    let (_, cheapest) = matrix.search().limit(1).cheapest();
    let listing = matrix.search().for_each(|_| unreachable!());
    let counts = [matrix.search().threads(2).count(), matrix.search().up_to_symmetry(true).count()];
    for report in counts.iter().chain([&cheapest, &listing]) {
        assert_eq!(report.end, End::Exhausted);
        assert_eq!(report.solutions, 0);
    }
    assert!(draws(matrix.search().limit(1), 1).is_empty());
    let certificate = listing.certificate.unwrap();
    assert!(matrix.confirm(&certificate).is_ok());
    certificate
}

fn values(certificate: &Certificate) -> Vec<i64> {
    let values: BTreeSet<i64> = certificate.weights.iter().map(|&(_, weight)| weight).collect();
    values.into_iter().collect()
}

#[test]
fn counting_arguments_come_out_in_their_plainest_form() {
    let cases = [
        (problems::pigeons(40), 0, vec![-1, 1]),
        (problems::mutilated(30), 0, vec![-1, 1]),
        (problems::langford(30), 2, vec![1]),
        (problems::triple_systems(17), 3, vec![1]),
    ];
    for (matrix, modulus, weights) in cases {
        let certificate = refutation(&matrix);
        assert_eq!(certificate.modulus, modulus);
        assert_eq!(values(&certificate), weights);
    }
}

#[test]
fn a_modulus_may_be_a_power_of_a_prime() {
    // Every four of ten columns.
    let mut matrix = Matrix::new();
    for subset in (0..1_u32 << 10).filter(|subset| subset.count_ones() == 4) {
        matrix.add_row((0..10).filter(|column| subset >> column & 1 == 1)).unwrap();
    }
    let certificate = matrix.search().certificate().unwrap().unwrap();
    assert_eq!(certificate.modulus, 4);
    assert_eq!(values(&certificate), [1]);
}

#[test]
fn weights_may_rest_on_each_row_being_chosen_once() {
    let matrix = Document::parse("2|a 1:|b | x\na b x\na x\nb").unwrap().into_matrix();
    let balance = matrix.confirm(&matrix.search().certificate().unwrap().unwrap()).unwrap();
    assert_eq!(balance.surplus, 0, "no row needs a weight above 0 here");

    let matrix = Document::parse("3|a | x\na x\na x\na").unwrap().into_matrix();
    let balance = matrix.confirm(&matrix.search().certificate().unwrap().unwrap()).unwrap();
    assert!(0 < balance.surplus && balance.surplus < balance.least, "{balance:?}");
}

#[test]
fn a_flaw_is_named() {
    let matrix = Document::parse("a b | x\na b\na x").unwrap().into_matrix();
    let flaw = |weights: &[_], modulus| matrix.confirm(&Certificate::new(weights.into(), modulus));
    assert_eq!(flaw(&[(3, 1)], 0), Err(Flaw::NoSuchColumn(3)));
    assert_eq!(flaw(&[(2, 1)], 2), Err(Flaw::Inexact(2)));
    assert_eq!(flaw(&[(0, 1), (1, 1)], 2), Err(Flaw::Remainder(1)));
    assert!(matches!(flaw(&[(0, i64::MAX), (2, i64::MIN)], 0), Err(Flaw::NoGap(_))));
}

/// Langford's problem, in which no place is asked to be filled.
fn langford_with_optional_places(n: usize) -> Matrix {
    let mut matrix = problems::langford(n);
    for place in n..3 * n {
        matrix.mark_optional(place).unwrap();
    }
    matrix
}

#[test]
fn a_search_starts_afresh_on_filled_columns_and_repeats_nothing() {
    let matrix = langford_with_optional_places(11);
    let report = matrix.search().for_each(|_| ControlFlow::Continue(()));
    assert_eq!(report.structure.filled_columns, 22);
    let listed = list(matrix.search());
    assert!(sorted(listed.clone()) == sorted(list(problems::langford(11).search())));
    assert!(list(matrix.search().threads(2)) == listed);
    assert!(Vec::from_iter(matrix.solutions()) == listed);
}

#[test]
fn a_count_uses_the_columns_that_must_be_filled() {
    let report = langford_with_optional_places(12).search().count();
    assert_eq!(report.solutions, 2 * 108_144);
    assert_eq!(report.structure.filled_columns, 24);
}

#[test]
fn filled_columns_can_leave_a_remainder() {
    let report = langford_with_optional_places(30).search().limit(1).count();
    assert_eq!(report.end, End::Exhausted);
    assert_eq!(report.solutions, 0);
}

#[test]
fn a_listing_sweeps_as_a_count_does() {
    let matrix = problems::spoiled(problems::mutilated(12), &[0, 2]);
    assert_eq!(matrix.search().certificate(), Ok(None));
    let report = matrix.search().for_each(|_| unreachable!());
    assert_eq!(report.end, End::Exhausted);
    assert!(report.structure.frontier.is_some());
}
