//! Links, game ids and saved games.

use suds::{Hint, Puzzle, Solver};

use crate::common::PLATINUM;
use crate::texts::*;

/// A puzzle as Solo describes it.
fn description(line: &str) -> String {
    let runs = line.as_bytes().chunk_by(|a, b| a == b && *a == b'.');
    let mut text = String::new();
    for run in runs {
        if run[0] == b'.' {
            text.push(char::from(b'a' + run.len() as u8 - 1));
            continue;
        }
        if text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push('_');
        }
        text.push(char::from(run[0]));
    }
    text
}

#[test]
fn a_link_holds_its_puzzle() {
    assert_each_is_platinum(&[
        format!("https://killer.example.org/2024/play?bd={PLATINUM}&symmetry=diagonal&hyper=0"),
        format!("www.example.org/#{}", PLATINUM.replace('.', "%2E")),
        format!("Try <https://example.org/p/{PLATINUM}> today"),
        format!("7,{PLATINUM},https://example.org/?p={PLATINUM}"),
        format!("From https://example.org/killersudoku.aspx\n{}", grid(PLATINUM)),
        format!("https://example.org/jigsaw/12\n{}", grid(PLATINUM)),
    ]);
}

#[test]
fn a_link_may_name_a_variant() {
    for (page, rules) in [
        ("SudokuX.aspx?bd=", "variant: x\n"),
        ("windoku?bd=", "variant: windoku\n"),
        ("anti-knight/", "variant: anti-knight\n"),
        ("play?diagonal=1&p=", "variant: x\n"),
        ("sudoku?x=", ""),
    ] {
        assert_rules(&format!("https://example.org/{page}{PLATINUM}"), &[rules]);
    }
}

#[test]
fn other_links_are_refused_by_name() {
    for (rest, expected) in [
        (format!("killersudoku.aspx?bd={SOLVED},{}", "01".repeat(81)), "cannot read cages"),
        (format!("jigsaw.aspx?shape=3&bd={PLATINUM}"), "cannot read regions"),
        (format!("play?bd={PLATINUM}&jigmap={SOLVED}"), "cannot read regions"),
        (format!("play?type=thermo&p={PLATINUM}"), "cannot read the rule `thermo`"),
        (format!("sudoku.htm?bd=S9B{}", "5u".repeat(81)), "this link holds a packed SudokuWiki"),
        ("?load=N4IgzglgXgpiBcBOANC".to_owned(), "this f-puzzles link is cut short"),
        ("4hb72jd0".to_owned(), "this link holds no grid"),
        (format!("?p={}", &PLATINUM[1..]), "found 80 cells"),
    ] {
        assert_refused(&format!("https://example.org/{rest}"), &format!("line 1: {expected}"));
    }
}

#[test]
fn a_game_id_is_decoded() {
    let cells = description(PLATINUM);
    assert_each_is_platinum(&[
        format!("3x3:{cells}"),
        format!("3x3r2dk:{cells}"),
        format!("https://example.org/solo.html#3x3:{cells}"),
        format!("3x3:{}", PLATINUM.replace('.', "x")),
    ]);
    assert_rules(&format!("3x3x:{cells}"), &["variant: x\n"]);
    assert_rules("3x2:1z6h", &["box: 3x2\n"]);

    let large = Puzzle::parse("4x4:16_1zzzzzzzzzt").unwrap();
    assert_eq!(large.givens().digits()[..3], [16, 1, 0]);
}

#[test]
fn other_game_ids_are_refused_by_name() {
    for (id, expected) in [
        ("2x2k:p,_a_abaa_ab_,4_5a9a5", "has cages"),
        ("4j:p,_a_abaa_ab_", "has regions"),
        ("3x3db#529619113385357", "has only a random seed"),
        ("3x3:c1b5_2a4", "does not fill boxes of 3x3"),
    ] {
        assert_refused(id, &format!("line 1: this game id of Tatham's Solo {expected}"));
    }
}

#[test]
fn the_moves_of_a_saved_game_are_entries() {
    let saved = |moves: &str| format!("{}\n{moves}", grid(PLATINUM));
    assert_read_as(&saved("I008\nI013\nE02004\nI029\nI034\nI046"), &[PLATINUM]);

    let hint = |moves| Solver::new().hint(&Puzzle::parse(&saved(moves)).unwrap()).unwrap();
    let Hint::WrongEntry(entry) = hint("I008\nI014") else { panic!("r1c2 is 3") };
    assert_eq!((entry.row, entry.column, entry.digit), (1, 2, 4));
    assert!(!matches!(hint("I008\nI013\nI014\nI010\nI013"), Hint::WrongEntry(_)));
}

#[test]
fn a_link_needs_no_scheme() {
    assert_rules(&format!("example.org/SudokuX.aspx?bd={PLATINUM}"), &["variant: x\n"]);
    let colours = format!("example.org/ColourSudoku.aspx?bd={PLATINUM}");
    assert_refused(&colours, "line 1: there is no rule");
}

#[test]
fn rules_may_stand_beside_a_link_or_a_game_id() {
    let link = format!("https://example.org/?bd={PLATINUM}");
    let record = format!("{PLATINUM} {link}");
    for puzzle in [link, record, format!("3x3:{}", description(PLATINUM))] {
        let text = format!("{puzzle}\tvariant: x\tcage: 11 r1c1 r1c2");
        assert_rules(&text, &["variant: x\ncage: 11 r1c1 r1c2\n"]);
        assert_refused(&format!("{puzzle}\ttype: killer"), "line 1: cannot read cages");
    }
}
