//! Rule lines with no grid, sizes without boxes, and rules' names that are everyday words.

use suds::{Puzzle, Reader, Shape, Variant};

use crate::common::PLATINUM;
use crate::texts::*;

const CAGE: &str = "cage: 3 r1c1 r1c2\n";
const FIVE_REGIONS: &str = "regions: aaabb aacbb dcccb ddcee ddeee\n";

fn blanks(size: usize) -> String {
    ".".repeat(size * size)
}

#[test]
fn a_grid_that_is_left_out_is_empty() {
    for (text, size) in [
        (CAGE.to_owned(), 9),
        (format!("Killer Sudoku 12 (25.12.2026)\n\n{CAGE}\n{CAGE}\nSet by Bob, 2024."), 9),
        (format!("size: 6\n{CAGE}"), 6),
        (format!("Size: 6\n{CAGE}"), 6),
        (format!("{CAGE}SIZE: 16x16"), 16),
        (format!("box: 3x2\n{CAGE}"), 6),
        (format!("{FIVE_REGIONS}{CAGE}"), 5),
        ("regions:\naabb\naabb\nccdd\nccdd".to_owned(), 4),
        ("variant: no boxes\nsize: 23".to_owned(), 23),
        (serde_json::json!({ "puzzle": format!("size: 4\n{CAGE}") }).to_string(), 4),
    ] {
        assert_read_as(&text, &[&blanks(size)]);
    }
    assert_eq!(read(Reader::new().shape(Shape::new(2, 3).unwrap()), CAGE), [blanks(6)]);
}

#[test]
fn a_grid_that_went_unread_is_not_taken_for_an_empty_one() {
    for unread in [
        grid(PLATINUM)[..80].to_owned(),
        PLATINUM[1..].to_owned(),
        PLATINUM[..20].to_owned(),
        "1.3.\n".to_owned(),
        grid(&PLATINUM.replace('.', "?")),
        grid(PLATINUM).replace(|c: char| c != '\n', "◻"),
        "r1c1 = 5\nr2c2 = 7".to_owned(),
        "Givens: 1,1,5 2,2,7 3,3,9 4,4,1 5,5,2 6,6,3".to_owned(),
        "https://sudokupad.app/4hb72jd0".to_owned(),
        "https://example.org/puzzle/12".to_owned(),
        format!("\nPuzzle 2\n{CAGE}"),
    ] {
        let text = format!("{CAGE}{unread}");
        assert_refused(&text, "line");
        let streamed = read(Reader::new().streaming(), &text);
        assert!(streamed.iter().all(|record| record.starts_with("line")), "{streamed:?}\n{text}");
    }
}

#[test]
fn rules_after_the_last_grid_are_stranded() {
    for above in [grid(PLATINUM), format!("{PLATINUM}\n\n")] {
        let found = read(Reader::new(), &format!("{above}{CAGE}"));
        assert!(matches!(&found[..], [only] if only.ends_with("no grid follows this rule")));
    }
    let noted = serde_json::json!({ "puzzle": PLATINUM, "comment": CAGE.repeat(2) });
    assert_read_as(&noted.to_string(), &[PLATINUM]);
}

#[test]
fn a_size_must_be_the_grids() {
    assert_refused(&format!("size: 6\n{PLATINUM}"), "line 1: this size is 6, but the grid is 9×9");
    assert_refused("size: 6\nsize: 8", "line 2: the size is given twice");
    assert_refused("size: 6\nbox: 3x3", "line 1: this size is 6");
    assert_refused("size: 7", "line 1: a 7×7 grid cannot be cut into boxes");
    for size in ["3", "26", "six", "6x9", "6 6", ""] {
        assert_refused(&format!("size: {size}\n{CAGE}"), "line 1: a size is from 4 to 25");
    }
}

#[test]
fn any_size_prints_and_reads_back() {
    for size in 4..=25 {
        let cells = format!("1{}23{}", ".".repeat(size), ".".repeat(size * size - size - 3));
        let rows = cells.as_bytes().chunks(size).map(|row| str::from_utf8(row).unwrap());
        let rows = Vec::from_iter(rows).join("\n");
        let columns: String = ('a'..).take(size).collect();
        let regions = format!("regions: {}", vec![columns; size].join(" "));
        for rule in ["variant: no-boxes", &regions] {
            let puzzle = Puzzle::parse(&format!("{rule}\n{rows}")).unwrap();
            assert_eq!(puzzle.givens().to_line(), cells);
            let rules = puzzle.rule_lines();
            let json =
                serde_json::json!({ "puzzle": cells, "rules": Vec::from_iter(rules.lines()) });
            let tabbed = format!("{cells}\t{}", rules.trim().replace('\n', "\t"));
            for text in [puzzle.to_string(), format!("{rules}{cells}"), tabbed, json.to_string()] {
                assert_eq!(Puzzle::parse(&text).as_ref(), Ok(&puzzle), "{text}");
            }
        }
        assert_eq!(read(Reader::new().variant(Variant::NoBoxes), &rows), [cells]);
    }
}

