//! How sentences are read, or refused.

use grizzly::Puzzle;
use rand::prelude::*;
use rand_pcg::Pcg64;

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

/// The start of one sentence and the end of another make all sorts of odd English.
#[test]
fn a_spliced_sentence_is_refused_or_has_a_translation_that_reads_back() {
    const SPLICES_OF_EACH_PARAGRAPH: usize = 100;
    let mut random = Pcg64::seed_from_u64(1);
    let mut read = 0;
    for paragraph in include_str!("sentences.txt").split("\n\n") {
        let (cases, head): (Vec<&str>, Vec<&str>) =
            paragraph.lines().partition(|line| line.contains(" => "));
        let mut cut_sentence = || {
            let (sentence, _) = cases.choose(&mut random).unwrap().split_once(" => ").unwrap();
            let spaces = Vec::from_iter(sentence.match_indices(' ').map(|(index, _)| index));
            sentence.split_at(*spaces.choose(&mut random).unwrap())
        };
        for _ in 0..SPLICES_OF_EACH_PARAGRAPH {
            let (start, _) = cut_sentence();
            let (_, end) = cut_sentence();
            let text = format!("{}\n{start}{end}\n", head.join("\n"));
            let Ok(puzzle) = Puzzle::parse(&text) else { continue };
            let translated = Puzzle::parse(&puzzle.formal_text()).expect(&text);
            let formal =
                |puzzle: &Puzzle| Vec::from_iter(puzzle.clues().map(|clue| clue.1.to_owned()));
            assert_eq!(formal(&translated), formal(&puzzle), "{text}");
            read += 1;
        }
    }
    assert!(read > 100, "only {read} were read");
}
