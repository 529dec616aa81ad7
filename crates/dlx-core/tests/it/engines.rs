//! Every engine, instruction set, number of threads and shard gives the naive solver's solutions.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, Event, Matrix};
use proptest::prelude::*;

use crate::naive::Problem;
use crate::problems::{self, ENGINES, INSTRUCTION_SETS, list, sorted};

fn engines_agree(problem: &Problem) {
    let (matrix, expected) = (problem.matrix(), problem.solve());
    let in_order = list(matrix.search().engine(Engine::Links));
    for (engine, set) in
        ENGINES.into_iter().flat_map(|engine| INSTRUCTION_SETS.map(|set| (engine, set)))
    {
        let search = || matrix.search().engine(engine).instruction_set(set);
        let found = list(search());
        assert!(engine != Engine::Bits || found == in_order, "the order differs for {set:?}");
        assert_eq!(sorted(found), expected, "{engine:?}, {set:?}");
        assert_eq!(search().count().solutions, expected.len() as u64, "{engine:?}, {set:?}");
    }
}

fn shards_partition(problem: &Problem, count: u32) {
    let matrix = problem.matrix();
    let shard = |index, engine| matrix.search().engine(engine).shard(index, count).unwrap();
    let mut all = Vec::new();
    for index in 0..count {
        let part = sorted(list(shard(index, Engine::Links)));
        for engine in ENGINES {
            assert_eq!(sorted(list(shard(index, engine))), part);
            let report = shard(index, engine).count();
            assert_eq!(report.solutions, part.len() as u64);
            assert_eq!(report.split, shard(0, Engine::Auto).count().split);
        }
        all.extend(part);
    }
    assert_eq!(sorted(all), problem.solve());
}

fn cheapest_agree(problem: &Problem, wanted: usize, engine: Engine) {
    let cost = |rows: &Vec<usize>| {
        rows.iter().map(|&row| problem.costs.get(row).map_or(1, |&c| u128::from(c))).sum()
    };
    let solutions = problem.solve();
    let mut costs: Vec<u128> = solutions.iter().map(cost).collect();
    costs.sort_unstable();
    costs.truncate(wanted);
    let matrix = problem.matrix();
    let search = || matrix.search().engine(engine).limit(wanted as u64);
    let (best, _) = search().cheapest();
    assert_eq!(best.iter().map(|solution| solution.cost).collect::<Vec<_>>(), costs);
    assert!(best.iter().all(|one| solutions.contains(&one.rows) && cost(&one.rows) == one.cost));
    assert!(best.windows(2).all(|pair| pair[0] < pair[1]), "a solution is repeated");

    let mut parts: Vec<_> =
        (0..2).flat_map(|index| search().shard(index, 2).unwrap().cheapest().0).collect();
    parts.sort();
    assert_eq!(parts.iter().take(wanted).map(|solution| solution.cost).collect::<Vec<_>>(), costs);
}

fn with_costs(problem: impl Strategy<Value = Problem>) -> impl Strategy<Value = Problem> {
    let range =
        prop_oneof![Just(0..=3), Just(0..=1000), Just(u64::MAX - 5..=u64::MAX), Just(0..=u64::MAX)];
    (problem, range, 0..5).prop_flat_map(|(problem, range, priced)| {
        let costs =
            proptest::collection::vec(range, if priced > 0 { problem.rows.len() } else { 0 });
        costs.prop_map(move |costs| Problem { costs, ..problem.clone() })
    })
}

proptest! {
    #![proptest_config(crate::config(1000))]

    #[test]
    fn small_problems(problem in problems::small()) {
        engines_agree(&problem);
    }

    #[test]
    fn small_shards(problem in problems::small(), count in 1..4_u32) {
        shards_partition(&problem, count);
    }

    #[test]
    fn small_costs(problem in with_costs(problems::small()), wanted in 1..6_usize, engine in 0..4_usize) {
        cheapest_agree(&problem, wanted, ENGINES[engine]);
    }

    /// Replays the events on a stack of rows, and checks each against the definition.
    #[test]
    fn the_observer_hears_the_truth(problem in problems::small()) {
        let (mut standing, mut found) = (Vec::new(), Vec::new());
        let live = |standing: &[usize], column: usize| {
            let fits = |row: usize| !standing.contains(&row) && problem.fits(&[standing, &[row]].concat());
            (0..problem.rows.len()).filter(|&row| problem.rows[row].contains_key(&column) && fits(row)).count()
        };
        let plain = problem.columns.iter().flatten().all(|&bounds| bounds == (1, 1));
        problem.matrix().search().observe(|event| {
            match event {
                Event::Try { column, size, row, forced, .. } => {
                    assert!(problem.rows[row].contains_key(&column));
                    assert!(!plain || (size == live(&standing, column) && forced == (size == 1)));
                    standing.push(row);
                    assert!(problem.fits(&standing));
                }
                Event::Undo { row, .. } => assert_eq!(standing.pop(), Some(row)),
                Event::Solution { rows, .. } => {
                    assert!(problem.is_solution(&standing) && rows.iter().all(|row| standing.contains(row)));
                    found.push(rows.to_vec());
                }
                Event::DeadEnd { column, .. } => assert!(!plain || live(&standing, column) == 0),
                _ => unreachable!(),
            }
            ControlFlow::Continue(())
        });
        prop_assert!(standing.is_empty());
        prop_assert_eq!(sorted(found), problem.solve());
    }
}

