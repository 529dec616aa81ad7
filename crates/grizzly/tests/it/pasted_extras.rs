//! Text in a pasted puzzle that could be taken for what it is not.

use grizzly::{Puzzle, Solver};

use crate::common::assert_refused;
use crate::lists::rows;

const ROWS: &str = "Names: Ann, Ben, Cy\nPets: cat, dog, eel\n\n";
const FIRST: &str = "Ann has the cat.";
const SECOND: &str = "Ben has the dog.";
const CLUES: &str = "1. Ann has the cat.\n2. Ben has the dog.\n";

#[track_caller]
fn read(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap_or_else(|errors| panic!("{text}\n{errors:?}"))
}

#[track_caller]
fn assert_read(text: &str, clues: &[&str], warned: &[&str]) {
    let puzzle = read(text);
    assert_eq!(Vec::from_iter(puzzle.clues().filter_map(|(_, _, words)| words)), clues, "{text}");
    let places = puzzle.warnings().iter().map(|warning| &text[warning.span()]);
    assert_eq!(Vec::from_iter(places), warned, "{text}");
}

#[test]
fn formal_rows_read_the_same_above_sentences() {
    for row in [
        r#"date: "May 3, 2024" "May 10, 2024""#,
        r#"meal: "fish and chips" "pie and mash""#,
        r#"town: Oslo "Ely; UK""#,
        r#"song: "the ""Hi"", again" "Up, up""#,
        r#""each day": x|y z"#,
    ] {
        let head = format!("{row}\nwho: Ann Ben\npet: cat dog\n");
        let formal = rows(&read(&format!("{head}%%\n= Ann cat")));
        assert_eq!(rows(&read(&format!("{head}%%\n{FIRST}"))), formal);
        assert_eq!(Puzzle::parse(&format!("{head}%%\n= Ann catt")).unwrap_err().len(), 1);
        if !row.contains('|') {
            assert_eq!(rows(&read(&format!("{head}\n{CLUES}"))), formal);
        }
    }
}

#[test]
fn a_clue_is_not_lost_in_a_question() {
    let text = format!("{ROWS}1. {FIRST}\n2. Ben does not have the dog\nWho has the eel?");
    assert_read(&text, &[FIRST, "Ben does not have the dog"], &[]);
    for question in [
        "Ben does not have the dog, so who does?",
        "Ben does not have the dog; who has the eel?",
        "The person who has the eel drinks tea?",
        "Who has the eel if Ben has the dog?",
    ] {
        assert_read(&format!("{ROWS}1. {FIRST}\n2. {question}"), &[FIRST], &[question]);
    }
    for question in ["So, who has the eel?", "The question is: who has the eel?"] {
        assert_read(&format!("{ROWS}{CLUES}\n{question}"), &[FIRST, SECOND], &[]);
    }
}

#[test]
fn an_answer_is_not_used_as_clues() {
    let table = "| Names | Pets |\n|---|---|\n| Ann | cat |\n| Ben | dog |\n| Cy | eel |";
    for heading in ["# Solution", "# Answer", "## Solution", "Answer:", "---"] {
        for answer in ["Cy has the eel.", "1. Cy has the eel.", table] {
            let first = answer.lines().next().unwrap();
            assert_read(&format!("{ROWS}{CLUES}\n{heading}\n{answer}"), &[FIRST, SECOND], &[first]);
        }
    }
    let answer = "Cy has the eel.";
    assert_read(
        &format!("{ROWS}- {FIRST}\n- {SECOND}\n---\n{answer}"),
        &[FIRST, SECOND],
        &[answer],
    );
    assert_read(&format!("{ROWS}{CLUES}\n{table}"), &[FIRST, SECOND], &["| Names | Pets |"]);
    assert_read(
        &format!("{ROWS}1. {FIRST}\n---\n2. {SECOND}\n---\nWho has the eel?"),
        &[FIRST, SECOND],
        &[],
    );
}

#[test]
fn a_list_next_to_the_rows_is_a_row_whatever_its_name_or_length() {
    for name in ["Drinks", "Task", "Goal", "Question", "Format", "Note"] {
        let row = format!("{name}: mop, dust, cook");
        for text in [format!("{ROWS}{row}\n\n{FIRST}"), format!("{row}\n\n{ROWS}{FIRST}")] {
            assert!(rows(&read(&text)).contains(&format!("{name}=mop|dust|cook")), "{text}");
            assert_read(&text, &[FIRST], &[]);
        }
        let short = format!("{name}: tea, milk cola");
        assert_refused(&format!("{ROWS}{short}\n\n{CLUES}"), &short, "has 2 symbols");
    }
}

#[test]
fn clues_may_share_a_line_or_have_headings_among_them() {
    for clues in [
        format!("Clues: {CLUES}"),
        format!("**Hints:** {CLUES}"),
        format!("1. {FIRST}\nExtra hints:\n2. {SECOND}"),
        format!("1. {FIRST}\n\nClues:\n2. {SECOND}"),
        format!("- {FIRST}\nMore clues:\n- {SECOND}"),
        format!("1. {FIRST} 2. {SECOND}"),
        format!("Clues: 1) {FIRST} 2) {SECOND}"),
    ] {
        assert_read(&format!("{ROWS}{clues}"), &[FIRST, SECOND], &[]);
    }
}

#[test]
fn clues_that_share_a_line_are_checked_one_by_one() {
    let check = |clues: &str| Solver::new().check(&read(&format!("{ROWS}{clues}"))).unwrap();
    let implied = check(&format!("1. {FIRST} 2. {SECOND} 3. Ann does not have the eel."));
    assert_eq!(implied.redundant_numbers, [1, 3]);
    let clash = check(&format!("1. {FIRST} 2. {SECOND} 3. Ann has the eel."));
    assert_eq!(clash.conflict_numbers, [1, 3]);
    assert_eq!(clash.droppable_numbers, [1, 3]);
}

#[test]
fn a_puzzle_whose_clues_may_be_false_is_refused() {
    for words in [
        "All of these statements are false:",
        "Clues (all of them are lies):",
        "Exactly one of the clues below is false.",
        "Only one of these statements is true.",
        "One clue is a lie.",
        "# All of these statements are false",
    ] {
        assert_refused(&format!("{ROWS}{words}\n{CLUES}"), words, "may be false");
        assert_refused(&format!("{words}\n\n{ROWS}{CLUES}"), words, "may be false");
    }
    assert_refused(&format!("{ROWS}%%\nFalse clues:\n{CLUES}"), "False clues:", "may be false");
    for words in [
        "All of the clues are true.",
        "None of the clues is false.",
        "The answer lies in the clues.",
    ] {
        assert_read(&format!("{words}\n\n{ROWS}{CLUES}"), &[FIRST, SECOND], &[]);
    }
}

#[test]
fn a_story_that_links_two_rows_is_warned_of() {
    let link = "Cy would sooner emigrate than put up with the eel.";
    assert_read(&format!("{link}\n\n{ROWS}{CLUES}"), &[FIRST, SECOND], &[link]);
}

#[test]
fn printed_numbers_are_kept() {
    let many: String = (1..=1001).map(|number| format!("{number}. ! Ann cat\n")).collect();
    assert_eq!(read(&format!("{ROWS}{many}")).clues().len(), 1001);
    let formal = read(&format!("{ROWS}1. {FIRST}\n5. {SECOND}")).formal_text();
    assert!(formal.ends_with("\n5. = Ben dog  # Ben has the dog.\n"), "{formal}");
    assert_eq!(read(&formal).formal_text(), formal);
}
