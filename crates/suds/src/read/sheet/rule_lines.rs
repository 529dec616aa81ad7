//! Tells the rule lines above a grid from notes, and keeps them until the grid comes.
//!
//! What each line means is for the rule table to say. A line that looks like a rule but is not in
//! the table is an error, since the puzzle must not be solved without it.

use std::sync::Arc;

use dlx_core::Diagnostic;

use crate::model::Shape;
use crate::rule::{self, BOX_KEY, RulesBuilder};
use crate::text::{Line, ReadError, Token, is_separator};

/// Keys that introduce a note, though they are written as a rule is.
const NOTE_KEYS: &str = "answer author by clues comment copyright created date description \
    difficulty game givens grid hash hint http https id level name no note notes number puzzle \
    rating score seed setter solution source sudoku symmetry time title url";
/// Rules that other programs have.
const FOREIGN_KEYS: &str = "arrow cages constraint constraints diagonal diagonals even jigsaw \
    killer kropki odd palindrome region renban rule rules sandwich thermo thermometer variants \
    whisper";

/// An unknown word before a colon that is shorter than this may be a row's label, such as `A`.
const SHORTEST_KEY: usize = 3;
/// One that is longer than this is taken for no name at all.
const LONGEST_KEY: usize = 29;
/// Many short words are a letter away from a key, as `page` is from `cage`.
const SHORTEST_MISSPELT_KEY: usize = 5;
/// A longer word may be a puzzle: a 4×4 one has 16 characters.
const LONGEST_ARGUMENT: usize = 15;
/// A number, and the cells of the largest house. More words may be the cells of a puzzle.
const MOST_ARGUMENTS: usize = 1 + Shape::MAX_SIZE;

/// The rule lines of a puzzle, or of a run of them. They are checked when a grid gives the size.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleLines(Option<Arc<Vec<Line>>>);

/// A line that has a word and then a colon.
struct KeyedLine<'l> {
    key: Token<'l>,
    /// The words after the colon, up to a comment.
    words: Vec<Token<'l>>,
}

/// Whether a line starts a rule, known or not.
pub(crate) fn starts_rule(line: &Line) -> bool {
    KeyedLine::of(line).is_some_and(|keyed| keyed.is_rule())
}

impl RuleLines {
    pub fn add(&mut self, line: Line) {
        self.lines_mut().push(line);
    }

    /// Whether the last rule states a grid of labels, and `next` is a row that it still lacks.
    pub fn is_continued_by(&self, next: &Line) -> bool {
        self.lines().last().is_some_and(|last| is_continued_by(last, next))
    }

