//! The engines for packings: one for many rows over few columns, and one for a fixed order of the columns.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use dlx_core::{Engine, InstructionSet, Matrix, Symmetries, Technique};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::common::{draws, list, seeded, sorted};
use crate::naive::{Column, Problem};

const INSTRUCTION_SETS: [InstructionSet; 2] = [InstructionSet::Best, InstructionSet::Portable];

fn problem(columns: Vec<Column>, rows: Vec<BTreeSet<usize>>) -> Problem {
    let plain = |row: BTreeSet<usize>| row.into_iter().map(|column| (column, None)).collect();
    Problem { columns, rows: rows.into_iter().map(plain).collect(), ..Problem::default() }
}

/// Enough rows for hundreds to be left after the first choice, over at most 64 columns or just more. Some are
/// there twice, and some columns are optional.
fn crowded() -> impl Strategy<Value = Problem> {
    const PIECES: usize = 5;
    (50..74_usize, 0..4_usize).prop_flat_map(|(columns, optional)| {
        let planted = vec(vec(0..PIECES, columns), 20);
        // A row that leaves most others live is tried first, since the first column has few rows.
        let short = vec(btree_set(1..columns, 1..4), 3);
        let noise = vec(btree_set(1..columns, columns / 5..columns / 4), 900);
        (planted, short, noise).prop_map(move |(planted, short, mut rows)| {
            for (index, owners) in planted.iter().enumerate() {
                let first = &short[index % short.len()];
                let rest = |piece| {
                    let is_own = move |column: &usize| owners[*column] == piece;
                    (1..columns).filter(is_own).filter(|column| !first.contains(column)).collect()
                };
                rows.extend((0..PIECES).map(rest));
            }
            rows.extend(short.iter().map(|row| row | &BTreeSet::from([0])));
            rows.extend_from_within(rows.len() - 12..);
            let mut kinds = vec![Column::ONCE; columns];
            kinds[columns - optional..].fill(Column::Optional);
            problem(kinds, rows)
        })
    })
}

/// What the naive solver would give, for a problem that is too large for it but has no bounds or colours.
fn plain_solutions(problem: &Problem) -> Vec<Vec<usize>> {
    fn solve(rows: &[(usize, u128)], needed: u128) -> Vec<Vec<usize>> {
        if needed == 0 {
            return vec![Vec::new()];
        }
        let mut solutions = Vec::new();
        for &(row, own) in rows.iter().filter(|(_, own)| own >> needed.trailing_zeros() & 1 == 1) {
            let left: Vec<_> = rows.iter().copied().filter(|(_, other)| other & own == 0).collect();
            for mut solution in solve(&left, needed & !own) {
                solution.push(row);
                solution.sort_unstable();
                solutions.push(solution);
            }
        }
        solutions
    }
    let masks = problem.rows.iter().map(|row| row.keys().map(|column| 1 << column).sum());
    let required = problem.columns.iter().filter(|&&column| column == Column::ONCE).count();
    sorted(solve(&masks.enumerate().collect::<Vec<_>>(), (1 << required) - 1))
}

