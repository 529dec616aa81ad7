//! Puts the moves of the raw search into words.

use dlx_core::Event;

use super::conditions::{Appendix, Purpose};
use super::cover::Cover;
use super::encoding::{ColumnId, Encoding, Requirement, RowId};
use super::phrases::Phrases;
use crate::rule::Rules;

/// Words the events of [`dlx_core::Search::observe`] for a [`Cover`].
pub struct Narrator<'p> {
    encoding: Encoding<'p>,
    phrases: Phrases<'p>,
    rules: &'p Rules,
    appendix: Appendix,
    /// For each try still standing, the number of guesses among the tries up to it.
    guesses: Vec<usize>,
}

impl<'p> Narrator<'p> {
    /// A narrator for one search of `cover`'s matrix.
    pub fn new(cover: &Cover<'p>) -> Self {
        Self {
            encoding: Encoding::of(&cover.puzzle.rules),
            phrases: Phrases::new(cover.puzzle),
            rules: &cover.puzzle.rules,
            appendix: cover.appendix.clone(),
            guesses: Vec::new(),
        }
    }

    /// A line about `event`, indented by the guesses that it rests on, if it deserves one.
    pub fn tell(&mut self, event: Event<'_>) -> Option<String> {
        let depth = self.guesses.last().copied().unwrap_or(0);
        let words = match event {
            Event::Try { column, size, row, forced, .. } => {
                self.guesses.push(if forced { depth } else { depth + 1 });
                self.tried(ColumnId(column), size, RowId(row))?
            }
            Event::Undo { .. } => {
                self.guesses.pop();
                return None;
            }
            Event::DeadEnd { column, .. } => {
                format!("dead end: {}", self.no_row(ColumnId(column)))
            }
            Event::Solution { .. } => "solved".to_owned(),
            _ => return None,
        };
        Some("  ".repeat(depth) + &words)
    }

    /// That `row` is tried, as one of the `size` rows of `column`. A forced move of a condition
    /// gets no line, since its digit has one.
    fn tried(&self, column: ColumnId, size: usize, row: RowId) -> Option<String> {
        let Some(Purpose::Allows { condition, cell }) = self.appendix.purpose(column) else {
            return Some(self.tried_without_condition(column, size, row));
        };
        let rule = self.rules.name_of_condition(condition);
        let choice = match self.appendix.digit_read(row) {
            Some(_) if size == 1 => return None,
            Some(digit) => format!("{} = {}", self.phrases.cell(cell), self.phrases.digit(digit)),
            None => self.phrases.row(row, " = "),
        };
        Some(match size {
            1 => format!("{choice} is all that {rule} allows"),
            _ => format!("guess {choice}, one of {size} ways to go on with {rule}"),
        })
    }

    fn no_row(&self, column: ColumnId) -> String {
        let Some(Purpose::Allows { condition, cell }) = self.appendix.purpose(column) else {
            return self.phrases.no_row(column);
        };
        let rule = self.rules.name_of_condition(condition);
        format!("no digit in {} fits {rule}", self.phrases.cell(cell))
    }

    fn tried_without_condition(&self, column: ColumnId, size: usize, row: RowId) -> String {
        if size == 1 {
            return self.phrases.only_row(column, row);
        }
        let options = match self.encoding.requirement(column) {
            Requirement::Cell(_) => "digits that fit there".to_owned(),
            Requirement::HouseDigit(house, digit) => {
                format!("places for {} in {house}", self.phrases.digit(digit))
            }
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                format!("ways to go on in its {}", self.encoding.constraints.cages[cage].noun)
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        };
        format!("guess {}, one of {size} {options}", self.phrases.row(row, " = "))
    }
}
