//! A player's grid on a screen: what it shows, and what a hint may rest on.

use suds::{Hint, Puzzle, Reach, Solver, Step, Verdict, Worksheet};

const SMALL: &str = "..1..4...3.....2";

fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap()
}

fn hint(sheet: &Worksheet<'_>) -> Hint {
    Solver::new().advise(&sheet.attempt(), Reach::Step).unwrap().hint
}

fn next_steps(sheet: &Worksheet<'_>) -> Vec<Step> {
    let Hint::Next(next) = hint(sheet) else { panic!("a hint was applied, and was a mistake") };
    next.steps
}

#[test]
fn lists_of_another_size_or_with_other_digits_are_refused() {
    let puzzle = parse(SMALL);
    assert!(Worksheet::new(&puzzle, &[0; 16], &[0b1111; 16]).is_some());
    assert!(Worksheet::new(&puzzle, &[0; 15], &[0; 15]).is_none());
    assert!(Worksheet::new(&puzzle, &[0; 16], &[0; 15]).is_none());
    assert!(Worksheet::new(&puzzle, &[5; 16], &[0; 16]).is_none());
    assert!(Worksheet::new(&puzzle, &[0; 16], &[0b1_0000; 16]).is_none());
    assert!(puzzle.with_givens(&[0; 81]).is_none());
    assert!(puzzle.with_givens(&[5; 16]).is_none());
}

#[test]
fn an_entry_does_not_replace_a_given() {
    let puzzle = parse(SMALL);
    let sheet = Worksheet::new(&puzzle, &[3; 16], &[0; 16]).unwrap();
    assert_eq!(sheet.grid().to_line(), "3313343333333332");
}

#[test]
fn pencil_marks_count_only_once_every_open_cell_has_some() {
    let puzzle = parse(SMALL);
    // The digit that belongs in r1c1 is 3.
    let mut marks = [0; 16];
    marks[0] = 0b0010;
    let jotted = Worksheet::new(&puzzle, &[0; 16], &marks).unwrap();
    assert!(matches!(hint(&jotted), Hint::Next(_)));

    marks[1..].fill(0b1111);
    let full = Worksheet::new(&puzzle, &[0; 16], &marks).unwrap();
    assert!(matches!(hint(&full), Hint::WrongMarks(1, 1)));
}

#[test]
fn filled_marks_are_the_digits_that_no_peer_has() {
    let puzzle = parse(SMALL);
    let mut sheet = Worksheet::within(&puzzle);
    sheet.fill_marks();
    assert_eq!(sheet.marks()[..4], [0b0110, 0b0010, 0, 0b1100]);
}

#[test]
fn peers_and_repeats_follow_the_variant() {
    let puzzle = parse("variant: anti-knight\n1...............");
    assert_eq!(puzzle.peers()[0], [1, 2, 3, 4, 5, 6, 8, 9, 12]);
    let mut entries = [0; 16];
    entries[6] = 1;
    entries[15] = 1;
    assert_eq!(Worksheet::new(&puzzle, &entries, &[0; 16]).unwrap().repeats(), [0, 6, 15]);
    let plain = parse("1...............");
    assert!(Worksheet::new(&plain, &entries, &[0; 16]).unwrap().repeats().is_empty());
}

#[test]
fn applying_each_hint_in_turn_reaches_the_solution() {
    let texts = [
        "..9.7.....8.4.......3....281.....67..2..13.4..4...78..6...3.....1.............284",
        "size: 4\nthermo: r1c1 r1c2 r2c2\narrow: r4c4 r3c4 r3c3\nsandwich: 2 left 2",
    ];
    for text in texts {
        let puzzle = parse(text);
        let Verdict::Unique(solution) = Solver::new().judge(&puzzle).unwrap() else { panic!() };
        let mut sheet = Worksheet::within(&puzzle);
        while *sheet.grid() != solution {
            let before = (sheet.entries(), sheet.marks());
            for step in next_steps(&sheet) {
                sheet.apply(&step);
            }
            assert_ne!((sheet.entries(), sheet.marks()), before, "{text}");
        }
    }
}

#[test]
fn a_pattern_is_drawn_without_its_result() {
    let puzzle = parse(SMALL);
    let sheet = Worksheet::within(&puzzle);
    let picture = sheet.picture_of(&next_steps(&sheet)[0]);
    assert!(puzzle.picture_to_svg(&picture).contains(">goes here<"));
    let pattern = puzzle.picture_to_svg(&picture.without_result());
    assert!(pattern.contains(">where to look<") && !pattern.contains(">goes here<"));
    assert!(pattern.contains(">pattern<") && !pattern.contains(">clashes<"));
}

/// Only its pencil marks say anything: r1c1 is 1 or 2, and r1c2 is 5.
fn marked() -> Puzzle {
    parse(&format!("12...........5....{}", "123456789".repeat(79)))
}

#[test]
fn a_given_that_is_changed_leaves_no_pencil_mark_behind() {
    let puzzle = marked();
    for [first, second] in [[0, 6], [9, 5], [0, 0]] {
        let mut givens = [0; 81];
        givens[..2].copy_from_slice(&[first, second]);
        givens[8] = if second == 0 { 5 } else { 0 };
        let verdict = Solver::new().judge(&puzzle.with_givens(&givens).unwrap()).unwrap();
        assert_eq!(verdict.name(), "multiple", "{first} {second}");
    }
}

#[test]
fn an_entry_is_wrong_if_no_solution_has_it_with_those_before_it() {
    let wrong = |puzzle: &Puzzle, start: &[u8]| {
        let mut entries = vec![0; puzzle.givens().digits().len()];
        entries[..start.len()].copy_from_slice(start);
        let sheet = Worksheet::new(puzzle, &entries, &vec![0; entries.len()]).unwrap();
        sheet.wrong_entries(&Solver::new()).unwrap()
    };
    assert_eq!(wrong(&parse(SMALL), &[2, 2, 0, 3]), Some(vec![0, 3]));
    assert_eq!(wrong(&marked(), &[3, 0, 3, 3]), Some(vec![0, 3]));
    assert_eq!(wrong(&parse("11.............."), &[]), None);
}
