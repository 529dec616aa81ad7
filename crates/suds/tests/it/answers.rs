//! Texts in which puzzles have answers, and texts of answers alone.

use suds::{Reader, Record};

use crate::common::PLATINUM;
use crate::texts::{OTHER, SOLVED, csv, grid, nested_array};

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
