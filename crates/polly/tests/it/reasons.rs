//! Every reason that is given for there being no packing is true.

use std::collections::BTreeMap;

use polly::{Cell, Lattice, Obstacle, Puzzle};

use crate::common::parse;
use crate::naive::{Cells, Problem};
use crate::random::{LATTICES, problem};

/// The first obstacle that there is, of each kind in turn.
fn obstacle(puzzle: &Puzzle) -> Option<Obstacle<'_>> {
    let cover = puzzle.cover().unwrap();
    let certificate = || cover.matrix().search().certificate().unwrap();
    puzzle
        .area_obstacle()
        .or_else(|| cover.fit_obstacle())
        .or_else(|| cover.colouring_obstacle(certificate))
}

/// Every total that can be had by taking each piece's copies, each with one of its `values`.
fn totals(problem: &Problem, values: impl Fn(usize) -> Vec<i64>) -> Vec<i64> {
    let mut totals = vec![0];
    for (index, piece) in problem.pieces.iter().enumerate() {
        let values = values(index);
        let mut with_copies = std::mem::take(&mut totals);
        let room = problem.board.len() / piece.cells.len();
        for copies in 0..=piece.most.unwrap_or(room).min(room) {
            if copies >= piece.least {
                totals.extend(&with_copies);
            }
            with_copies = with_copies
                .iter()
                .flat_map(|total| values.iter().map(move |it| total + it))
                .collect();
            with_copies.sort_unstable();
            with_copies.dedup();
        }
        totals.sort_unstable();
        totals.dedup();
    }
    totals
}

fn is_true(obstacle: &Obstacle<'_>, problem: &Problem) -> bool {
    let weights: BTreeMap<Cell, i64> = obstacle.weights().collect();
    let weigh = |cells: &Cells| cells.iter().filter_map(|cell| weights.get(cell)).sum::<i64>();
    let required = &problem.board - &problem.optional;
    let mut pieces = 0..problem.pieces.len();
    match obstacle.name() {
        "area" => {
            let areas = totals(problem, |piece| vec![problem.pieces[piece].cells.len() as i64]);
            areas
                .iter()
                .all(|&area| !(required.len()..=problem.board.len()).contains(&(area as usize)))
        }
        "piece" => pieces.any(|index| {
            let piece = &problem.pieces[index];
            obstacle.to_string().contains(&piece.name)
                && piece.least > 0
                && problem.placements(index).is_empty()
        }),
        "cell" => {
            let is_bare =
                pieces.flat_map(|piece| problem.placements(piece)).all(|it| weigh(&it) == 0);
            is_bare && !weights.is_empty() && weigh(&required) == weights.len() as i64
        }
        _ => {
            let sums =
                totals(problem, |piece| problem.placements(piece).iter().map(weigh).collect());
            let optional = || problem.optional.iter().filter_map(|cell| weights.get(cell));
            match obstacle.modulus().unwrap() as i64 {
                0 => {
                    let least = weigh(&required) + optional().filter(|&&it| it < 0).sum::<i64>();
                    sums.iter().all(|&sum| sum < least)
                }
                modulus => {
                    optional().all(|weight| weight % modulus == 0)
                        && sums.iter().all(|sum| (sum - weigh(&required)) % modulus != 0)
                }
            }
        }
    }
}

/// The pieces of one problem on the board of another.
fn mismatched(lattice: Lattice, seed: u64) -> Problem {
    Problem { pieces: problem(lattice, !seed).pieces, ..problem(lattice, seed) }
}

