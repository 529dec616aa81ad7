//! `grizzly verify`.

use std::io::{BufRead, BufReader, Write};

use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with, starts_with};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::run::{command, fixture, json_lines, output, piped, run};

const PUZZLE: &str = "\
keeper: Ida Jo Kit
beast: elk yak \"sea cow\"
%%
= Ida yak  # Ida keeps the yak.
! Jo elk   # Jo is afraid of elks.
";
const RIGHT: &str = "Kit elk\nIda yak\nJo \"sea cow\"\n";
const WRONG: &str = "Ida yak\nJo elk\nKit \"sea cow\"\n";

fn verify(puzzles: &str, answers: &str) -> Assert {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(answers.as_bytes()).unwrap();
    command("grizzly verify --answer").arg(file.path()).write_stdin(puzzles).assert()
}

#[test]
fn each_answer_to_one_puzzle_gets_a_line() {
    verify(PUZZLE, RIGHT).success().stdout("right\n");
    verify(PUZZLE, &[RIGHT, WRONG, "Ida yak\n"].join("\n")).code(1).stdout(
        "right\n\
         wrong\tbreaks clue 2, line 5: ! Jo elk  # Jo is afraid of elks.\n\
         incomplete\tnot placed: Jo Kit elk \"sea cow\"\n",
    );
    verify(PUZZLE, &format!("no idea\n\n{RIGHT}"))
        .code(2)
        .stdout("invalid\tline 1: `no idea` is no symbol of the puzzle\nright\n");
    verify(PUZZLE, "\n# nothing\n").code(1).stdout("incomplete\tno answer is given\n");
}

#[test]
fn every_form_of_a_solution_is_read() {
    const MOST_DRAWN: usize = 20;
    let awkward =
        "\"a b\": \"x, y\" =1 'z\n\"#\" \"p  q\" -\n\"1.\": 1,500 \"r \"\"s\"\"\" t|u\n%%\n";
    let mut puzzles = vec![fixture("school-run.gr"), fixture("zebra.gr")];
    let with_commas =
        ["fee: $1,000 $2,000\nname: Ann Ben\n%%", "city: \"Paris, TX\" Rome\nx y\n%%"];
    puzzles.extend(
        [awkward, "a b\n%%", "<html> R&D\n&amp; </desc>\n%%"]
            .into_iter()
            .chain(with_commas)
            .map(String::from),
    );
    puzzles.push("<html5> <svg>\nx y\n%%".to_owned());
    puzzles.push("a│b: p│q r\nc: x y\n%%".to_owned());
    for puzzle in puzzles {
        let count: usize = output("grizzly --count", &*puzzle).trim().parse().unwrap();
        let mut forms = vec!["--format plain", "--format table", "--format csv", "--json"];
        if count <= MOST_DRAWN {
            forms.extend(["--format svg", "--format html"]);
        }
        if count == 1 && puzzle.len() > 100 {
            forms.extend([
                "-v",
                "-v --format table",
                "-v --json",
                "-v --format html",
                "check --json",
            ]);
        }
        for form in forms {
            let answers = output(&format!("grizzly {form}"), &*puzzle);
            verify(&puzzle, &answers).success().stdout("right\n".repeat(count));
        }
    }
}

#[test]
fn symbols_that_open_as_json_does_are_read_in_a_table_and_refused_bare() {
    for puzzle in ["[ a\n%%", "[\"a b\nx y\n%%"] {
        for form in ["--format table", "--json"] {
            verify(puzzle, &output(&format!("grizzly -n 1 {form}"), puzzle)).success();
        }
        verify(puzzle, &output("grizzly -n 1", puzzle)).code(2).stdout(contains("JSON"));
    }
}

#[test]
fn tables_are_read_as_people_and_programs_write_them() {
    for answer in [
        "Beast;KEEPER\r\nelk;Kit\r\nyak;Ida\r\nsea cow;Jo\r\n",
        "Kit\telk\nIda\tyak\nJo\tsea cow",
        "```csv\nKit,elk\nIda,yak\nJo,sea cow\n```",
        "Kit, elk\nIda, yak\nJo, sea cow",
        "| keeper | beast |\n|---|---|\n| Kit | elk |\n| Ida | yak |\n| Jo | sea cow |",
        r#"[["Kit", "elk"], ["Ida", "yak"], ["Jo", "sea cow"]]"#,
        &json!({ "solution": WRONG, "answer": RIGHT }).to_string(),
    ] {
        verify(PUZZLE, answer).success().stdout("right\n");
    }
    verify("```a ```b\nelk yak\n%%", "```a elk\n```b yak").success();
    verify(PUZZLE, &output("grizzly draw --format svg", PUZZLE))
        .code(2)
        .stdout(contains("drawing"));
}

