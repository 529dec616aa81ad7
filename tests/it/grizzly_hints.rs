//! `grizzly hint` with a player's progress, and the pages that show the grid at each step.

use std::io::Write;

use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};
use roxmltree::{Document, ParsingOptions};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::run::{assert_short, command, fixture, json, output, output_with_code, run};

const DENTIST: &str = "\
time: 540 570 600 630 660
patient: Abel Bianca Carl Dora Ed
fee: $45 $60 $75 $90 $105
job: filling crown \"root canal\" cleaning x-ray
%%
? Bianca = crown + 60
? fee(Carl) = fee(filling) + 30
p Dora x-ray 540 $105
i Ed cleaning $45
! Abel \"root canal\" $60 660 crown
? fee(570) > fee(Abel)
< cleaning Carl
! Bianca $75
";
const DONE: &str = "Your marks are right, and they settle every match.\n";

fn hint(flags: &str, puzzles: &str, answer: &str) -> Assert {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(answer.as_bytes()).unwrap();
    command(&format!("grizzly hint {flags}--answer")).arg(file.path()).write_stdin(puzzles).assert()
}

fn printed(result: Assert) -> String {
    String::from_utf8(result.success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_player_who_pastes_each_step_gets_to_the_end() {
    for name in ["bakery.gr", "school-run.gr"] {
        let puzzle = fixture(name);
        let mut answer = String::new();
        loop {
            let text = printed(hint("--step ", &puzzle, &answer));
            let Some(start) = text.find("Add to your answer:") else {
                assert_eq!(text, DONE);
                break;
            };
            assert!(!answer.contains(&text[start..]), "{text}");
            answer += &text[start..];
        }
    }
}

#[test]
fn a_hard_puzzle_has_a_short_hint_and_a_shorter_step() {
    assert_short(&output("grizzly -v", DENTIST), 310);
    assert_short(&output("grizzly hint", DENTIST), 42);
    assert_short(&output("grizzly hint --step", DENTIST), 8);
}

#[test]
fn every_form_of_a_solution_is_progress() {
    let puzzle = fixture("school-run.gr");
    for flags in ["", " --format table", " --format csv", " --json", " -v"] {
        let solution = output(&format!("grizzly{flags}"), &*puzzle);
        hint("", &puzzle, &solution).success().stdout(DONE);
    }
}

#[test]
fn a_wrong_mark_is_named_wherever_it_is() {
    let wrong = "Your match of time 540 with Abel is wrong.";
    for answer in [
        "540 Abel",
        "time,patient,fee,job\n540,Abel,,\n",
        "time,patient,fee,job\n540,?,?,?\n540 Abel\n",
        "time: 540 570 600 630 660\npatient: Abel ? ? ? ?\n",
        "540 Dora\nBianca not root canal\n\n# Later.\n540 = Abel\n",
        "{\"answer\": [[540, \"Abel\"]]}",
    ] {
        hint("", DENTIST, answer).success().stdout(starts_with(wrong));
    }
    hint("", DENTIST, "Dora != 540").success().stdout(starts_with("Your cross between Dora and"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    for line in ["Abel != Abe", "570 Abe"] {
        let answer = format!("540 Dora\n# A remark.\n{line}\n");
        hint("", DENTIST, &answer).code(2).stdout("").stderr(contains(":3: `Abe` is no symbol"));
    }
    run("grizzly hint --answer -", DENTIST).code(2).stderr(contains("both"));
}

/// It has `2 Ann tea`, and numbers for symbols.
const STREET: &str = "house: 1 2 3\nname: Ann Ben Cy\ndrink: \"iced tea\" milk a=b\n%%\n\
    = Ann 2 \"iced tea\"\n= Ben 1 milk\n";

/// `unique` if every mark is right, or else the first that is wrong.
fn verdict(answer: &str) -> String {
    let record: Value = serde_json::from_str(&printed(hint("--json ", STREET, answer))).unwrap();
    let pair = record["pair"].as_array().into_iter().flatten();
    let words = [&record["status"]].into_iter().chain(pair).map(|word| word.as_str().unwrap());
    Vec::from_iter(words).join(" ")
}

#[test]
fn marks_are_read_as_people_type_them() {
    for line in [
        "Ann=milk",
        "Ann =milk",
        "- Ann = milk",
        "* Ann milk",
        "1. Ann = milk",
        "7) Ann -> milk",
        "Ann milk ✓",
        "Ann goes with house 2 and with milk.",
        "Ticks:\nAnn milk",
        "Crosses:\nBen a=b\nMatches:\nAnn milk",
    ] {
        assert_eq!(verdict(line), "wrong match Ann milk", "{line}");
    }
    for line in [
        "Ann!=iced tea",
        "Ann≠\"iced tea\"",
        "Ann x iced tea",
        "2. Ann iced tea x",
        "Ann does not go with iced tea",
        "Ann is not with house 1 or 3, nor with iced tea",
        "Crosses:\nAnn iced tea",
        "Not these:\n- Ann milk, iced tea",
        "## Ruled out\n\nAnn milk\n\nAnn iced tea",
        "Ben milk\n# Crosses\nAnn iced tea",
        "{\"answer\": \"Crosses:\\nAnn iced tea\"}",
    ] {
        assert_eq!(verdict(line), "wrong cross Ann iced tea", "{line}");
    }
    for answer in [
        "Cy=a=b",
        "1. Ben\n2. Ann",
        "1. 2 Ann",
        "2. Ann ?",
        "1. Ben milk\n2. Ann iced tea\n3. Cy a=b",
        "Monday:\nAnn = 2\n1 Ben milk",
    ] {
        assert_eq!(verdict(answer), "unique", "{answer}");
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_the_cause() {
    for (answer, cause) in [
        ("1. Ann iced tea", ":1: `1.` may number a list, or be house 1"),
        ("Kreuze:\nAnn milk", ":2: `Kreuze:` does not say whether"),
        ("Not sure:\n\nAnn,milk", ":3: `Not sure:` does not say whether"),
        ("Crosses:\nAnn = milk", ":2: this match is below a heading of crosses"),
        ("Crosses:\n| Ann | milk |", ":2: a line below `Crosses:`"),
        ("Crosses:\n[[\"Ann\", \"milk\"]]", ":2: JSON holds matches"),
        ("{\"crosses\": [[\"Ann\", \"milk\"]]}", ":1: the field `crosses` is not read"),
        ("Ann:\n- milk", ":1: `Ann:` needs its marks on its own line"),
        ("Ann with 2, milk with Ben", "one sign"),
        ("Ann = milk or iced tea", "one sign"),
        ("Ann x milk, Ben iced tea", ":1: this line is about Ann"),
        ("Crosses:\nAnn milk, Ben iced tea", ":2: this line is about Ann"),
        ("# crosses\nAnn != milk\n\n1 Ben milk", ":4: this has a symbol of every row"),
        ("# Not possible\nAnn milk", ":2: `# Not possible` does not say whether"),
        ("# Crosses for Ann\nAnn milk", ":2: `# Crosses for Ann` does not say whether"),
    ] {
        hint("", STREET, answer).code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn several_puzzles_take_an_answer_each() {
    let puzzles = "a b\nx y\n%%\n! a x\n\nc d\nx y\n%%\n= c x\n";
    let text = printed(hint("", puzzles, "a y\nb x\n\nc y\n"));
    assert!(text.starts_with(&format!("{DONE}\nYour match of c with y is wrong")), "{text}");
    hint("", puzzles, "a y\n").code(2).stderr(contains("1 answer for 2 puzzles"));
}

fn count_steps(steps: &Value) -> usize {
    steps.as_array().unwrap().iter().map(|step| 1 + count_steps(&step["steps"])).sum()
}

/// The pictures of a page, which must be well-formed, and define just once all that it refers to.
fn count_pictures(html: &str) -> usize {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let page = Document::parse_with_options(html, options).unwrap();
    let ids = Vec::from_iter(page.descendants().filter_map(|node| node.attribute("id")));
    for node in page.descendants() {
        let pattern = node.attribute("stroke").and_then(|paint| paint.strip_prefix("url("));
        if let Some(link) = node.attribute("href").or(pattern) {
            let name = link.trim_matches(['#', ')']);
            assert_eq!(ids.iter().filter(|&&id| id == name).count(), 1, "{link}");
        }
    }
    page.descendants().filter(|node| node.has_tag_name("use")).count()
}

#[test]
fn a_page_has_a_small_picture_for_each_step() {
    for command in ["grizzly -v", "grizzly hint"] {
        let steps = count_steps(&json(&format!("{command} --json"), DENTIST)["steps"]);
        let html = output(&format!("{command} --format html"), format!("{DENTIST}\n{DENTIST}"));
        assert_eq!(count_pictures(&html), 2 * steps);
        assert!(html.len() < 20_000 + 2 * steps * 1500, "{} bytes", html.len());
    }
    assert_eq!(count_pictures(&printed(hint("--format html ", DENTIST, "540 Abel"))), 1);
}

#[test]
fn a_page_keeps_text_as_text_and_tells_of_a_contradiction() {
    let puzzle = "<b> R&D\n</p> y\n%%\n= R&D y # <script>\n! <b> </p>\n";
    let html = output_with_code("grizzly -v --format html", puzzle, 1);
    assert!(count_pictures(&html) > 0);
    assert!(html.contains("&lt;script") && html.contains("no solution"), "{html}");
}