#[test]
fn random_puzzles_get_only_true_reasons() {
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    let mut from_certificates = 0;
    for lattice in LATTICES {
        for seed in 0..600 {
            let problem =
                if seed % 2 == 0 { problem(lattice, seed) } else { mismatched(lattice, seed) };
            let text = problem.text();
            let puzzle = parse(&text);
            let Some(obstacle) = obstacle(&puzzle) else { continue };
            assert!(is_true(&obstacle, &problem), "{obstacle}\n{text}");
            assert!(problem.solutions(0).is_some(), "{obstacle}\n{text}");
            let cover = puzzle.cover().unwrap();
            let is_unfamiliar =
                obstacle.name() == "colouring" && cover.colouring_obstacle(|| None).is_none();
            from_certificates += usize::from(is_unfamiliar);
            *seen.entry(obstacle.name()).or_default() += 1;
        }
    }
    assert_eq!(Vec::from_iter(seen.keys().copied()), ["area", "cell", "colouring", "piece"]);
    assert!(seen["colouring"] >= 20 && from_certificates >= 5, "{seen:?}, {from_certificates}");
}

#[track_caller]
fn says(text: &str) -> String {
    obstacle(&parse(text)).unwrap().to_string()
}

#[test]
fn areas_are_compared_over_every_choice_of_copies_and_cells() {
    let cases = [
        ("pieces: pentominoes\nboard: 7x9", "have 60 cells, but the board has 63"),
        ("pieces: pentominoes x0-1\nboard: 7x9", "have at most 60 cells, but the board has 63"),
        ("pieces: pentominoes x1-2\nboard: 7x8", "have at least 60 cells, but the board has 56"),
        (
            "pieces: dominoes any\nboard: 3x3",
            "can have 8 or 10 cells, and no number between, but the board has 9",
        ),
        (
            "piece I any: 1x4\nboard:\n#####?",
            "can have 4 or 8 cells, and no number between, but the board takes 5 to 6",
        ),
        ("piece I: 1x4\nboard:\n#####?", "have 4 cells, but the board has 5 that must be filled"),
        ("piece I: 1x4\nboard:\n#??", "have 4 cells, but the board has room for only 3"),
    ];
    for (text, words) in cases {
        assert_eq!(says(text), format!("the pieces {words}"));
    }
}

#[test]
fn a_piece_or_a_cell_that_has_no_placement_is_named() {
    assert_eq!(says("pieces: pentominoes:IX\nboard: 2x5"), "`X` fits nowhere on the board");
    let puzzle = parse("pieces: trominoes any\nboard:\n###.#\n##...");
    let obstacle = obstacle(&puzzle).unwrap();
    assert_eq!(obstacle.to_string(), "no piece can cover row 1, column 5, which is marked X");
    assert_eq!(obstacle.picture().unwrap(), "- - - . X\n- - . . .\n");
}

#[test]
fn a_wide_board_with_a_bare_optional_cell_has_no_obstacle() {
    assert!(obstacle(&parse("pieces: dominoes any\nboard:\n##.?\n##..")).is_none());
}

#[test]
fn a_remainder_is_wrong_for_all_the_copies_though_fewer_fit() {
    let puzzle = parse("pieces: dominoes x4\nboard:\n##.\n###\n.#.");
    let words = puzzle.cover().unwrap().colouring_obstacle(|| None).unwrap().to_string();
    assert!(words.ends_with("1 more than a multiple of 3, but the board has 2 X."), "{words}");
}

#[test]
fn the_classic_impossible_puzzles_get_their_classic_colourings() {
    let cases = [
        ("pieces: dominoes any\nboard:\n.###\n####\n####\n###.", "the board has 8 X and 6 o"),
        ("pieces: tetrominoes\nboard: 4x5", "`T` covers an odd number of X"),
        ("pieces: hexominoes\nboard: 10x21", "an even number of X, but the board has 105 X"),
        ("piece brick x27: 1x2x4\nboard: 6x6x6", "the board has 112 X and 104 o"),
        ("pieces: tetrominoes:T x25\nboard: 10x10", "`T` (25 copies) covers an odd number of X"),
    ];
    for (text, words) in cases {
        assert!(says(text).contains(words), "{}", says(text));
    }
}