#[test]
fn several_puzzles_take_their_answers_in_order() {
    let puzzles = [PUZZLE, "a b\nx y\n%%\n= a y\n"].join("\n");
    let second = "a y\nb x\n";
    verify(&puzzles, &[RIGHT, second].join("\n")).success().stdout("right\nright\n");
    verify(&puzzles, RIGHT).code(1).stdout("right\nincomplete\tno answer is given\n");
    verify(&puzzles, &[RIGHT, second, second].join("\n"))
        .code(2)
        .stdout("right\nright\ninvalid\tline 8: there is no puzzle for this answer\n");
    verify(&puzzles.replace("= Ida", "= Ada"), &[RIGHT, second].join("\n"))
        .code(2)
        .stdout(starts_with("invalid\tline 1: unknown symbol `Ada`"))
        .stdout(contains("\nright\n"));
}

#[test]
fn without_answers_each_record_has_its_own() {
    for flag in ["--json", "--solutions"] {
        let puzzles = output(&format!("grizzly generate -n 3 --seed 1 {flag}"), "");
        run("grizzly verify", &*puzzles).success().stdout("right\n".repeat(3));
        verify(&output("grizzly generate -n 3 --seed 1", ""), &puzzles).success();
    }
    let records = [json!({"puzzle": PUZZLE, "answer": WRONG}), json!({"puzzle": PUZZLE})];
    let result = run("grizzly verify --json", format!("{}\n{}", records[0], records[1])).code(1);
    let findings = json_lines(std::str::from_utf8(&result.get_output().stdout).unwrap());
    assert_eq!(findings[0]["status"], "wrong");
    assert_eq!(
        findings[1],
        json!({"status": "incomplete", "reason": "no answer is given", "line": 2})
    );
    run("grizzly verify", PUZZLE).code(1);
    run("grizzly verify", "").code(2);
    run("grizzly verify --answer -", PUZZLE).code(2).stderr(contains("both"));
}

