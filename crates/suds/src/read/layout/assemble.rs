//! Assembles classified lines into grids, each with its rule lines.

use std::borrow::Cow;

use super::classify::{Kind, classify};
use super::doubtful::Part;
use super::found::{Found, Heading};
use super::notes::{Notes, announces_solution};
use super::passage::{Gap, Passage};
use super::remarks::Move;
use super::repeat::Repeat;
use super::template::Template;
use crate::model::{CLASSIC_CELLS, CLASSIC_SIZE, Digit, Shape};
use crate::read::block;
use crate::read::line::fields::NEARLY_A_PUZZLE;
use crate::read::settings::{Purpose, Settings, sizes};
use crate::read::sheet::cells::{SMALLEST_CELLS, SMALLEST_SIZE};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::{Puzzles, Sheet, cell_count};
use crate::text::{Line, ReadError, is_x};

#[derive(Default)]
pub(crate) struct Assembler {
    pub settings: Settings,
    /// What is complete, for the caller to take out.
    pub found: Vec<Found>,

    passage: Passage,
    /// Reads the next grid if it is laid out as the last was. It has lines only if `passage` has none.
    repeat: Option<Repeat>,
    /// What a passage has given so far, if it is too long to be read at once.
    long_passage: Option<Vec<Found>>,
    notes: Notes,
    rule_lines: RuleLines,
    /// What a `box:` line among them says.
    stated_shape: Option<Shape>,
    /// Whether a puzzle has used `rule_lines`, so that they end with this run of one-line puzzles.
    rules_used: bool,
    section: Section,
    previous: Previous,
    has_found_any: bool,
    /// Whether the first puzzle had a title, so that others may.
    has_titles: bool,
    /// The size of the last grid.
    last_size: Option<usize>,
}

/// The part of a file with headings such as `[Puzzle]` that the lines are in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    /// There has been no `[Puzzle]`.
    #[default]
    None,
    Of(Heading),
    /// Any other section, whose lines are skipped.
    Other,
}

/// What the line before was, comments aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    /// A one-line puzzle, good or bad.
    Record,
    /// So many notes, straight after a one-line puzzle.
    Strays(usize),
}

impl Assembler {
    /// Takes the line that has this number.
    pub fn push(&mut self, number: usize, text: &str) {
        if self.repeats_layout(number, text) {
            return;
        }
        let line = Line::new(number, text);
        let kind = self.classify(&line);
        self.end_repeat(kind.ends_grid(&line));
        self.add_line(line, kind);
    }

    fn classify(&self, line: &Line) -> Kind {
        classify(line, &sizes(&self.shapes()), self.settings.purpose)
    }

    fn add_line(&mut self, line: Line, kind: Kind) {
        if matches!(kind, Kind::Comment) {
            return;
        }
        let previous = std::mem::take(&mut self.previous);
        match kind {
            Kind::Comment => {}
            Kind::Empty => self.add_empty_line(line),
            Kind::Section(name) => self.start_section(&name, line),
            _ if self.section == Section::Other => {}
            _ if !self.rules_used && self.rule_lines.is_continued_by(&line) => {
                self.rule_lines.continue_with(&line);
            }
            Kind::Rule | Kind::LooseRule(_) if self.settings.purpose == Purpose::Answers => {
                self.close_passage();
            }
            Kind::Rule => self.add_rule(line),
            Kind::LooseRule(error) => {
                self.close_passage();
                self.has_found_any = true;
                self.found.push(Found::StrandedRule(error));
            }
            Kind::Remark if self.passage.is_beside(&line) => self.add_doubtful(line),
            Kind::Remark => {
                self.close_passage();
                self.previous = previous;
            }
            Kind::Move(played) => self.add_move(played),
            Kind::NoAnswer => self.add_no_answer(line.trimmed().error("there is no grid here")),
            Kind::Puzzles(puzzles) => self.add_record(&line, puzzles, previous),
            Kind::PuzzlesOrRow(puzzles, row) if self.is_row(&line, &puzzles, previous) => {
                self.add_row(row, previous);
            }
            Kind::PuzzlesOrRow(puzzles, _) => self.add_record(&line, puzzles, previous),
            Kind::Row(row) => self.add_row(row, previous),
            Kind::RowOrNote if !matches!(previous, Previous::Record | Previous::Strays(1)) => {
                self.add_doubtful(line)
            }
            Kind::Note if self.passage.is_beside(&line) => self.add_doubtful(line),
            Kind::RowOrNote | Kind::Note => self.add_note(line, previous),
        }
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.end_repeat(true);
        self.close_passage();
        let is_empty_stream = self.settings.streaming && self.notes.is_empty();
        if !self.has_found_any && !is_empty_stream {
            let size = self.settings.shape.map_or(CLASSIC_SIZE, |shape| shape.size());
            let no_grid = || self.rule_lines.stranded().unwrap_or(self.notes.no_sudoku(size));
            let grids = self.notes.read_as_cells(size).unwrap_or_else(|| Err(no_grid()));
            self.accept(grids, false);
        }
        if !self.rules_used
            && let Some(error) = self.rule_lines.stranded()
        {
            self.found.push(Found::StrandedRule(error));
        }
    }

