//! What the arguments and results of `suds` mean, where their types alone cannot tell.

use suds::{Candidate, Check, Hint, Puzzle, Reader, Shape, Solver, Symmetry, Variant};

const UNIQUE: &str = "1..2\n....\n....\n.34.";

#[test]
fn constants_and_defaults() {
    assert_eq!(Check::MOST_SOLUTIONS, 1000);
    assert_eq!(Some(Shape::CLASSIC), Shape::new(3, 3));
    assert_eq!(Symmetry::default(), Symmetry::None);
}

#[test]
fn a_box_is_rows_by_columns() {
    let wide = Shape::new(2, 3).unwrap();
    assert_eq!(Shape::of_size(6), Some(wide));
    assert_eq!(wide.to_string(), "2x3");
    assert_eq!("2x3".parse(), Ok(wide));
}

#[test]
fn variants_keep_their_names() {
    for (variant, name) in [
        (Variant::X, "x"),
        (Variant::Windoku, "windoku"),
        (Variant::AntiKnight, "anti-knight"),
        (Variant::AntiKing, "anti-king"),
    ] {
        assert_eq!(variant.to_string(), name);
        assert_eq!(name.parse(), Ok(variant));
    }
}

#[test]
fn a_grid_runs_row_by_row_with_0_for_a_blank() {
    let puzzle = Puzzle::parse(UNIQUE).unwrap();
    assert_eq!(puzzle.givens().digits(), [1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 0]);
    assert_eq!(puzzle.givens().to_line(), "1..2.........34.");
    assert_eq!(Puzzle::parse(&puzzle.to_string()), Ok(puzzle));
}

#[test]
fn verdicts_keep_their_names() {
    for (text, name) in [
        (UNIQUE, "unique"),
        ("1...\n....\n....\n....", "multiple"),
        ("11..\n....\n....\n....", "none"),
    ] {
        let verdict = Solver::new().judge(&Puzzle::parse(text).unwrap()).unwrap();
        assert_eq!(verdict.name(), name);
    }
}

#[test]
fn a_cover_gives_the_solution() {
    let puzzle = Puzzle::parse(UNIQUE).unwrap();
    let cover = puzzle.cover().unwrap();
    let rows = cover.matrix().solutions().next().unwrap();
    assert_eq!(cover.solution(&rows).to_line(), "1432321441232341");
}

#[test]
fn a_cell_is_its_row_and_then_its_column_counted_from_1() {
    let two_solutions = Puzzle::parse("1432\n3214\n.1.3\n.3.1").unwrap();
    let check = Solver::new().check(&two_solutions).unwrap();
    assert_eq!(check.open, [(3, 1), (3, 3), (4, 1), (4, 3)]);

    let marked = Puzzle::parse("1 34 34 2\n24 24 13 134\n24 12 123 13\n2 3 4 1").unwrap();
    assert!(matches!(Solver::new().hint(&marked), Ok(Hint::WrongMarks(2, 1))));
}

#[test]
fn candidates_are_ordered_by_row_then_column_then_digit() {
    let candidate = |row, column, digit| Candidate { row, column, digit };
    assert!(candidate(1, 9, 9) < candidate(2, 1, 1));
    assert!(candidate(1, 1, 9) < candidate(1, 2, 1));
}

#[test]
fn lines_are_counted_from_1() {
    let records = Reader::new().read(&format!("# A note.\n{UNIQUE}"));
    let lines: Vec<usize> = records.iter().map(|record| record.line).collect();
    assert_eq!(lines, [2]);
}
