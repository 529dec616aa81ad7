//! Random problems with planted symmetries and components, and an oracle for symmetry.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::{Column, Problem, Row};
use crate::random;

/// More rows than this could have too many solutions for the naive solver.
const MOST_ROWS: usize = 18;

/// Problems that share no column.
pub fn side_by_side(parts: &[Problem]) -> Problem {
    let mut whole = Problem::default();
    for part in parts {
        let shift = whole.columns.len();
        for row in &part.rows {
            whole.rows.push(row.iter().map(|(column, &colour)| (column + shift, colour)).collect());
        }
        whole.columns.extend(&part.columns);
    }
    whole
}

/// The same problem, with its rows and columns in a random order.
pub fn shuffled(problem: impl Strategy<Value = Problem>) -> impl Strategy<Value = Problem> {
    problem.prop_flat_map(|problem| {
        let rows = Just(problem.rows.clone()).prop_shuffle();
        let places = Just((0..problem.columns.len()).collect::<Vec<_>>()).prop_shuffle();
        (rows, places).prop_map(move |(rows, places)| {
            let mut columns = problem.columns.clone();
            for (&place, &column) in places.iter().zip(&problem.columns) {
                columns[place] = column;
            }
            let rows = rows.iter().map(|row| moved(row, &places)).collect();
            Problem { columns, rows, ..Problem::default() }
        })
    })
}

fn moved(row: &Row, places: &[usize]) -> Row {
    row.iter().map(|(&column, &colour)| (places[column], colour)).collect()
}

/// Two or three small problems side by side, the first of them perhaps twice.
pub fn with_components() -> impl Strategy<Value = Problem> {
    let part = random::small().prop_map(|mut problem| {
        problem.rows.truncate(MOST_ROWS / 3);
        problem
    });
    shuffled((vec(part, 2..4), any::<bool>()).prop_map(|(mut parts, repeats)| {
        if repeats {
            parts[1] = parts[0].clone();
        }
        side_by_side(&parts)
    }))
}

/// A few rows and all their images under one or two random permutations of up to `most_columns`
/// columns. Now and then a row is there twice, or one image is missing.
pub fn with_symmetries(most_columns: usize) -> impl Strategy<Value = Problem> {
    (3..=most_columns).prop_flat_map(|columns| {
        let permutation = Just((0..columns).collect::<Vec<_>>()).prop_shuffle();
        // Squares and cubes have several cycles, so that there are columns of several kinds.
        let generator = (permutation, 1..4_usize).prop_map(|(places, power)| {
            let image = |column| (0..power).fold(column, |column: usize, _| places[column]);
            (0..places.len()).map(image).collect::<Vec<usize>>()
        });
        let seed_row = proptest::collection::btree_map(0..columns, 0..3_u32, 1..4);
        let kinds = vec(random::column(), columns);
        (vec(generator, 1..3), kinds, vec(seed_row, 2..6), 0..8).prop_map(
            |(generators, kinds, seeds, flaw)| {
                let mut problem = planted(&generators, kinds, &seeds);
                match flaw {
                    0 => problem.rows.extend(problem.rows.first().cloned()),
                    1 => problem.rows.truncate(problem.rows.len().saturating_sub(1)),
                    _ => {}
                }
                problem
            },
        )
    })
}

fn planted(
    generators: &[Vec<usize>],
    kinds: Vec<Column>,
    seeds: &[BTreeMap<usize, u32>],
) -> Problem {
    let column_orbit = |column| orbit(column, generators, |&column, places| places[column]);
    let columns: Vec<Column> =
        (0..kinds.len()).map(|column| kinds[column_orbit(column)[0]]).collect();
    let mut rows = Vec::new();
    for seed in seeds {
        let entry = |(&column, &colour): (&usize, &u32)| {
            (column, (colour > 0 && columns[column] == Column::Optional).then_some(colour))
        };
        let images = orbit(seed.iter().map(entry).collect(), generators, moved);
        if rows.len() + images.len() <= MOST_ROWS && !rows.contains(&images[0]) {
            rows.extend(images);
        }
    }
    Problem { columns, rows, ..Problem::default() }
}

/// In ascending order.
pub fn orbit<T: Ord + Clone>(
    start: T,
    generators: &[Vec<usize>],
    image: impl Fn(&T, &[usize]) -> T,
) -> Vec<T> {
    let mut orbit = BTreeSet::from([start.clone()]);
    let mut unfollowed = vec![start];
    while let Some(member) = unfollowed.pop() {
        let images = generators.iter().map(|places| image(&member, places));
        unfollowed.extend(images.filter(|image| orbit.insert(image.clone())));
    }
    orbit.into_iter().collect()
}

/// A problem's symmetries, found by trying every permutation of its columns.
pub struct Symmetries {
    /// Where each takes each row, with equal rows all taken to be the first of them.
    maps: BTreeSet<Vec<usize>>,
    /// The first row that is equal to each.
    firsts: Vec<usize>,
}

impl Symmetries {
    pub fn of(problem: &Problem) -> Self {
        let cost = |row: usize| problem.costs.get(row);
        let rows = || problem.rows.iter().enumerate();
        let first_like = |entries: &Row, like: usize| {
            rows().position(|(row, other)| other == entries && cost(row) == cost(like))
        };
        let firsts: Vec<usize> =
            rows().flat_map(|(row, entries)| first_like(entries, row)).collect();
        let sorted_firsts = sorted(firsts.clone());

        let mut maps = BTreeSet::new();
        for places in permutations(problem.columns.len()) {
            let keeps_kind = |(column, &place): (usize, &usize)| {
                problem.columns[column] == problem.columns[place]
            };
            if places.iter().enumerate().all(keeps_kind) {
                let images =
                    rows().flat_map(|(row, entries)| first_like(&moved(entries, &places), row));
                let map: Vec<usize> = images.collect();
                if sorted(map.clone()) == sorted_firsts {
                    maps.insert(map);
                }
            }
        }
        Self { maps, firsts }
    }

    /// Where each takes each row. These are permutations if no two rows are equal.
    pub fn maps(&self) -> Vec<Vec<usize>> {
        self.maps.iter().cloned().collect()
    }

    /// The number of ways in which they move the rows.
    pub fn order(&self) -> u64 {
        let equal_so_far = |row: usize| {
            self.firsts[..=row].iter().filter(|&&first| first == self.firsts[row]).count()
        };
        let swaps_of_equal_rows: usize = (0..self.firsts.len()).map(equal_so_far).product();
        (self.maps.len() * swaps_of_equal_rows) as u64
    }

    /// A name for the class of a solution.
    pub fn class_of(&self, solution: &[usize]) -> Vec<usize> {
        let image = |map: &Vec<usize>| sorted(solution.iter().map(|&row| map[row]).collect());
        self.maps.iter().map(image).min().expect("the identity is a symmetry")
    }
}

fn sorted(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers
}

fn permutations(length: usize) -> Vec<Vec<usize>> {
    let Some(last) = length.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |shorter: Vec<usize>| {
        (0..length).map(move |place| [&shorter[..place], &[last], &shorter[place..]].concat())
    };
    permutations(last).into_iter().flat_map(with_last).collect()
}
