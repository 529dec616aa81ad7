//! `suds hint` as a stuck player uses it, and explanations as web pages and as streams of JSON.

use std::io::{BufRead, BufReader, Write};

use roxmltree::{Document, ParsingOptions};
use serde_json::{Value, json};

use crate::run::{
    PLATINUM, SOLVED, fixture, json, json_lines, output, output_with_code, piped, run,
};
use crate::terminal;

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const INPUTS: &str = "tests/golden/suds/inputs";

/// `grid` with the cells from `index` on replaced.
fn with(grid: &str, index: usize, cells: &str) -> String {
    format!("{}{cells}{}", &grid[..index], &grid[index + cells.len()..])
}

fn blank_but(index: usize, cells: &str) -> String {
    with(&".".repeat(81), index, cells)
}

fn hint(puzzle: &str, answer: &str) -> Value {
    json(&format!("suds hint --json --answer - -- {puzzle}"), answer)
}

fn input(name: &str) -> String {
    std::fs::read_to_string(format!("{INPUTS}/{name}")).unwrap()
}

#[test]
fn a_wrong_entry_is_named_with_its_reason() {
    for (answer, entry, why) in [
        (with(EASY, 2, "2"), [1, 3, 2], ""),
        (blank_but(2, "2"), [1, 3, 2], ""),
        (with(EASY, 2, "7"), [1, 3, 7], ": r1c3 and r1c5 are both 7, in row 1"),
        // The 4 in r1c3 is right, so the other is to blame.
        (with(EASY, 2, "44"), [1, 4, 4], ": r1c3 and r1c4 are both 4, in row 1"),
        (with(EASY, 2, "2.1"), [1, 5, 1], ": r1c5 is given as 7"),
    ] {
        let record = hint(EASY, &answer);
        let [row, column, digit] = entry;
        let text = format!(
            "Your entry r{row}c{column}={digit} is wrong{why}. Take it out, and ask again."
        );
        assert_eq!(
            record,
            json!({"status": "wrong entry", "entry": entry, "text": text, "line": 1})
        );
    }
}

#[test]
fn a_hint_goes_on_from_right_entries() {
    let first = &hint(EASY, EASY)["steps"][0]["place"];
    assert_eq!(*first, json!([[1, 6, 8]]));
    assert_ne!(hint(EASY, &blank_but(5, "8"))["steps"][0]["place"], *first);
    assert_eq!(hint(PLATINUM, SOLVED)["text"], "The grid is full, and correct.");
}