#[test]
fn a_record_is_answered_before_the_next_is_sent() {
    let mut child = piped("grizzly verify").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut findings = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(input, "{}", json!({"puzzle": PUZZLE, "solution": RIGHT})).unwrap();
        assert_eq!(findings.next().unwrap().unwrap(), "right");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

const HOUSES: &str = "\
house: 1 2
name: Ann \"Mary Jo\"
drink: tea milk
fee: $1,000 $2,000
%%
= 1 Ann tea $1,000
";

#[test]
fn the_layout_of_an_answer_does_not_change_its_verdict() {
    for answer in [
        "| house | 1 | 2 |\n|:-:|:-:|:-:|\n| name | Ann | Mary Jo |\n| drink | tea | milk |\n\
         | **Fee** | $1,000 | $2,000 |",
        "| | 1 | 2 |\n| Who | Ann | Mary Jo |\n| drink | tea | milk |\n| fee | $1,000 | $2,000 |",
        "house: 1 2\nname: Ann \"Mary Jo\"\ndrink: tea milk\nfee: $1,000 $2,000",
        "2 1\nMary Jo Ann\nmilk tea\n$2,000 $1,000",
        "1: Ann tea $1,000\n2: Mary Jo milk $2,000",
        "1. Ann tea $1,000\n2. \"Mary Jo\" milk $2,000",
        "1) 2 Mary Jo milk $2,000\n2) 1 Ann tea $1,000",
        "- House 1: Ann, drink: tea, $1,000.\n- House 2: Mary Jo, drink: milk, $2,000.",
        "1 **Ann** TEA $1,000\n2 **Mary Jo** `milk` $2,000",
        "house | name | drink | fee\n---|---|---|---\n1 | Ann | tea | $1,000\n\
         2 | Mary Jo | milk | $2,000",
        "1, Ann, tea, \"$1,000\"\n2, Mary Jo, milk, \"$2,000\"",
    ] {
        verify(HOUSES, answer).append_context("answer", answer).stdout("right\n");
        let swapped = answer.replace("$1,", "$3,").replace("$2,", "$1,").replace("$3,", "$2,");
        verify(HOUSES, &swapped).stdout(starts_with("wrong\tbreaks clue 1, line 6"));
    }
}

#[test]
fn an_answer_that_is_not_understood_is_not_wrong() {
    for answer in [
        "1 Ann tea 1000\n2 Mary Jo milk $2,000",
        "1 Ann tea $1,000\n2 Mary milk $2,000",
        "1 Ann drinks tea\n2 Mary Jo drinks milk",
        "1 Ann tea $1,000 2 Mary Jo milk $2,000",
    ] {
        verify(HOUSES, answer).append_context("answer", answer).stdout(starts_with("invalid"));
    }
}

#[test]
fn the_setters_solution_is_not_taken_for_an_answer() {
    for (others, verdict) in [
        (json!({"answer": null}), "incomplete"),
        (json!({"answer": ""}), "incomplete"),
        (json!({"answer": 42}), "invalid"),
        (json!({"prediction": null}), "incomplete"),
        (json!({"output": WRONG}), "wrong"),
        (json!({"modelResponse": "no idea"}), "invalid"),
        (json!({"predicted_solution": WRONG}), "wrong"),
        (json!({"result": {"answer": WRONG}}), "wrong"),
        (json!({"answer": WRONG, "response": RIGHT}), "wrong"),
        (json!({"guess": RIGHT, "response": WRONG}), "invalid"),
        (json!({"correct_answer": RIGHT, "response": WRONG}), "wrong"),
        (json!({"mine": WRONG}), "invalid"),
        (json!({"mine": [["Ida", "elk"]]}), "invalid"),
        (json!({"id": "Ida", "attempt": 2, "story": "Ida, Jo and Kit\nkeep beasts."}), "right"),
    ] {
        let mut record = others;
        record["solution"] = RIGHT.into();
        verify(PUZZLE, &record.to_string()).stdout(starts_with(verdict));
        record["puzzle"] = PUZZLE.into();
        run("grizzly verify", record.to_string()).stdout(starts_with(verdict));
    }
    let record = json!({"answer": RIGHT, "prediction": WRONG});
    verify(PUZZLE, &record.to_string()).code(2).stdout(contains("`answer` or `prediction`"));
}

#[test]
fn one_answer_gets_one_line() {
    let table = "[[\"Kit\", \"elk\"],\n[\"Ida\", \"yak\"],\n [\"Jo\", \"sea cow\"]]\n";
    for answer in [
        table.to_owned(),
        format!("```json\n{table}```\n"),
        format!("```json\n{{\"answer\":\n{table}}}\n```\n"),
        format!("Here is the solution:\n\n{RIGHT}"),
        format!("Here is the solution:\n{RIGHT}"),
        format!("Here is the solution:\n{table}"),
        format!("## Puzzle 1\n\n**Answer**\n\n```\n\n{RIGHT}\n```\n"),
        format!("This was easy.\n```\n{RIGHT}```\nI hope it helps.\n"),
    ] {
        let wrong = "wrong\tbreaks clue 2, line 5: ! Jo elk  # Jo is afraid of elks.\n";
        verify(PUZZLE, &[&answer, WRONG, &answer].join("\n"))
            .append_context("answer", answer.clone())
            .stdout(format!("right\n{wrong}right\n"));
        let reply = json!({ "response": format!("Let me think.\n\n{answer}\nThat is all.") });
        verify(PUZZLE, &reply.to_string()).stdout("right\n");
    }
}

#[test]
fn an_answer_that_is_cut_off_or_left_out_keeps_its_place() {
    let table = r#"[["Kit", "elk"], ["Ida", "yak"], ["Jo", "sea cow"]]"#;
    let record = format!(r#"{{"answer": {table}}}"#);
    for answers in [
        format!("{}\n{table}", &table[..16]),
        format!("{}\n\n{RIGHT}", &table[..16]),
        format!("{}\n{record}", &record[..27]),
        format!("{}\n{record}", &record[..15]),
        format!("```\n```\n\n{RIGHT}"),
        format!("Answer 1:\n\nAnswer 2:\n\n{RIGHT}"),
    ] {
        let result = verify(PUZZLE, &answers).failure().stdout(ends_with("\nright\n"));
        assert_eq!(result.get_output().stdout.lines().count(), 2, "{answers}");
    }
}