    pub fn continue_with(&mut self, next: &Line) {
        if let Some(last) = self.lines_mut().last_mut() {
            *last = Line::new(last.number, &format!("{} {}", last.text, next.text));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines().is_empty()
    }

    /// The error for rule lines that no grid follows.
    pub fn stranded(&self) -> Option<ReadError> {
        let first = KeyedLine::of(self.lines().first()?)?;
        let error = first.key.error("no grid follows this rule");
        Some(error.with_help("rule lines stand above the grid; start a note with `#`"))
    }

    pub fn add_to(&self, rules: &mut RulesBuilder) -> Result<(), ReadError> {
        for KeyedLine { key, words } in self.lines().iter().filter_map(KeyedLine::of) {
            if !key.is(BOX_KEY) {
                rules.add_line(key, &words)?;
            }
        }
        Ok(())
    }

    /// The shape that a `box:` line gives, and the word that gives it.
    pub fn box_shape(&self) -> Result<Option<(Shape, Token<'_>)>, ReadError> {
        let mut found: Option<(Shape, Token<'_>)> = None;
        for KeyedLine { key, words } in self.lines().iter().filter_map(KeyedLine::of) {
            if !key.is(BOX_KEY) {
                continue;
            }
            let word = *words.first().unwrap_or(&key);
            let text: String = words.iter().map(Token::written).collect();
            let shape = text.parse().map_err(|error: Diagnostic| {
                word.error(error.message()).with_help(error.help().unwrap_or_default())
            })?;
            if found.is_some_and(|(earlier, _)| earlier != shape) {
                return Err(word.error("the boxes are given twice"));
            }
            found = Some((shape, word));
        }
        Ok(found)
    }

    /// Whether one of them has this key.
    pub fn has(&self, key: &str) -> bool {
        self.lines().iter().filter_map(KeyedLine::of).any(|line| line.key.is(key))
    }

    fn lines(&self) -> &[Line] {
        self.0.as_ref().map_or(&[], |lines| lines)
    }

    fn lines_mut(&mut self) -> &mut Vec<Line> {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

impl From<Line> for RuleLines {
    fn from(line: Line) -> Self {
        Self(Some(Arc::new(vec![line])))
    }
}

/// The same rules are the same wherever they stand.
impl PartialEq for RuleLines {
    fn eq(&self, other: &Self) -> bool {
        let texts = self.lines().iter().map(|line| &line.text);
        texts.eq(other.lines().iter().map(|line| &line.text))
    }
}

impl<'l> KeyedLine<'l> {
    fn of(line: &'l Line) -> Option<Self> {
        let colon = line.ascii.iter().position(|&c| c == b':')?;
        let key = line.token(0..colon).trimmed();
        // A key in quotes is JSON's.
        let is_quoted = line.ascii[..colon].iter().any(|c| b"\"'".contains(c));
        let is_key = is_known(key) || is_name(key);
        if is_quoted || !is_key {
            return None;
        }
        let after_colon = line.token(colon + 1..line.ascii.len());
        let before_comment = after_colon.split(|c| c == b'#').next()?;
        let words = before_comment.split(is_separator).filter(|word| !word.text.is_empty());
        Some(Self { key, words: words.collect() })
    }

    fn is_rule(&self) -> bool {
        let is_among = |keys: &str| keys.split(' ').any(|key| self.key.is(key));
        if is_known(self.key) || is_among(FOREIGN_KEYS) {
            return true;
        }
        let has_form_of_rule = self.names_cells() || self.is_terse();
        (has_form_of_rule && !is_among(NOTE_KEYS)) || self.is_misspelt()
    }

    /// Whether it names two cells or more.
    fn names_cells(&self) -> bool {
        let cells = self.words.iter().filter_map(|&word| rule::cell_coordinates(word));
        cells.count() >= 2
    }

    /// Whether it is written as rules are: in ASCII, with a key in lower case and a few short
    /// words.
    fn is_terse(&self) -> bool {
        self.key.line.text.is_ascii()
            && !self.key.text.iter().any(u8::is_ascii_uppercase)
            && self.words.len() <= MOST_ARGUMENTS
            && self.words.iter().all(|word| word.text.len() <= LONGEST_ARGUMENT)
    }

    /// Whether an error about the key would suggest a known one.
    fn is_misspelt(&self) -> bool {
        if self.key.text.len() < SHORTEST_MISSPELT_KEY {
            return false;
        }
        let error = Diagnostic::new(0..0, "").suggesting(&self.key.written(), rule::keys());
        error.help().is_some()
    }
}

fn is_known(word: Token<'_>) -> bool {
    rule::keys().any(|key| word.is(key))
}

/// Letters and hyphens, starting with a letter.
fn is_name(word: Token<'_>) -> bool {
    (SHORTEST_KEY..=LONGEST_KEY).contains(&word.text.len())
        && word.text[0].is_ascii_alphabetic()
        && word.text.iter().all(|&c| c.is_ascii_alphabetic() || c == b'-')
}

fn is_continued_by(line: &Line, next: &Line) -> bool {
    let Some(KeyedLine { key, words: rows }) = KeyedLine::of(line) else { return false };
    let row = next.ascii.trim_ascii();
    let is_row = row.len() <= Shape::MAX_SIZE && row.iter().all(u8::is_ascii_alphanumeric);
    let is_lacking = match rows.first() {
        None => true,
        Some(first) => first.text.len() == row.len() && rows.len() < row.len(),
    };
    rule::spans_lines(key) && is_row && is_lacking
}
