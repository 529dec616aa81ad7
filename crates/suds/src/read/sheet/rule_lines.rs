//! Keeps the rule lines above a grid until the grid comes. What each line means is for the rule
//! table to say.

use std::sync::Arc;

use dlx_core::Diagnostic;

use super::keyed::KeyedLine;
use crate::model::Shape;
use crate::rule::{self, BOX_KEY, RulesBuilder};
use crate::text::{Line, ReadError, Token};

/// The rule lines of a puzzle, or of a run of them. They are checked when a grid gives the size.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleLines(Option<Arc<Vec<Line>>>);

impl RuleLines {
    pub fn add(&mut self, line: Line) {
        self.lines_mut().push(line);
    }

    /// Adds all of `other`.
    pub fn extend(&mut self, other: &Self) {
        if self.is_empty() {
            self.clone_from(other);
        } else if !other.is_empty() {
            self.lines_mut().extend_from_slice(other.lines());
        }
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
        for KeyedLine { key, words, .. } in self.lines().iter().filter_map(KeyedLine::of) {
            if !key.is(BOX_KEY) {
                rules.add_line(key, &words)?;
            }
        }
        Ok(())
    }

    /// The shape that a `box:` line gives, and the word that gives it.
    pub fn box_shape(&self) -> Result<Option<(Shape, Token<'_>)>, ReadError> {
        let mut found: Option<(Shape, Token<'_>)> = None;
        for KeyedLine { key, words, .. } in self.lines().iter().filter_map(KeyedLine::of) {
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
        let are_shared = std::ptr::eq(self.lines(), other.lines());
        are_shared || texts.eq(other.lines().iter().map(|line| &line.text))
    }
}

fn is_continued_by(line: &Line, next: &Line) -> bool {
    let Some(KeyedLine { key, words: rows, .. }) = KeyedLine::of(line) else { return false };
    let row = next.ascii.trim_ascii();
    let is_row = row.len() <= Shape::MAX_SIZE && row.iter().all(u8::is_ascii_alphanumeric);
    let is_lacking = match rows.first() {
        None => true,
        Some(first) => first.text.len() == row.len() && rows.len() < row.len(),
    };
    rule::spans_lines(key) && is_row && is_lacking
}
