//! Searches long enough to start threads and clause learning, which must change no answer.

use std::ops::ControlFlow;

use dlx_core::{Engine, Matrix};

use crate::common::{ENGINES, list, sorted};
use crate::problems::{self, TRAP_SOLUTIONS};

fn by_learning(matrix: &Matrix) -> Vec<Vec<usize>> {
    sorted(list(matrix.search().engine(Engine::Learn)))
}

#[test]
fn threads_change_neither_the_order_nor_the_nodes() {
    for (matrix, solutions) in [(problems::queens(11), 2680), (problems::dominoes(6, 8), 167_089)] {
        let alone = list(matrix.search().engine(Engine::Links));
        assert_eq!(alone.len(), solutions);
        let nodes = matrix.search().engine(Engine::Links).memory(0).count().nodes;
        for (engine, threads) in [(Engine::Links, 2), (Engine::Bits, 3), (Engine::Bits, 4)] {
            let search = || matrix.search().engine(engine).threads(threads);
            assert!(list(search()) == alone, "{engine:?} on {threads} threads");
            let report = search().memory(0).count();
            assert_eq!(report.solutions, solutions as u64);
            assert_eq!(report.nodes, nodes);
        }
    }
}

#[test]
fn rendered_text_comes_in_order() {
    let matrix = problems::dominoes(6, 7);
    let render = |rows: &[usize], out: &mut Vec<u8>| out.extend(format!("{rows:?}").bytes());
    let mut text = Vec::new();
    matrix.search().threads(4).render_each(render, |piece| {
        text.extend_from_slice(piece);
        ControlFlow::Continue(())
    });
    let expected: String = matrix.solutions().map(|rows| format!("{rows:?}")).collect();
    assert!(text == expected.as_bytes());
}

#[test]
fn auto_learns_its_way_out_of_a_trap_and_loses_nothing() {
    // With few switches the tree ends first, or it and the learner finish close together. With many
    // it never would.
    for switches in [6, 8, 10, 12, 14, 16, 80] {
        let matrix = problems::trap(switches);
        let found = list(matrix.search());
        assert_eq!(sorted(found.clone()), by_learning(&matrix));
        assert_eq!(found.len(), TRAP_SOLUTIONS);
        assert_eq!(Vec::from_iter(matrix.solutions()), found);
        for threads in [2, 4] {
            assert_eq!(list(matrix.search().threads(threads)), found);
            let report = matrix.search().threads(threads).memory(0).count();
            assert_eq!(report.solutions, TRAP_SOLUTIONS as u64);
        }
    }
}

#[test]
fn solutions_found_before_learning_starts_are_not_repeated() {
    let matrix = problems::trap_with_master_switch(60);
    let found = list(matrix.search().threads(2));
    assert_eq!(found.len(), 2 * TRAP_SOLUTIONS);
    let first_half = &found[..TRAP_SOLUTIONS];
    assert!(first_half.iter().all(|rows| rows[0] == 0), "the tree finds the first half");
    assert_eq!(sorted(found), by_learning(&matrix));
}

#[test]
fn learning_survives_restarts_and_forgetting() {
    assert_eq!(problems::pigeons(7).search().engine(Engine::Learn).count().solutions, 0);
    let queens = problems::queens(10);
    assert_eq!(by_learning(&queens), sorted(list(queens.search())));
}

#[test]
fn a_very_deep_search_needs_no_stack() {
    const DEPTH: usize = 6000;
    let matrix = problems::coins(DEPTH);
    let first_solution = move |engine| matrix.search().engine(engine).solutions().next().unwrap();
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let thread = small_stack.spawn(move || ENGINES.map(first_solution)).unwrap();
    for solution in thread.join().unwrap() {
        assert_eq!(solution.len(), DEPTH);
    }
}
