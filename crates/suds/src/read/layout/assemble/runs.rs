//! Reads the lines of a passage one by one, if they prove to be a run of one-line puzzles.
//!
//! `..1..4...3.....2` is a 4×4 puzzle or a row of a 16×16 one, so it waits in the passage. If no grid
//! comes of it, it and the lines after it are read as they would be among 9×9 puzzles.

use super::{Assembler, Previous};
use crate::model::{BLANK, Digit};
use crate::read::layout::classify::Kind;
use crate::read::layout::passage::Passage;
use crate::read::line::fields;
use crate::read::settings::sizes;
use crate::read::sheet::{Puzzles, Sheet};
use crate::text::Line;

/// The lines of the passage, for as long as each could stand by itself.
#[derive(Default)]
pub(super) struct Run {
    /// What stood above the first.
    before: Previous,
    lines: Vec<(Line, Alone)>,
}

/// What a line is if it is no part of a grid.
enum Alone {
    Puzzles(Puzzles),
    /// A puzzle that was cut short or mistyped.
    Broken,
    Note,
    Empty,
}

impl Run {
    /// Whether `digits`, as the next row of a grid, would repeat one in a column.
    pub fn clashes_with(&self, digits: &[Digit]) -> bool {
        let clashes = |sheet: &Sheet| {
            let mut columns = sheet.givens.digits.iter().zip(digits);
            columns.any(|(&above, &below)| above == below && above != BLANK)
        };
        self.lines.iter().any(|(_, alone)| match alone {
            Alone::Puzzles(Ok(sheets)) => sheets.iter().any(clashes),
            _ => false,
        })
    }
}

impl Assembler {
    /// Sees each line before it is added.
    pub(super) fn follow_run(&mut self, line: &Line, kind: &Kind) {
        if self.is_passage_a_run() && !self.may_join_passage(line, kind) {
            self.end_run();
        }
        if !self.is_passage_a_run() {
            self.run.lines.clear();
            if !self.passage.lines().is_empty() {
                return;
            }
        }
        if self.long_passage.is_some() {
            return;
        }
        if self.run.lines.is_empty() {
            self.run.before = self.previous;
        }
        match self.alone(line, kind) {
            Some(alone) => self.run.lines.push((line.clone(), alone)),
            None => self.run.lines.clear(),
        }
    }

    /// Whether the passage has lines, and each could stand by itself.
    pub(super) fn is_passage_a_run(&self) -> bool {
        !self.run.lines.is_empty() && self.run.lines.len() == self.passage.lines().len()
    }

    /// Gives out the run's puzzles, unless its lines make a whole grid.
    pub(super) fn end_run(&mut self) {
        let is_run = self.is_passage_a_run() && !self.passage.is_complete(&self.shapes());
        let Run { before, lines } = std::mem::take(&mut self.run);
        if !is_run {
            return;
        }
        self.passage = Passage::default();
        self.previous = before;
        for (line, alone) in lines {
            let previous = std::mem::take(&mut self.previous);
            match alone {
                Alone::Puzzles(puzzles) => self.add_record(&line, puzzles, previous),
                Alone::Broken => self.reject_broken_puzzle(&line),
                Alone::Note => self.add_note(line, previous),
                Alone::Empty => {}
            }
        }
    }

    /// `None` if the line is not for the passage, or could only be part of a grid there.
    fn alone(&self, line: &Line, kind: &Kind) -> Option<Alone> {
        match kind {
            Kind::Empty if !self.run.lines.is_empty() => Some(Alone::Empty),
            Kind::PuzzlesOrRow(Ok(sheets), _)
                if line.has_value() && self.may_join_passage(line, kind) =>
            {
                Some(Alone::Puzzles(Ok(sheets.clone())))
            }
            Kind::Row(_) if line.has_value() => {
                match fields::unclear_symbols(line, &sizes(&self.shapes())) {
                    Some(error) => Some(Alone::Puzzles(Err(error))),
                    None => self.would_be_stray().then_some(Alone::Broken),
                }
            }
            Kind::RowOrNote => self.would_be_stray().then_some(Alone::Note),
            _ => None,
        }
    }

    fn may_join_passage(&self, line: &Line, kind: &Kind) -> bool {
        match kind {
            Kind::Empty | Kind::Row(_) | Kind::RowOrNote => true,
            Kind::PuzzlesOrRow(puzzles, _) => self.is_row(line, puzzles, self.previous),
            Kind::Note | Kind::Remark => self.passage.is_beside(line),
            _ => false,
        }
    }

    /// Whether the next line is to have a record, even if it has no puzzle.
    fn would_be_stray(&self) -> bool {
        let follows_puzzle = match self.run.lines.last() {
            Some((_, alone)) => matches!(alone, Alone::Puzzles(_)),
            None => self.previous == Previous::Record,
        };
        let has_titles = if self.has_found_any { self.has_titles } else { self.notes.has_title() };
        self.settings.streaming && follows_puzzle && !has_titles
    }
}
