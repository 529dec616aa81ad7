//! The words of a variant's steps are true as they stand, and name all that the steps rest on.

use std::ops::ControlFlow;

use suds::{Hint, Narrator, Puzzle, Solver, Step};

use crate::variant_reasoning::{assert_says, explained};

#[test]
fn a_single_names_the_line_that_closed_a_rival_place() {
    for (rule, relation) in [
        ("modular: r2c2 r3c3", "near each other on one modular line"),
        ("entropic: r2c2 r3c3", "near each other on one entropic line"),
        ("thermo: r2c2 r3c3", "on one thermometer"),
        ("renban: r2c2 r3c3", "in the renban at r2c2"),
    ] {
        assert_says(
            &format!("{rule}\n....\n.1..\n....\n1..."),
            &format!(
                "r3c4 is the only place for 1 in box 4. r3c3 cannot repeat the 1 in r2c2 ({relation})."
            ),
        );
    }
}

#[test]
fn a_single_names_the_rule_that_closed_a_rival_digit() {
    assert_says(
        "variant: anti-king\n.........\n.........\n123.45...\n..8......\n.........\n\
         ...6.....\n.........\n...7.....\n.........",
        "9 is the only digit that fits r3c4. r3c4 cannot repeat the 8 in r4c3 (a king's move apart).",
    );
}

#[test]
fn a_rival_that_a_house_closes_is_not_mentioned() {
    let steps = explained("modular: r2c2 r3c3\n..1.\n.1..\n....\n1...");
    assert_eq!(steps[0].words.text, "r3c4 is the only place for 1 in box 4.");
}

#[test]
fn a_relation_says_when_it_needs_its_cells_to_differ() {
    assert_says(
        "slow-thermo: r1c1 r1c2\n3...\n....\n....\n....",
        "on. r1c1 and r1c2 share a row, so they differ. r1c1 is 3, so r1c2 is 4.",
    );
    assert_says(
        "slow-thermo: r1c1 r2c1 r3c1\n..............2.",
        "r1c1, r2c1 and r3c1 share a column, so they differ.\n  So r2c1 is not 1.",
    );
    assert_says("difference: r1c1 r1c2\n1...\n....\n....\n....", "by 1. r1c1 is 1, so r1c2 is 2.");
}

#[test]
fn a_broken_clue_says_when_only_a_repeat_would_mend_it() {
    assert_says(
        "size: 4\npalindrome: r1c1 r2c2 r1c3",
        "both ends. r1c1 and r1c3 share a row, so they differ. No digits can do that.",
    );
    assert_says(
        "size: 4\nsum: 2 r1c1 r1c2",
        "adds up to 2. Cells that see each other differ. No digits can do that.",
    );
}

#[test]
fn arithmetic_ends_in_the_puzzles_own_symbols() {
    let lettered = |rules: &str| format!("{rules}\nA...\n....\n....\n...D");
    assert_says(&lettered("cage: 4 r1c1 r1c2"), "so it is 4−1 = 3, written C.");
    assert_says(&lettered("cage: 7 r2c1 r2c2 r2c3"), "r2c4 is 10−7 = 3, written C.");
    assert_says(&lettered("arrow: r2c2 r2c3 r2c4"), "r2c2 is at least 3, written C.");
    assert_says(
        &lettered("quad: 2 3 r2c2 r2c3"),
        "must hold 2 and 3 (2 and 3 are written B and C).",
    );
    let from_zero = format!("cage: 13 r1c1 r1c2\n0.123456789A{}F", ".".repeat(243));
    let hint = Solver::new().hint(&Puzzle::parse(&from_zero).unwrap()).unwrap();
    let Hint::Next(next) = hint else { panic!("there is no mistake") };
    assert!(next.steps[0].words.text.ends_with("so it is 13−1 = 12, written B."));
    assert_says("cage: 4 r1c1 r1c2\n1...\n....\n....\n...4", "so it is 4−1 = 3.");
}

#[test]
fn a_line_without_a_sum_is_not_called_a_cage() {
    for (text, technique) in [
        ("renban: r1c1 r1c2 r1c3\n..1.............", "line digits"),
        ("renban: r1c1 r2c2 r2c3\n.......4........", "line combinations"),
        ("nabner: r1c1 r1c2 r1c3\n........6.13....4.......4...........", "line digits"),
    ] {
        let steps = explained(text);
        assert_eq!(steps[0].rating.technique(), technique);
        for Step { rating, words, .. } in steps {
            assert!(!rating.technique().contains("cage") && !words.text.contains("cage"), "{text}");
        }
    }
}

#[test]
fn a_guess_on_a_line_without_a_sum_names_the_line() {
    let puzzle = Puzzle::parse("size: 4\nrenban: r1c1 r1c2 r1c3").unwrap();
    let cover = puzzle.cover().unwrap();
    let mut narrator = Narrator::new(&cover);
    let mut lines = Vec::new();
    cover.matrix().search().limit(1).observe(|event| {
        lines.extend(narrator.tell(event));
        ControlFlow::Continue(())
    });
    assert!(lines[0].ends_with("one of 2 ways to go on in its renban"), "{lines:?}");
}

#[test]
fn a_cell_that_two_lines_mark_is_named_once() {
    let text = "column-index: r2c4\ncolumn-index: r2c4 r3c4\n........1.....3.";
    assert_says(text, "The column indexer at r2c4 gives the column");
    assert!(explained(text).iter().all(|step| !step.words.text.contains("r2c4 and the column")));
}

#[test]
fn a_confined_digit_says_what_each_cell_cannot_be() {
    assert_says(
        "sum: 11 r3c2 r2c1 r3c1 r2c2\n1..............3",
        "With the candidates left, and with that 3, r2c1 cannot be 3; r3c1 and r3c2 cannot be 4.",
    );
}
