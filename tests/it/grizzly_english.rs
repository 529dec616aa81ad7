//! Logic grids in English, through the commands of `grizzly`.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::run::{json, json_lines, output, output_with_code, run};

const ROWS: &str = "Guests: Ida, Jo, Mary Kit\nPets: elk, yak, gnu\n";
const SOLUTION: &str = "Ida elk\nJo gnu\n\"Mary Kit\" yak\n";

fn pasted(clues: &str) -> String {
    format!("Three guests came to tea.\n\n{ROWS}\nClues:\n{clues}\n")
}

fn unique() -> String {
    pasted("1. Ida has the elk.\n2. Jo does not have\n   the yak.\n\nWho has the gnu?")
}

#[test]
fn a_pasted_puzzle_is_solved_as_it_stands() {
    run("grizzly", unique()).success().stdout(SOLUTION).stderr("");
    run("grizzly", format!("```\n{}```\n", unique())).success().stdout(SOLUTION).stderr("");
    let with_form = format!("{}\nAnswer in this form:\n{{\n  \"Ida\": \"\"\n}}\n", unique());
    run("grizzly", with_form).success().stdout(SOLUTION).stderr(contains("not used"));
}

#[test]
fn a_translation_is_the_same_puzzle() {
    let translated = output("grizzly translate", unique());
    let head = "# Three guests came to tea.\nGuests: Ida Jo \"Mary Kit\"\nPets: elk yak gnu\n%%\n";
    assert!(translated.starts_with(head), "{translated}");
    assert!(translated.ends_with("  # 2. Jo does not have the yak.\n"), "{translated}");
    assert_eq!(output("grizzly --json", &*translated), output("grizzly --json", unique()));
    assert_eq!(output("grizzly translate", &*translated), translated);

    let record = json("grizzly translate --json", &unique());
    assert_eq!(record["puzzle"], translated);
    assert_eq!(record["clues"][1]["wording"], "Jo does not have the yak.");
    assert_eq!(record["clues"][1]["line"], 8);
    assert_eq!(output("grizzly", record.to_string()), SOLUTION);
}

#[test]
fn one_run_reports_every_refusal() {
    let text = pasted("1. Ida has the parrot.\n2. Jo has the yak.\n3. Jo has the llama.");
    let both = contains("parrot").and(contains("llama"));
    run("grizzly translate", text).code(2).stdout("").stderr(both);
}

#[test]
fn a_doubtful_result_points_to_the_translation() {
    let none = pasted("1. Ida has the elk.\n2. Jo has the elk.");
    let several = pasted("1. Ida has the elk.");
    for command in ["", " --count", " -v", " hint", " check", " why elk", " --json"] {
        let line = format!("grizzly{command}");
        run(&line, &*none).code(1).stderr(contains("grizzly translate"));
        run(&line, &*several).stderr(contains("grizzly translate"));
        run(&line, unique()).success().stderr("");
        run(&line, format!("{ROWS}= Ida elk")).stderr("");
    }
}

#[test]
fn clues_are_quoted_under_their_printed_numbers() {
    let text = pasted("4. Ida has the elk.\n7. Jo does not have the yak.");
    assert!(output("grizzly -v", &*text).contains("Clue 7, “Jo does not have the yak”"));
    let page = output("grizzly draw --format html", &*text);
    assert!(page.contains("<li value=\"7\" dir=\"ltr\">Jo does not have the yak.</li>"));
    assert!(output("grizzly draw --format svg", &*text).contains(">7.</text>"));
    let report = output_with_code("grizzly check", format!("{text}8. Jo has the elk.\n"), 1);
    assert!(
        report.contains("clue 8, line 9: ") && report.contains("# Jo has the elk."),
        "{report}"
    );
    let record = json!({ "puzzle": text, "answer": "Ida elk\nJo yak\nMary Kit gnu" });
    let verdict = output_with_code("grizzly verify", record.to_string(), 1);
    assert!(
        verdict.contains("clue 7") && verdict.contains("Jo does not have the yak."),
        "{verdict}"
    );
}

#[test]
fn several_pasted_puzzles_are_answered_in_order() {
    let refused = pasted("1. Ida has the parrot.\n2. Jo has the yak.");
    let puzzles = [unique(), refused, unique()];
    let records: String =
        puzzles.iter().map(|text| format!("{}\n", json!({ "puzzle": text }))).collect();
    for (file, lines) in [(puzzles.join("\n"), [1, 13, 22]), (records, [1, 2, 3])] {
        let answers = json_lines(&output_with_code("grizzly --json", &*file, 2));
        assert_eq!(
            Vec::from_iter(answers.iter().map(|answer| &answer["line"])),
            lines.map(|line| json!(line)).each_ref()
        );
        assert_eq!(answers[1]["status"], "invalid");
        let translated = output_with_code("grizzly translate", file, 2);
        assert_eq!(output("grizzly", translated), format!("{SOLUTION}\n{SOLUTION}"));
    }
}

#[test]
fn new_puzzles_take_their_rows_from_lists() {
    let stopped = ROWS.replace('\n', ".\n");
    for model in [ROWS.to_owned(), stopped, format!("Three came to tea.\n\n{ROWS}"), unique()] {
        let made = output("grizzly generate --seed 1 -", model);
        assert!(made.contains("Guests: Ida Jo \"Mary Kit\"\nPets: elk yak gnu\n%%\n"), "{made}");
    }
}