#[test]
fn a_name_may_be_in_any_case_and_have_spaces() {
    for (written, printed) in [
        ("Little Killer: 12 r1c3 DL", "little-killer: 12 r1c3 DL"),
        ("little killer 12 r1c3 DL", "little-killer: 12 r1c3 DL"),
        ("X Sum: 12 left 3", "x-sum: 12 left 3"),
        ("SLOW THERMO: R1C1 R1C2", "slow-thermo: r1c1 r1c2"),
        ("Sum: 15 r1c1 r1c2", "sum: 15 r1c1 r1c2"),
        ("V: r1c1 r1c2", "v: r1c1 r1c2"),
        ("Minimum: r1c1", "minimum: r1c1"),
        ("Variant: Anti King diagonal+", "variant: diagonal+ anti-king"),
    ] {
        let printed = format!("{printed}\n");
        assert_rules(&format!("{written}\n{}", grid(PLATINUM)), &[&printed]);
        assert_rules(written, &[&printed]);
        if let Some((name, arguments)) = written.split_once(": ") {
            assert_rules(&format!("{PLATINUM}\t{written}"), &[&printed]);
            let json = serde_json::json!({ "puzzle": PLATINUM, "rules": [written] });
            assert_rules(&json.to_string(), &[&printed]);
            if name != "Variant" {
                assert_rules(
                    &format!(r#"{{"puzzle": "{PLATINUM}", "{name}": "{arguments}"}}"#),
                    &[&printed],
                );
            }
        }
    }
    assert_rules("- **Sandwich:** 8 left 3", &["sandwich: 8 left 3\n"]);
    let listed = serde_json::json!({ "puzzle": PLATINUM, "variant": "diagonal+, anti-king" });
    assert_rules(&listed.to_string(), &["variant: diagonal+ anti-king\n"]);
}

#[test]
fn a_line_of_cells_may_be_long_or_wrapped() {
    let cells: Vec<String> = (0..81).map(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1)).collect();
    let line = format!("sum: 405 {}\n", cells.join(" "));
    assert_rules(&format!("{line}{PLATINUM}"), &[&line]);
    let wrapped =
        format!("sum: 405 {} # more\n  {}\n", cells[..40].join(" "), cells[40..].join(" "));
    assert_rules(&format!("{wrapped}{PLATINUM}"), &[&line]);
}

#[test]
fn everyday_words_still_start_notes() {
    for note in [
        "Sum: 45",
        "Minimum: 17 clues",
        "Difference: 3",
        "Rating: 1.2",
        "Creator: Bob",
        "Reference: 12",
        "Size: 9",
        "Size: 9 x 9",
        "Size: 3",
        "x: 12",
        "v: 2.1",
        "Skyscraper: 2",
        "Between: Alice and Bob",
        "Little Killer: a tale of 2 cells",
        "Killer X",
        "- **Size:** 9x9",
    ] {
        assert_rules(&format!("{note}\n{}{note}", grid(PLATINUM)), &[""]);
    }
    assert_rules(&format!("Minimum: {PLATINUM}"), &[""]);
    assert_rules(&format!("{PLATINUM} size: 3 sum: 45 x: 1"), &[""]);
    assert_rules(&format!(r#"{{"x": "{PLATINUM}", "sum": 45, "size": 3, "ratio": 0.2}}"#), &[""]);

    let row = |label: char| format!("{label}: {}\n", ["0"; 25].join(" "));
    assert_read_as(&String::from_iter(('A'..='Y').map(row)), &[&["."; 625].join(" ")]);
}

#[test]
fn a_rule_with_a_slip_is_no_note() {
    for rule in [
        "Sum: 15 r1c1 r1cc2",
        "Sum: 15 A1 A2",
        "X-Sum: 12 lft 3",
        "Numbered Room: 4 R3",
        "Sandwhich: 8 left 3",
        "Little Kiler: 12 r1c3 DL",
        "Minimun: r1c1",
        "greater: r1c1 < r1c2",
    ] {
        assert_refused(&format!("{rule}\n{}", grid(PLATINUM)), "line 1");
    }
}

#[test]
fn two_puzzles_with_no_grids_are_not_run_together() {
    let rows: String =
        (1..=4).map(|row| format!("Killer: 10 r{row}c1 r{row}c2 r{row}c3 r{row}c4\n")).collect();
    assert_read_as(&format!("size: 4\n\n{rows}\n{CAGE}"), &[&blanks(4)]);
    assert_refused(&format!("size: 4\n{rows}\n{rows}"), "line 7: cannot tell whether another");
    assert_refused(&format!("size: 4\n{CAGE}# Next\nsize: 4\n{CAGE}"), "line 4: cannot tell");
}

#[test]
fn a_solution_may_start_with_what_looks_like_labels() {
    assert_read_as("1 4 2 3\n2 3 4 1\n3 2 1 4\n4 1 3 2", &["1423234132144132"]);
    let rows = "| 1 2 3 4 5 |\n| 2 5 1 3 4 |\n| 3 1 4 5 2 |\n| 4 3 5 2 1 |\n| 5 4 2 1 3 |";
    assert_eq!(read(Reader::new().streaming().of_answers(), rows), ["1234525134314524352154213"]);
}
