//! Takes the short cut for a grid that is laid out as the one before.

use super::{Assembler, Previous, Section};
use crate::text::Line;

impl Assembler {
    /// Takes a line if it goes on with such a grid, and says whether it did.
    pub(super) fn repeats_layout(&mut self, number: usize, text: &str) -> bool {
        if self.repeat.as_ref().is_some_and(|repeat| repeat.is_ended_by(text)) {
            self.end_repeat(true);
        }
        let Some(repeat) = &mut self.repeat else { return false };
        let may_be_rule = !self.rule_lines.is_empty()
            && self.rule_lines.is_continued_by(&Line::new(number, text));
        let is_free = self.passage.lines().is_empty()
            && self.previous == Previous::Other
            && self.section != Section::Other
            && !may_be_rule;
        if !is_free || !repeat.take(number, text) {
            return false;
        }
        let ends_at_last_row = self.settings.streaming || self.long_passage.is_some();
        if ends_at_last_row && repeat.is_whole() && !repeat.is_provisional() {
            self.end_repeat(true);
        }
        true
    }

    /// Gives out the grid if it is whole and `has_ended`. Otherwise its lines are read afresh.
    pub(super) fn end_repeat(&mut self, has_ended: bool) {
        let Some(repeat) = &mut self.repeat else { return };
        if has_ended && repeat.is_whole() && !repeat.is_margin() {
            let sheet = repeat.take_sheet();
            self.accept_block(Ok(vec![sheet]));
        } else if has_ended && !repeat.has_rows() {
            // There was only the frame below the last grid.
            repeat.clear();
        } else {
            for line in repeat.take_lines() {
                let kind = self.classify(&line);
                self.add_line(line, kind);
            }
        }
    }
}
