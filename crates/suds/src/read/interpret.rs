//! Decides what a line is, given the lines before it, and passes it on.

use super::cells::{SMALLEST_CELLS, SMALLEST_SIZE, Sheet};
use super::fields::{self, NEARLY_A_PUZZLE};
use super::state::{Previous, Reader, Section};
use super::{block, classify, labels, rule_lines};
use crate::model::Digit;
use crate::text::{Line, ReadError, is_x};

impl Reader {
    pub(super) fn interpret(&mut self, line: Line) {
        if classify::is_comment(&line) {
            return;
        }
        let previous = std::mem::take(&mut self.previous);
        if line.is_blank() {
            self.add_empty_line(line);
            return;
        }
        if let Some(name) = classify::section_name(&line) {
            self.start_section(&name);
            self.add_note(line);
            return;
        }
        if self.section == Section::Other {
            return;
        }
        let was_rule = self.take_rule_line(&line);
        if !was_rule {
            self.add_content(line, previous);
        }
    }

    fn start_section(&mut self, name: &[u8]) {
        self.close_block();
        self.section = match name {
            b"puzzle" => Section::Puzzle,
            // Before any `[Puzzle]`, a name in brackets is only a title.
            _ if self.section == Section::None => Section::None,
            b"state" => Section::State,
            _ => Section::Other,
        };
    }

    /// Keeps the line if it states a rule, or goes on with one, and says whether it did.
    fn take_rule_line(&mut self, line: &Line) -> bool {
        if rule_lines::starts_rule(line) {
            self.close_block();
            self.end_rules();
        }
        if self.rules_used {
            return false;
        }
        let is_taken = self.rule_lines.take(line);
        if is_taken {
            self.rules = None;
        }
        is_taken
    }

    /// Takes a line that is a one-line puzzle, a row or a note.
    fn add_content(&mut self, line: Line, previous: Previous) {
        let found = fields::read(&line, &block::sizes(&self.shapes()));
        let row = labels::without_prefix(&line);
        let is_row = classify::is_row(&row);
        let is_record = match &found {
            _ if self.may_be_frame(&line, &found) => false,
            Ok(sheets) if sheets.is_empty() => false,
            _ if !is_row => true,
            Ok(sheets) => !self.may_be_large_row(&sheets[0], previous),
            Err(_) => !self.may_be_wrapped(&line, previous),
        };
        if is_record {
            self.add_one_line_record(line, found, previous);
        } else if is_row {
            self.add_row(row, previous);
        } else {
            self.close_block();
            self.add_note(line);
            if previous == Previous::Record {
                self.previous = Previous::Stray;
            }
        }
    }

    fn add_one_line_record(
        &mut self,
        line: Line,
        found: Result<Vec<Sheet>, ReadError>,
        previous: Previous,
    ) {
        self.close_block();
        match previous {
            Previous::Stray if self.streaming && !self.has_titles => self.reject_stray_line(),
            Previous::Other => self.end_rules(),
            Previous::Stray | Previous::Record => {}
        }
        // The line itself may say that it is a solution.
        self.notes.push(line);
        self.accept(found);
        self.previous = Previous::Record;
    }

    /// Makes a bad record of a note between one-line puzzles, to keep answers in step with lines.
    fn reject_stray_line(&mut self) {
        let Some(stray) = self.notes.pop() else { return };
        let error = stray.trimmed().error("there is no puzzle on this line");
        self.accept(Err(error.with_help("start a note with `#`")));
    }

    /// Whether a line of dots may be part of a frame.
    fn may_be_frame(&self, line: &Line, found: &Result<Vec<Sheet>, ReadError>) -> bool {
        let is_too_short = found.is_err() && line.ascii.len() < NEARLY_A_PUZZLE;
        !line.has_value() && (!self.block.is_empty() || is_too_short)
    }

    /// Whether a 4×4 puzzle on one line could as well be a row of a 16×16 grid.
    fn may_be_large_row(&self, sheet: &Sheet, previous: Previous) -> bool {
        let digits = &sheet.givens.digits;
        if digits.len() != SMALLEST_CELLS || self.shape.is_some() || previous == Previous::Record {
            return false;
        }
        let is_repeated = |digit: Digit| digits.iter().filter(|&&other| other == digit).count() > 1;
        let has_repeats = (1..=SMALLEST_SIZE as Digit).any(is_repeated);
        !has_repeats || self.block.iter().any(has_symbol_over_four)
    }

    /// Whether a line that is not quite a puzzle may be part of one whose line was wrapped.
    fn may_be_wrapped(&self, line: &Line, previous: Previous) -> bool {
        !self.streaming
            && previous != Previous::Record
            && line.words().count() <= 1
            && self.block.iter().all(|earlier| earlier.ascii.len() <= NEARLY_A_PUZZLE)
    }
}

fn has_symbol_over_four(line: &Line) -> bool {
    line.ascii.iter().any(|&c| c.is_ascii_alphanumeric() && c > b'4' && !is_x(c))
}
