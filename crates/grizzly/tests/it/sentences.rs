//! How sentences are read, or refused.

use grizzly::Puzzle;

/// Paragraphs of rows, `%%` and any groups, and then a sentence on each line with `=>` and its formal
/// clue. One that must be refused has `refused`, and the word that the error points at, if any.
const CASES: &str = include_str!("sentences.txt");

fn outcome(head: &str, sentence: &str) -> String {
    let text = format!("{head}{sentence}\n");
    match Puzzle::parse(&text) {
        Ok(puzzle) => puzzle.clues().last().map_or("no clue", |(_, formal, _)| formal).to_owned(),
        Err(errors) => match &text[errors[0].span()] {
            place if place == sentence => "refused".to_owned(),
            place => format!("refused at {place}"),
        },
    }
}

#[test]
fn each_sentence_has_its_formal_clue_or_is_refused_at_the_right_word() {
    let mut failures = Vec::new();
    for paragraph in CASES.split("\n\n") {
        let mut head = String::new();
        for line in paragraph.lines() {
            let Some((sentence, expected)) = line.split_once(" => ") else {
                head += &format!("{line}\n");
                continue;
            };
            let found = outcome(&head, sentence);
            if found != expected {
                failures.push(format!("{sentence} => {found}, and not {expected}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
