//! `grizzly` and its commands.

use predicates::str::{contains, starts_with};
use serde_json::json;

use crate::run::{
    assert_short, fixture, json, json_lines, numbered, output, output_with_code, run,
};

const FIXTURES: [&str; 6] =
    ["zebra.gr", "bakery.gr", "cousins.gr", "dinner.gr", "regatta.gr", "school-run.gr"];

#[test]
fn every_fixture_has_one_solution_by_every_method() {
    for name in FIXTURES {
        let text = fixture(name);
        let expected = output("grizzly --alg=brute", &*text);
        assert_eq!(output("grizzly --alg=brute --count", &*text), "1\n", "{name}");
        assert!(!expected.contains("\n\n"), "{name}");
        for flags in ["--alg=per_col_dlx", "--engine links", "--engine bits", "--engine learn"] {
            assert_eq!(output(&format!("grizzly {flags}"), &*text), expected, "{name} {flags}");
        }
        let explanation = output("grizzly -v", &*text);
        assert!(explanation.ends_with(&format!("\n\n{expected}")), "{explanation}");

        let matrix = output("grizzly --emit-dlx", text);
        assert_eq!(output("dlx --count", matrix), "1\n");
    }
}

#[test]
fn several_files_are_reported_in_order() {
    let each = FIXTURES.map(|name| output("grizzly", fixture(name))).join("\n");
    let paths = FIXTURES.map(|name| format!("fixtures/{name}")).join(" ");
    for flags in ["-j1", "-j4", "--alg=brute"] {
        let twice = output(&format!("grizzly {flags} {paths} {paths}"), "");
        assert_eq!(twice, format!("{each}\n{each}"));
    }
    let no_clues = "a b c d e f\nu v w x y z\n%%";
    assert_eq!(output("grizzly --count fixtures/zebra.gr -", no_clues), "1\n720\n");
}

#[test]
fn the_zebra_puzzle_is_explained_in_150_short_lines() {
    let zebra = fixture("zebra.gr");
    let text = output("grizzly -v", &*zebra);
    assert_short(&text, 150);
    assert!(text.contains("The Spaniard owns the dog"));
    assert!(text.contains("Japanese zebra"));

    let record = json("grizzly -v --json", &zebra);
    assert_eq!(record["steps"][0]["clues"], json!([9]));
    // The text has each step of the record, however its lines are wrapped.
    let unwrapped = Vec::from_iter(text.split_whitespace()).join(" ");
    for step in record["steps"].as_array().unwrap() {
        let label = step["label"].as_str().unwrap();
        let words = step["text"].as_str().unwrap();
        assert!(unwrapped.contains(&format!("{label}. {words}")), "{step}");
    }
}

#[test]
fn a_slip_is_found() {
    let text = "Ann Ben\nharp oboe\n%%\n= Ann harp\n! Ben harp\n= Ben harp # a slip\n";
    run("grizzly", text)
        .code(1)
        .stdout("")
        .stderr(contains("no solution"))
        .stderr(contains("grizzly check"));
    run("grizzly check", text)
        .code(1)
        .stdout(starts_with("none\n"))
        .stdout(contains(", line 6: = Ben harp  # a slip"));
    let records = json_lines(&output_with_code("grizzly check --json", text, 1));
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["droppable"], json!([6]));
}

#[test]
fn each_error_has_its_line_and_column() {
    run("grizzly", "Ann Ben\nharp oboe\n%%\n= Anne harp\n? Ben = 2 +\n")
        .code(2)
        .stdout("")
        .stderr(contains("<stdin>:4:3"))
        .stderr(contains("<stdin>:5:12"));
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads() {
    let command = "grizzly generate -n 8 --seed 1 --json";
    let dataset = output(&format!("{command} -j1"), "");
    assert_eq!(output(&format!("{command} -j3 --simd portable"), ""), dataset);
    let records = json_lines(&dataset);
    assert_eq!(records.len(), 8);
    for record in records {
        let solved = json("grizzly --json", record["puzzle"].as_str().unwrap());
        assert_eq!(solved["solution"], record["solution"]);
    }
}

#[test]
fn a_new_puzzle_has_the_rows_and_clue_types_that_were_asked_for() {
    let rows = "Ann Ben Cy\nharp oboe tuba\n";
    let puzzle = output("grizzly generate - --clues =,!", rows);
    let clues = puzzle.strip_prefix(&format!("{rows}%%\n")).expect(&puzzle);
    assert!(clues.lines().all(|clue| clue.starts_with(['=', '!'])), "{puzzle}");
    assert_eq!(output("grizzly --count", &*puzzle), "1\n", "{puzzle}");
}

#[test]
fn a_level_out_of_reach_is_an_error() {
    run("grizzly generate --rows 2 --columns 2 --level expert", "")
        .code(2)
        .stdout("")
        .stderr(contains("its first mark fills the grid"));
    run("grizzly generate --rows 3 --columns 3 --level medium", "")
        .code(2)
        .stderr(contains("columns"));
}

#[test]
fn a_warning_leaves_the_answer_as_the_clues_state_it() {
    let order_of_names = "name: Ann Ben Cy\nprice: $5 $9 $11\nhat: red blue green\n%%\n\
        > red blue\n> blue green\n= Ann $11\n= Ben $9";
    run("grizzly --count", order_of_names).success().stdout("1\n").stderr(contains("`price`"));
    let months_by_rank =
        "month: March May June September\nname: Ann Ben Cy Di\n%%\n? Ann = Ben + 2";
    run("grizzly --count", months_by_rank).success().stdout("4\n").stderr(contains("`month`"));
}

#[test]
fn symbols_with_too_few_partners_are_refuted() {
    // Only symmetry shows this in good time: seven of one row may go with just six of another.
    let mut text = ["p", "a", "b"].map(|row| numbered(row, 12) + "\n").concat() + "%%\n";
    for a in 0..7 {
        for b in 0..6 {
            text += &format!("! a{a} b{b}\n");
        }
    }
    run("grizzly -n 1", text).code(1).stdout("");
}
