//! New puzzles are unique, symmetric, at their level and with their number of givens.

use std::ops::Range;

use suds::{Generated, Generator, Level, Shape, Solver, Symmetry, Variant};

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
fn an_expert_6x6_is_unique() {
    let generator =
        Generator::new(Shape::of_size(6).unwrap(), &[], 5).unwrap().level(Level::Expert);
    let make_round = |round| generator.round(round, Solver::new()).unwrap();
    let made = (0..generator.patience()).flat_map(make_round).next().unwrap();
    let sudoku = Sudoku { digits: made.puzzle.givens().digits().to_vec(), ..Sudoku::empty(2, 3) };
    assert_eq!(sudoku.solutions(2), [made.solution.digits()]);
    assert!(made.rating.value() >= 6.5);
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

const SYMMETRIES: [Symmetry; 6] = [
    Symmetry::None,
    Symmetry::HalfTurn,
    Symmetry::QuarterTurn,
    Symmetry::Mirror,
    Symmetry::Flip,
    Symmetry::Diagonal,
];

fn any_of_size(size: usize, variants: &[Variant]) -> Generator {
    Generator::new(Shape::of_size(size).unwrap(), variants, 5).unwrap().any_level()
}

/// The first puzzle with `count` givens. It is unique, and has the rating that it claims.
#[track_caller]
fn with_givens(generator: Generator, count: usize) -> Generated {
    let generator = generator.givens(count).unwrap();
    let make_round = |round| generator.round(round, Solver::new()).unwrap();
    let made = (0..generator.patience()).flat_map(make_round).next().expect("a puzzle is found");
    let digits = made.puzzle.givens().digits();
    assert_eq!(digits.iter().filter(|&&digit| digit > 0).count(), count, "{}", made.puzzle);
    assert_eq!(Solver::new().rate(&made.puzzle), Ok(Some(made.rating)));
    made
}

#[test]
fn a_number_of_givens_is_met_at_each_level() {
    for (level, ratings) in [
        (Level::Easy, 1.0..1.6),
        (Level::Medium, 1.6..3.0),
        (Level::Hard, 3.0..6.5),
        (Level::Expert, 6.5..12.0),
    ] {
        for count in [26, 43] {
            let generator = any_of_size(9, &[]).level(level).symmetry(Symmetry::HalfTurn);
            let made = with_givens(generator, count);
            assert!(ratings.contains(&made.rating.value()), "{}", made.rating);
            assert_eq!(made.level, level);
            let digits = made.puzzle.givens().digits().to_vec();
            let is_given: Vec<bool> = digits.iter().map(|&digit| digit > 0).collect();
            assert!(is_given.iter().eq(is_given.iter().rev()), "{}", made.puzzle);
            let sudoku = Sudoku { digits, ..Sudoku::empty(3, 3) };
            assert_eq!(sudoku.solutions(2), [made.solution.digits()]);
        }
    }
}

#[test]
fn a_number_of_givens_is_met_in_any_symmetry_size_and_variant() {
    for symmetry in SYMMETRIES {
        for (size, count) in [(4, 8), (6, 16), (9, 33), (9, 80), (16, 200)] {
            with_givens(any_of_size(size, &[]).symmetry(symmetry), count);
        }
    }
    with_givens(any_of_size(4, &[]), 4);
    with_givens(any_of_size(9, &["anti-knight".parse().unwrap()]), 16);
    with_givens(any_of_size(9, &["x".parse().unwrap()]).level(Level::Hard), 35);
}

#[test]
fn an_impossible_number_of_givens_is_refused_with_the_reason() {
    for (size, symmetry, count, reason) in [
        (9, Symmetry::None, 16, "at least 17"),
        (9, Symmetry::None, 81, "81 cells"),
        (9, Symmetry::None, usize::MAX, "81 cells"),
        (4, Symmetry::None, 3, "at least 4"),
        (6, Symmetry::None, 7, "at least 8"),
        (16, Symmetry::None, 0, "at least 15"),
        (9, Symmetry::QuarterTurn, 30, "try 29 or 32"),
        (6, Symmetry::Mirror, 15, "try 14 or 16"),
        (6, Symmetry::HalfTurn, 35, "try 34"),
    ] {
        let error = any_of_size(size, &[]).symmetry(symmetry).givens(count).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
