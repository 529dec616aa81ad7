//! What the arguments and results of `grizzly` mean, where their types alone cannot tell.

use grizzly::{Check, Generator, Level, Puzzle, Solution, Solver};

const ROWS: &str = "name: Ann Ben\nharp oboe\n%%\n";

fn puzzle(clues: &str) -> Puzzle {
    Puzzle::parse(&format!("{ROWS}{clues}")).unwrap()
}

fn lines(solution: &Solution) -> Vec<Vec<&str>> {
    solution.lines().map(Iterator::collect).collect()
}

#[test]
fn limits_do_not_shrink() {
    const { assert!(Puzzle::MAX_CATEGORIES >= 256) };
    const { assert!(Puzzle::MAX_POSITIONS >= 256) };
    const { assert!(Generator::MAX_SIDE >= 15) };
    assert_eq!(Check::MOST_SOLUTIONS, 1000);
}

#[test]
fn levels_are_ordered_from_the_easiest() {
    assert!([Level::Easy, Level::Medium, Level::Hard, Level::Expert].is_sorted());
}

#[test]
fn a_clue_is_its_line_its_text_and_its_comment() {
    let puzzle = puzzle("= Ann oboe # Ann plays the oboe.");
    assert_eq!(Vec::from_iter(puzzle.clues()), [(4, "= Ann oboe", Some("Ann plays the oboe."))]);
    assert_eq!(Vec::from_iter(puzzle.category_names()), [Some("name"), None]);
}

#[test]
fn a_solution_has_a_line_for_each_position() {
    let puzzle = puzzle("= Ann oboe");
    let cover = puzzle.cover().unwrap();
    let solution = cover.solution(&cover.matrix().solutions().next().unwrap());
    assert_eq!(lines(&solution), [["Ann", "oboe"], ["Ben", "harp"]]);
    assert_eq!(solution.to_string(), "Ann oboe\nBen harp\n");
}

#[test]
fn verdicts_keep_their_names() {
    for (clues, name) in [("= Ann oboe", "unique"), ("", "multiple"), ("= Ann Ben", "none")] {
        assert_eq!(Solver::new().judge(&puzzle(clues)).unwrap().name(), name);
    }
}

#[test]
fn a_check_names_clues_by_their_lines() {
    let check = Solver::new().check(&puzzle("= Ann harp\n= Ben harp")).unwrap();
    assert_eq!(check.conflict, [4, 5]);
    assert_eq!(check.droppable, [4, 5]);
}

#[test]
fn a_theme_is_given_its_rows_before_its_columns() {
    let generator = Generator::themed(2, 3, 1).unwrap();
    let made = generator.puzzle(0, Solver::new()).unwrap().unwrap();
    assert_eq!(made.puzzle.category_names().len(), 2);
    assert_eq!(made.puzzle.positions(), 3);
}