    /// Whether the last line was a 9×9 puzzle under no rule line. Then nothing is open, and another
    /// such line changes nothing here.
    pub fn is_in_plain_run(&self) -> bool {
        self.previous == Previous::Record
            && self.section == Section::None
            && self.rule_lines.is_empty()
            && self.last_size == Some(CLASSIC_SIZE)
    }

    /// The shapes that the next grid may have. A `box:` line adds one, perhaps of another size.
    fn shapes(&self) -> Cow<'static, [Shape]> {
        let shapes = self.settings.shapes();
        let Some(stated) = self.stated_shape else { return shapes };
        let others = shapes.iter().filter(|shape| shape.size() != stated.size());
        let mut shapes: Vec<Shape> = others.copied().chain([stated]).collect();
        shapes.sort_by_key(|shape| shape.size());
        shapes.into()
    }

    fn start_section(&mut self, name: &[u8], line: Line) {
        self.close_passage();
        self.section = match name {
            b"puzzle" => Section::Of(Heading::Puzzle),
            // Before any `[Puzzle]`, a name in brackets is only a title.
            _ if self.section == Section::None => Section::None,
            b"state" => Section::Of(Heading::State),
            b"solution" if self.settings.purpose != Purpose::Puzzles => {
                Section::Of(Heading::Solution)
            }
            _ => Section::Other,
        };
        self.notes.add(line);
    }

    fn add_rule(&mut self, line: Line) {
        self.close_passage();
        self.end_rules();
        let alone = RuleLines::from(line.clone());
        if let Ok(Some((shape, _))) = alone.box_shape() {
            self.stated_shape = Some(shape);
        }
        self.rule_lines.add(line);
    }

    /// Forgets the rule lines, if a puzzle has used them.
    fn end_rules(&mut self) {
        if self.rules_used {
            self.rule_lines = RuleLines::default();
            self.stated_shape = None;
        }
        self.rules_used = false;
    }

    fn add_note(&mut self, line: Line, previous: Previous) {
        self.close_passage();
        self.notes.add(line);
        self.previous = match previous {
            Previous::Other => Previous::Other,
            Previous::Record => Previous::Strays(1),
            Previous::Strays(count) => Previous::Strays(count + 1),
        };
    }

    fn add_move(&mut self, played: Move) {
        self.close_passage();
        if let Move::Entry(cell, digit) = played {
            self.found.push(Found::Entry(cell, digit));
        }
    }

    /// Gives out what a line or a block holds.
    fn accept(&mut self, grids: Puzzles, says_solution: bool) {
        let heading = match self.section {
            Section::Of(heading) => heading,
            _ if says_solution || self.notes.announce_solution() => Heading::Solution,
            _ => Heading::None,
        };
        if !self.has_found_any {
            self.has_titles = self.notes.has_title();
        }
        self.has_found_any = true;
        self.notes.clear();
        self.rules_used = true;
        let found = self.long_passage.as_mut().unwrap_or(&mut self.found);
        match grids {
            Err(error) => found.push(Found::Grid(Err(error), heading)),
            Ok(sheets) => {
                for mut sheet in sheets {
                    sheet.rules.extend(&self.rule_lines);
                    self.last_size = Some(sheet.givens.size());
                    found.push(Found::Grid(Ok(sheet), heading));
                }
            }
        }
    }
}

