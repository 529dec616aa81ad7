//! Gathers the rows of a grid into a passage, and reads that once it has ended.

use super::{Assembler, Previous, Section};
use crate::read::block;
use crate::read::layout::doubtful::Part;
use crate::read::layout::found::Found;
use crate::read::layout::passage::Gap;
use crate::read::layout::repeat::Repeat;
use crate::read::sheet::{Puzzles, Sheet};
use crate::text::{Line, ReadError};

impl Assembler {
    pub(super) fn add_row(&mut self, row: Line, previous: Previous) {
        let shapes = &self.shapes();
        let streaming = self.settings.streaming;
        // After a one-line puzzle, this is another that was cut short, unless it starts a grid.
        if streaming
            && previous == Previous::Record
            && row.has_value()
            && block::best_reading(std::slice::from_ref(&row), shapes).is_none()
        {
            self.reject_broken_puzzle(&row);
            return;
        }
        self.passage.add(row);
        self.look_for_end();
    }

    pub(super) fn add_doubtful(&mut self, line: Line) {
        if self.passage.is_complete(&self.shapes()) {
            self.close_passage();
        }
        self.passage.add_doubtful(line);
        self.look_for_end();
    }

    /// A stream's passage ends with each grid. So does any other, once it has grown too long to be
    /// read at once.
    fn look_for_end(&mut self) {
        if self.settings.streaming || self.long_passage.is_some() {
            if self.passage.has_ended(&self.shapes()) {
                self.read_passage();
            }
        } else if self.passage.is_full() {
            self.long_passage = Some(Vec::new());
            for (line, is_doubtful) in self.passage.take() {
                if is_doubtful {
                    self.add_doubtful(line);
                } else {
                    self.add_row(line, Previous::Other);
                }
            }
        }
    }

    pub(super) fn add_empty_line(&mut self, line: Line) {
        match self.passage.gap(&line, &self.shapes()) {
            Gap::Within => self.passage.add(line),
            Gap::End => self.close_passage(),
            Gap::EndAndRow => {
                self.close_passage();
                self.passage.add(line);
            }
        }
    }

    pub(super) fn close_passage(&mut self) {
        self.read_passage();
        let Some(mut found) = self.long_passage.take() else { return };
        // After a lost row, every grid has rows of two puzzles.
        let is_error = |found: &Found| matches!(found, Found::Grid(Err(_), _));
        if found.iter().any(is_error) {
            found.retain(is_error);
        }
        self.found.extend(found);
    }

    fn read_passage(&mut self) {
        if self.passage.lines().is_empty() {
            return;
        }
        let (parts, lines) = self.passage.close(&self.shapes(), self.last_size);
        if let [Part::Grids(Ok(sheets))] = &parts[..] {
            self.repeat = Repeat::after(&lines, sheets);
        }
        for part in parts {
            match part {
                Part::Notes(lines) => {
                    for line in lines {
                        self.notes.add(line);
                    }
                }
                Part::Grids(grids) => self.accept_block(grids),
            }
        }
    }

    /// Takes the grids that a format has read from several lines, as it would those of a passage.
    pub fn add_grids(&mut self, grids: Vec<Result<Sheet, ReadError>>) {
        if self.section == Section::Other {
            return;
        }
        self.end_repeat(true);
        self.close_passage();
        self.end_rules();
        for grid in grids {
            self.accept(grid.map(|sheet| vec![sheet]), false);
        }
        self.end_rules();
        self.previous = Previous::Other;
    }

    /// A grid shares its rule lines with no puzzle before it or after it.
    pub(super) fn accept_block(&mut self, grids: Puzzles) {
        self.end_rules();
        self.accept(grids, false);
        self.end_rules();
    }
}
