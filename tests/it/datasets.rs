//! New puzzles in bulk: lists of levels, steps and prompts.

use std::collections::BTreeSet;

use predicates::str::contains;
use serde_json::{Value, json};

use crate::run::{self, json_lines, output, run};

fn records(command: &str) -> Vec<Value> {
    json_lines(&output(&format!("{command} --seed 1 --json"), ""))
}

fn field<'r>(records: &'r [Value], name: &str) -> Vec<&'r str> {
    records.iter().map(|record| record[name].as_str().unwrap()).collect()
}

fn givens(puzzle: &str) -> usize {
    puzzle.chars().filter(|&symbol| symbol != '.').count()
}

#[test]
fn puzzles_are_shared_among_a_list_of_levels_in_its_order() {
    for tool in ["suds", "grizzly"] {
        for (flags, levels) in [
            ("--level easy,hard -n 5", "easy easy easy hard hard"),
            ("--level hard,easy,medium", "hard easy medium"),
            ("--level hard --level easy", "hard easy"),
            ("--level easy,easy,medium -n 6", "easy easy easy easy medium medium"),
            ("--level easy,medium,hard -n 2", "easy medium"),
        ] {
            let command = format!("{tool} generate {flags}");
            let made = records(&command);
            assert_eq!(field(&made, "level").join(" "), levels, "{command}");
            let solutions = made.iter().map(|record| record["solution"].to_string());
            assert_eq!(BTreeSet::from_iter(solutions).len(), made.len(), "{command}");
            assert_eq!(records(&format!("{command} -j 1")), made, "{command}");
        }
        let endless = format!("{tool} generate --level easy,hard -n 0");
        run(&endless, "").code(2).stdout("").stderr(contains("needs a number"));
    }
}

#[test]
fn a_level_that_is_out_of_reach_leaves_no_list_half_done() {
    let command = "suds generate --size 4 --level easy,expert --format line";
    assert_eq!(run::output_with_code(command, "", 2), "");
}

#[test]
fn an_easy_sudoku_has_about_half_its_digits_unless_told_otherwise() {
    for (flags, counts) in [
        ("", 38..=38),
        (" --symmetry rotational", 37..=38),
        (" --variant x", 38..=38),
        (" --size 4", 8..=8),
        (" --size 6", 17..=17),
        (" --size 16", 141..=141),
        (" --givens 25", 25..=25),
    ] {
        let made = records(&format!("suds generate -n 3 --level easy{flags}"));
        for puzzle in field(&made, "puzzle") {
            assert!(counts.contains(&givens(puzzle)), "{flags}: {puzzle}");
        }
    }
}

#[test]
fn a_new_puzzles_steps_are_those_of_its_explanation() {
    for (tool, flags) in [("suds", ""), ("suds", " --variant x"), ("grizzly", "")] {
        for record in records(&format!("{tool} generate --level easy,hard --steps{flags}")) {
            let explained = run::json(&format!("{tool} -v --json"), &record.to_string());
            assert_eq!(record["steps"], explained["steps"]);
            assert!(!record["steps"].as_array().unwrap().is_empty());
            assert_eq!(output(&format!("{tool} verify"), record.to_string()), "right\n");
        }
    }
    assert!(records("suds generate")[0].get("steps").is_none());
}

#[test]
fn steps_are_text_where_there_is_room_for_them() {
    let puzzle = output("suds generate --seed 1", "");
    let explained = output("suds -v", &*puzzle);
    let (steps, _grid) = explained.rsplit_once("\n\n").unwrap();
    assert_eq!(output("suds generate --seed 1 --steps", ""), format!("{puzzle}\n{steps}\n"));

    let puzzles = output("grizzly generate -n 2 --seed 1 --steps --solutions", "");
    assert_eq!(puzzles.matches("# Steps:\n").count(), 2);
    assert_eq!(output("grizzly verify", puzzles), "right\nright\n");

    for command in ["suds generate --format line", "grizzly generate --format html"] {
        run(&format!("{command} --steps"), "").code(2).stdout("").stderr(contains("no room"));
    }
}

/// The code block that ends a record's prompt, with its solution in the place of the blanks.
fn filled_form(record: &Value) -> String {
    let prompt = record["prompt"].as_str().unwrap();
    let mut form = prompt[prompt.find("```json").unwrap()..].to_owned();
    for line in record["solution"].as_array().unwrap() {
        for symbol in &line.as_array().unwrap()[1..] {
            let start = form.find("\"<").unwrap();
            let end = form.find(">\"").unwrap() + 2;
            form.replace_range(start..end, &symbol.to_string());
        }
    }
    form
}

#[test]
fn a_prompt_has_the_puzzle_and_asks_for_an_answer_that_can_be_verified() {
    let own_rows = "Ann \"Ben, Jr\" 東京\n\"a|b\" 4.50 \"x y\"\nAnne c d\n%%\n";
    let own = run::json("grizzly generate - --seed 1 --json", own_rows);
    for mut record in records("grizzly generate -n 3").into_iter().chain([own]) {
        let prompt = record["prompt"].as_str().unwrap();
        for (clue, number) in record["wording"].as_array().unwrap().iter().zip(1..) {
            assert!(prompt.contains(&format!("\n{number}. {}\n", clue.as_str().unwrap())));
        }
        let (setting, _) = prompt.split_once("Clues:").unwrap();
        let lines: Vec<Vec<String>> = serde_json::from_value(record["solution"].clone()).unwrap();
        assert!(lines.iter().flatten().all(|symbol| setting.contains(symbol)), "{prompt}");
        assert!(!prompt.contains("%%"));

        let form = filled_form(&record);
        record["response"] = json!(format!("First, clue 1.\nThen the rest.\n\nSo:\n\n{form}"));
        assert_eq!(output("grizzly verify", record.to_string()), "right\n");
    }
}