/// One-line puzzles.
impl Assembler {
    fn add_record(&mut self, line: &Line, puzzles: Puzzles, previous: Previous) {
        self.start_record(previous);
        self.accept(puzzles, announces_solution(line));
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

    /// Takes a record that says that it has no answer. The error has its place.
    pub fn add_no_answer(&mut self, error: ReadError) {
        self.start_record(Previous::Record);
        self.has_found_any = true;
        self.found.push(Found::NoAnswer(error));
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
            if count == 1 || !stray.ascii.contains(&b':') {
                let error = stray.trimmed().error("there is no puzzle on this line");
                self.accept(Err(error.with_help("start a note with `#`")), false);
            }
        }
    }

    fn reject_short_puzzle(&mut self, line: &Line) {
        let longest_word = line.words().map(|word| word.text.len()).max().unwrap_or(0);
        let size = self.last_size.unwrap_or(CLASSIC_SIZE);
        self.accept(Err(cell_count::wrong_count(line.trimmed(), longest_word, &[size])), false);
        self.previous = Previous::Record;
    }

    /// Whether a line that could hold `puzzles` is rather a part of a grid.
    fn is_row(&self, line: &Line, puzzles: &Puzzles, previous: Previous) -> bool {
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

    /// Whether a 4×4 puzzle on one line could as well be a row of a 16×16 grid.
    fn may_be_large_row(&self, sheet: &Sheet, previous: Previous) -> bool {
        let digits = &sheet.givens.digits;
        if digits.len() != SMALLEST_CELLS
            || self.settings.shape.is_some()
            || previous == Previous::Record
        {
            return false;
        }
        let is_repeated = |digit: Digit| digits.iter().filter(|&&other| other == digit).count() > 1;
        let has_repeats = (1..=SMALLEST_SIZE as Digit).any(is_repeated);
        !has_repeats || self.passage.lines().iter().any(has_symbol_over_four)
    }

    /// Whether a line that is not quite a puzzle may be part of one whose line was wrapped.
    fn may_be_wrapped(&self, line: &Line, previous: Previous) -> bool {
        !self.settings.streaming
            && previous != Previous::Record
            && line.words().count() <= 1
            && self.passage.lines().iter().all(|earlier| earlier.ascii.len() <= NEARLY_A_PUZZLE)
    }
}

/// Grids of several lines.
impl Assembler {
    fn add_row(&mut self, row: Line, previous: Previous) {
        let shapes = &self.shapes();
        let streaming = self.settings.streaming;
        // After a one-line puzzle, this is another that was cut short, unless it starts a grid.
        if streaming
            && previous == Previous::Record
            && row.has_value()
            && block::best_reading(std::slice::from_ref(&row), shapes).is_none()
        {
            self.reject_short_puzzle(&row);
            return;
        }
        self.passage.add(row);
        self.look_for_end();
    }

    fn add_doubtful(&mut self, line: Line) {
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

    fn add_empty_line(&mut self, line: Line) {
        match self.passage.gap(&line, &self.shapes()) {
            Gap::Within => self.passage.add(line),
            Gap::End => self.close_passage(),
            Gap::EndAndRow => {
                self.close_passage();
                self.passage.add(line);
            }
        }
    }

    fn close_passage(&mut self) {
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
        if let [Part::Grids(Ok(sheets))] = &parts[..]
            && let [sheet] = &sheets[..]
        {
            self.repeat = Template::learn(&lines, sheet).map(Repeat::new);
        }
        for part in parts {
            match part {
                Part::Notes(lines) => lines.into_iter().for_each(|line| self.notes.add(line)),
                Part::Grids(grids) => self.accept_block(grids),
            }
        }
    }

    /// A grid shares its rule lines with no puzzle before it or after it.
    fn accept_block(&mut self, grids: Puzzles) {
        self.end_rules();
        self.accept(grids, false);
        self.end_rules();
    }
}

/// Grids in the layout of the one before.
impl Assembler {
    /// Takes a line if it goes on with such a grid, and says whether it did.
    fn repeats_layout(&mut self, number: usize, text: &str) -> bool {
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
    fn end_repeat(&mut self, has_ended: bool) {
        let Some(repeat) = &mut self.repeat else { return };
        if has_ended && repeat.is_whole() {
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

fn has_symbol_over_four(line: &Line) -> bool {
    line.ascii.iter().any(|&c| c.is_ascii_alphanumeric() && c > b'4' && !is_x(c))
}
