//! A line of input, reduced to ASCII, and what kind of line it looks like.

use std::ops::Range;

use dlx_core::Diagnostic;

use super::ReadError;

/// The characters that stand for an empty cell. `0` and `x` do too, where they are not values.
pub(super) const BLANKS: &[u8] = b".*_-";
/// What stands between cells in a drawing. Other walls are reduced to the first.
pub(super) const WALLS: &[u8] = b"|:!#";

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// A byte for each character of `text`, but three for an ellipsis.
    pub ascii: Vec<u8>,
}

/// A piece of a line.
#[derive(Clone, Copy)]
pub(super) struct Token<'l> {
    pub line: &'l Line,
    pub at: usize,
    pub text: &'l [u8],
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let mut ascii = Vec::with_capacity(text.len());
        text.chars().for_each(|c| ascii.extend(std::iter::repeat_n(reduce(c), width(c))));
        let mut line = Self { number, text: text.to_owned(), ascii };
        let is_null =
            |word: &Token<'_>| ["null", "none", "nan", "nil"].iter().any(|null| word.is(null));
        let nulls: Vec<_> = line.words().filter(is_null).map(|word| word.range()).collect();
        for null in nulls {
            line.ascii[null.clone()].fill(b' ');
            line.ascii[null.start] = b'.';
        }
        line
    }

    pub fn token(&self, range: Range<usize>) -> Token<'_> {
        Token { line: self, at: range.start, text: &self.ascii[range] }
    }

    pub fn whole(&self) -> Token<'_> {
        self.token(0..self.ascii.len())
    }

    /// The stretches between spaces, frames and punctuation.
    pub fn words(&self) -> impl Iterator<Item = Token<'_>> {
        self.whole().split(is_separator).filter(|word| !word.text.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.ascii.trim_ascii().is_empty()
    }

    /// Whether it has a letter or a digit, which no frame does.
    pub fn has_value(&self) -> bool {
        self.ascii.iter().any(u8::is_ascii_alphanumeric)
    }

    /// How many cells the C program would take from it.
    pub fn digits_and_dots(&self) -> usize {
        self.ascii.iter().filter(|&&c| is_digit_or_dot(c)).count()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.ascii.trim_ascii();
        let framed =
            text.len() > 4 && text.ends_with(b"#") && !text.iter().any(u8::is_ascii_alphabetic);
        (text.starts_with(b"#") && !framed) || text.starts_with(b"//")
    }

    /// The name in `[Puzzle]`, in lower case.
    pub fn section(&self) -> Option<Vec<u8>> {
        let name = self.ascii.trim_ascii().strip_prefix(b"[")?.strip_suffix(b"]")?;
        (name.iter().all(u8::is_ascii_alphabetic) && !self.is_row())
            .then(|| name.to_ascii_lowercase())
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.ascii.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// Blanks out what may stand before a row: `Row 3:`, `r3`, or the `board =` of an array.
    pub fn without_lead(&self) -> Self {
        let text = &self.ascii;
        let array = text.iter().position(|&c| c == b'[');
        let array = array
            .filter(|&at| matches!(text[..at].trim_ascii_end().last(), Some(b'=' | b':' | b'(')));
        let mut words = self.words();
        let numbered = words.next().and_then(|first| {
            let name = first.text.iter().take_while(|c| c.is_ascii_alphabetic()).count();
            let rest = first.part(name..first.text.len());
            let number = if rest.text.is_empty() && first.is("row") { words.next()? } else { rest };
            let named = ["r", "row"].iter().any(|label| first.part(0..name).is(label));
            (named && number.number().is_some() && number.text[0] != b'0')
                .then(|| self.label_range(first.at..number.range().end))
        });
        let mut line = self.clone();
        line.ascii[array.map(|at| 0..at).or(numbered).unwrap_or_default()].fill(b' ');
        line
    }

    /// A row's label, with the delimiter that makes it a field of its own.
    pub fn label_range(&self, label: Range<usize>) -> Range<usize> {
        let padding = self.ascii[label.end..].iter().take_while(|c| b" \"".contains(c)).count();
        let delimited = self.ascii.get(label.end + padding).is_some_and(|c| b",;\t".contains(c));
        0..label.end + if delimited { padding + 1 } else { 0 }
    }

    /// Whether this could be part of a grid, perhaps with a slip, and is not prose or a date.
    pub fn is_row(&self) -> bool {
        let entry = |at: usize| {
            self.ascii[at] == b'u' && self.ascii.get(at + 1).is_some_and(u8::is_ascii_digit)
        };
        let letters: Vec<u8> = (self.ascii.iter().enumerate())
            .filter(|&(at, &c)| {
                c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&b'x') && !entry(at)
            })
            .map(|(_, c)| c.to_ascii_lowercase() - b'a')
            .collect();
        let Some(last) = letters.iter().max().map(|&last| usize::from(last)) else {
            return !self.is_date();
        };
        let cells = self.ascii.iter().filter(|&&c| !is_separator(c)).count();
        let capitalised = self.ascii.windows(2).any(|pair| {
            pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase() && pair[1] != b'x'
        });
        let repeats = letters.len()
            - letters.iter().fold(0u32, |seen, letter| seen | 1 << letter).count_ones() as usize;
        let in_range = last < self.ascii.len().min(25)
            && (repeats <= 2 || self.words().all(|word| word.ascends()));
        let stray = letters.len() <= 2 && cells >= 2 * letters.len() + 2;
        !(capitalised && last >= cells) && (in_range || stray)
    }

    /// Only in this century: `25.3.1967` is a good row, but no row has both `0` and `.` as blanks.
    fn is_date(&self) -> bool {
        self.words().any(|word| {
            let parts: Vec<_> =
                word.split(|c| b".-".contains(&c)).take(4).map(|part| part.number()).collect();
            matches!(
                parts[..],
                [Some(1..=31), Some(1..=31), Some(2000..=2099)]
                    | [Some(2000..=2099), Some(1..=12), Some(1..=31)]
            )
        })
    }
}

