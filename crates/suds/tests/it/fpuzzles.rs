//! The JSON and the links of f-puzzles.

use serde_json::{Value, json};
use suds::{Puzzle, Reader, Solver};

use crate::common::PLATINUM;
use crate::texts::*;

/// An empty grid with these keys.
fn with(size: usize, keys: Value) -> Value {
    let mut json = json!({ "size": size, "grid": vec![vec![json!({}); size]; size] });
    json.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json
}

fn payload(json: &Value) -> String {
    lz_str::compress_to_base64(&json.to_string())
}

fn link(json: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(json))
}

fn parse(json: &Value) -> Puzzle {
    let puzzle = Puzzle::parse(&link(json)).unwrap();
    assert_eq!(Puzzle::parse(&json.to_string()).as_ref(), Ok(&puzzle));
    assert_eq!(Puzzle::parse(&format!("{json:#}")).as_ref(), Ok(&puzzle));
    puzzle
}

fn platinum() -> Value {
    let mut json = with(9, json!({ "odd": [{ "cell": "R1C2" }], "title": "Platinum Blonde ÿÿ?~" }));
    for (at, digit) in PLATINUM.char_indices().filter_map(|(at, c)| Some((at, c.to_digit(10)?))) {
        json["grid"][at / 9][at % 9] = json!({ "value": digit, "given": true });
    }
    json
}

#[test]
fn every_form_of_link_is_read() {
    let raw = payload(&platinum());
    assert!(raw.contains('+') && raw.contains('/'));
    let encoded = raw.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        raw.clone(),
        encoded.clone(),
        format!("https://f-puzzles.com/?load={encoded}"),
        format!("f-puzzles.com/?load={}", encoded.replace('%', "%25")),
        format!("https://sudokupad.app/fpuzzles{raw}"),
        format!("https://beta.sudokupad.app/fpuz{raw}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{encoded}"),
        format!("Try [this one](https://sudokupad.app/fpuzzles{raw})."),
        format!("id,link\n7,https://sudokupad.app/fpuzzles{raw},hard"),
        json!({ "puzzle": PLATINUM, "url": link(&platinum()) }).to_string(),
        json!([platinum()]).to_string(),
        json!({ "puzzle": format!("{:#}", platinum()) }).to_string(),
        lz_str::compress_to_base64(&format!("{:#}", platinum())),
    ] {
        assert_read_as(&text, &[PLATINUM]);
        assert_rules(&text, &["odd: r1c2\n"]);
    }
}

