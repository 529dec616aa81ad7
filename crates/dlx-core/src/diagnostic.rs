//! A message about a place in a text.

use std::fmt;
use std::ops::Range;

/// Edit distance is quadratic, and nobody mistypes a word of more bytes than this.
const LONGEST_WORD: usize = 100;
/// A word may have one slip for each this many letters, rounded up: `colr` may have two.
const LETTERS_PER_SLIP: usize = 3;

/// An error or a warning about part of an input text: where, what, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    span: Range<usize>,
    message: String,
    help: Option<String>,
}

impl Diagnostic {
    /// A message about the bytes `span` of a text.
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    /// Says what would be right.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Makes the help "did you mean", if one of `known` is spelt nearly as `word` is.
    #[must_use]
    pub fn suggesting<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match nearest(word, known) {
            Some(name) => self.with_help(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    /// The bytes of the text that this is about.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What would be right.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(help) = &self.help {
            write!(f, " ({help})")?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}

/// The first of the `known` names that are fewest slips from `word`, if that is few enough.
fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    if word.len() > LONGEST_WORD {
        return None;
    }
    let letters = word.chars().count();
    let most_slips = letters.div_ceil(LETTERS_PER_SLIP);
    // A slip adds or drops at most one letter, which takes up to four bytes.
    let is_near_in_length = |name: &&str| name.len().abs_diff(word.len()) <= 4 * most_slips;
    let (_, name) = known
        .into_iter()
        .filter(is_near_in_length)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(slips, _)| slips <= most_slips && slips < letters)
        .min_by_key(|&(slips, _)| slips)?;
    Some(name)
}
