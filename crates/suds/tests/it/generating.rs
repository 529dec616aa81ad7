//! New puzzles are unique, symmetric and at their level.

use std::ops::Range;

use suds::{Generator, Level, Shape, Solver, Symmetry, Variant};

use crate::naive::Sudoku;

/// Makes three puzzles under the rules of an empty grid.
fn assert_generates(empty: Sudoku, level: Level, ratings: Range<f64>) {
    let shape = Shape::new(empty.box_height, empty.box_width).unwrap();
    let variants: Vec<Variant> = empty.variants.iter().map(|name| name.parse().unwrap()).collect();
    let generator = Generator::new(shape, &variants, 5).unwrap();
    let generator = generator.level(level).symmetry(Symmetry::HalfTurn);
    let make_round = |round| generator.round(round, Solver::new()).unwrap();
    let puzzles: Vec<_> = (0..generator.patience()).flat_map(make_round).take(3).collect();
    assert_eq!(puzzles.len(), 3);
    for made in puzzles {
        let digits = made.puzzle.givens().digits().to_vec();
        let is_given: Vec<bool> = digits.iter().map(|&digit| digit > 0).collect();
        assert!(is_given.iter().eq(is_given.iter().rev()), "{}", made.puzzle);

        let sudoku = Sudoku { digits, ..empty.clone() };
        assert_eq!(sudoku.solutions(2), [made.solution.digits()]);
        assert!(ratings.contains(&made.rating.value()), "{}", made.rating);
        assert_eq!(Solver::new().rate(&made.puzzle), Ok(Some(made.rating)));
    }
}

#[test]
fn easy_classic_puzzles() {
    assert_generates(Sudoku::empty(3, 3), Level::Easy, 1.0..1.6);
}

#[test]
fn medium_puzzles_with_tall_boxes() {
    assert_generates(Sudoku::empty(3, 2), Level::Medium, 1.6..3.0);
}

#[test]
fn hard_puzzles_with_diagonals() {
    let empty = Sudoku { variants: vec!["x"], ..Sudoku::empty(3, 3) };
    assert_generates(empty, Level::Hard, 3.0..6.5);
}

#[test]
fn rules_that_no_grid_obeys_are_refused() {
    let shape = Shape::of_size(4).unwrap();
    assert!(Generator::new(shape, &[Variant::AntiKing], 0).is_err());
}
