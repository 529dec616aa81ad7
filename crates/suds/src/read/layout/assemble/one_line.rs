//! Takes the puzzles that stand on one line, and tells them from the rows of a grid.

use super::{Assembler, Previous, Section};
use crate::model::{CLASSIC_CELLS, CLASSIC_SIZE, Digit, Shape};
use crate::read::layout::notes::announces_solution;
use crate::read::line::fields::{self, NEARLY_A_PUZZLE};
use crate::read::line::setter_link;
use crate::read::sheet::{Puzzles, Sheet, cell_count};
use crate::text::{Line, ReadError, is_x};

impl Assembler {
    pub(super) fn add_record(&mut self, line: &Line, puzzles: Puzzles, previous: Previous) {
        self.start_record(previous);
        let is_field = self.rule_lines.is_empty() && line.mentions(": ");
        self.last_field = is_field.then_some(line.number);
        self.accept(puzzles, announces_solution(line));
    }

    pub(super) fn add_packed(&mut self, puzzles: Puzzles, previous: Previous) {
        self.start_record(previous);
        self.reject_short_links();
        self.last_field = None;
        self.accept(puzzles, false);
        self.last_was_packed = true;
    }

    /// Above a grid, a short link only says where that is from. Alone, or among other links, it is
    /// meant as a puzzle.
    pub(super) fn reject_short_links(&mut self) {
        let errors: Vec<_> =
            self.notes.lines().iter().filter_map(setter_link::refuse_short).collect();
        if !errors.is_empty() {
            self.notes.clear();
        }
        for error in errors {
            self.accept(Err(error), false);
        }
    }

    /// Whether a line may be a further field of the record above, as in YAML.
    pub(super) fn may_be_field(&self, line: &Line, previous: Previous) -> bool {
        let lines_between = match previous {
            Previous::Other => return false,
            Previous::Record => 0,
            Previous::Strays(count) => count,
        };
        self.last_field.is_some_and(|field| field + lines_between + 1 == line.number)
    }

    /// Takes what a format has read, as it would the puzzles of one line.
    pub fn add_records(&mut self, grids: Vec<Result<Sheet, ReadError>>) {
        if self.section == Section::Other {
            return;
        }
        self.start_record(self.previous);
        for grid in grids {
            self.accept(grid.map(|sheet| vec![sheet]), false);
        }
    }

    /// Takes a record that says that it has no answer.
    pub fn add_no_answer(&mut self, gap: ReadError) {
        self.start_record(Previous::Record);
        self.accept(Err(gap), false);
    }

    fn start_record(&mut self, previous: Previous) {
        self.end_repeat(true);
        self.close_passage();
        match previous {
            Previous::Strays(count) if self.settings.streaming && !self.has_titles => {
                self.reject_strays(count);
            }
            Previous::Record | Previous::Strays(1) => {}
            Previous::Other | Previous::Strays(_) => self.end_rules(),
        }
        self.previous = Previous::Record;
    }

    /// Makes a bad record of each note between one-line puzzles, to keep answers in step with
    /// lines. Several lines of the form `name: value` describe one puzzle.
    fn reject_strays(&mut self, count: usize) {
        for stray in self.notes.take_last(count) {
            if let Some(error) = setter_link::refuse_short(&stray) {
                self.accept(Err(error), false);
            } else if count == 1 || !stray.ascii.contains(&b':') {
                let error = stray.trimmed().error("there is no puzzle on this line");
                self.accept(Err(error.with_help("start a note with `#`")), false);
            }
        }
    }

    pub(super) fn reject_broken_puzzle(&mut self, line: &Line) {
        let longest_word = line.words().map(|word| word.text.len()).max().unwrap_or(0);
        let size = self.last_size.unwrap_or(CLASSIC_SIZE);
        let error = fields::wrong_symbol(line, &[size])
            .unwrap_or_else(|| cell_count::wrong_count(line.trimmed(), longest_word, &[size]));
        self.accept(Err(error), false);
        self.previous = Previous::Record;
    }

    /// Whether a line that could hold `puzzles` is rather a part of a grid.
    pub(super) fn is_row(&self, line: &Line, puzzles: &Puzzles, previous: Previous) -> bool {
        if self.may_be_frame(line, puzzles) {
            return true;
        }
        match puzzles {
            Ok(sheets) => self.may_be_large_row(&sheets[0], previous),
            Err(_) => self.may_be_wrapped(line, previous),
        }
    }

    /// Whether a line of dots may be part of a frame or a grid.
    fn may_be_frame(&self, line: &Line, puzzles: &Puzzles) -> bool {
        let is_too_short = puzzles.is_err() && line.ascii.len() < NEARLY_A_PUZZLE;
        // So few separate dots may be a row of a grid that is too large.
        let may_be_wide_row = (Shape::MAX_SIZE + 1..CLASSIC_CELLS).contains(&line.words().count());
        !line.has_value() && (!self.passage.lines().is_empty() || is_too_short || may_be_wide_row)
    }

    /// Whether a 4×4 or 5×5 puzzle on one line could as well be a row of a 16×16 or 25×25 grid.
    fn may_be_large_row(&self, sheet: &Sheet, previous: Previous) -> bool {
        let digits = &sheet.givens.digits;
        if digits.len() > Shape::MAX_SIZE
            || sheet.answer.is_some()
            || self.settings.shape.is_some()
            || previous == Previous::Record
        {
            return false;
        }
        let is_repeated = |digit: Digit| digits.iter().filter(|&&other| other == digit).count() > 1;
        let highest = sheet.givens.size() as Digit;
        let has_repeats = (1..=highest).any(is_repeated);
        if self.is_passage_a_run() {
            return !has_repeats && !self.run.clashes_with(digits);
        }
        !has_repeats || self.passage.lines().iter().any(|line| has_symbol_over(line, highest))
    }

    /// Whether a line that is not quite a puzzle may be part of one whose line was wrapped.
    fn may_be_wrapped(&self, line: &Line, previous: Previous) -> bool {
        !self.settings.streaming
            && previous != Previous::Record
            && line.words().count() <= 1
            && self.passage.lines().iter().all(|earlier| earlier.ascii.len() <= NEARLY_A_PUZZLE)
    }
}

fn has_symbol_over(line: &Line, highest: Digit) -> bool {
    line.ascii.iter().any(|&c| c.is_ascii_alphanumeric() && c > b'0' + highest && !is_x(c))
}
