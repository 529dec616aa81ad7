//! Why there is no solution, and what is known of the least cost when a search is stopped.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::run::{fixture, output, output_with_code, run};

const TRIANGLE: &str = "a b c d e\na b\nb c\na c\nd\ne\nd e\n";

fn report_on(problem: &str) -> Value {
    serde_json::from_str(&output_with_code("dlx check --json", problem, 1)).unwrap()
}

/// The line that `verify` gives an answer to `problem`, and its exit code.
fn verdict(problem: &str, answer: &str) -> (String, i32) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(file.path(), problem).unwrap();
    let result = run(&format!("dlx verify {} --answer -", file.path().display()), answer);
    let result = result.get_output();
    (String::from_utf8(result.stdout.clone()).unwrap(), result.status.code().unwrap())
}

fn pigeons(holes: usize) -> String {
    let names = |letter, count| Vec::from_iter((0..count).map(|it| format!("{letter}{it}")));
    let [pigeons, holes] = [names('p', holes + 1), names('h', holes)];
    let mut text = format!("{} | {}\n", pigeons.join(" "), holes.join(" "));
    for pigeon in &pigeons {
        text.extend(holes.iter().map(|hole| format!("{pigeon} {hole}\n")));
    }
    text
}

#[test]
fn every_question_says_why_there_is_none() {
    let why = "every row covers as much of A as of B, but A has 51 columns and B has 50";
    for question in ["", " -n 1", " --count", " --min-cost", " sample", " --up-to-symmetry"] {
        run(&format!("dlx{question}"), pigeons(50)).code(1).stderr(contains(why));
    }
}

#[test]
fn a_board_is_coloured_in_its_own_names() {
    let report = output_with_code("dlx check", fixture("mutilated.dlx"), 1);
    assert!(
        report.contains("but A has 32 columns and B has 30.\nA           `b1`, `d1`"),
        "{report}"
    );
}

#[test]
fn a_conflict_leaves_out_what_is_not_to_blame() {
    let report = report_on(TRIANGLE);
    assert_eq!(report["conflict"], json!(["a", "b", "c"]));
    assert_eq!(report["weights"], json!({"a": 1, "b": 1, "c": 1}));
    assert_eq!(report["modulus"], 2);
}

#[test]
fn a_report_is_confirmed_on_one_line_or_many() {
    let headings = "who,Mon {early},Mon 18:00,Tue\nAnn,1,1,0\nBen,0,1,1\nCy,1,0,1\n";
    let short_of_rows = "3|a | x\na x\na x\na\n";
    let several = "a\na\na\n";
    for problem in [TRIANGLE, headings, short_of_rows, several, &pigeons(9)] {
        let report = report_on(problem);
        for text in [format!("{report}\n"), format!("{report:#}\n")] {
            assert_eq!(verdict(problem, &text), ("right\n".to_owned(), 0), "{text}");
        }
    }
    let unique = "a b\na\nb\n";
    assert_eq!(verdict(unique, &output("dlx check --json", unique)).1, 0);
}

#[test]
fn weights_that_let_a_row_outweigh_zero_have_their_own_field() {
    let report = report_on("3|a | x\na x\na x\na\n");
    assert!(report.get("weights").is_none() && report["surplus_weights"].is_object(), "{report}");
}

#[test]
fn a_false_report_is_not_confirmed() {
    let cases = [
        (json!({"weights": {"a": 1, "b": 1}, "modulus": 2}), "wrong\trow 1 does not weigh", 1),
        (json!({"weights": {"a": 1, "b": 1, "c": 1}}), "wrong\tthe columns may weigh", 1),
        (json!({"weights": {"a": 2}, "modulus": 2}), "wrong\tthe columns weigh 2", 1),
        (json!({"weights": {}, "modulus": 0}), "wrong\t", 1),
        (json!({"weights": {"z": 1}}), "wrong\tthere is no column `z`", 1),
        (json!({"weights": {"a": 0.5}}), "invalid\t", 2),
        (json!({"status": "none", "conflict": ["a"]}), "incomplete\tthere are no weights", 1),
        (json!({"status": "unique", "examples": [[0, 1]]}), "wrong\tcolumn `b`", 1),
        (json!({"status": "multiple", "examples": []}), "incomplete\t", 1),
    ];
    for (report, start, code) in cases {
        let (line, actual_code) = verdict(TRIANGLE, &report.to_string());
        assert!(line.starts_with(start), "{report}: {line}");
        assert_eq!(actual_code, code, "{report}");
    }
}

/// Queens at scattered costs. Some cover is soon found, and the cheapest is out of reach.
fn dear_queens() -> String {
    let mut cost = 1_u64;
    let mut text = String::new();
    for (index, line) in crate::run::queens(50).lines().enumerate() {
        cost = cost * 48_271 % 2_147_483_647;
        text +=
            &if index == 0 { format!("{line}\n") } else { format!("{line} |{}.5\n", cost % 999) };
    }
    text
}

#[test]
fn a_stopped_search_tells_its_cover_bound_and_gap() {
    let problem = dear_queens();
    let standing = predicates::str::is_match(r"cost [\d.]+, bound [\d.]+, gap [\d.]+%").unwrap();
    let result = run("dlx --min-cost --timeout 3", &*problem).code(3).stdout("");
    let result = result.stderr(standing.and(contains("the cheapest cover so far is\n")));
    let told = String::from_utf8(result.get_output().stderr.clone()).unwrap();
    let rows = Vec::from_iter(told.lines().filter(|line| !line.starts_with("dlx: ")));
    assert_eq!(verdict(&problem, &rows.join("\n")).0, "right\n");
}

#[test]
fn a_stopped_search_can_keep_its_cover() {
    let problem = dear_queens();
    let kept = output_with_code("dlx --min-cost --keep-best --json --timeout 3", &*problem, 3);
    let record: Value = serde_json::from_str(&kept).unwrap();
    assert!(record["bound"].as_f64().unwrap() < record["cost"].as_f64().unwrap(), "{record}");
    assert_eq!(verdict(&problem, &kept).0, "right\n");
}
