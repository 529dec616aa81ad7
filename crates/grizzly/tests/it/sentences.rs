//! How sentences are read, or refused.

use grizzly::Puzzle;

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

/// `cases` are paragraphs of rows, `%%` and any groups, and then a sentence on each line with `=>` and its formal
/// clue. One that must be refused has `refused`, and the word that the error points at, if any.
fn check(cases: &str) {
    let mut failures = Vec::new();
    for paragraph in cases.split("\n\n") {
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

#[test]
fn each_kind_of_sentence_has_its_formal_clue_or_is_refused_at_the_right_word() {
    check(include_str!("sentences.txt"));
}

#[test]
fn the_words_of_many_stories_are_read() {
    check(include_str!("stories.txt"));
}
