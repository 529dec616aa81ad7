//! `suds verify`.

use std::io::{BufRead, BufReader, Write};

use assert_cmd::assert::Assert;
use serde_json::json;
use tempfile::NamedTempFile;

use crate::run::{PLATINUM, SOLVED, command, fixture, json_lines, output, output_with_code};
use crate::run::{piped, run};

fn verify(puzzles: &str, answers: &str) -> Assert {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(answers.as_bytes()).unwrap();
    command("suds verify --answer").arg(file.path()).write_stdin(puzzles).assert()
}

fn swapped() -> String {
    format!("38{}", &SOLVED[2..])
}

#[test]
fn each_answer_to_one_puzzle_gets_a_line() {
    verify(PLATINUM, SOLVED).success().stdout("right\n");
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let answers = [SOLVED, &swapped(), &SOLVED.replacen('3', ".", 1), &relabelled].join("\n");
    verify(PLATINUM, &answers).code(1).stdout(
        "right\n\
         wrong\tcolumn 1 has 3 twice, at r1c1 and r4c1\n\
         incomplete\tr1c2 is blank\n\
         wrong\tr1c8 is given as 1, but the answer has 2\n",
    );
    let short = "invalid\tline 1: found 80 cells, but a 9×9 sudoku has 81\nright\n";
    verify(PLATINUM, &format!("{}\n{SOLVED}", &SOLVED[1..])).code(2).stdout(short);
    verify(PLATINUM, "").code(1).stdout("incomplete\tno answer is given\n");
}

#[test]
fn several_puzzles_take_an_answer_each() {
    let puzzles = format!("{PLATINUM}\n{PLATINUM}\n");
    let shift = "suds: only 1 answer for 2 puzzles: if one is left out, those after it go to the \
                 wrong puzzles\n";
    verify(&puzzles, SOLVED)
        .code(1)
        .stdout("right\nincomplete\tno answer is given\n")
        .stderr(shift);
    let surplus = "right\nright\ninvalid\tline 3: there is no puzzle for this answer\n";
    verify(&puzzles, &format!("{SOLVED}\n").repeat(3)).code(2).stdout(surplus);
}

#[test]
fn every_form_of_a_solution_is_read() {
    let regions = "regions: aaab cabb ccdb cddd\n";
    let solved = output("suds -n 1", format!("{regions}12..\n....\n....\n...1\n"));
    let jigsaw = regions.to_owned() + &solved.replace('3', ".");
    let generated = ["--size 4", "--box 3x2", "--variant x", "--size 16", "--box 2x7"]
        .map(|flags| output(&format!("suds generate --level easy --seed 1 {flags}"), ""));
    for puzzle in [fixture("three.txt"), jigsaw].iter().chain(&generated) {
        let count = output("suds batch", &**puzzle).lines().count();
        let forms = ["--format grid", "--format line", "--format boxed", "--json"];
        let commands = forms.map(|form| format!("suds -n 1 {form}"));
        let others = ["suds batch", "suds batch --json", "suds -v", "suds -v --json"];
        for command in commands.iter().map(String::as_str).chain(others) {
            let answers = run(command, &**puzzle).get_output().stdout.clone();
            let answers = String::from_utf8(answers).unwrap();
            let verified = verify(puzzle, &answers).append_context("answers", answers);
            verified.success().stdout("right\n".repeat(count));
        }
    }
}

#[test]
fn new_puzzles_carry_their_own_solutions() {
    for flags in ["--variant x", "--box 3x2 --level easy", "--size 4"] {
        for form in ["--json", "--solutions", "--solutions --format boxed"] {
            let text = output(&format!("suds generate -n 3 --seed 1 {flags} {form}"), "");
            run("suds verify", &*text)
                .append_context("text", text.clone())
                .stdout("right\n".repeat(3));
            verify(&text, &text).append_context("text", text).stdout("right\n".repeat(3));
        }
    }
}

#[test]
fn a_table_of_puzzles_and_answers_gives_json_with_lines() {
    let table = format!("puzzle,answer\n{PLATINUM},{SOLVED}\n{PLATINUM},{}\n", swapped());
    let reason = "column 1 has 3 twice, at r1c1 and r4c1";
    let expected = [
        json!({"status": "right", "line": 2}),
        json!({"status": "wrong", "reason": reason, "line": 3}),
    ];
    assert_eq!(json_lines(&output_with_code("suds verify --json", table, 1)), expected);
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = piped("suds verify").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(stdin, "{PLATINUM},{SOLVED}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "right");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_with_no_puzzle_does_not_pass() {
    for text in ["", "\n\n", "# Nothing yet.\n"] {
        run("suds verify", text).code(2).stdout("");
        verify(text, "").code(2).stdout("");
    }
}
