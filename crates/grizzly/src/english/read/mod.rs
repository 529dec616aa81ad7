//! Reads a sentence as a formal clue, or says which word stands in the way.
//!
//! | Stage | Files |
//! |---|---|
//! | What the puzzle's rows and story give | [`setting`] |
//! | Text to tokens | [`pieces`], [`scan`], [`token`] |
//! | Tokens to a [`claim`] | [`grammar`], and [`axis`] for the row that is compared |
//! | The result | [`formal`]; or a [`problem`], and its [`advice`] |
//!
//! The rules are methods of a [`reader::Reader`]. Where words allow several readings, each is
//! tried, and the sentence is refused unless they agree.

mod advice;
mod axis;
mod claim;
mod formal;
mod grammar;
mod pieces;
mod problem;
mod reader;
mod scan;
mod setting;
mod token;

use reader::Reader;
use setting::Setting;
use token::Token;

use super::lexicon::{Class, Gender, gender_of};
use crate::model::Puzzle;

/// In bytes: some 350 words. The work of reading a sentence grows faster than its length.
pub(crate) const LONGEST_SENTENCE: usize = 2_000;

pub(crate) struct Translation {
    /// A line of the grizzly language.
    pub formal: String,
    pub warning: Option<String>,
}

pub(crate) struct Refusal<'t> {
    /// A slice of the sentence.
    pub place: &'t str,
    pub message: String,
    pub help: String,
}

/// Reads each of a puzzle's `sentences`. They are taken together, since the way that one uses a
/// word can settle what it means in another. None may be longer than [`LONGEST_SENTENCE`].
pub(crate) fn translate<'t>(
    rows: &Puzzle,
    sentences: &[&'t str],
) -> Vec<Result<Translation, Refusal<'t>>> {
    let mut setting = Setting::new(rows);
    let mut scanned =
        Vec::from_iter(sentences.iter().map(|sentence| scan::scan(&setting, sentence)));
    scan::mark_harmless(&setting, &mut scanned);
    for words in &scanned {
        setting.usage.learn_from(&setting.rows, words);
    }
    let mut warning = gender_warning(rows, &scanned);
    let mut results = Vec::new();
    for (&sentence, words) in sentences.iter().zip(&scanned) {
        results.push(match Reader::new(&setting, None).passage(words) {
            Ok(reading) => {
                let warning = warning.take_if(|_| genders(words).next().is_some());
                Ok(Translation { formal: formal::formal(&setting, reading), warning })
            }
            Err(problem) => {
                let (message, help) = advice::advice(&setting, words, &problem);
                let place = problem.place.map_or(sentence, |place| {
                    &sentence[nom::Offset::offset(sentence, place)..][..place.len()]
                });
                Err(Refusal { place, message, help })
            }
        });
    }
    results
}

/// Puzzles often expect a reader to know from a name who "she" could be, and grizzly does not.
fn gender_warning(rows: &Puzzle, sentences: &[Vec<Token<'_>>]) -> Option<String> {
    let has = |gender| sentences.iter().any(|words| genders(words).any(|own| own == gender));
    let advice = match rows.groups.is_empty() {
        true => "if that matters, write `group woman: Ann Cy`, and say \"the woman\"",
        false => "only a group's own name counts",
    };
    (has(Gender::Female) && has(Gender::Male)).then(|| {
        format!("words such as `she` and `man` are not taken to say who is which; {advice}")
    })
}

fn genders(words: &[Token<'_>]) -> impl Iterator<Item = Gender> {
    words
        .iter()
        .filter(|token| !token.is_mention() && token.rows.is_empty())
        .filter_map(|token| gender_of(&token.word))
}

/// Whether `text` has a verb or a function word that is no symbol, and so was meant as a sentence.
pub(crate) fn is_prose(rows: &Puzzle, text: &str) -> bool {
    let is_symbol = |word: &str| {
        rows.symbols().flatten().any(|symbol| symbol.split(' ').any(|own| own == word))
    };
    let start: String = text.chars().take(LONGEST_SENTENCE).collect();
    // The first word may be a clue's sign, such as `A`.
    pieces::pieces(&start).iter().enumerate().any(|(index, piece)| {
        let is_english = piece.class != Class::Open && piece.word.starts_with(char::is_alphabetic);
        is_english && (index > 0 || piece.text.len() > 1) && !is_symbol(piece.text)
    })
}
