//! Files of several logic grids, and all that `grizzly` prints read back.

use predicates::str::contains;
use serde_json::json;

use crate::run::{fixture, json_lines, numbered, output, output_with_code, run};

const UNIQUE: &str = "Ida Jo\nelk yak\n%%\n= Ida yak\n";
const TWO_SOLUTIONS: &str = "Ida Jo\nelk yak\n%%\n";
const NONE: &str = "Ida Jo\nelk yak\n%%\n= Ida Jo\n";
const MISTYPED: &str = "Ida Jo\nelk yak\n%%\n= Ida yakk\n";

fn records(puzzles: &[&str]) -> String {
    puzzles.iter().map(|puzzle| format!("{}\n", json!({ "puzzle": puzzle }))).collect()
}

#[test]
fn solve_is_the_same_as_no_command() {
    for flags in ["", " --count", " -v", " --format csv", " --json"] {
        let with = output(&format!("grizzly solve{flags}"), fixture("bakery.gr"));
        assert_eq!(with, output(&format!("grizzly{flags}"), fixture("bakery.gr")));
    }
}

#[test]
fn new_puzzles_read_back_in_every_form() {
    let awkward = "1 2 3\n\"#a\" \"b, c\" \"d:\"\n{e} \"say \"\"f\"\"\" %%\n";
    for (arguments, rows) in [("--rows 3", ""), ("-", awkward)] {
        let generate = format!("grizzly generate {arguments} -n 5 --seed 2");
        let dataset = output(&format!("{generate} --json"), rows);
        let solutions = |lines: &str| -> Vec<_> {
            json_lines(lines).iter().map(|record| record["solution"].clone()).collect()
        };
        for flags in ["", " --solutions", " --json"] {
            let printed = output(&format!("{generate}{flags}"), rows);
            run("grizzly --count", &*printed).success().stdout("1\n".repeat(5)).stderr("");
            for command in ["--json", "--json -j1", "-v --json", "check --json"] {
                let solved = output(&format!("grizzly {command}"), &*printed);
                assert_eq!(solutions(&solved), solutions(&dataset), "{command} on{flags}");
            }
            assert_eq!(output("grizzly hint --json", &*printed).lines().count(), 5);
            assert_eq!(output("grizzly generate - --json", printed).lines().count(), 5);
        }
    }
}

#[test]
fn small_puzzles_are_set_at_the_default_level() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (3, 3), (4, 2), (4, 4)] {
        let command = format!("grizzly generate --rows {rows} --columns {columns} -n 4 --seed 1");
        assert_eq!(output("grizzly --count", output(&command, "")), "1\n".repeat(4));
    }
}

#[test]
fn a_bad_record_keeps_its_place_and_the_rest_go_on() {
    let text = records(&[UNIQUE, MISTYPED])
        + "{\"puzzle\": \"Ida\n\nwords\n{}\n"
        + &records(&[TWO_SOLUTIONS]);
    let counts = output_with_code("grizzly --count", &*text, 2);
    let starts: Vec<&str> = counts.lines().flat_map(|line| line.split(':').next()).collect();
    let invalid = [2, 3, 5, 6].map(|line| format!("invalid\tline {line}"));
    assert_eq!(starts[1..5], invalid);
    assert_eq!([starts[0], starts[5]], ["1", "2"]);
    run("grizzly", text).stderr(contains("<stdin>:2: puzzle:4:7")).stderr(contains("<stdin>:3:1"));
}

#[test]
fn records_of_several_puzzles_carry_their_lines() {
    let text = [UNIQUE, NONE, MISTYPED].join("\n");
    let printed = json_lines(&output_with_code("grizzly --json", &*text, 2));
    assert_eq!(printed[0], json!({"solution": [["Ida", "yak"], ["Jo", "elk"]], "line": 1}));
    assert_eq!(printed[1], json!({"status": "none", "line": 6}));
    assert_eq!([&printed[2]["status"], &printed[2]["line"]], [&json!("invalid"), &json!(11)]);
    run("grizzly check", text)
        .stdout(contains(", line 9: = Ida Jo"))
        .stderr(contains("<stdin>:14:7"));
}

#[test]
fn records_of_a_lone_puzzle_carry_its_line() {
    for command in ["--json", "-v --json", "hint --json", "check --json"] {
        assert_eq!(json_lines(&output(&format!("grizzly {command}"), UNIQUE))[0]["line"], 1);
    }
}

#[test]
fn a_record_may_be_indented_but_an_array_is_refused() {
    let record = json!({ "puzzle": UNIQUE.replace('\n', "\r\n"), "steps": [{ "uses": [] }] });
    assert_eq!(output("grizzly --count", format!("{record:#}\n{record:#}")), "1\n1\n");
    run("grizzly --count", format!("{:#}", json!([record]))).code(2).stderr(contains("array"));
    assert_eq!(output("grizzly --count", "{a} {b}\n[1] [2]\n%%"), "2\n");
}

#[test]
fn no_clue_is_lost_to_the_next_puzzle() {
    for text in [format!("{TWO_SOLUTIONS}\n= Ida yak\n{UNIQUE}"), format!("{UNIQUE}{UNIQUE}")] {
        run("grizzly --count", text).code(2).stdout("").stderr(contains("blank line"));
    }
}

#[test]
fn rows_may_look_like_json() {
    let puzzles = ["[\"a\"] [\"b\"]\nx y\n%%\n", "a b\n[ \"x y\"\n%%\n", "{\"a\"} }\nx y\n%%\n"];
    for puzzle in puzzles {
        assert_eq!(output("grizzly --count", puzzle), "2\n");
    }
    assert_eq!(output("grizzly --count", puzzles.join("\n") + &records(&[UNIQUE])), "2\n2\n2\n1\n");
}

#[test]
fn a_first_row_may_look_like_a_clue_of_the_puzzle_before() {
    for row in ["1 2 3", "A B C", "p q r s t"] {
        let count = if row.len() == 5 { 6 } else { 120 };
        let other = numbered("x", row.split(' ').count());
        let text = format!("seat: {row}\n{other}\n%%\n\n{row}\n{other}\n%%\n");
        assert_eq!(output("grizzly --count", text), format!("{count}\n{count}\n"));
    }
}
