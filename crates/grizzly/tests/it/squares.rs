//! The staircase grid by the numbers of its squares, and what a front end shows beside the clues.

use grizzly::{Extent, Puzzle, Role, Solver, Squares};

// The squares, with `harp` and `oboe` and then `red` and `blue` along the top:
//
//     Ann   0 1  2 3
//     Ben   4 5  6 7
//     red   8 9
//     blue 10 11
const TEXT: &str = "Ann Ben\nharp oboe\nred blue\n%%\n= Ann oboe # Hers is the oboe.\n= harp red\n";

fn puzzle() -> Puzzle {
    Puzzle::parse(TEXT).unwrap()
}

#[test]
fn each_pair_of_categories_meets_once() {
    let puzzle = puzzle();
    let squares = Squares::of(&puzzle);
    assert_eq!((squares.across(), squares.down(), squares.count()), (vec![1, 2], vec![0, 2], 12));
    assert_eq!(squares.rivals(3), [2, 7]);
    assert_eq!(squares.rivals(10), [11, 8]);
    assert_eq!(Squares::of(&Puzzle::parse("a b\n%%\n").unwrap()).count(), 0);
}

#[test]
fn a_tick_is_wrong_in_just_the_squares_that_the_solution_crosses() {
    let puzzle = puzzle();
    let squares = Squares::of(&puzzle);
    let ticked = [1, 3, 4, 6, 8, 11];
    for number in 0..squares.count() {
        let progress = squares.progress([(number, true)]);
        let hint = Solver::new().hint_from(&progress, Extent::Step).unwrap();
        assert_eq!(hint.mistake.is_none(), ticked.contains(&number), "{number}");
        if hint.mistake.is_some() {
            assert_eq!(squares.marks(&hint.picture)[number], Some((true, Role::Wrong)));
        }
    }
}

#[test]
fn a_reading_comes_from_the_meaning_and_not_from_the_comment() {
    let puzzle = puzzle();
    assert_eq!(puzzle.readings()[0].as_deref(), Some("Ann plays the oboe."));
    assert_eq!(Vec::from_iter(puzzle.clue_symbols()), [["Ann", "oboe"], ["harp", "red"]]);
}
