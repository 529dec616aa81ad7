//! Counts and lists of packings, against the naive packer's and against published figures.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use dlx_core::Search;
use polly::Lattice;

use crate::common::{Images, count, packings, parse};
use crate::naive::Solution;
use crate::random::problem;

const SEEDS: u64 = 250;
/// A puzzle with more packings would make the naive packer slow, and is passed over.
const MOST_SOLUTIONS: usize = 400;

fn agrees_with_the_naive_packer(lattice: Lattice) {
    let mut with_packings = 0;
    let mut with_symmetry = 0;
    for seed in 0..SEEDS {
        let problem = problem(lattice, seed);
        let Some(expected) = problem.solutions(MOST_SOLUTIONS) else { continue };
        let classes = BTreeSet::from_iter(problem.classes(&expected));
        let text = problem.text();
        let puzzle = parse(&text);
        let listed = |images| -> Vec<Solution> {
            packings(&puzzle, images, u64::MAX).iter().map(|it| problem.solution_of(it)).collect()
        };
        assert_eq!(count(&puzzle, Images::All), expected.len() as u64, "{text}");
        assert_eq!(count(&puzzle, Images::One), classes.len() as u64, "{text}");
        with_packings += usize::from(!expected.is_empty());
        with_symmetry += usize::from(classes.len() < expected.len());

        let mut representatives = problem.classes(&listed(Images::One));
        representatives.sort();
        assert_eq!(representatives, Vec::from_iter(classes), "{text}");
        let mut all = listed(Images::All);
        all.sort();
        assert_eq!(all, Vec::from_iter(expected), "{text}");
    }
    assert!(with_packings >= 50 && with_symmetry >= 30, "{with_packings}, {with_symmetry}");
}

#[test]
fn squares_agree_with_the_naive_packer() {
    agrees_with_the_naive_packer(Lattice::Square);
}

#[test]
fn cubes_agree_with_the_naive_packer() {
    agrees_with_the_naive_packer(Lattice::Cube);
}

#[test]
fn hexagons_agree_with_the_naive_packer() {
    agrees_with_the_naive_packer(Lattice::Hex);
}

#[test]
fn triangles_agree_with_the_naive_packer() {
    agrees_with_the_naive_packer(Lattice::Triangle);
}

#[test]
fn the_first_tilings_of_a_long_board_take_few_nodes() {
    for (pieces, board) in [("IXTV", "11x30"), ("FWY", "12x25"), ("TL", "11x30"), ("NXV", "10x20")]
    {
        let puzzle = parse(&format!("pieces: pentominoes:{pieces} any\nboard: {board}"));
        let cover = puzzle.cover().unwrap();
        let search = || cover.matrix().search().limit(100);
        let nodes = |search: Search<'_>| search.for_each(|_| ControlFlow::Continue(())).nodes;
        assert!(nodes(search()) <= 2 * nodes(search().analyse(false)), "{pieces}");
    }
}

#[test]
fn well_known_puzzles_have_their_counts() {
    let cases = [
        ("pieces: pentominoes\nboard: 3x20", 2, 8),
        ("pieces: pentominoes\nboard: 4x15", 368, 1472),
        ("pieces: pentominoes\nboard: 2x3x10", 12, 96),
        ("pieces: one-sided-pentominoes\nboard: 3x30", 46, 184),
        ("pieces: soma\nboard: 3x3x3", 240, 11_520),
        ("pieces: tetracubes\nboard: 2x2x8", 112, 1792),
        ("pieces: tetrominoes x2\nboard: 5x8", 783, 3106),
        ("pieces: pentominoes:Y any\nboard: 5x10", 4, 10),
        ("pieces: pentominoes x0-1\nboard: 3x5", 7, 28),
        ("pieces: dominoes any\nboard: 4x6", 98, 281),
        ("pieces: dominoes x12\nboard: 4x6", 98, 281),
        ("piece slab x6: 1x2x2\npiece unit x3: 1x1x1\nboard: 3x3x3", 1, 8),
        ("pieces: hexiamonds\nboard: 6x6", 156, 624),
        ("pieces: tetrahexes\nboard: 4x7", 9, 18),
    ];
    for (text, classes, all) in cases {
        let puzzle = parse(text);
        assert_eq!(count(&puzzle, Images::One), classes, "{text}");
        assert_eq!(count(&puzzle, Images::All), all, "{text}");
    }
}

#[test]
fn tilings_are_counted_though_they_are_too_many_to_list() {
    for copies in ["any", "x72"] {
        let puzzle = parse(&format!("pieces: dominoes {copies}\nboard: 12x12"));
        assert_eq!(count(&puzzle, Images::All), 53_060_477_521_960_000);
    }
}

#[test]
fn a_piece_has_a_column_only_if_its_copies_could_be_wrong() {
    let piece_columns = |pieces: &str| {
        parse(&format!("{pieces}\nboard: 4x4")).cover().unwrap().matrix().columns() - 16
    };
    assert_eq!(piece_columns("pieces: dominoes any"), 0);
    assert_eq!(piece_columns("pieces: dominoes x0-8"), 0);
    assert_eq!(piece_columns("pieces: dominoes x6\npiece O: 2x2"), 1);
    assert_eq!(piece_columns("pieces: dominoes x0-7"), 1);
    assert_eq!(piece_columns("pieces: dominoes x4\npiece O x2: 2x2"), 2);
}

#[test]
fn a_reflection_counts_only_if_mirror_pieces_have_equal_copies() {
    let order = |pieces: &str| {
        parse(&format!("{pieces}\nboard: 4x4")).cover().unwrap().symmetries().order()
    };
    assert_eq!(order("pieces: one-sided-tetrominoes:LJ x2"), 8);
    assert_eq!(order("pieces: one-sided-tetrominoes:L x3\npieces: one-sided-tetrominoes:J"), 4);
    assert_eq!(order("pieces: tetrominoes:L x4"), 8);
}
