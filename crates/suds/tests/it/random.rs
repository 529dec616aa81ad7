//! Random grids and puzzles, made without the library.

use std::ops::RangeInclusive;

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::naive::{Cage, Sudoku};

/// The chance that a puzzle is a jigsaw, and the chance that it has cages.
const EXTRA_RULE_CHANCE: f64 = 0.3;
/// The chance that a cell is overwritten, which usually leaves no solution.
const SPOIL_CHANCE: f64 = 0.2;
/// The share of cells that are given, for each row of the grid: 45% of a classic one. That leaves
/// few enough solutions to list.
const GIVEN_SHARE_PER_ROW: f64 = 0.05;
/// So few givens that a killer's steps have to argue from its sums.
const KILLER_GIVEN_SHARE: f64 = 0.05;
/// Small cages have few combinations, and would need only the easy techniques.
const KILLER_CAGE_SIZES: RangeInclusive<usize> = 3..=4;

/// A full plain grid: a fixed pattern, with its rows, columns and digits shuffled.
pub fn full_grid(box_height: usize, box_width: usize, random: &mut Pcg64) -> Sudoku {
    let size = box_height * box_width;
    let rows = shuffled_in_groups(box_width, box_height, random);
    let columns = shuffled_in_groups(box_height, box_width, random);
    let names = shuffled_in_groups(1, size, random);
    let mut digits = Vec::new();
    for row in rows {
        let shift = row % box_height * box_width + row / box_height;
        for column in &columns {
            digits.push(names[(shift + column) % size] as u8 + 1);
        }
    }
    Sudoku { digits, ..Sudoku::empty(box_height, box_width) }
}

/// The numbers from 0 in a random order that keeps each run of `group_size` together.
fn shuffled_in_groups(groups: usize, group_size: usize, random: &mut Pcg64) -> Vec<usize> {
    let mut order = Vec::new();
    for group in 0..groups {
        let mut members: Vec<usize> = (group * group_size..(group + 1) * group_size).collect();
        members.shuffle(random);
        order.push(members);
    }
    order.shuffle(random);
    order.concat()
}

/// Keeps a share of the digits, and sometimes spoils one.
pub fn thinned(mut sudoku: Sudoku, share: f64, random: &mut Pcg64) -> Sudoku {
    for digit in &mut sudoku.digits {
        if !random.random_bool(share) {
            *digit = 0;
        }
    }
    if random.random_bool(SPOIL_CHANCE) {
        *sudoku.digits.choose_mut(random).unwrap() = 1;
    }
    sudoku
}

/// A small or classic puzzle under random rules, with a few solutions or none.
pub fn puzzle(seed: u64) -> Sudoku {
    let random = &mut Pcg64::seed_from_u64(seed);
    let (box_height, box_width) = *[(2, 2), (2, 3), (3, 2), (3, 3)].choose(random).unwrap();
    let mut sudoku = Sudoku::empty(box_height, box_width);
    let variants = variants(&sudoku, random);
    let mut solution = full_grid(box_height, box_width, random).digits;
    if seed.is_multiple_of(2) {
        sudoku.variants = variants;
        solution = sudoku.solutions(1).pop().unwrap_or(solution);
    }
    sudoku.digits = solution;
    if random.random_bool(EXTRA_RULE_CHANCE) {
        sudoku.regions = Some(regions(&sudoku, random));
    }
    if random.random_bool(EXTRA_RULE_CHANCE) {
        sudoku.cages = a_cage_in_each_row(&sudoku, random);
    }
    let share = GIVEN_SHARE_PER_ROW * sudoku.size() as f64;
    thinned(sudoku, share, random)
}

fn variants(sudoku: &Sudoku, random: &mut Pcg64) -> Vec<&'static str> {
    let mut names = vec!["x", "anti-king", "anti-knight"];
    if sudoku.box_height == sudoku.box_width {
        names.push("windoku");
    }
    let count = if sudoku.size() == 6 { 2 } else { 1 };
    names.sample(random, count).copied().collect()
}

/// Regions that a full grid obeys, since cells that hold the same digit can swap theirs.
fn regions(full: &Sudoku, random: &mut Pcg64) -> Vec<usize> {
    let cells = full.digits.len();
    let mut regions: Vec<usize> = (0..cells).map(|cell| full.region(cell)).collect();
    for _ in 0..4 * full.size() {
        let a = random.random_range(0..cells);
        let b = random.random_range(0..cells);
        if full.digits[a] == full.digits[b] {
            regions.swap(a, b);
        }
    }
    regions
}

fn a_cage_in_each_row(full: &Sudoku, random: &mut Pcg64) -> Vec<Cage> {
    let size = full.size();
    let mut cages = Vec::new();
    for row in 0..size {
        let start = row * size + random.random_range(0..size - 2);
        let length = random.random_range(1..=3);
        cages.push(Cage::around((start..start + length).collect(), &full.digits));
    }
    cages
}

/// A 6×6 puzzle with every cell in a cage, and hardly any givens.
pub fn killer(seed: u64) -> Sudoku {
    let random = &mut Pcg64::seed_from_u64(seed);
    let mut sudoku = full_grid(2, 3, random);
    let mut uncaged: Vec<usize> = (0..sudoku.digits.len()).collect();
    uncaged.shuffle(random);
    while let Some(first) = uncaged.pop() {
        let mut cells = vec![first];
        for _ in 1..random.random_range(KILLER_CAGE_SIZES) {
            if let Some(index) = uncaged.iter().position(|&cell| can_join(&sudoku, &cells, cell)) {
                cells.push(uncaged.remove(index));
            }
        }
        sudoku.cages.push(Cage::around(cells, &sudoku.digits));
    }
    thinned(sudoku, KILLER_GIVEN_SHARE, random)
}

/// Whether a cell touches a cage, and repeats none of its digits.
fn can_join(full: &Sudoku, cage: &[usize], cell: usize) -> bool {
    let (row, column) = full.coordinates(cell);
    let touches = |&member: &usize| {
        let (member_row, member_column) = full.coordinates(member);
        row.abs_diff(member_row) + column.abs_diff(member_column) == 1
    };
    let repeats = |&member: &usize| full.digits[member] == full.digits[cell];
    cage.iter().any(touches) && !cage.iter().any(repeats)
}
