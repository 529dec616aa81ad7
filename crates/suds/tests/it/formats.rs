//! JSON, XML and tables with a header.

use suds::{Hint, Puzzle, Reader, Solver};

use crate::common::PLATINUM;
use crate::texts::*;

/// As `json.dump` with an indent writes it: a number on each line.
fn indented(json: &str) -> String {
    json.replace(", ", ",\n  ").replace('[', "[\n  ").replace('{', "{\n  ").replace(']', "\n]")
}

fn quoted_rows(line: &str) -> String {
    format!("[{}]", rows(line, |row| format!("\"{row}\"")).trim().replace('\n', ", "))
}

#[test]
fn json_may_have_its_grid_in_any_form() {
    let nested = nested_array(PLATINUM, "0");
    let solved = nested_array(SOLVED, "");
    let cell = |c: char| match c {
        '.' => r#"{"value": null}"#.to_owned(),
        _ => format!(r#"{{"value": {c}, "given": true}}"#),
    };
    let described: Vec<String> = PLATINUM.chars().map(cell).collect();
    let mask = PLATINUM.replace(|c| c != '.', "1");
    for json in [
        format!(r#"{{"id": 7, "puzzle": {nested}, "solution": {solved}}}"#),
        format!(r#"{{"solution": {solved}, "cells": {nested}, "time": 1700000000123401}}"#),
        format!(r#"{{"board": {solved}, "puzzle": {}}}"#, nested_array(PLATINUM, "-1")),
        format!(r#"{{"new": {{"grids": [{{"value": {nested}, "solution": {solved}}}]}}}}"#),
        format!(r#"{{"puzzle": {}, "answer": {}}}"#, quoted_rows(PLATINUM), quoted_rows(SOLVED)),
        format!(r#"{{"puzzle": [{}]}}"#, described.join(", ")),
        format!(r#"{{"puzzle": "{}"}}"#, grid(PLATINUM).replace('\n', "\\n")),
        format!(
            r#"{{"prompt": "Solve {PLATINUM}", "quiz": "{PLATINUM}", "symmetry": "diagonal"}}"#
        ),
        format!(r#"{{"hints": "{PLATINUM}", "solution": "{SOLVED}"}}"#),
        format!(r#"{{"id": "1234123412341234", "output": "{PLATINUM}"}}"#),
        format!(r#"{{"puzzle": {nested}, "fixed": {}}}"#, nested_array(&mask, "0")),
        format!(r#"{{"puzzle": "{PLATINUM}", "rules": "Put each digit once in each row"}}"#),
        format!(r#"{{"puzzle": "{PLATINUM}", "variants": [], "cages": null, "type": "daily"}}"#),
        format!("[{}]", spread(PLATINUM, "null", ", ")),
        nested_array(PLATINUM, "\"\""),
    ] {
        assert_each_is_platinum(&[indented(&json.replace("Solve ", "")), json]);
    }
    assert_read_as(&format!("{{\n\"puzzle\": \"{PLATINUM}\", // mine\n}}"), &[PLATINUM]);
    assert_read_as(&format!(r#"{{"solution": "{SOLVED}"}}"#), &[SOLVED]);
}

#[test]
fn json_may_have_many_puzzles() {
    let [first, second] = [PLATINUM, OTHER].map(|line| format!(r#"{{"puzzle": "{line}"}}"#));
    for json in [
        format!("{first}\n{second}"),
        format!("{{\"version\": 2}}\n{first}{second}"),
        format!("```json\n[{first},\n{second}]\n```"),
        format!(r#"{{"easy": "{PLATINUM}", "hard": "{OTHER}"}}"#),
        format!("[{}, {}]", nested_array(PLATINUM, "0"), nested_array(OTHER, "0")),
    ] {
        assert_read_as(&json, &[PLATINUM, OTHER]);
    }
    let nine_grids = vec![nested_array(PLATINUM, "0"); 9].join(", ");
    assert_read_as(&format!("[{nine_grids}]"), &[PLATINUM; 9]);
}

#[test]
fn a_bad_json_record_keeps_its_place() {
    let good = format!(r#"{{"puzzle": "{PLATINUM}"}}"#);
    for (bad, expected) in [
        (good[..40].to_owned(), "this JSON ends before it is closed"),
        (r#"{"puzzle": [1, 2,"#.to_owned(), "this JSON ends before it is closed"),
        (r#"{"puzzle": "123"}"#.to_owned(), "this record has no sudoku"),
        (r#"{"puzzle" : 1 2}"#.to_owned(), "this is not valid JSON"),
        (format!(r#"{{"puzzle": "{}", "solution": "{SOLVED}"}}"#, &PLATINUM[1..]), "found 80"),
        (format!("{{\"a\":{}1{}}}", "[".repeat(9999), "]".repeat(9999)), "this is nested too"),
    ] {
        for reader in [Reader::new(), Reader::new().streaming()] {
            let found = read(reader, &format!("{good}\n{bad}\n{good}"));
            let [before, error, after] = &found[..] else { panic!("{bad}: {found:?}") };
            assert_eq!([before, after], [PLATINUM; 2]);
            assert!(error.starts_with(&format!("line 2: {expected}")), "{error}");
        }
    }
    let list = format!("[{good},\n{{\"puzzle\": \"\"}},\n{good}]");
    assert_read_as(&list, &[PLATINUM, "line 2: this record has no sudoku", PLATINUM]);
}

#[test]
fn an_error_in_json_points_at_its_cell() {
    let rows = nested_array(PLATINUM, "0").replace("], ", "],\n");
    let text = format!("{{\"puzzle\":\n{}}}", rows.replace("4, 7", "4, \"?\""));
    let error = Puzzle::parse(&text).unwrap_err();
    assert_eq!((error.line(), &error.text()[error.diagnostic().span()]), (10, "\"?\""));

    let text = format!("{{\"puzzle\":\n{}}}", rows.replace("4, 7", "4"));
    assert_refused(&text, "line 10: this row has 8 cells");
}

#[test]
fn json_may_state_rules() {
    let diagonal = |column: fn(usize) -> usize| {
        let cells: Vec<String> = (1..=9).map(|row| format!("[{}, {row}]", column(row))).collect();
        format!(r#"{{"cells": [{}]}}"#, cells.join(", "))
    };
    let zones = format!(r#""zones": [{}, {}]"#, diagonal(|row| 10 - row), diagonal(|row| row));
    for (fields, rules) in [
        (r#""variants": ["x", "anti-king"]"#, "variant: x anti-king\n"),
        (r#""meta": {"type": "Diagonal"}"#, "variant: x\n"),
        (r#""antiKnight": true, "diagonal": false"#, "variant: anti-knight\n"),
        (r#""constraints": {"windoku": true, "thermo": []}"#, "variant: windoku\n"),
        (r#""rules": ["variant: x", "cage: 3 r1c1 r1c2"]"#, "variant: x\ncage: 3 r1c1 r1c2\n"),
        (r#""cage": ["r1c1", "r5c5"]"#, "cage: r1c1 r5c5\n"),
        (r#""cage": [3, "r1c1", "r1c2"]"#, "cage: 3 r1c1 r1c2\n"),
        (r#""x": ["r1c1,r1c2", ["r2c1", "r2c2"]]"#, "x: r1c1 r1c2\nx: r2c1 r2c2\n"),
        (&zones, "variant: x\n"),
    ] {
        let with = format!(r#"{{"puzzle": "{PLATINUM}", {fields}}}"#);
        assert_rules(&format!("{with}\n{{\"puzzle\": \"{OTHER}\"}}"), &[rules, ""]);
    }
    let shared = format!(r#"{{"variant": "x", "puzzles": ["{PLATINUM}", "{OTHER}"]}}"#);
    assert_rules(&shared, &["variant: x\n"; 2]);

    let regions =
        r#"{"puzzle": "1...............", "regions": [[0,0,0,1],[0,1,1,1],[2,2,2,3],[2,3,3,3]]}"#;
    assert_rules(regions, &["regions: aaab abbb cccd cddd\n"]);
}

#[test]
fn json_rules_that_cannot_be_had_are_refused_by_name() {
    for (fields, expected) in [
        (r#""cages": [{"sum": 3, "cells": [0, 1]}]"#, "cannot read cages"),
        (r#""thermometers": [["R1C1", "R1C2"]]"#, "cannot read the rule `thermo`"),
        (r#""rules": "Equal digits are not a king's move apart""#, "there is no rule `kings`"),
        (r#""variant": "mystery""#, "there is no rule `mystery`"),
        (r#""variant": "windoku zipper""#, "cannot read the rule `windoku`"),
        (
            r#""rules": "Digits along an arrow add up to its circle""#,
            "cannot read the rule `arrow`",
        ),
        (r#""constraints": [{"name": "spiral line", "cells": [1, 2]}]"#, "there is no rule"),
        (r#""constraints": [{"name": "zipper line"}]"#, "cannot read the rule `zipper`"),
        (r#""zipper": [[0, 1, 2]]"#, "cannot read the rule `zipper`"),
        (r#""betweenline": [{"lines": [["R1C1", "R1C2"]]}]"#, "cannot read the rule `between`"),
        (r#""zones": [{"cells": [[1, 1], [5, 5]]}]"#, "there is no rule `zones`"),
        (r#""kind": ["http://ipuz.org/crossword#1"]"#, "this ipuz file is not of a sudoku"),
        (r#""kind": ["http://ipuz.org/sudoku#1"], "boxes": false"#, "this ipuz puzzle has no"),
    ] {
        let text = format!("{{\"puzzle\": \"{PLATINUM}\",\n{fields}}}");
        assert_refused(&text, &format!("line 2: {expected}"));
    }
}

#[test]
fn ipuz_may_stand_in_a_call_and_have_a_saved_game() {
    let saved = nested_array(&PLATINUM.replacen('.', "3", 1), "0");
    let text = format!(
        "ipuz({{\"kind\": [\"http://ipuz.org/sudoku#1\"],\n\"puzzle\": {},\n\"saved\": {saved}}})",
        nested_array(PLATINUM, "0")
    );
    assert_read_as(&text, &[PLATINUM]);
    let hint = Solver::new().hint(&Puzzle::parse(&text).unwrap()).unwrap();
    assert!(matches!(hint, Hint::WrongEntry(entry) if entry.digit == 3));
}

#[test]
fn xml_is_parsed() {
    let declared = |body: &str| format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{body}");
    let game = |line: &str| format!("<game data=\"{}\" />", line.replace('.', "0"));
    let cell = |c: char| if c == '.' { "0|-|1|".to_owned() } else { format!("{c}|-|0|") };
    let exported: String = PLATINUM.chars().map(cell).collect();
    let played = exported.replacen("0|-|1|", "8|1,2,|1|", 1);
    assert_each_is_platinum(&[
        declared(&format!("<opensudoku><!--\n{}\n-->{}</opensudoku>", game(OTHER), game(PLATINUM))),
        declared(&format!(
            "<a><name>Me & you</name>\n<game data=\"version: 1&#10;{played}\"/></a>"
        )),
        declared(&format!(
            "<a><solution>{SOLVED}</solution><puzzle id='1'>{PLATINUM}</puzzle></a>"
        )),
        declared(&format!("<grid>{}</grid>", rows(PLATINUM, |row| format!("<row>{row}</row>")))),
        declared(&format!("<grid><![CDATA[\n{}]]></grid>", grid(PLATINUM))),
        format!("<untitled>\n{}", grid(PLATINUM)),
    ]);
    let games = [PLATINUM, PLATINUM, OTHER];
    assert_read_as(&declared(&format!("<a>{}</a>", games.map(game).concat())), &games);
    assert_rules(&format!("<game type=\"diagonal\" data=\"{PLATINUM}\"/>"), &["variant: x\n"]);

    assert_refused(&declared(&format!("<a>\n{}", game(PLATINUM))), "line 2: this is not valid XML");
    assert_refused(&declared(&game(&PLATINUM[1..])), "line 2: found 80 cells");
    assert_refused("<svg><text>1</text></svg>", "line 1: this is an SVG drawing");
    assert_refused(&declared(&"<a>".repeat(99_999)), "line 2: these elements are nested too");
}

#[test]
fn a_table_may_have_a_column_of_rules() {
    let text = format!(
        "id,puzzle,variant,solution\n1,{PLATINUM},,{SOLVED}\n2,{PLATINUM},\"x, windoku\",\n\
         3,\"{}\",diagonal\n4,{PLATINUM},classic,",
        grid(PLATINUM)
    );
    assert_rules(&text, &["", "variant: x windoku\n", "variant: x\n", ""]);

    assert_refused(&format!("puzzle;type\n{PLATINUM};killer"), "line 2: cannot read cages");
    assert_refused(&format!("puzzle,variant\n{PLATINUM},x,windoku"), "line 2: this row has more");
    assert_read_as(&format!("Sudoku, hyper hard\n{}", csv(PLATINUM)), &[PLATINUM]);
}

#[test]
fn a_line_over_the_limit_is_one_bad_record() {
    let text = format!("{PLATINUM}\n{}\n{OTHER}", "1,".repeat(9 << 20));
    assert_read_as(&text, &[PLATINUM, "line 2: this line is over the limit of 16 MiB", OTHER]);
}

#[test]
fn a_table_that_is_saved_by_columns_gives_each_puzzle_its_own_rules() {
    let list = format!(r#"["{PLATINUM}", "{OTHER}"]"#);
    let numbered = format!(r#"{{"0": "{PLATINUM}", "1": "{OTHER}"}}"#);
    let data = format!(r#"[["{PLATINUM}", "x"], ["{OTHER}", null]]"#);
    for text in [
        format!(r#"{{"version": 1, "puzzle": {list}, "variant": ["x", "classic"]}}"#),
        format!(r#"{{"puzzle": {list}, "variants": [["x"], []]}}"#),
        format!(r#"{{"puzzle": {numbered}, "type": {{"0": "diagonal", "1": "daily"}}}}"#),
        format!(r#"{{"columns": ["puzzle", "variant"], "index": [0, 1], "data": {data}}}"#),
        format!("| puzzle | variant |\n|---|---|\n| {PLATINUM} | x |\n| {OTHER} | classic |"),
    ] {
        assert_rules(&text, &["variant: x\n", ""]);
    }
    let shared = format!(r#"{{"puzzles": {list}, "variants": ["x", "windoku"]}}"#);
    assert_rules(&shared, &["variant: x windoku\n"; 2]);
}

#[test]
fn the_sides_of_a_box_may_be_fields() {
    let record = |fields: &str| format!(r#"{{"puzzle": "1{}", {fields}}}"#, ".".repeat(35));
    for fields in [r#""box": {"rows": 3, "cols": 2}"#, r#""boxWidth": 2, "boxHeight": 3"#] {
        assert_rules(&record(fields), &["box: 3x2\n"]);
    }
    assert_rules(&record(r#""box": [2, 3]"#), &[""]);
    assert_refused(&record(r#""box": [3, 2]"#), "line 1: cannot tell this box's rows");
    let flat_boxes = format!(r#"{{"puzzle": "1{}", "box": [2, 6]}}"#, ".".repeat(143));
    assert_refused(&flat_boxes, "line 1: cannot tell this box's rows");
}

#[test]
fn fields_that_add_no_rule_leave_a_puzzle_classic() {
    for field in [
        r#""rules": "Classic Sudoku rules""#,
        r#""variant": "9x9""#,
        r#""constraints": ["row", "column", "box"]"#,
        r#""steps": [{"rule": "naked single"}]"#,
        r#""regions": 9"#,
        r#""author": {"type": "king of puzzles"}"#,
        r#""box_width": 60, "box_height": 60"#,
        r#""time_zones": "UTC""#,
    ] {
        assert_rules(&format!(r#"{{"puzzle": "{PLATINUM}", {field}}}"#), &[""]);
    }
}

#[test]
fn puzzles_that_are_alike_stay_apart() {
    let easy = format!("{}{}", &SOLVED[..40], &PLATINUM[40..]);
    let levels = format!(r#"{{"data": "{SOLVED}", "easy": "{easy}", "hard": "{PLATINUM}"}}"#);
    assert_read_as(&levels, &[&easy, PLATINUM]);
    let small = ["..1..4...3.....2"; 16];
    assert_read_as(&format!("{small:?}"), &small);
}

#[test]
fn a_list_of_givens_is_not_taken_for_cells() {
    let triple =
        |(cell, digit): (usize, char)| format!("{},{},{digit}", cell / 9 + 1, cell % 9 + 1);
    let triples: Vec<String> = SOLVED.chars().enumerate().take(27).map(triple).collect();
    let object = |triple: &String| format!(r#"{{"cell": [{triple}]}}"#);
    let objects: Vec<String> = triples.iter().map(object).collect();
    for text in [
        format!("[[{}]]", triples.join("], [")),
        format!("[{}]", objects.join(", ")),
        format!("row,column,value\n{}", triples.join("\n")),
    ] {
        assert_refused(&text, "line");
    }
}

#[test]
fn a_byte_order_mark_hides_no_format() {
    let json = format!("\u{feff}{{\"puzzle\": \"{PLATINUM}\",\n\"variant\": \"x\"}}\n");
    assert_rules(&json.repeat(2), &["variant: x\n"; 2]);
    let xml = format!("\u{feff}<game type=\"diagonal\" data=\"{PLATINUM}\"/>");
    assert_rules(&xml, &["variant: x\n"]);
}

#[test]
fn a_text_within_json_may_have_notes_between_its_puzzles() {
    let text = format!("{PLATINUM}\nNext\nvariant: x\n{OTHER}");
    assert_rules(&serde_json::json!({ "puzzle": text }).to_string(), &["", "variant: x\n"]);
}
