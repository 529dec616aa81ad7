//! Turns sheets into records: gives each its rules and its player's state.

use std::collections::VecDeque;

use super::layout::{Found, Heading};
use super::settings::Settings;
use super::sheet::Sheet;
use super::sheet::rule_lines::RuleLines;
use super::sheet::walls::Walls;
use crate::model::{BLANK, Digit, Grid, Notes, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{RulesBuilder, SharedRules};
use crate::text::ReadError;

/// A puzzle, or what stood in the place of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What was read.
    pub puzzle: Result<Puzzle, ReadError>,
}

#[derive(Default)]
pub(super) struct Records {
    /// The records that are complete.
    pub ready: VecDeque<Record>,
    /// A record that later lines may yet change.
    held: Option<Record>,
    /// The givens of the last puzzle.
    last: Option<Grid>,
    /// The last rules that were built, which the next puzzle is likely to share.
    built: Option<(RuleLines, SharedRules)>,
}

impl Records {
    pub fn add(&mut self, found: Found, settings: &Settings) {
        match found {
            Found::Grid(Ok(state), Heading::State) => self.add_state(&state),
            Found::Grid(Ok(sheet), Heading::Solution) if self.is_solution(&sheet.givens) => {}
            Found::Grid(Ok(sheet), heading) => {
                let line = sheet.line;
                let puzzle = self.puzzle(sheet, settings);
                let may_change = !settings.streaming || heading == Heading::Puzzle;
                self.emit(Record { line, puzzle }, may_change);
            }
            Found::Grid(Err(error), _) => self.emit_error(error),
            Found::StrandedRule(error) => {
                // The rule was probably meant for the puzzle above, so that must not be solved.
                self.held.take_if(|held| held.puzzle.is_ok());
                self.emit_error(error);
            }
        }
    }

    /// Takes a puzzle that stands on a line of its own, under no rule line.
    #[inline]
    pub fn add_plain(&mut self, line: usize, puzzle: Puzzle, settings: &Settings) {
        self.emit(Record { line, puzzle: Ok(puzzle) }, !settings.streaming);
    }

    /// Says that no later line will change the last record.
    #[inline]
    pub fn release(&mut self) {
        if let Some(record) = self.held.take() {
            self.ready.push_back(record);
        }
    }

    #[inline]
    fn emit(&mut self, record: Record, may_change: bool) {
        if let Ok(puzzle) = &record.puzzle {
            self.last = Some(puzzle.givens.copy());
        }
        self.release();
        if may_change {
            self.held = Some(record);
        } else {
            self.ready.push_back(record);
        }
    }

    fn emit_error(&mut self, error: ReadError) {
        self.emit(Record { line: error.line(), puzzle: Err(error) }, false);
    }

    /// Whether `grid` solves the last puzzle.
    fn is_solution(&self, grid: &Grid) -> bool {
        grid.is_full() && self.last.as_ref().is_some_and(|last| grid.extends(last))
    }

    /// A `[State]` is the puzzle before it with the player's entries.
    fn add_state(&mut self, state: &Sheet) {
        let Some(record) = &mut self.held else { return };
        let Ok(puzzle) = &mut record.puzzle else { return };
        match entries(&puzzle.givens, &state.givens) {
            Some(entries) => puzzle.notes.get_or_insert_default().entries = entries,
            None => {
                let message = "this [State] does not keep the givens of the [Puzzle]";
                record.puzzle = Err(state.error(message));
            }
        }
    }

    fn puzzle(&mut self, sheet: Sheet, settings: &Settings) -> Result<Puzzle, ReadError> {
        let shape = box_shape(&sheet, settings)?;
        let rules = match &self.built {
            Some((lines, rules))
                if *lines == sheet.rules && rules.geometry().box_shape == shape =>
            {
                rules.clone()
            }
            _ => build_rules(&sheet, shape, settings)?,
        };
        self.built = Some((sheet.rules, rules.clone()));
        let has_notes = sheet.notes != Notes::default();
        let notes = if has_notes { Some(Box::new(sheet.notes)) } else { None };
        Ok(Puzzle { rules, givens: sheet.givens, notes })
    }
}

/// The boxes that the caller or a rule line gives, or else the drawn ones, or else the usual ones.
fn box_shape(sheet: &Sheet, settings: &Settings) -> Result<Shape, ReadError> {
    let size = sheet.givens.size();
    let drawn = match &sheet.walls {
        Walls::Irregular(error) if !sheet.rules.has("regions") => return Err(error.clone()),
        Walls::Boxes(shape) => Some(*shape),
        _ => None,
    };
    let Some((stated, word)) = sheet.rules.box_shape()? else {
        let shape = settings.shape.or(drawn).or_else(|| Shape::of_size(size));
        return Ok(shape.expect("only sizes with a shape are read"));
    };
    if stated.size() != size {
        return Err(word.error(format!("boxes of {stated} do not suit a {size}×{size} grid")));
    }
    match settings.shape {
        Some(asked) if asked != stated => {
            Err(word.error(format!("these boxes are {stated}, but {asked} were asked for")))
        }
        _ => Ok(stated),
    }
}

/// The reader's own variants and the sheet's rule lines.
fn build_rules(sheet: &Sheet, shape: Shape, settings: &Settings) -> Result<SharedRules, ReadError> {
    let mut rules = RulesBuilder::new(shape, &settings.variants)
        .map_err(|objection| sheet.error(&objection))?;
    sheet.rules.add_to(&mut rules)?;
    Ok(rules.build())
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