proptest! {
    #![proptest_config(crate::config(40))]

    #[test]
    fn wide_problems(problem in problems::wide()) {
        engines_agree(&problem);
    }

    #[test]
    fn wide_costs(problem in with_costs(problems::wide()), wanted in 1..4_usize) {
        cheapest_agree(&problem, wanted, Engine::Auto);
    }

    #[test]
    fn deep_problems(problem in with_costs(problems::banded()), wanted in 1..20_usize) {
        let matrix = problem.matrix();
        prop_assume!(matrix.search().limit(5000).count().end == End::Exhausted);
        engines_agree(&problem);
        shards_partition(&problem, 2);
        cheapest_agree(&problem, wanted, Engine::Auto);
    }
}

#[test]
fn threads_change_neither_the_order_nor_the_nodes() {
    for (matrix, solutions) in [(problems::queens(11), 2680), (problems::dominoes(6, 8), 167_089)] {
        let alone = list(matrix.search().engine(Engine::Links));
        assert_eq!(alone.len(), solutions);
        let nodes = matrix.search().engine(Engine::Links).memory(0).count().nodes;
        for (engine, threads) in [(Engine::Links, 2), (Engine::Bits, 3), (Engine::Bits, 16)] {
            let search = || matrix.search().engine(engine).threads(threads);
            assert!(list(search()) == alone);
            let report = search().memory(0).count();
            assert_eq!((report.solutions, report.nodes), ((solutions as u64).into(), nodes));
        }
    }
}

#[test]
fn rendered_text_comes_in_order() {
    let (matrix, mut text) = (problems::dominoes(6, 7), Vec::new());
    let render = |rows: &[usize], out: &mut Vec<u8>| out.extend(format!("{rows:?}").bytes());
    matrix.search().threads(4).render_each(render, |piece| {
        text.extend_from_slice(piece);
        ControlFlow::Continue(())
    });
    assert!(
        text == matrix.solutions().map(|rows| format!("{rows:?}")).collect::<String>().into_bytes()
    );
}

#[test]
fn auto_learns_its_way_out_of_a_trap_and_loses_nothing() {
    // With few switches the tree ends first or they finish close together; with many it never would.
    for switches in [6, 8, 10, 12, 14, 16, 80] {
        let matrix = problems::trap(switches);
        let found = list(matrix.search());
        assert_eq!(sorted(found.clone()), sorted(list(matrix.search().engine(Engine::Learn))));
        assert_eq!(found.len(), 24);
        assert_eq!(matrix.solutions().collect::<Vec<_>>(), found);
        for threads in [2, 5] {
            assert_eq!(list(matrix.search().threads(threads)), found);
            assert_eq!(matrix.search().threads(threads).memory(0).count().solutions, 24);
        }
    }
}

#[test]
fn solutions_found_before_learning_starts_are_not_repeated() {
    // A master switch: its first row allows only the good setting of the others, and its second any.
    let (switches, mut matrix) = (60, problems::trap(60));
    let (master, blocked) = (matrix.columns(), switches + 4);
    let mut rebuilt = Matrix::new();
    (blocked + 1..blocked + 5)
        .chain([master + 1])
        .for_each(|column| rebuilt.mark_optional(column).unwrap());
    rebuilt.add_row([0, master + 1]).unwrap();
    rebuilt.add_row([0]).unwrap();
    for row in 0..matrix.rows() {
        let blocking = row < 2 * switches && row.is_multiple_of(2);
        let copy = rebuilt
            .add_row(matrix.row(row).filter(|&c| !blocking || c != blocked).map(|c| c + 1))
            .unwrap();
        for column in [blocked + 1, master + 1].into_iter().filter(|_| blocking) {
            rebuilt.set_coloured(copy, column, 1).unwrap();
        }
    }
    matrix = rebuilt;
    let found = list(matrix.search().threads(2));
    assert!(found[..24].iter().all(|rows| rows[0] == 0), "the tree finds the first half");
    assert_eq!(sorted(found), sorted(list(matrix.search().engine(Engine::Learn))));
}

#[test]
fn learning_survives_restarts_and_forgetting() {
    assert_eq!(problems::pigeons(7).search().engine(Engine::Learn).count().solutions, 0);
    let queens = problems::queens(10);
    assert_eq!(sorted(list(queens.search().engine(Engine::Learn))), sorted(list(queens.search())));
}

#[test]
fn a_very_deep_search_needs_no_stack() {
    let mut matrix = Matrix::new();
    for column in 0..6000 {
        matrix.add_row([column]).unwrap();
        matrix.add_row([column]).unwrap();
    }
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let first = move || {
        ENGINES.map(|engine| matrix.search().engine(engine).solutions().next().unwrap().len())
    };
    assert_eq!(small_stack.spawn(first).unwrap().join().unwrap(), [6000; 4]);
}
