//! Problems to test on.

use std::ops::ControlFlow;

use dlx_core::{End, Engine, InstructionSet, Matrix, Search};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use crate::naive::Problem;

pub const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn];
pub const INSTRUCTION_SETS: [InstructionSet; 3] =
    [InstructionSet::Best, InstructionSet::Avx2, InstructionSet::Portable];

/// Every solution of a search that must run to its end, in the order found.
pub fn list(search: Search<'_>) -> Vec<Vec<usize>> {
    let mut solutions = Vec::new();
    let report = search.for_each(|rows| {
        solutions.push(rows.to_vec());
        ControlFlow::Continue(())
    });
    assert_eq!((report.end, report.solutions), (End::Exhausted, (solutions.len() as u64).into()));
    solutions
}

pub fn sorted(mut solutions: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    solutions.sort();
    solutions
}

fn problem(
    columns: Vec<Option<(u32, u32)>>,
    rows: Vec<std::collections::BTreeMap<usize, u32>>,
) -> Problem {
    let entry = |(column, colour): (usize, u32)| {
        let column = column % columns.len();
        (column, Some(colour).filter(|&colour| colour > 0 && columns[column].is_none()))
    };
    let rows = rows.into_iter().map(|row| row.into_iter().map(entry).collect()).collect();
    Problem { columns, rows, ..Problem::default() }
}

fn column() -> impl Strategy<Value = Option<(u32, u32)>> {
    let bounds = (0..3_u32, 0..3_u32).prop_map(|(min, more)| Some((min, (min + more).max(1))));
    prop_oneof![4 => Just(Some((1, 1))), 3 => Just(None), 2 => bounds]
}

/// A few rows and columns, with every feature.
pub fn small() -> impl Strategy<Value = Problem> {
    let rows = vec(btree_map(0..60_usize, 0..3_u32, 0..4), 0..14);
    (vec(column(), 1..8), rows).prop_map(|(columns, rows)| problem(columns, rows))
}

/// Enough rows and columns for every shape of the vector engine, with long rows to keep the tree small.
pub fn wide() -> impl Strategy<Value = Problem> {
    (20..140_usize, 0..3_usize, prop_oneof![30..130_usize, 130..700_usize]).prop_flat_map(
        |(width, bounded, height)| {
            let mut columns = vec![Some((1, 1)); width];
            columns[..bounded].fill(Some((1, 2)));
            columns.extend([None; 3]);
            // Each dealing of the columns into four rows plants a solution.
            let dealings = vec(vec((0..4_usize, 0..8_u32), width + 3), height / 16);
            let noise =
                vec(btree_map(0..width + 3, 0..3_u32, width / 4..width / 3), height * 3 / 4);
            (dealings, noise).prop_map(move |(dealings, mut rows)| {
                for (dealing, hand) in
                    dealings.iter().flat_map(|dealing| (0..4).map(move |hand| (dealing, hand)))
                {
                    let dealt = dealing.iter().enumerate().filter(|(_, (to, _))| *to == hand);
                    rows.push(dealt.map(|(column, (_, colour))| (column, *colour)).collect());
                }
                problem(columns.clone(), rows)
            })
        },
    )
}

/// Short rows over neighbouring columns: a deep tree, in which subproblems come up again.
pub fn banded() -> impl Strategy<Value = Problem> {
    (vec(column(), 14..20), vec(btree_map(0..4_usize, 0..3_u32, 1..3), 30..36)).prop_map(
        |(columns, rows)| {
            let (width, height) = (columns.len(), rows.len());
            let shift = |(index, row): (usize, std::collections::BTreeMap<usize, u32>)| {
                row.into_iter()
                    .map(|(column, colour)| (column + index * width / height, colour))
                    .collect()
            };
            problem(columns, rows.into_iter().enumerate().map(shift).collect())
        },
    )
}

pub fn queens(n: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for (rank, file) in (0..n * n).map(|square| (square / n, square % n)) {
        matrix.add_row([rank, n + file, 2 * n + rank + file, 5 * n + rank - file]).unwrap();
    }
    (2 * n..6 * n).for_each(|diagonal| matrix.mark_optional(diagonal).unwrap());
    matrix
}

pub fn dominoes(height: usize, width: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for cell in 0..height * width {
        let neighbours =
            [(cell % width + 1 < width, cell + 1), (cell + width < height * width, cell + width)];
        for (_, other) in neighbours.into_iter().filter(|&(inside, _)| inside) {
            matrix.add_row([cell, other]).unwrap();
        }
    }
    matrix
}

/// One pigeon too many: no solution, and no short proof of that for any engine.
pub fn pigeons(holes: usize) -> Matrix {
    let mut matrix = Matrix::new();
    for (pigeon, hole) in (0..=holes).flat_map(|pigeon| (0..holes).map(move |hole| (pigeon, hole)))
    {
        matrix.add_row([holes + pigeon, hole]).unwrap();
        matrix.mark_optional(hole).unwrap();
    }
    matrix
}

/// A trap for backtracking, with 24 solutions: four pigeons in four holes.
///
/// Each switch has only two rows, so it is set before the pigeons. Its first row blocks a hole. Then
/// the pigeons fail, but only once they are tried, and that is for every setting of the switches.
pub fn trap(switches: usize) -> Matrix {
    let mut matrix = Matrix::new();
    let (pigeons, holes) = (switches, switches + 4);
    (holes..holes + 4).for_each(|hole| matrix.mark_optional(hole).unwrap());
    for switch in 0..switches {
        let blocking = matrix.add_row([switch]).unwrap();
        matrix.set_coloured(blocking, holes, 1).unwrap();
        matrix.add_row([switch]).unwrap();
    }
    for (pigeon, hole) in (0..16).map(|index| (index / 4, index % 4)) {
        matrix.add_row([pigeons + pigeon, holes + hole]).unwrap();
    }
    matrix
}