#[test]
fn each_key_is_its_rule() {
    let pair = json!(["R1C1", "R1C2"]);
    let line = json!([["R1C1", "R1C2", "R1C3"]]);
    let mut cases = vec![
        (json!({ "diagonal+": true, "diagonal-": false }), "variant: diagonal+"),
        (json!({ "diagonal+": true, "diagonal-": true }), "variant: x"),
        (json!({ "antiknight": true, "antiking": true }), "variant: anti-knight anti-king"),
        (json!({ "disjointgroups": true, "nonconsecutive": true }), "variant: disjoint non-consecutive"),
        (json!({ "negative": ["ratio", "xv"] }), "variant: all-ratios all-xv"),
        (json!({ "killercage": [{ "cells": pair, "value": "7" }] }), "cage: 7 r1c1 r1c2"),
        (json!({ "killercage": [{ "cells": pair, "value": 7 }] }), "cage: 7 r1c1 r1c2"),
        (json!({ "killercage": [{ "cells": pair, "value": "" }] }), "cage: r1c1 r1c2"),
        (json!({ "extraregion": [{ "cells": pair }] }), "cage: r1c1 r1c2"),
        (json!({ "difference": [{ "cells": pair, "value": "3" }] }), "difference: 3 r1c1 r1c2"),
        (json!({ "ratio": [{ "cells": pair, "value": null }] }), "ratio: r1c1 r1c2"),
        (json!({ "xv": [{ "cells": pair, "value": "V" }, { "cells": pair }] }), "v: r1c1 r1c2"),
        (json!({ "rowindexer": [{ "cells": pair }] }), "row-index: r1c1 r1c2"),
        (json!({ "columnindexer": [{ "cells": pair }] }), "column-index: r1c1 r1c2"),
        (json!({ "clone": [{ "cells": ["R1C1"], "cloneCells": ["R5C5"] }] }), "clone: r1c1 r5c5"),
        (json!({ "quadruple": [{ "cells": pair, "values": [1, "2"] }] }), "quad: 1 2 r1c1 r1c2"),
        (json!({ "whispers": [{ "lines": line, "value": "4" }] }), "whisper: 4 r1c1 r1c2 r1c3"),
        (json!({ "renban": [{ "lines": [["R1C1", "R1C2", "R1C1"], ["R5C5"]] }] }), "renban: r1c1 r1c2"),
        (json!({ "arrow": [{ "cells": ["R1C1"], "lines": line }] }), "arrow: r1c1 r1c2 r1c3"),
        (
            json!({ "arrow": [{ "cells": pair, "lines": [["R1C1", "R2C1", "R3C1"], ["R1C2", "R2C3", "R3C3"]] }] }),
            "pill: 2 r1c1 r1c2 r2c1 r3c1\npill: 2 r1c1 r1c2 r2c3 r3c3",
        ),
        (json!({ "even": [{ "cell": "R1C1" }, { "cell": "R1C2" }] }), "even: r1c1 r1c2"),
        (json!({ "minimum": [{ "cell": "R1C1" }], "maximum": [{ "cell": "R2C2" }] }), "minimum: r1c1\nmaximum: r2c2"),
        (json!({ "littlekillersum": [{ "cell": "R10C4", "direction": "UR", "value": "30" }] }), "little-killer: 30 r9c5 UR"),
        (json!({ "sandwichsum": [{ "cell": "R0C4", "value": "0" }, { "cell": "R0C5" }] }), "sandwich: 0 top 4"),
        (json!({ "xsum": [{ "cell": "R6C10", "value": "17" }] }), "x-sum: 17 right 6"),
        (json!({ "skyscraper": [{ "cell": "R10C2", "value": 3 }, { "cell": "R2C0", "value": 2 }] }), "skyscraper: 3 bottom 2\nskyscraper: 2 left 2"),
        (json!({ "killercage": [{ "cells": pair, "value": "FOW" }], "fogofwar": pair, "mystery": [] }), ""),
    ].into_iter().map(|(keys, rules)| (keys, rules.to_owned())).collect::<Vec<_>>();
    for (key, rule) in [
        ("thermometer", "thermo"),
        ("slowthermometer", "slow-thermo"),
        ("palindrome", "palindrome"),
        ("betweenline", "between"),
        ("regionsumline", "region-sum"),
        ("entropicline", "entropic"),
        ("modularline", "modular"),
        ("zipperline", "zipper"),
        ("nabner", "nabner"),
        ("doublearrow", "double-arrow"),
        ("lockout", "lockout"),
    ] {
        cases.push((json!({ key: [{ "lines": line }] }), format!("{rule}: r1c1 r1c2 r1c3")));
    }
    for (keys, rules) in cases {
        let expected = Puzzle::parse(&format!("size: 9\n{rules}")).unwrap();
        let puzzle = parse(&with(9, keys));
        assert_eq!(puzzle.rule_lines(), expected.rule_lines());
        assert_eq!(puzzle.warnings(), [""; 0]);
    }
}

