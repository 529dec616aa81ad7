//! A message about a place in a text.

use std::fmt;
use std::ops::Range;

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
        // Edit distance is quadratic, and nobody mistypes a word this long.
        const LONGEST: usize = 100;
        let word = word.to_lowercase();
        let slips = word.chars().count().div_ceil(3);
        let nearest = (known.into_iter())
            .filter(|name| word.len() <= LONGEST && name.len().abs_diff(word.len()) <= 4 * slips)
            .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
            .filter(|&(distance, _)| distance <= slips && distance < word.chars().count())
            .min_by_key(|&(distance, _)| distance);
        match nearest {
            Some((_, name)) => self.with_help(format!("did you mean `{name}`?")),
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
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Diagnostic {}
