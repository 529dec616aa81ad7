//! Texts in which puzzles have answers, and texts of answers alone.

use suds::{Reader, Record};

use crate::common::PLATINUM;
use crate::texts::{OTHER, SOLVED, assert_read_as, csv, grid, nested_array, rows, spread};

const NONE: &str = "no answer";

/// [`SOLVED`] with its first two digits swapped.
fn wrong() -> String {
    format!("38{}", &SOLVED[2..])
}

fn unfinished() -> String {
    format!("..{}", &SOLVED[2..])
}

fn answer(record: &Record) -> String {
    match record.answer().map(|answer| &answer.grid) {
        Some(Ok(grid)) => grid.to_line(),
        Some(Err(error)) => format!("line {}", error.line()),
        None => NONE.to_owned(),
    }
}

#[track_caller]
fn assert_pairs(text: &str, expected: &[(&str, &str)]) {
    let pair = |record: &Record| (record.puzzle.clone().unwrap().to_line(), answer(record));
    let expected = Vec::from_iter(expected.iter().map(|&(p, a)| (p.to_owned(), a.to_owned())));
    for reader in [Reader::new(), Reader::new().streaming()] {
        let found = Vec::from_iter(reader.with_answers().read(text).iter().map(pair));
        assert_eq!(found, expected, "\n{text}");
    }
}

#[track_caller]
fn assert_answers(text: &str, expected: &[&str]) {
    for reader in [Reader::new(), Reader::new().streaming()] {
        let found = Vec::from_iter(reader.of_answers().read(text).iter().map(answer));
        assert_eq!(found, expected, "\n{text}");
    }
}