#[test]
fn only_givens_and_given_marks_bind() {
    let mut json = with(4, json!({ "solution": [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1] }));
    json["grid"][0][0] = json!({ "value": "1", "given": true });
    json["grid"][0][1] = json!({ "value": 1, "centerPencilMarks": [1], "givenPencilMarks": null });
    json["grid"][0][2] = json!({ "givenPencilMarks": [2, 3] });
    let puzzle = parse(&json);
    assert_eq!(puzzle.givens().to_line(), "1...............");
    assert_eq!(Solver::new().count(&puzzle, u64::MAX).unwrap(), 288 / 4 * 2 / 3);
    assert_eq!(puzzle.claimed_solution().unwrap().to_line(), "1234341221434321");

    let answer = |reader: Reader| reader.read(&link(&json))[0].answer().unwrap().grid.clone();
    assert_eq!(answer(Reader::new().with_answers()).unwrap().to_line(), "1234341221434321");
    assert_eq!(answer(Reader::new().of_answers()).unwrap().to_line(), "11..............");
}

#[test]
fn a_link_is_no_answer_to_the_one_before() {
    let text = format!("{}\n{}", link(&with(9, json!({}))), link(&platinum()));
    assert_eq!(read(Reader::new().streaming().with_answers(), &text), [&".".repeat(81), PLATINUM]);
}

#[test]
fn regions_become_the_plainest_lines() {
    let rules = |size: usize, region: fn(usize, usize) -> Option<usize>| {
        let mut json = with(size, json!({}));
        for at in 0..size * size {
            json["grid"][at / size][at % size]["region"] = json!(region(at / size, at % size));
        }
        parse(&json).rule_lines()
    };
    assert_eq!(rules(4, |row, column| Some(3 - row / 2 * 2 - column / 2)), "");
    assert_eq!(rules(6, |row, column| Some(row / 3 * 3 + column / 2)), "box: 3x2\n");
    assert_eq!(rules(4, |row, column| Some((row + column) % 4)), "regions: abcd bcda cdab dabc\n");
    assert_eq!(rules(4, |_, _| None), "variant: no-boxes\n");
    let corner = rules(4, |row, column| (row < 2 && column < 2).then_some(0));
    assert_eq!(corner, "variant: no-boxes\ncage: r1c1 r1c2 r2c1 r2c2\n");
    assert_eq!(parse(&with(7, json!({}))).rule_lines(), "variant: no-boxes\nsize: 7\n");
}

#[test]
fn what_may_be_a_rule_is_warned_of() {
    let drawn = |mark: &str| {
        let line = json!({ "lines": [["R1C1", "R1C2"]], mark: true });
        parse(&with(4, json!({ "line": [line], "title": " Two\nlines " })))
    };
    assert!(drawn("width").warnings()[0].contains("`line`"));
    assert_eq!(drawn("isNewConstraint").warnings(), [""; 0]);
    assert_eq!(drawn("width").title(), Some("Two lines"));
    assert!(parse(&with(4, json!({ "solution": [1, 2] }))).warnings()[0].contains("2 cells"));
}

