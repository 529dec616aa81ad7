//! Gathers rule lines until their grid comes, or turns out to be left out.

use super::Assembler;
use crate::model::{Grid, Shape, Symbols};
use crate::read::layout::found::Found;
use crate::read::layout::gridless;
use crate::read::settings::{Purpose, sizes};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::sizing::{self, Sizing};
use crate::read::sheet::{Puzzles, Sheet};
use crate::text::{Line, ReadError};

impl Assembler {
    pub(super) fn add_rule(&mut self, line: Line) {
        self.close_passage();
        self.end_rules();
        if self.rule_lines.is_empty() {
            for noted in self.notes.take_if(sizing::notes_size) {
                self.keep_rule(noted);
            }
        }
        self.keep_rule(line);
    }

    pub(super) fn continue_rule(&mut self, line: &Line) {
        self.rule_lines.continue_with(line);
        if let Some(whole) = self.rule_lines.last() {
            self.sizing.add(whole);
        }
    }

    pub(super) fn add_loose_rule(&mut self, error: ReadError) {
        self.close_passage();
        self.has_found_any = true;
        self.found.push(Found::StrandedRule(error));
    }

    /// Whether there are rule lines, and nothing of their grid has come.
    pub(super) fn awaits_grid(&self) -> bool {
        !self.rules_used && !self.rule_lines.is_empty() && self.passage.lines().is_empty()
    }

    /// Forgets the rule lines, if a puzzle has used them.
    pub(super) fn end_rules(&mut self) {
        if self.rules_used {
            self.rule_lines = RuleLines::default();
            self.sizing = Sizing::default();
        }
        self.rules_used = false;
    }

    /// The grid that the rule lines stand for by themselves, or why they may not. `None` if there
    /// are none.
    pub(super) fn empty_grid(&self) -> Option<Puzzles> {
        if self.needs_grid || self.settings.purpose == Purpose::Answers {
            return None;
        }
        let place = self.rule_lines.place()?;
        let notes = self.notes.all_lines()?;
        let shape = self.sizing.shape().or(self.settings.shape).unwrap_or(Shape::CLASSIC);
        let sheet = Sheet::new(*place.start(), Grid::blank(shape.size(), Symbols::USUAL));
        Some(
            gridless::check(notes, &self.rule_lines, shape.size(), &sizes(&self.shapes()))
                .map(|()| vec![sheet]),
        )
    }

    fn keep_rule(&mut self, line: Line) {
        self.sizing.add(&line);
        self.rule_lines.add(line);
    }
}