#[test]
fn an_answer_beside_its_puzzle_is_kept_however_wrong() {
    for given in [SOLVED, &wrong(), &unfinished(), &"1".repeat(81)] {
        let texts = [
            format!("{PLATINUM},{given}"),
            format!("{given}\t{PLATINUM}"),
            format!("id,puzzle,answer\n7,{PLATINUM},{given}"),
            format!("puzzle,solution,answer\n{PLATINUM},{SOLVED},{given}"),
            format!(r#"{{"puzzle": "{PLATINUM}", "solution": "{given}"}}"#),
            format!(r#"{{"answer": "{given}", "puzzle": "{PLATINUM}", "solution": "{SOLVED}"}}"#),
            format!(r#"{{"puzzle": "{PLATINUM}", "answer": {}}}"#, nested_array(given, "0")),
        ];
        for text in texts {
            assert_pairs(&text, &[(PLATINUM, given)]);
        }
    }
}

#[test]
fn an_answer_beside_a_link_is_kept_however_wrong() {
    let link = format!("https://example.org/?bd={PLATINUM}");
    for given in [SOLVED, &wrong(), &unfinished(), &"1".repeat(81)] {
        for text in [format!("{link} {given}"), format!("{PLATINUM} {given} {link}")] {
            assert_pairs(&text, &[(PLATINUM, given)]);
            assert_answers(&text, &[given]);
        }
    }
    assert_pairs(&format!("{PLATINUM} {link}"), &[(PLATINUM, NONE)]);
}

#[test]
fn an_answer_below_its_puzzle_is_kept_however_wrong() {
    for given in [SOLVED, &wrong(), &unfinished()] {
        let texts = [
            format!("{PLATINUM}\n{given}\n{OTHER}"),
            format!("{}\n{}\n{}", grid(PLATINUM), grid(given), grid(OTHER)),
            format!("{}\nSolution:\n{}\n{}", grid(PLATINUM), grid(given), grid(OTHER)),
        ];
        for text in texts {
            assert_pairs(&text, &[(PLATINUM, given), (OTHER, NONE)]);
        }
    }
}

#[test]
fn a_missing_or_spoilt_answer_keeps_the_records_in_step() {
    let short = &SOLVED[1..];
    let expected = [(PLATINUM, NONE), (PLATINUM, "line 3"), (PLATINUM, SOLVED)];
    let rows = format!("{PLATINUM},\n{PLATINUM},{short}\n{PLATINUM},{SOLVED}");
    assert_pairs(&format!("puzzle,answer\n{rows}"), &expected);
    assert_pairs(&format!("\n{rows}"), &expected);
    let record = |answer: &str| format!("{{\"puzzle\": \"{PLATINUM}\", \"answer\": {answer}}}\n");
    let answers = ["null".to_owned(), format!("\"{short}\""), format!("\"{SOLVED}\"")];
    assert_pairs(&format!("\n{}", answers.map(|text| record(&text)).concat()), &expected);
}

#[test]
fn a_players_entries_and_a_full_grid_are_their_own_answers() {
    let saved = format!("[Puzzle]\n{}[State]\n{}", grid(PLATINUM), grid(&unfinished()));
    assert_pairs(&saved, &[(PLATINUM, &unfinished())]);
    assert_pairs(&format!("{SOLVED}\n{}", wrong()), &[(SOLVED, SOLVED), (&wrong(), &wrong())]);
}

#[test]
fn answers_alone_come_in_any_layout() {
    let all = [SOLVED, &wrong(), &unfinished(), SOLVED, SOLVED];
    let layouts: [fn(&str) -> String; 6] = [
        |line| format!("{line}\n"),
        |line| grid(line) + "\n",
        |line| csv(line) + "\n",
        |line| nested_array(line, "0") + "\n",
        |line| format!("unique\t{line}\n"),
        |line| format!("{{\"solution\": \"{line}\"}}\n"),
    ];
    for layout in layouts {
        assert_answers(&all.map(layout).concat(), &all);
    }
}

#[test]
fn a_line_without_an_answer_keeps_its_place() {
    let text = format!("none\nunique\t{SOLVED}\ninvalid\tline 3: bad\n{}\n{SOLVED}", &SOLVED[1..]);
    assert_answers(&text, &[NONE, SOLVED, NONE, "line 4", SOLVED]);
    let json = format!("{{\"status\":\"none\",\"solution\":null}}\n{{\"solution\":\"{SOLVED}\"}}");
    assert_answers(&json, &[NONE, SOLVED]);
}

#[test]
fn a_solvers_answer_is_tested_rather_than_the_setters() {
    let wrong = wrong();
    for (setters, solvers) in [
        ("solution", "model_output"),
        ("answer", "prediction"),
        ("correct_answer", "answer"),
        ("solution", "predictedSolution"),
        ("ground_truth", "response_text"),
        ("solution", "response_raw"),
        ("solution", "answer_gpt4"),
    ] {
        for (written, expected) in [(&*wrong, &*wrong), ("", NONE), ("I give up", NONE)] {
            let table = format!("puzzle,{solvers},{setters}\n{PLATINUM},{written},{SOLVED}");
            let fields = format!(r#""{setters}": "{SOLVED}", "{solvers}": "{written}""#);
            for text in [table, format!(r#"{{"puzzle": "{PLATINUM}", {fields}}}"#)] {
                assert_pairs(&text, &[(PLATINUM, expected)]);
                assert_answers(&text, &[expected]);
            }
        }
    }
}

#[test]
fn other_fields_neither_hide_an_answer_nor_are_passed_over() {
    let record =
        |field: &str| format!(r#"{{"puzzle": "{PLATINUM}", "solution": "{SOLVED}", {field}}}"#);
    let copy = format!(r#""mine": "{SOLVED}""#);
    for field in
        [r#""response_time": 3.2"#, r#""attempt": 300, "attempts": 0"#, r#""solved": true"#, &copy]
    {
        assert_pairs(&record(field), &[(PLATINUM, SOLVED)]);
        assert_answers(&record(field), &[SOLVED]);
    }
    let rival = record(&format!(r#""mine": "{}""#, wrong()));
    assert_pairs(&rival, &[(PLATINUM, "line 1")]);
    assert_answers(&rival, &["line 1"]);

    let tries = record(&format!(r#""responses": ["{SOLVED}", null, "{}"]"#, wrong()));
    assert_pairs(&tries, &[(PLATINUM, SOLVED), (PLATINUM, NONE), (PLATINUM, &wrong())]);
    assert_read_as(&tries, &[PLATINUM]);
}

#[test]
fn a_missing_answer_keeps_its_place_in_any_list() {
    let answer = format!(r#"{{"answer": "{SOLVED}"}}"#);
    for text in [
        format!(r#"["{SOLVED}", null, "{SOLVED}"]"#),
        format!(r#"["{SOLVED}", "I give up", "{SOLVED}"]"#),
        format!(r#"[["a", "{SOLVED}"], ["b", ""], ["c", "{SOLVED}"]]"#),
        format!(r#"[{answer}, {{"error": "slow"}}, {answer}]"#),
        format!(r#"{{"results": [{answer}, {{"answer": null}}, {answer}]}}"#),
        format!(r#"{{"answer": {{"0": "{SOLVED}", "1": null, "2": "{SOLVED}"}}}}"#),
        format!("answer\n{SOLVED}\n\"\"\n{SOLVED}"),
        format!("| id | answer |\n|--|--|\n| 1 | {SOLVED} |\n| 2 | |\n| 3 | {SOLVED} |"),
        format!("{0}\nNo solution.\n\n{0}", grid(SOLVED)),
    ] {
        assert_answers(&text, &[SOLVED, NONE, SOLVED]);
    }
    assert_answers(&format!("timeout\n{SOLVED}"), &[NONE, SOLVED]);
}

#[test]
fn a_4x4_with_an_answer_is_no_row_of_a_larger_grid() {
    let (puzzle, solved) = ("1..2.........34.", "1432321441232341");
    assert_pairs(&format!("{puzzle}\t{solved}"), &[(puzzle, solved)]);
}

#[test]
fn lists_over_several_lines_may_have_headings() {
    let list = |line: &str| nested_array(line, "0").replace("], ", "],\n ");
    let text = format!("{}\nSolution:\n{}\nNext\n{}", list(PLATINUM), list(SOLVED), list(OTHER));
    assert_pairs(&text, &[(PLATINUM, SOLVED), (OTHER, NONE)]);
    assert_read_as(&text, &[PLATINUM, OTHER]);

    let yaml = |line: &str| rows(line, |row| format!("  - [{}]", spread(row, "0", ", ")));
    let text = format!("puzzle:\n{}solution:\n{}", yaml(PLATINUM), yaml(SOLVED));
    assert_pairs(&text, &[(PLATINUM, SOLVED)]);
}

#[test]
fn broken_grids_that_many_empty_lines_part_are_each_refused() {
    let rows = "614375892\n387269145\n";
    let text = format!("{rows}{}{}", "\n".repeat(100), rows.repeat(4));
    let records = Reader::new().of_answers().read(&text);
    assert_eq!(records.len(), 2);
    assert!(records.iter().all(|record| record.puzzle.is_err()));
}
