//! Keeps the rule lines above a grid until the grid comes. What each line means is for the rule
//! table to say.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::keyed::KeyedLine;
use super::punctuation;
use super::sizing::{self, Sizing};
use crate::model::Shape;
use crate::rule::{self, BOX_KEY, RulesBuilder, SIZE_KEY};
use crate::text::{Line, ReadError, Token};

/// Room for every cell of the largest grid. Each line that may go on with a rule costs a pass over
/// that, so without a limit the time would be quadratic.
const LONGEST_WRAPPED_RULE: usize = 1 << 13;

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

    /// Whether `next` goes on with the last rule: it has only cells, or it is a row that a grid of
    /// labels still lacks.
    pub fn is_continued_by(&self, next: &Line) -> bool {
        let Some(last) = self.lines().last() else { return false };
        last.text.len() < LONGEST_WRAPPED_RULE && (has_only_cells(next) || lacks_row(last, next))
    }

    pub fn continue_with(&mut self, next: &Line) {
        if let Some(last) = self.lines_mut().last_mut() {
            let before_comment = last.text.split('#').next().unwrap_or_default();
            *last = Line::new(last.number, &format!("{before_comment} {}", next.text));
        }
    }

    pub fn last(&self) -> Option<&Line> {
        self.lines().last()
    }

    /// The lines in runs, which other lines of the text part.
    pub fn runs(&self) -> impl Iterator<Item = &[Line]> {
        self.lines().chunk_by(|line, next| next.number <= line.number + 1)
    }

    /// The numbers of the first line and the last.
    pub fn place(&self) -> Option<RangeInclusive<usize>> {
        let numbers = self.lines().iter().map(|line| line.number);
        Some(numbers.clone().min()?..=numbers.max()?)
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
        for line in self.lines().iter().filter_map(KeyedLine::of) {
            if line.key.is(BOX_KEY) || line.key.is(SIZE_KEY) {
                continue;
            }
            rules.add_line(line.key, &line.words)?;
            punctuation::check(&line)?;
        }
        Ok(())
    }

    pub fn sizing(&self) -> Sizing {
        let mut sizing = Sizing::default();
        for line in self.lines() {
            sizing.add(line);
        }
        sizing
    }

    /// The shape that a `box:` line gives, and the word that gives it.
    pub fn box_shape(&self) -> Result<Option<(Shape, Token<'_>)>, ReadError> {
        self.stated_shape(BOX_KEY, sizing::box_shape, "the boxes are given twice")
    }

    /// The size that a `size:` line gives, and the word that gives it.
    pub fn size(&self) -> Result<Option<(usize, Token<'_>)>, ReadError> {
        let stated = self.stated_shape(SIZE_KEY, sizing::size, "the size is given twice")?;
        Ok(stated.map(|(shape, word)| (shape.size(), word)))
    }

    fn stated_shape(
        &self,
        key: &str,
        read: fn(&KeyedLine<'_>) -> Result<Shape, ReadError>,
        if_twice: &str,
    ) -> Result<Option<(Shape, Token<'_>)>, ReadError> {
        let mut found: Option<(Shape, Token<'_>)> = None;
        let lines = self.lines().iter().filter(|line| line.mentions(key));
        for line in lines.filter_map(KeyedLine::of).filter(|line| line.key.is(key)) {
            let shape = read(&line)?;
            if found.is_some_and(|(earlier, _)| earlier != shape) {
                return Err(line.value().error(if_twice));
            }
            found = Some((shape, line.value()));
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

/// The same rules are the same wherever they stand.
impl PartialEq for RuleLines {
    fn eq(&self, other: &Self) -> bool {
        let texts = self.lines().iter().map(|line| &line.text);
        let are_shared = std::ptr::eq(self.lines(), other.lines());
        are_shared || texts.eq(other.lines().iter().map(|line| &line.text))
    }
}

fn has_only_cells(line: &Line) -> bool {
    line.has_value() && line.words().all(|word| rule::cell_coordinates(word).is_some())
}

fn lacks_row(line: &Line, next: &Line) -> bool {
    let Some(KeyedLine { key, words: rows, .. }) = KeyedLine::of(line) else { return false };
    let row = next.ascii.trim_ascii();
    let is_row = row.len() <= Shape::MAX_SIZE && row.iter().all(u8::is_ascii_alphanumeric);
    let is_lacking = match rows.first() {
        None => true,
        Some(first) => first.text.len() == row.len() && rows.len() < row.len(),
    };
    rule::spans_lines(key) && is_row && is_lacking
}
