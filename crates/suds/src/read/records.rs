//! Turns a [`Reader`]'s sheets into records: gives each its rules and its player's state.

use super::cells::Sheet;
use super::rule_lines::RuleLines;
use super::state::{Reader, Record, Section};
use crate::model::{BLANK, Digit, Grid, Notes, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{RulesBuilder, SharedRules};
use crate::text::{Line, ReadError};

/// A full grid under a note with one of these words is not a new puzzle, if it solves the last one.
const SOLUTION_HEADINGS: [&str; 2] = ["solution", "answer"];

impl Reader {
    /// Forgets the rule lines, if a puzzle has used them.
    pub(super) fn end_rules(&mut self) {
        if self.rules_used && !self.rule_lines.is_empty() {
            self.rule_lines = RuleLines::default();
            self.rules = None;
        }
        self.rules_used = false;
    }

    /// Makes records of what was found in a line or a block.
    pub(super) fn accept(&mut self, found: Result<Vec<Sheet>, ReadError>) {
        let is_heading = |note: &Line| SOLUTION_HEADINGS.iter().any(|word| note.mentions(word));
        let is_headed_as_solution = self.notes.iter().any(is_heading);
        self.notes.clear();
        self.rules_used = true;
        let sheets = match found {
            Ok(sheets) => sheets,
            Err(error) => {
                self.emit(error.line(), Err(error));
                return;
            }
        };
        for sheet in sheets {
            if self.section == Section::State {
                self.add_state(&sheet);
                continue;
            }
            let is_solution = is_headed_as_solution && self.solves_last_puzzle(&sheet);
            if !is_solution {
                let line = sheet.line;
                let puzzle = self.puzzle(sheet);
                self.emit(line, puzzle);
            }
        }
    }

    #[inline]
    pub(super) fn emit(&mut self, line: usize, puzzle: Result<Puzzle, ReadError>) {
        self.any_record = true;
        if let Ok(puzzle) = &puzzle {
            self.last = Some(puzzle.givens.copy());
        }
        if let Some(record) = self.held.take() {
            self.ready.push_back(record);
        }
        if self.streaming && self.section == Section::None {
            self.ready.push_back(Record { line, puzzle });
        } else {
            self.held = Some(Record { line, puzzle });
        }
    }

    fn solves_last_puzzle(&self, sheet: &Sheet) -> bool {
        sheet.is_full() && self.last.as_ref().is_some_and(|last| sheet.givens.extends(last))
    }

    /// A `[State]` is the puzzle before it with the player's entries.
    fn add_state(&mut self, state: &Sheet) {
        let Some(record) = &mut self.held else { return };
        let Ok(puzzle) = &mut record.puzzle else { return };
        match entries(&puzzle.givens, &state.givens) {
            Some(entries) => puzzle.notes.get_or_insert_default().entries = entries,
            None => {
                let message = "this [State] does not keep the givens of the [Puzzle]";
                record.puzzle = Err(error_about(state, message));
            }
        }
    }

    fn puzzle(&mut self, sheet: Sheet) -> Result<Puzzle, ReadError> {
        let rules = match self.rules.take() {
            Some(rules) if rules.geometry().size == sheet.givens.size() => rules,
            _ => self.build_rules(&sheet)?,
        };
        self.rules = Some(rules.clone());
        let has_notes = sheet.notes != Notes::default();
        let notes = if has_notes { Some(Box::new(sheet.notes)) } else { None };
        Ok(Puzzle { rules, givens: sheet.givens, notes })
    }

    /// The reader's own variants and the rule lines, for a grid of this sheet's size.
    fn build_rules(&self, sheet: &Sheet) -> Result<SharedRules, ReadError> {
        let usual_shape = Shape::of_size(sheet.givens.size());
        let shape = self.shape.or(usual_shape).expect("only sizes with a shape are read");
        let mut rules = RulesBuilder::new(shape, &self.variants)
            .map_err(|objection| error_about(sheet, &objection))?;
        self.rule_lines.add_to(&mut rules)?;
        Ok(rules.build())
    }
}

/// For each cell, the digit that `state` adds to `givens`. `None` if it changes one of them.
fn entries(givens: &Grid, state: &Grid) -> Option<Vec<Digit>> {
    if state.size() != givens.size() {
        return None;
    }
    let mut entries = Vec::new();
    for (&given, &digit) in givens.digits.iter().zip(&state.digits) {
        if given == BLANK {
            entries.push(digit);
        } else if digit == given || digit == BLANK {
            entries.push(BLANK);
        } else {
            return None;
        }
    }
    Some(entries)
}

/// An error that has a sheet's first line for its place, but no text to point into.
fn error_about(sheet: &Sheet, message: &str) -> ReadError {
    Line::new(sheet.line, "").whole().error(message)
}