/// A strip of cells and a few pieces, of which some may be left out. A few cells may stay empty.
fn strip() -> impl Strategy<Value = Problem> {
    let piece = prop_oneof![
        Just(Column::ONCE),
        Just(Column::Optional),
        Just(Column::Required { min: 0, max: 1 })
    ];
    let cell = prop_oneof![9 => Just(Column::ONCE), 1 => Just(Column::Optional)];
    let shape = (btree_set(1..6_usize, 0..3), 0..6_usize);
    (vec(cell, 4..14), vec(piece, 0..4), vec(shape, 10..40)).prop_map(|(cells, pieces, shapes)| {
        let row = |(index, (offsets, piece)): (usize, &(BTreeSet<usize>, usize))| {
            let start = index * cells.len() / shapes.len();
            let own =
                offsets.iter().map(|offset| start + offset).filter(|&cell| cell < cells.len());
            let piece = (*piece < pieces.len()).then_some(cells.len() + piece);
            own.chain([start]).chain(piece).collect()
        };
        let rows = shapes.iter().enumerate().map(row).collect();
        problem([&cells[..], &pieces].concat(), rows)
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_crowded_problem_has_the_same_tree_in_every_engine(problem in crowded()) {
        let matrix = problem.matrix();
        let links = || matrix.search().engine(Engine::Links);
        let expected = list(links());
        prop_assert_eq!(sorted(expected.clone()), plain_solutions(&problem));
        for instruction_set in INSTRUCTION_SETS {
            let bits = || matrix.search().engine(Engine::Bits).instruction_set(instruction_set);
            prop_assert_eq!(&list(bits()), &expected);
            prop_assert_eq!(bits().memory(0).count().nodes, links().memory(0).count().nodes);
            prop_assert_eq!(bits().count().solutions, expected.len() as u64);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_fixed_order_finds_every_solution(problem in strip()) {
        let matrix = problem.matrix();
        let expected = problem.solve();
        for instruction_set in INSTRUCTION_SETS {
            let search =
                || matrix.search().insist_on(Technique::Ordering).instruction_set(instruction_set);
            prop_assert_eq!(&sorted(list(search())), &expected);
            prop_assert_eq!(search().count().solutions, expected.len() as u64);
        }
    }
}

/// Every way to split a line of cells into sets that each lie within so many neighbours, and have `size` cells.
fn close_sets(cells: usize, size: u32, within: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for start in 0..cells {
        for set in (1..1_u64 << within).step_by(2).filter(|set| set.count_ones() == size) {
            let own = (0..within).filter(|bit| set >> bit & 1 == 1).map(|bit| start + bit);
            if own.clone().all(|cell| cell < cells) {
                matrix.add_row(own).unwrap();
            }
        }
    }
    matrix
}

#[test]
fn a_fixed_order_takes_many_rows_at_one_column() {
    // These have 36, 84 and 165 rows at each column, which is one word, two and three.
    for (size, within) in [(3, 10), (4, 10), (4, 12)] {
        let matrix = close_sets(12, size, within);
        let report =
            matrix.search().insist_on(Technique::Ordering).for_each(|_| ControlFlow::Continue(()));
        assert!(report.structure.is_ordered);
        assert_eq!(report.solutions, matrix.search().engine(Engine::Links).count().solutions);
    }
}

/// The twelve pentominoes in a rectangle, with its symmetries. Cells are numbered across the short side.
fn pentominoes(short: i32, long: i32) -> (Matrix, Symmetries) {
    type Cell = (i32, i32);
    type Shape = BTreeSet<Cell>;
    let moved_to_origin = |cells: Vec<(i32, i32)>| -> Shape {
        let first = *cells.iter().min().unwrap();
        cells.iter().map(|&(x, y)| (x - first.0, y - first.1)).collect()
    };
    let turns = |shape: &Shape| -> BTreeSet<Shape> {
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let images = signs.flat_map(|(a, b)| {
            let plain = shape.iter().map(|&(x, y)| (a * x, b * y)).collect();
            [plain, shape.iter().map(|&(x, y)| (a * y, b * x)).collect()]
        });
        images.map(moved_to_origin).collect()
    };
    let mut pieces = BTreeSet::from([turns(&Shape::from([(0, 0)]))]);
    for _ in 1..5 {
        let mut larger = BTreeSet::new();
        for shape in pieces.iter().flatten() {
            let beside =
                shape.iter().map(|&(x, y)| (x + 1, y)).filter(|cell| !shape.contains(cell));
            larger.extend(beside.map(|cell| turns(&(shape | &Shape::from([cell])))));
        }
        pieces = larger;
    }

    let cells = || (0..long).flat_map(|x| (0..short).map(move |y| (x, y)));
    let is_inside = |&(x, y): &(i32, i32)| (0..long).contains(&x) && (0..short).contains(&y);
    let mut placements: Vec<(usize, Shape)> = Vec::new();
    for (piece, turns) in pieces.iter().enumerate() {
        for (left, top) in cells() {
            let placed = |turn: &Shape| turn.iter().map(|&(x, y)| (x + left, y + top)).collect();
            let inside =
                turns.iter().map(placed).filter(|shape: &Shape| shape.iter().all(is_inside));
            placements.extend(inside.map(|shape| (piece, shape)));
        }
    }
    placements.sort();
    let mut matrix = Matrix::new();
    for (piece, shape) in &placements {
        let own = shape.iter().map(|&(x, y)| (x * short + y) as usize);
        matrix.add_row(own.chain([60 + piece])).unwrap();
    }
    let on_rows = |motion: &dyn Fn(&Cell) -> Cell| {
        let image = |(piece, shape): &(usize, Shape)| (*piece, shape.iter().map(motion).collect());
        placements.iter().map(|one| placements.binary_search(&image(one)).unwrap()).collect()
    };
    let flips = [on_rows(&|&(x, y)| (long - 1 - x, y)), on_rows(&|&(x, y)| (x, short - 1 - y))];
    let symmetries = Symmetries::new(&matrix, flips).unwrap();
    (matrix, symmetries)
}

#[test]
fn pentominoes_go_over_to_a_fixed_order_partway_and_nothing_is_lost_or_repeated() {
    let (matrix, symmetries) = pentominoes(4, 15);
    let classes = || matrix.search().symmetries(&symmetries).up_to_symmetry(true);
    let mut solutions = classes().solutions();
    let listed: Vec<_> = solutions.by_ref().collect();
    assert!(solutions.report().unwrap().structure.is_ordered);
    assert_eq!(BTreeSet::from_iter(&listed).len(), 368);
    assert_eq!(listed.len(), 368);
    assert!(listed.iter().all(|rows| matrix.verify(rows).is_ok()));
    assert_eq!(list(classes().threads(3)), listed);
    assert_eq!(classes().limit(100).solutions().collect::<Vec<_>>(), listed[..100]);
}

#[test]
fn pentominoes_are_counted_in_a_fixed_order_on_any_number_of_threads() {
    let (matrix, symmetries) = pentominoes(5, 12);
    for threads in [1, 3] {
        let search = || matrix.search().threads(threads);
        let classes = search().symmetries(&symmetries).up_to_symmetry(true).count();
        assert_eq!(classes.solutions, 1010);
        assert_eq!(search().symmetries(&symmetries).count().solutions, 4040);
        assert_eq!(search().count().solutions, 4040);
    }
    assert!(matrix.search().symmetries(&symmetries).count().structure.is_ordered);
}

#[test]
fn samples_and_shards_of_pentominoes_are_the_same_in_every_engine() {
    let (matrix, _) = pentominoes(3, 20);
    let search = |engine| matrix.search().engine(engine);
    assert_eq!(draws(search(Engine::Auto).limit(5), 1), draws(search(Engine::Bits).limit(5), 1));
    let shard = |engine, index| sorted(list(search(engine).shard(index, 2).unwrap()));
    assert_eq!(shard(Engine::Auto, 0), shard(Engine::Bits, 0));
    assert_eq!(shard(Engine::Auto, 0).len() + shard(Engine::Auto, 1).len(), 8);
}