impl<'l> Token<'l> {
    pub fn range(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        Self { line: self.line, at: self.at + range.start, text: &self.text[range] }
    }

    pub fn split(self, at: impl Fn(u8) -> bool) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text.split(move |&c| at(c)).map(move |piece| {
            start += piece.len() + 1;
            self.part(start - piece.len() - 1..start - 1)
        })
    }

    pub fn characters(self) -> impl Iterator<Item = Self> {
        (0..self.text.len()).map(move |at| self.part(at..at + 1))
    }

    /// Without spaces, quotes and brackets at its ends.
    pub fn trimmed(&self) -> Self {
        let padding = |c: &&u8| b" \t\"'[]".contains(c);
        let start = self.text.iter().take_while(padding).count();
        self.part(
            start..self.text.len() - self.text[start..].iter().rev().take_while(padding).count(),
        )
    }

    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word.as_bytes())
    }

    /// A whole number. Data frames write 5 as `5.0` or `5.`.
    pub fn number(&self) -> Option<usize> {
        let digits =
            self.text.strip_suffix(b".0").or(self.text.strip_suffix(b".")).unwrap_or(self.text);
        let valid = (1..=4).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
        valid
            .then(|| digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')))
    }

    /// As pencil marks do.
    pub fn ascends(&self) -> bool {
        self.text.is_sorted_by(|a, b| a < b && a.is_ascii_alphanumeric())
    }

    /// Where this is in the line as it was written.
    fn span(&self) -> Range<usize> {
        let text = &self.line.text;
        let offset = |index: usize| {
            let mut before = 0;
            let reached = |&(_, c): &(usize, char)| (before >= index, before += width(c)).0;
            text.char_indices().find(reached).map_or(text.len(), |(at, _)| at)
        };
        offset(self.at)..offset(self.range().end)
    }

    /// The text as it was written, safe to print.
    pub fn written(&self) -> String {
        self.line.text[self.span()].replace(char::is_control, "\u{fffd}")
    }

    pub fn error(&self, message: impl Into<String>) -> ReadError {
        ReadError::new(self.line.number, &self.line.text, Diagnostic::new(self.span(), message))
    }
}

pub(super) fn is_separator(c: u8) -> bool {
    c.is_ascii_whitespace() || (c.is_ascii_punctuation() && c != b'?' && !BLANKS.contains(&c))
}

/// What the C program took for a cell.
pub(super) fn is_digit_or_dot(c: u8) -> bool {
    c.is_ascii_digit() || c == b'.'
}

fn width(c: char) -> usize {
    if c == '…' { 3 } else { 1 }
}

/// Word processors and input methods put these in place of ASCII.
fn reduce(c: char) -> u8 {
    match c {
        '\t' | ' '..='~' => c as u8,
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '…' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '‘'..='‟' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '▀'..='▟' => {
            b'|'
        }
        '─'..='╿' | '‾' | '¯' => b'=',
        _ if c.is_whitespace() || c == '\u{feff}' => b' ',
        _ if c.is_alphabetic() => b'z',
        _ => b'?',
    }
}
