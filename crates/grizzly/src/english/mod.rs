//! Reads a clue in English, and gives the formal line that says the same.

use crate::model::Puzzle;

pub(crate) struct Translation {
    pub formal: String,
    pub warning: Option<String>,
}

pub(crate) struct Refusal<'t> {
    /// A slice of the sentence.
    pub place: &'t str,
    pub message: String,
    pub help: String,
}

/// One result for each sentence, in order. `rows` has no clues.
pub(crate) fn translate<'t>(
    _rows: &Puzzle,
    sentences: &[&'t str],
) -> Vec<Result<Translation, Refusal<'t>>> {
    let refuse = |&place| {
        let message = "this sentence is not understood".to_owned();
        Err(Refusal { place, message, help: "write it as a formal clue".to_owned() })
    };
    sentences.iter().map(refuse).collect()
}

/// Whether the text has an English function word or verb that is no symbol, and so was meant as a
/// sentence.
pub(crate) fn is_prose(rows: &Puzzle, text: &str) -> bool {
    let is_symbol = |word: &str| rows.symbols().flatten().any(|symbol| symbol == word);
    text.split_whitespace().any(|word| ["the", "is", "has"].contains(&word) && !is_symbol(word))
}