/// Pencil marks as a grid, with a word for each cell.
fn pencilled(cells: &[String]) -> String {
    let rows = cells.chunks(cells.len().isqrt());
    rows.map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn the_players_marks_may_be_wrong_but_the_setters_are_not() {
    let open = |cell: char| if cell == '.' { "123456789".to_owned() } else { cell.to_string() };
    let mut cells: Vec<String> = EASY.chars().map(open).collect();
    cells[2] = "12".to_owned();
    assert_eq!(hint(EASY, &pencilled(&cells))["cell"], json!([1, 3]));

    cells[2] = "24".to_owned();
    let record =
        json(&format!("suds hint --json --answer {}", blank_but(2, "1")), &pencilled(&cells));
    assert!(record["text"].as_str().unwrap().contains("the puzzle's pencil marks rule it out"));
}

#[test]
fn a_player_who_follows_each_step_fills_the_grid() {
    for name in ["chain.sud", "killer.sud", "jigsaw.sud"] {
        let solution = json("suds --json", &input(name))["solution"].as_str().unwrap().to_owned();
        let size = solution.len().isqrt();
        let mut cells = vec!["123456789"[..size].to_owned(); solution.len()];
        let command = format!("suds hint --step --json {INPUTS}/{name} --answer -");
        loop {
            let record = json(&command, &pencilled(&cells));
            let Some(step) = record["steps"].as_array().unwrap().last() else {
                assert_eq!(record["text"], "The grid is full, and correct.");
                break;
            };
            let before = cells.clone();
            let candidates = |key: &str| -> Vec<[usize; 3]> {
                serde_json::from_value(step[key].clone()).unwrap()
            };
            for [row, column, digit] in candidates("eliminate") {
                let cell = &mut cells[(row - 1) * size + column - 1];
                *cell = cell.replace(&digit.to_string(), "");
            }
            for [row, column, digit] in candidates("place") {
                cells[(row - 1) * size + column - 1] = digit.to_string();
            }
            assert_ne!(cells, before, "{name}: {record}");
        }
        assert!(cells.iter().zip(solution.chars()).all(|(cell, digit)| cell.contains(digit)));
    }
}

#[test]
fn answers_are_paired_with_puzzles_in_order() {
    let statuses = |text: &str| -> Vec<Value> {
        json_lines(text).iter().map(|record| record["status"].clone()).collect()
    };
    let tries = format!("{}\n{}\n{}\n", with(EASY, 2, "2"), with(EASY, 2, "4"), &EASY[1..]);
    let several = output_with_code(&format!("suds hint --json {EASY} --answer -"), &*tries, 2);
    assert_eq!(statuses(&several), ["wrong entry", "unique", "invalid"]);

    let command = format!("suds hint --json --answer - -- {EASY} {PLATINUM}");
    let each = output(&command, format!("none\n{}\n", blank_but(0, "3")));
    assert_eq!(statuses(&each), ["unique", "wrong entry"]);
    run(&command, tries).code(2).stderr(predicates::str::contains("no puzzle is left"));

    let small = run(&format!("suds hint {EASY} --answer -"), "..1..4...3.....2");
    small.code(2).stderr(predicates::str::contains("the answer is 4×4, but the puzzle is 9×9"));
}

#[test]
fn no_puzzle_gets_the_answer_of_a_file_that_cannot_be_read() {
    for command in ["suds hint", "suds hint --json"] {
        let answers = format!("{SOLVED}\n{EASY}\n");
        run(&format!("{command} --answer - -- missing.sud {EASY}"), &*answers).code(2).stdout("");
        let first = output(&format!("{command} --answer - -- {PLATINUM}"), SOLVED);
        let line = format!("{command} --answer - -- {PLATINUM} missing.sud");
        run(&line, answers).code(2).stdout(first);
    }
}

#[test]
fn only_a_lone_grid_with_no_solution_is_told_of_the_answer_flag() {
    let spoilt = with(EASY, 2, "2");
    let told = || predicates::str::contains("--answer");
    run("suds hint", &*spoilt).code(1).stderr(told());
    let apart = run(&format!("suds hint --answer {spoilt}"), &*spoilt).code(1);
    apart.stderr("suds: <stdin>: no solution\n");
}

#[test]
fn a_hint_for_pencil_marks_that_defy_reasoning_gives_a_digit_away() {
    let record = json("suds hint --json", &input("sukaku.sud"));
    let step = &record["steps"][0];
    assert_eq!(step["technique"], "brute force");
    let [[row, column, digit]]: [[usize; 3]; 1] =
        serde_json::from_value(step["place"].clone()).unwrap();
    assert_eq!(SOLVED[(row - 1) * 9 + column - 1..][..1], digit.to_string());

    let record = json("suds hint --json --step", &input("sukaku.sud"));
    assert!(record["steps"][0]["rating"].as_f64().unwrap() < 8.0, "{record}");
}

#[test]
fn every_digit_of_a_very_hard_puzzle_has_its_proof() {
    let mut grid = PLATINUM.to_owned();
    while grid != SOLVED {
        let record = hint(PLATINUM, &grid);
        let last = record["steps"].as_array().unwrap().last().unwrap();
        assert_ne!(last["technique"], "brute force", "{grid}");
        let [[row, column, digit]]: [[usize; 3]; 1] =
            serde_json::from_value(last["place"].clone()).unwrap();
        grid = with(&grid, (row - 1) * 9 + column - 1, &digit.to_string());
    }
}

#[test]
fn a_terminal_shows_the_grid_within_its_width_and_without_colour() {
    for (name, sign) in [
        ("unique.sud", "[n] goes here"),
        ("wrong-entry.sud", "-n wrong"),
        ("wrong-marks.sud", "! contradiction"),
        ("nested.sud", "-n ruled out"),
        ("sukaku.sud", "[n] goes here"),
    ] {
        let mut command = piped(&format!("suds hint {INPUTS}/{name}"));
        command.env("NO_COLOR", "1");
        let screen = String::from_utf8(terminal::output(command).stdout).unwrap();
        assert!(screen.contains("\nr4 │") && screen.contains(sign), "{screen}");
        assert!(!screen.contains('\u{1b}'));
        assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
    }
}

#[test]
fn json_has_a_line_for_each_record_before_the_next_is_sent() {
    for line in ["suds -v --json", "suds hint --json"] {
        let mut child = piped(line).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
        let clash = with(EASY, 2, "5");
        let records =
            [(EASY, "unique"), (&EASY[1..], "invalid"), (&clash, "none"), (EASY, "unique")];
        for ((puzzle, status), number) in records.into_iter().zip(1..) {
            writeln!(stdin, "{puzzle}").unwrap();
            let reply: Value = serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap();
            assert_eq!([&reply["status"], &reply["line"]], [&json!(status), &json!(number)]);
        }
        drop(stdin);
        assert!(replies.next().is_none());
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_streamed_hint_keeps_the_moves_below_a_saved_grid() {
    let rows: String = (0..9).map(|row| format!("{}\n", &PLATINUM[9 * row..][..9])).collect();
    assert_eq!(
        json("suds hint --json", &format!("{rows}\nI008\nI014\n"))["entry"],
        json!([1, 2, 4])
    );
}

fn parsed(html: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(html, options).unwrap()
}

fn count(document: &Document<'_>, tag: &str) -> usize {
    document.descendants().filter(|node| node.has_tag_name(tag)).count()
}

fn suppositions(step: &Value) -> usize {
    let nested = step["suppositions"].as_array().unwrap();
    nested.len() + nested.iter().map(suppositions).sum::<usize>()
}

#[test]
fn a_page_has_every_step_with_its_picture_and_all_its_words() {
    for puzzle in [input("nested.sud"), input("killer.sud"), fixture("skyscraper.sud")] {
        let record = json("suds -v --json", &puzzle);
        let steps = record["steps"].as_array().unwrap();
        let html = output("suds -v --format html", puzzle);
        let page = parsed(&html);
        // The key to a variant's rules has drawings too.
        let sections = page.descendants().filter(|node| node.has_tag_name("section"));
        let drawings = sections.flat_map(|section| section.descendants());
        assert_eq!(drawings.filter(|node| node.has_tag_name("svg")).count(), steps.len() + 1);
        assert_eq!(count(&page, "details"), steps.iter().map(suppositions).sum::<usize>());

        let sections = page.descendants().filter(|node| node.has_tag_name("section"));
        for (step, section) in steps.iter().zip(sections) {
            let mut shown = section.descendants().filter(|node| node.is_text());
            for line in step["text"].as_str().unwrap().lines() {
                let node = shown.find(|node| node.text().unwrap().trim() == line.trim()).unwrap();
                let tag = if line.starts_with(' ') { "li" } else { "p" };
                assert!(node.parent().unwrap().has_tag_name(tag), "{line}");
            }
        }
    }
}

#[test]
fn each_puzzle_of_a_page_has_its_own_empty_grid() {
    let html =
        output(&format!("suds hint --format html {INPUTS}/nested.sud {INPUTS}/nested.sud"), "");
    let page = parsed(&html);
    let values = |name| -> Vec<&str> {
        let mut values: Vec<&str> =
            page.descendants().filter_map(|node| node.attribute(name)).collect();
        values.dedup();
        values
    };
    assert_eq!(values("id"), ["grid1", "grid2"]);
    assert_eq!(values("href"), ["#grid1", "#grid2"]);
}
