//! How the lines below the rows are cut into sentences, and told from formal clues.

use grizzly::Puzzle;

use crate::common::{assert_refused, solve};

const ROWS: &str = "guest: Ida, Jo, Mary Kit\npet: elk, yak, gnu\n";
const FIRST: &str = "The guest who has the elk is Mary Kit.";
const SECOND: &str = "Jo does not have the yak.";

#[test]
fn sentences_are_cut_as_they_are_printed() {
    for clues in [
        format!("{FIRST}\n{SECOND}"),
        format!("1. {FIRST}\n\n2. {SECOND} # a remark"),
        format!("1 {FIRST}\n2 {SECOND}"),
        format!("A. {FIRST}\nB. {SECOND}"),
        format!("1.\n{FIRST}\n2.\n{SECOND}"),
        format!("Clue 1: {FIRST}\nClue 2: {SECOND} Who has the gnu?"),
        format!("• {FIRST}\n• {SECOND}\n\nWho has the gnu?"),
        format!("1. The guest who has\nthe elk is Mary\nKit.\n2. {SECOND}"),
        format!("The guest who has the elk is Mary\nKit.\n{SECOND}"),
        format!("{FIRST}\nJo does not have the\nyak."),
    ] {
        for divider in ["", "%%\n"] {
            let text = format!("{ROWS}{divider}{clues}");
            let puzzle = Puzzle::parse(&text).unwrap_or_else(|errors| panic!("{text}\n{errors:?}"));
            let sentences: Vec<_> = puzzle.clues().map(|(_, _, sentence)| sentence).collect();
            assert_eq!(sentences, [Some(FIRST), Some(SECOND)], "{text}");
            assert!(puzzle.warnings().is_empty(), "{text}");
        }
    }
}

#[test]
fn a_number_that_is_part_of_a_sentence_stays_there() {
    let rows = "walk: 1.5 miles, 2.5 miles\nyear: 1972, 1980\nguest: Ida, Jo\nroom: 12, 14\n";
    let clues =
        "1.5 miles is Ida's walk.\n1972 is Jo's year.\n1. The guest named Ida was in room\n14.";
    let puzzle = Puzzle::parse(&format!("{rows}%%\n{clues}")).unwrap();
    let sentences: Vec<&str> = puzzle.clues().filter_map(|(_, _, sentence)| sentence).collect();
    assert_eq!(
        sentences,
        ["1.5 miles is Ida's walk.", "1972 is Jo's year.", "The guest named Ida was in room 14."]
    );
}

#[test]
fn sentences_and_formal_clues_mix() {
    let formal = solve(&format!("{ROWS}%%\n= Ida yak\ni Jo elk gnu\n! Jo elk"));
    assert_eq!(solve(&format!("{ROWS}%%\nA yak lives with Ida.\ni Jo elk gnu\n! Jo elk")), formal);
}

#[test]
fn a_mistyped_formal_clue_is_not_taken_for_a_sentence() {
    for (clue, place, words) in [
        ("A Ida yakk", "yakk", "did you mean `yak`"),
        ("i Ida elk yakk", "yakk", "did you mean `yak`"),
        ("1 Ida yakk", "yakk", "did you mean `yak`"),
        ("p Ida Jo elk", "p Ida Jo elk", "takes 4"),
        ("= Ida is elk", "is", "unknown symbol"),
        ("Z Ida yak", "Z", "unknown clue type"),
        ("3.", "3.", "no words"),
    ] {
        assert_refused(&format!("{ROWS}%%\n{clue}"), place, words);
        assert_refused(&format!("{ROWS}%%\n{FIRST}\n{clue}\n"), place, words);
    }
}

#[test]
fn a_clue_in_the_story_is_warned_of() {
    let text = format!("Three came to tea. Ida has the yak.\n\n{ROWS}\n1. {FIRST}");
    let puzzle = Puzzle::parse(&text).unwrap();
    let places: Vec<&str> = puzzle.warnings().iter().map(|warning| &text[warning.span()]).collect();
    assert_eq!(places, ["Ida has the yak."]);
    assert_eq!(puzzle.clues().len(), 1);
}

#[test]
fn sentences_past_a_limit_are_refused() {
    let long = format!("Ida has {}the elk.", "really ".repeat(1000));
    assert_refused(&format!("{ROWS}%%\n{long}"), &long, "too long");
    assert_refused(
        &format!("{ROWS}%%\n{}", format!("{SECOND}\n").repeat(10_001)),
        SECOND,
        "too many",
    );
}
