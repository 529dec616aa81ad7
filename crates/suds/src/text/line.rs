//! A line of input, and its pieces.

use std::ops::Range;

use dlx_core::Diagnostic;

use super::ascii::{self, Checkpoints};
use super::characters::{CSV_DELIMITERS, is_digit_or_dot, is_separator};
use super::error::ReadError;
use super::printed;

/// The longest number that is of use is a year.
const MAX_NUMBER_LENGTH: usize = 4;
/// The narrowest grid has four cells. Fewer tabs on a line are left over from its indent.
const FEWEST_DELIMITERS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: usize,
    /// As it was written.
    pub text: String,
    /// A byte for each character of `text`, but three for an ellipsis. What is not to be read is
    /// overwritten with spaces, so that the rest keeps its place.
    pub ascii: Vec<u8>,
    checkpoints: Checkpoints,
}

/// A piece of a line.
#[derive(Clone, Copy)]
pub(crate) struct Token<'l> {
    pub line: &'l Line,
    /// Where it starts in [`Line::ascii`].
    pub at: usize,
    pub text: &'l [u8],
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let mut ascii = ascii::reduce(text);
        printed::simplify(&mut ascii);
        Self { number, text: text.to_owned(), ascii, checkpoints: Checkpoints::of(text) }
    }

    /// The line with no word taken for a null or a float. Packed text may have `/na/` or `^NA^`.
    pub fn literal(&self) -> Self {
        Self {
            number: self.number,
            text: self.text.clone(),
            ascii: ascii::reduce(&self.text),
            checkpoints: self.checkpoints.clone(),
        }
    }

    pub fn erase(&mut self, range: Range<usize>) {
        self.ascii[range].fill(b' ');
    }

    /// The line with all but `range` erased.
    pub fn only(&self, range: Range<usize>) -> Self {
        let mut line = self.clone();
        line.ascii.truncate(range.end);
        line.erase(0..range.start.min(line.ascii.len()));
        line
    }

    pub fn token(&self, range: Range<usize>) -> Token<'_> {
        Token { line: self, at: range.start, text: &self.ascii[range] }
    }

    pub fn whole(&self) -> Token<'_> {
        self.token(0..self.ascii.len())
    }

    /// The whole line but for its padding: what an error about the line points at.
    pub fn trimmed(&self) -> Token<'_> {
        self.whole().trimmed()
    }

    pub fn words(&self) -> impl Iterator<Item = Token<'_>> {
        self.whole().words()
    }

    /// The same, but a `+` is part of a word, since it may mark a player's entry.
    pub fn words_with_entries(&self) -> impl Iterator<Item = Token<'_>> {
        let pieces = self.whole().split(|c| c != b'+' && is_separator(c));
        pieces.filter(|word| !word.text.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.ascii.trim_ascii().is_empty() && !self.is_empty_row()
    }

    /// Whether it is a spreadsheet's row with nothing in it, which may be only tabs.
    pub fn is_empty_row(&self) -> bool {
        self.ascii.len() >= FEWEST_DELIMITERS
            && self.ascii.iter().all(|c| CSV_DELIMITERS.contains(c))
    }

    /// Whether it has a letter or a digit, which no frame does.
    pub fn has_value(&self) -> bool {
        self.ascii.iter().any(u8::is_ascii_alphanumeric)
    }

    /// Whether it has a `+` or a `=`, which frames are drawn with and blanks are not.
    pub fn has_frame_marks(&self) -> bool {
        self.ascii.iter().any(|c| b"+=".contains(c))
    }

    /// How many cells the C program would take from it.
    pub fn digits_and_dots(&self) -> usize {
        self.ascii.iter().filter(|&&c| is_digit_or_dot(c)).count()
    }

    /// Whether `word` is anywhere in it, in either case.
    pub fn mentions(&self, word: &str) -> bool {
        self.ascii.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
    }
}

impl<'l> Token<'l> {
    pub fn range(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// `range` counts from the start of this token.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self { line: self.line, at: self.at + range.start, text: &self.text[range] }
    }

    /// The pieces between delimiters, empty ones too.
    pub fn split(self, is_delimiter: impl Fn(u8) -> bool) -> impl Iterator<Item = Self> {
        let mut pieces = self.text.split(move |&c| is_delimiter(c));
        let mut at = self.at;
        std::iter::from_fn(move || {
            let piece = Self { line: self.line, at, text: pieces.next()? };
            at = piece.range().end + 1;
            Some(piece)
        })
    }

    /// The stretches between spaces, frames and punctuation.
    pub fn words(self) -> impl Iterator<Item = Self> {
        self.split(is_separator).filter(|word| !word.text.is_empty())
    }

    pub fn characters(self) -> impl Iterator<Item = Self> {
        (0..self.text.len()).map(move |at| self.part(at..at + 1))
    }

    /// Without spaces, quotes and brackets at its ends.
    pub fn trimmed(&self) -> Self {
        let is_padding = |c: &&u8| b" \t\"'[]".contains(c);
        let leading = self.text.iter().take_while(is_padding).count();
        let trailing = self.text[leading..].iter().rev().take_while(is_padding).count();
        self.part(leading..self.text.len() - trailing)
    }

    /// Whether this is `word`, in either case.
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word.as_bytes())
    }

    /// A whole number. Data frames write 5 as `5.0` or `5.`.
    pub fn number(&self) -> Option<usize> {
        let before_point = self.text.strip_suffix(b".0").or(self.text.strip_suffix(b"."));
        let digits = before_point.unwrap_or(self.text);
        let has_length = (1..=MAX_NUMBER_LENGTH).contains(&digits.len());
        if !has_length || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        Some(digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')))
    }

    /// Whether its characters are in rising order, as pencil marks are.
    pub fn ascends(&self) -> bool {
        self.text.is_sorted_by(|a, b| a < b && a.is_ascii_alphanumeric())
    }

    /// The text as it was written, safe to print.
    pub fn written(&self) -> String {
        self.line.text[self.span()].replace(char::is_control, "\u{fffd}")
    }

    pub fn error(&self, message: impl Into<String>) -> ReadError {
        ReadError::new(self.line.number, &self.line.text, Diagnostic::new(self.span(), message))
    }

    /// Where this is in the line as it was written.
    fn span(&self) -> Range<usize> {
        let Line { text, checkpoints, .. } = self.line;
        let start = checkpoints.original_offset(text, self.at);
        let end = checkpoints.original_offset(text, self.range().end);
        start..end
    }
}