#[test]
fn faults_are_named_by_their_key() {
    let cage = |value: Value| json!({ "killercage": [{ "cells": ["R1C1"] }, { "cells": ["R1C1", "R1C2"], "value": value }] });
    for (keys, expected) in [
        (
            json!({ "boxindexer": [{ "cells": ["R1C1"] }] }),
            "there is no f-puzzles rule `boxindexer`",
        ),
        (json!({ "negative": ["difference"] }), "`negative`: there is no rule `difference`"),
        (json!({ "antiking": "no" }), "`antiking`: `no` is not true or false"),
        (json!({ "size": 26 }), "`size`: `26` is not a size"),
        (json!({ "size": 6 }), "`grid`: it has 4 rows"),
        (
            cage(json!("<10")),
            "item 2 of the f-puzzles key `killercage`: `<10` is not a whole number",
        ),
        (cage(json!(-3)), "`-3` is not a whole number"),
        (cage(json!(20)), "add up to 20"),
        (json!({ "thermometer": [{ "cells": ["R1C1", "R1C2"] }] }), "has no `lines`"),
        (json!({ "thermometer": [{ "lines": ["R1C1", "R1C2"] }] }), "`R1C1` is not a list"),
        (json!({ "thermometer": [{ "lines": [["R1C1", "R1C5"]] }] }), "r1c5 is outside"),
        (json!({ "odd": [{ "cell": "R1C1\nsize: 9" }] }), "is not a cell"),
        (json!({ "xv": [{ "cells": ["R1C1", "R1C2"], "value": "XV" }] }), "is not `X` or `V`"),
        (json!({ "xsum": [{ "cell": "R0C0", "value": 3 }] }), "is not just outside"),
        (
            json!({ "littlekillersum": [{ "cell": "R0C1", "direction": "UL", "value": 3 }] }),
            "is not a direction",
        ),
        (json!({ "clone": [{ "cells": ["R1C1"], "cloneCells": [] }] }), "1 `cells`, but 0"),
        (json!({ "ruleset": "Rule lines for suds:\nHave fun" }), "this is not a rule line"),
    ] {
        let json = with(4, keys);
        for text in [link(&json), format!("{json:#}")] {
            let error = Puzzle::parse(&text).unwrap_err();
            assert!(error.diagnostic().message().contains(expected), "{error}");
        }
    }
    let pretty = format!("{:#}", with(4, cage(json!(20))));
    let error = Puzzle::parse(&pretty).unwrap_err();
    assert_eq!(error.text(), "cage: 20 r1c1 r1c2  # from item 2 of the f-puzzles key `killercage`");
    let first_cage = pretty.lines().position(|line| line.contains("killercage")).unwrap() + 2;
    assert_eq!(error.line(), first_cage + 5);
}

#[test]
fn other_links_are_refused_by_name() {
    let whole = link(&platinum());
    let packed = payload(&json!({ "cells": vec![0; 81] }));
    let huge = with(4, json!({ "title": "a".repeat(1_000_000) }));
    for (text, expected) in [
        (whole[..whole.len() - 9].to_owned(), "this f-puzzles link is cut short"),
        ("https://f-puzzles.com/?load=junk".to_owned(), "this f-puzzles link is cut short"),
        (link(&huge), "this f-puzzles link unpacks to over the limit"),
        ("https://f-puzzles.com/?id=y2abcdef".to_owned(), "this short link holds no puzzle"),
        ("sudokupad.app/ctc4hb72jd0".to_owned(), "this short link holds no puzzle"),
        (format!("https://sudokupad.app/scl{packed}"), "this link holds only SudokuPad's drawing"),
        (format!("https://sudokupad.app/ctc{packed}"), "this link holds only SudokuPad's drawing"),
        (
            format!("https://sudokumaker.app/?puzzle={packed}"),
            "this link holds the format of Sudoku Maker",
        ),
    ] {
        assert_refused(&text, &format!("line 1: {expected}"));
    }
}

#[test]
fn a_short_link_is_a_note_only_above_a_grid() {
    let short = "https://sudokupad.app/4hb72jd0";
    assert_read_as(&format!("{short}\n{}", grid(PLATINUM)), &[PLATINUM]);

    let long = link(&platinum());
    let refused = |line| {
        format!("line {line}: this short link holds no puzzle, only a key to its site's server")
    };
    let text = [short, &long, short, short, &long, short].join("\n");
    assert_read_as(
        &text,
        &[&refused(1), PLATINUM, &refused(3), &refused(4), PLATINUM, &refused(6)],
    );
}

#[test]
fn a_file_may_have_a_grid_and_the_link_to_it() {
    let source = format!("Source: {}\n", link(&platinum()));
    for text in [source.clone() + &grid(PLATINUM), grid(PLATINUM) + &source] {
        assert_eq!(Puzzle::parse(&text).unwrap().rule_lines(), "odd: r1c2\n");
    }
    assert_read_as(&(source + &grid(OTHER)), &[PLATINUM, OTHER]);
}

#[test]
fn the_solution_of_broken_json_is_not_the_puzzle() {
    let json = with(9, json!({ "solution": SOLVED })).to_string();
    assert_refused(&json.replacen("{}]", "{},]", 1), "line 1: this is not valid JSON");
}
