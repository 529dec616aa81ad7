//! Reductions, components, sweeps and symmetry.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use dlx_core::{Count, Document, End, Engine, Matrix, Progress, Search, Structure, Technique};
use proptest::prelude::*;

use crate::common::{TOLERANCE, draws, list, seeded, sorted};
use crate::naive::Problem;
use crate::problems::{
    beside_queens, colourings, dominoes, pigeons, queens, regular_graphs, spoiled, triple_systems,
};
use crate::random;
use crate::symmetric::{Symmetries, shuffled, with_components, with_symmetries};

const TECHNIQUES: [Technique; 2] = [Technique::Sweep, Technique::Orbits];
/// The oracle for symmetry tries every permutation of so many columns.
const FEW_COLUMNS: usize = 6;

fn any_problem() -> impl Strategy<Value = Problem> {
    prop_oneof![
        2 => random::small(),
        1 => shuffled(random::banded()),
        2 => with_components(),
        4 => with_symmetries(10),
    ]
}

fn sum_of_shards<'m>(shards: u32, search: impl Fn() -> Search<'m>) -> Count {
    let reports: Vec<_> =
        (0..shards).map(|index| search().shard(index, shards).unwrap().count()).collect();
    let mut sum = Count::default();
    for report in &reports {
        assert_eq!(report.end, End::Exhausted);
        assert!(report.split.is_some() && report.split == reports[0].split);
        sum += &report.solutions;
    }
    sum
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_technique_counts_as_the_naive_solver_does(problem in any_problem(), limit in 1..6_u64) {
        let count = problem.solve().len() as u64;
        let matrix = problem.matrix();
        for technique in TECHNIQUES {
            let search = || matrix.search().insist_on(technique);
            prop_assert_eq!(search().count().solutions, count, "{:?}", technique);
            prop_assert_eq!(sum_of_shards(3, search), count, "{:?}", technique);
            let limited = search().limit(limit).count();
            prop_assert_eq!(limited.solutions, count.min(limit));
            prop_assert_eq!(limited.end, if count < limit { End::Exhausted } else { End::Limit });
        }
    }

    #[test]
    fn a_search_that_skips_orbits_lists_every_solution_once(problem in any_problem()) {
        let listed = list(problem.matrix().search().insist_on(Technique::Orbits));
        prop_assert_eq!(sorted(listed), problem.solve());
    }

    #[test]
    fn a_sweep_draws_every_solution_and_nothing_else(problem in any_problem(), memory in prop_oneof![Just(1 << 30), Just(40_000)]) {
        /// Enough that a solution is missed by chance in one problem of ten million.
        const DRAWS_OF_EACH: u64 = 20;
        const MOST_SOLUTIONS: usize = 50;
        let solutions = problem.solve();
        let matrix = problem.matrix();
        let wanted = DRAWS_OF_EACH * solutions.len().clamp(1, MOST_SOLUTIONS) as u64;
        let drawn = draws(matrix.search().insist_on(Technique::Sweep).memory(memory).limit(wanted), 1);
        let drawn = BTreeSet::from_iter(drawn);
        prop_assert!(drawn.iter().all(|rows| solutions.binary_search(rows).is_ok()));
        prop_assert!(drawn.len() == solutions.len() || solutions.len() > MOST_SOLUTIONS);
    }

    #[test]
    fn classes_are_those_of_the_naive_symmetries(
        problem in with_symmetries(FEW_COLUMNS),
        costs in proptest::collection::vec(prop_oneof![9 => Just(1), 1 => Just(2_u64)], 20),
        is_priced: bool,
    ) {
        let costs = costs[..if is_priced { problem.rows.len() } else { 0 }].to_vec();
        let problem = Problem { costs, ..problem };
        let symmetries = Symmetries::of(&problem);
        let solutions = problem.solve();
        let classes: BTreeSet<_> = solutions.iter().map(|rows| symmetries.class_of(rows)).collect();
        let classes = Vec::from_iter(classes);
        let classes_of = |listed: Vec<Vec<usize>>| {
            assert!(listed.iter().all(|rows| solutions.binary_search(rows).is_ok()));
            sorted(listed.iter().map(|rows| symmetries.class_of(rows)).collect())
        };

        let matrix = problem.matrix();
        prop_assert_eq!(matrix.search().structure().unwrap().symmetries, Some(symmetries.order().into()));
        for insists in [false, true] {
            let search = || {
                let search = matrix.search().up_to_symmetry(true);
                if insists { search.insist_on(Technique::Orbits) } else { search }
            };
            prop_assert_eq!(&classes_of(list(search())), &classes);
            prop_assert_eq!(search().count().solutions, classes.len() as u64);
            prop_assert_eq!(search().limit(3).count().solutions, classes.len().min(3) as u64);
            let shards = (0..2).flat_map(|index| list(search().shard(index, 2).unwrap()));
            prop_assert_eq!(&classes_of(shards.collect()), &classes);
        }

        let mut costs: Vec<u128> = classes.iter().map(|rows| problem.cost(rows)).collect();
        costs.sort_unstable();
        costs.truncate(3);
        let (cheapest, _) = matrix.search().up_to_symmetry(true).limit(3).cheapest();
        prop_assert_eq!(cheapest.iter().map(|priced| priced.cost).collect::<Vec<_>>(), costs);
        let cheapest = classes_of(cheapest.into_iter().map(|priced| priced.rows).collect());
        prop_assert!(cheapest.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

/// The same matrix with its rows and columns in no useful order. It has no colours or bounds.
fn scrambled(matrix: &Matrix) -> Matrix {
    /// A prime that divides neither size, so that multiplying by it permutes.
    const STRIDE: usize = 7919;
    let mut scrambled = Matrix::new();
    for row in 0..matrix.rows() {
        let columns = matrix.row(row * STRIDE % matrix.rows());
        scrambled.add_row(columns.map(|column| column * STRIDE % matrix.columns())).unwrap();
    }
    scrambled
}

/// A monitor that makes a search which has missed its short cut fail, and not hang.
fn give_up(progress: &Progress) -> ControlFlow<()> {
    /// Many times what any of these searches takes.
    const MOST_NODES: u64 = 5_000_000;
    if progress.nodes < MOST_NODES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

#[test]
fn a_narrow_problem_is_swept_in_any_order() {
    let matrix = scrambled(&dominoes(6, 40));
    let report = matrix.search().count();
    assert_eq!(report.solutions.to_string(), "5214171781414287060178827977");
    assert_eq!(report.structure.frontier, Some(6));
    assert_eq!(sum_of_shards(3, || matrix.search()), report.solutions);
}

#[test]
fn threads_share_a_sweep() {
    // OEIS A004003.
    let report = scrambled(&dominoes(16, 16)).search().threads(3).count();
    assert_eq!(report.solutions.to_string(), "2444888770250892795802079170816");
    assert!(report.structure.frontier.is_some());
}

/// Backtracking finds no colouring for a long time, so clause learning gets long turns. Only an order
/// along straight lines keeps the sweep within this memory.
#[test]
fn a_board_with_colours_is_swept_in_any_order_on_any_threads() {
    let matrix = colourings(12);
    for threads in [1, 2] {
        let report = matrix.search().threads(threads).memory(16 << 20).monitor(give_up).count();
        assert_eq!(report.solutions.to_string(), "198475392061658571459051861720");
    }
}

#[test]
fn a_sweep_that_runs_out_of_memory_leaves_the_count_to_the_search() {
    let report = dominoes(6, 8).search().insist_on(Technique::Sweep).memory(100).count();
    assert_eq!(report.solutions, 167_089);
    assert_eq!(report.structure.frontier, None);
}

#[test]
fn samples_from_a_sweep_are_uniform() {
    const DRAWS: u64 = 4000;
    let matrix = dominoes(2, 100);
    // Of the tilings of a long strip, one in the golden ratio starts with an upright domino.
    let share = 2.0 / (1.0 + 5_f64.sqrt());
    let upright = (0..matrix.rows()).find(|&row| matrix.row(row).eq([0, 100])).unwrap();
    let drawn = draws(matrix.search().insist_on(Technique::Sweep).limit(DRAWS), 1);
    let starts = drawn.iter().filter(|rows| rows.contains(&upright)).count() as f64;
    let error = (DRAWS as f64 * share * (1.0 - share)).sqrt();
    assert!((starts - DRAWS as f64 * share).abs() < TOLERANCE * error, "{starts} of {DRAWS}");
}

#[test]
fn a_narrow_problem_gives_the_same_samples_with_any_engine_and_threads() {
    let matrix = scrambled(&dominoes(8, 30));
    let drawn = draws(matrix.search().limit(20), 1);
    assert!(drawn.iter().all(|rows| matrix.verify(rows).is_ok()));
    assert_eq!(draws(matrix.search().limit(20).engine(Engine::Links).threads(2), 1), drawn);
}

#[test]
fn components_are_counted_apart() {
    let matrix = [10; 3].into_iter().fold(Matrix::new(), beside_queens);
    let report = matrix.search().memory(0).count();
    assert_eq!(report.solutions, 724_u64.pow(3));
    assert_eq!(report.structure.components, 3);
    assert_eq!(sum_of_shards(2, || matrix.search()), report.solutions);
    assert_eq!(matrix.search().limit(1 << 20).count().solutions, 1 << 20);
}

#[test]
fn a_component_with_no_solution_spares_the_count_of_a_smaller_one() {
    let mut unsolvable = pigeons(8);
    // A further pigeon, with so many rows that this is the larger component.
    let pigeon = unsolvable.columns();
    for _ in 0..500 {
        unsolvable.add_row([pigeon, 0]).unwrap();
    }
    let matrix = beside_queens(unsolvable, 22);
    let search = || matrix.search().monitor(give_up);
    for report in [search().count(), search().shard(1, 4).unwrap().count()] {
        assert_eq!(report.end, End::Exhausted);
        assert_eq!(report.solutions, 0);
    }
}

/// Each leaf is one column with a number of rows of its own. Each of the hub's two rows rules out the
/// first row of every other leaf, so the leaves fall apart only once the hub is covered.
#[test]
fn components_are_counted_apart_below_the_root() {
    let sizes = 3..30_u64;
    let mut matrix = Matrix::new();
    let hub_rows = [matrix.add_row([0]).unwrap(), matrix.add_row([0]).unwrap()];
    for size in sizes.clone() {
        let leaf = matrix.columns();
        let link = leaf + 1;
        matrix.mark_optional(link).unwrap();
        matrix.set(hub_rows[size as usize % 2], link).unwrap();
        matrix.add_row([leaf, link]).unwrap();
        for _ in 1..size {
            matrix.add_row([leaf]).unwrap();
        }
    }
    let ways = |parity| {
        sizes.clone().map(|size| u128::from(size - u64::from(size % 2 == parity))).product::<u128>()
    };
    // With no memory there is neither a sweep nor remembering.
    let count = matrix.search().memory(0).count().solutions;
    assert_eq!(count.to_string(), (ways(0) + ways(1)).to_string());
}

#[test]
fn symmetric_problems_are_counted_by_their_orbits() {
    // OEIS A001201, A002829 and A000170.
    for (matrix, count) in [
        (triple_systems(13), 1_197_504_000),
        (regular_graphs(12, 3), 11_555_272_575),
        (queens(13), 73_712),
    ] {
        let search = || matrix.search().memory(0).threads(2);
        let report = search().count();
        assert_eq!(report.solutions, count);
        assert!(report.structure.symmetries.is_some());
        assert_eq!(sum_of_shards(5, search), count);
    }
}

#[test]
fn shards_agree_whatever_their_engine_threads_and_memory() {
    let matrix = triple_systems(13);
    let searches = [
        matrix.search(),
        matrix.search().engine(Engine::Links),
        matrix.search().threads(2).memory(0),
    ];
    let reports = searches.map(|search| search.shard(1, 4).unwrap().count());
    assert!(reports.iter().all(|report| report.split == reports[0].split));
    assert!(reports.iter().all(|report| report.solutions == reports[0].solutions));
}

#[test]
fn a_search_for_one_solution_skips_refuted_orbits() {
    let matrix = spoiled(pigeons(20), &[20]);
    let report = matrix.search().limit(1).for_each(|_| ControlFlow::Continue(()));
    assert_eq!(report.end, End::Exhausted);
    assert!(report.structure.symmetries.is_some());
}

#[test]
fn known_numbers_of_classes() {
    // OEIS A002562, A030129 and A005638.
    for (matrix, classes) in
        [(queens(11), 341), (triple_systems(13), 2), (regular_graphs(10, 3), 21)]
    {
        let search = || matrix.search().up_to_symmetry(true);
        assert_eq!(search().count().solutions, classes);
        let listed = list(search());
        assert_eq!(listed.len() as u64, classes);
        assert_eq!(list(search().threads(3)), listed);
        assert_eq!(sum_of_shards(3, search), classes);
    }
}

#[test]
fn a_problem_with_one_solution_is_not_searched_for_symmetries() {
    let mut matrix = Matrix::new();
    for column in 0..100 {
        matrix.add_row([column]).unwrap();
    }
    let search = || matrix.search().up_to_symmetry(true);
    assert_eq!(list(search()), [Vec::from_iter(0..100)]);
    assert_eq!(search().count().structure.symmetries, None);
    assert_eq!(sum_of_shards(3, search), 1);
}

#[test]
fn a_class_with_very_many_solutions_is_not_gone_through() {
    let mut equal_rows = Matrix::new();
    for _ in 0..30 {
        equal_rows.add_row([0]).unwrap();
    }
    equal_rows.set_bounds(0, 15..=15).unwrap();
    let boards = [6; 7].into_iter().fold(Matrix::new(), beside_queens);
    for matrix in [equal_rows, boards] {
        let report = matrix.search().up_to_symmetry(true).monitor(give_up).count();
        assert_eq!(report.end, End::Exhausted);
        assert_eq!(report.solutions, 1);
        assert!(report.nodes < 4_u64.pow(7), "fewer nodes than solutions");
    }
}

#[test]
fn picks_and_removed_rows_break_symmetries() {
    let symmetries = |matrix: &Matrix| matrix.search().structure().unwrap().symmetries.unwrap();
    let mut matrix = regular_graphs(6, 1);
    assert_eq!(symmetries(&matrix), 720);
    matrix.pick_row(0).unwrap();
    assert_eq!(symmetries(&matrix), 2 * 24);
    matrix.clear_picks();
    matrix.remove_row(0).unwrap();
    assert_eq!(symmetries(&matrix), 2 * 24);
    assert_eq!(matrix.search().up_to_symmetry(true).count().solutions, 1);
}

#[test]
fn blocked_rows_and_repeated_columns_are_found() {
    // Both rows of `a` cover `b`, so `b c` is blocked. Then `a` and `b` have the same rows.
    let document = Document::parse("a b c d\na b\na b c\nb c\nc d\nd\nc\n").unwrap();
    let structure = document.matrix().search().structure().unwrap();
    assert_eq!((structure.blocked_rows, structure.repeated_columns), (1, 1));
}

#[test]
fn analysis_is_not_used_when_it_is_off_or_the_problem_is_small() {
    let matrix = dominoes(8, 8);
    let small = queens(6);
    for search in
        [matrix.search().analyse(false), matrix.search().engine(Engine::Bits), small.search()]
    {
        assert_eq!(search.count().structure, Structure::default());
    }
}

#[test]
fn analysis_heeds_the_timeout_and_the_monitor() {
    let matrix = triple_systems(27);
    let timeout = Duration::from_millis(30);
    assert_eq!(
        matrix.search().timeout(timeout).insist_on(Technique::Orbits).count().end,
        End::Timeout
    );
    assert_eq!(matrix.search().timeout(timeout).up_to_symmetry(true).count().end, End::Timeout);
    let stop = |_: &_| ControlFlow::Break(());
    assert_eq!(matrix.search().monitor(stop).structure(), Err(End::Cancelled));
    let report = dominoes(30, 30).search().timeout(timeout).insist_on(Technique::Sweep).count();
    assert_eq!(report.end, End::Timeout);
}
