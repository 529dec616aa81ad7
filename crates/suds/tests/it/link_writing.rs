//! A puzzle that is written as a link reads back.

use serde_json::Value;
use suds::{Puzzle, Reader, Solver, Variant};

use crate::common::PLATINUM;
use crate::texts::SOLVED;

const JIGSAW: &str = "regions: aaab cabb ccdb cddd";

fn read_back(puzzle: &Puzzle) -> Puzzle {
    let again = Puzzle::parse(&puzzle.to_link(None, None))
        .unwrap_or_else(|error| panic!("{error}\n{puzzle}"));
    assert_eq!(again.to_line(), puzzle.to_line());
    assert_eq!(again.warnings(), [""; 0]);
    again
}

/// What another program finds in the link.
fn unpacked(text: &str) -> Value {
    let link = Puzzle::parse(text).unwrap().to_link(None, None);
    let payload = link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn every_rule_reads_back_as_itself() {
    let variants = Variant::all().map(|variant| format!("variant: {variant}"));
    let is_whole_line = |line: &String| !line.starts_with("variant") && !line.ends_with("...");
    let examples = Reader::rule_examples().into_iter().filter(is_whole_line);
    let has_other_key = |line: &String| line.starts_with("greater") || line.starts_with("dutch");
    for line in variants.chain(examples).filter(|line| !has_other_key(line)) {
        let puzzle = Puzzle::parse(&format!("{line}\n{PLATINUM}")).unwrap();
        assert_eq!(read_back(&puzzle).rule_lines(), puzzle.rule_lines());
    }
}

#[test]
fn what_a_key_would_change_is_kept_as_a_line() {
    for text in [
        "pill: 2 r1c2 r1c1 r2c1 r3c1",
        "little-killer: 12 r4c4 DR",
        "renban: r1c1 r1c2 r1c1",
        "modular: 4 r1c1 r1c2 r1c3\nlockout: 2 r2c1 r2c2 r2c3\nratio: 3 r5c5 r5c6",
        "box: 3x2\nvariant: disjoint",
        "box: 3x2\nvariant: disjoint no-boxes",
        "variant: no-boxes\nregion-sum: r1c1 r1c2 r1c3 r1c4",
        "variant: disjoint\nregions: aabbcc aabbcc aabbcc ddeeff ddeeff ddeeff",
        "size: 7\nvariant: no-boxes\nsum: 9 r1c1 r7c7\nnumbered-room: 3 bottom 2",
        "size: 16\nvariant: windoku\nsandwich: 0 right 16",
        "size: 14",
        JIGSAW,
    ] {
        let puzzle = Puzzle::parse(text).unwrap();
        assert_eq!(read_back(&puzzle).rule_lines(), puzzle.rule_lines());
    }
}

#[test]
fn some_rules_are_written_as_their_equals() {
    for (text, equal) in [
        ("greater: r1c1 r1c2", "thermo: r1c2 r1c1\n"),
        ("dutch-whisper: r1c1 r1c2", "whisper: 4 r1c1 r1c2\n"),
    ] {
        assert_eq!(read_back(&Puzzle::parse(text).unwrap()).rule_lines(), equal);
    }
}

#[test]
fn a_rule_that_the_sites_do_not_draw_is_drawn_and_told() {
    let json = unpacked("renban: r1c1 r1c2\nsum: 9 r2c1 r2c2\nthermo: r3c1 r3c2");
    assert_eq!(json["renban"][0]["lines"], json["line"][0]["lines"]);
    assert_eq!(json["line"].as_array().unwrap().len(), 1);
    assert_eq!(json["cage"][0]["value"], "9");
    let ruleset = json["ruleset"].as_str().unwrap();
    assert!(ruleset.ends_with("\n\nRule lines for suds:\nsum: 9 r2c1 r2c2"), "{ruleset}");
    assert!(json.get("solution").is_none());
}

#[test]
fn pencil_marks_are_kept_even_if_a_cell_has_none() {
    let open = "123456789".repeat(80);
    read_back(&Puzzle::parse(&format!("1.3....8.{open}")).unwrap());
    let impossible = Puzzle::parse(&format!(".........{open}")).unwrap();
    let again = Puzzle::parse(&impossible.to_link(None, None)).unwrap();
    assert_eq!(Solver::new().count(&again, 1).unwrap(), 0);
}

#[test]
fn a_title_and_a_solution_go_with_it() {
    let solution = Puzzle::parse(SOLVED).unwrap().givens().clone();
    let title = "\"Größer\" → 𝄞 <b>";
    let titled =
        Puzzle::parse(&Puzzle::parse(PLATINUM).unwrap().to_link(Some(title), Some(&solution)))
            .unwrap();
    assert!(titled.is_classic());
    assert_eq!(titled.title(), Some(title));
    assert_eq!(titled.claimed_solution(), Some(&solution));
    assert_eq!(read_back(&titled), titled);
}
