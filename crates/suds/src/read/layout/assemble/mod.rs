//! Assembles classified lines into grids, each with its rule lines.

mod one_line;
mod repeats;
mod rows;
mod rules;
mod runs;

use std::borrow::Cow;

use self::runs::Run;
use super::classify::{Kind, classify, loose_rule_error};
use super::found::{Found, Heading};
use super::notes::Notes;
use super::passage::Passage;
use super::remarks::Move;
use super::repeat::Repeat;
use super::title;
use crate::model::{CLASSIC_SIZE, Shape};
use crate::read::settings::{Purpose, Settings, all_shapes, sizes};
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::sizing::{self, Sizing};
use crate::read::sheet::{GAP, Puzzles, Sheet};
use crate::text::Line;

#[derive(Default)]
pub(crate) struct Assembler {
    pub settings: Settings,
    /// What is complete, for the caller to take out.
    pub found: Vec<Found>,
    /// Whether rule lines alone are no puzzle, since the text may only be about one.
    pub needs_grid: bool,

    passage: Passage,
    run: Run,
    /// Reads the next grid if it is laid out as the last was. It has lines only if `passage` has none.
    repeat: Option<Repeat>,
    /// What a passage has given so far, if it is too long to be read at once.
    long_passage: Option<Vec<Found>>,
    notes: Notes,
    rule_lines: RuleLines,
    /// What they say of the grid's size.
    sizing: Sizing,
    /// Whether a puzzle has used `rule_lines`, so that they end with this run of one-line puzzles.
    rules_used: bool,
    section: Section,
    previous: Previous,
    /// The line of the last one-line puzzle, if it was written as `name: …` under no rule line.
    last_field: Option<usize>,
    has_found_any: bool,
    /// Whether the last puzzle was packed, so that a short link after it is meant as another.
    last_was_packed: bool,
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
        self.follow_run(&line, &kind);
        let previous = std::mem::take(&mut self.previous);
        match kind {
            Kind::Comment => {}
            Kind::Empty => self.add_empty_line(line),
            Kind::Section(name) => self.start_section(&name, line),
            _ if self.section == Section::Other => {}
            _ if !self.rules_used && self.rule_lines.is_continued_by(&line) => {
                self.continue_rule(&line);
            }
            Kind::Rule | Kind::LooseRule(_) if self.settings.purpose == Purpose::Answers => {
                self.close_passage();
            }
            Kind::Rule if self.may_be_field(&line, previous) => {
                self.add_loose_rule(loose_rule_error(&line));
            }
            Kind::Rule => self.add_rule(line),
            _ if self.awaits_grid() && sizing::notes_size(&line) => self.add_rule(line),
            Kind::LooseRule(error) => self.add_loose_rule(error),
            Kind::Remark if self.passage.is_beside(&line) => self.add_doubtful(line),
            Kind::Remark => {
                self.close_passage();
                self.previous = previous;
            }
            Kind::Move(played) => self.add_move(played),
            Kind::NoAnswer => self.add_no_answer(line.trimmed().error(GAP)),
            Kind::Puzzles(puzzles) => self.add_record(&line, puzzles, previous),
            Kind::Packed(puzzles) => self.add_packed(puzzles, previous),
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
        self.end_run();
        self.close_passage();
        if self.last_was_packed || (!self.has_found_any && self.rule_lines.is_empty()) {
            self.reject_short_links();
        }
        let is_empty_stream =
            self.settings.streaming && self.notes.is_empty() && self.rule_lines.is_empty();
        if !self.has_found_any && !is_empty_stream {
            let grids = self.last_resort();
            self.accept(grids, false);
        }
        if !self.rules_used
            && let Some(error) = self.rule_lines.stranded()
        {
            self.found.push(Found::StrandedRule(error));
        }
    }

    /// What a text holds in which no grid has been found.
    fn last_resort(&self) -> Puzzles {
        let size = self.settings.shape.map_or(CLASSIC_SIZE, |shape| shape.size());
        let in_notes = self.notes.read_as_cells(size);
        if !matches!(in_notes, Some(Ok(_)))
            && let Some(empty) = self.empty_grid()
        {
            return empty;
        }
        let no_grid = || self.rule_lines.stranded().unwrap_or(self.notes.no_sudoku(size));
        in_notes.unwrap_or_else(|| Err(no_grid()))
    }

    /// Whether the last line was a 9×9 puzzle under no rule line. Then nothing is open, and another
    /// such line changes nothing here.
    pub fn is_in_plain_run(&self) -> bool {
        self.previous == Previous::Record
            && self.section == Section::None
            && self.rule_lines.is_empty()
            && self.last_size == Some(CLASSIC_SIZE)
    }

    /// The shapes that the next grid may have. A rule line may add one, of another size. A
    /// grid may always have the size of the one before, whose solution it may be.
    fn shapes(&self) -> Cow<'static, [Shape]> {
        let shapes = self.settings.shapes();
        let stated = self.sizing.shape();
        if stated.is_none() && self.sizing.has_no_boxes && self.settings.shape.is_none() {
            return all_shapes().into();
        }
        let is_unusual = |&size: &usize| shapes.iter().all(|shape| shape.size() != size);
        let as_before = || self.last_size.filter(is_unusual).and_then(Shape::of_any_size);
        let Some(stated) = stated.or_else(as_before) else { return shapes };
        if Some(stated.size()) == self.settings.shape.map(Shape::size) && !self.sizing.has_boxes() {
            return shapes;
        }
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
        let grids = grids.and_then(|sheets| self.check_title(sheets));
        self.has_found_any = true;
        self.last_was_packed = false;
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

    /// Refuses puzzles whose title names a variant, if nothing gives them a rule.
    fn check_title(&self, sheets: Vec<Sheet>) -> Puzzles {
        let has_rules = !self.rule_lines.is_empty()
            || !self.settings.variants.is_empty()
            || sheets.iter().any(|sheet| !sheet.rules.is_empty());
        if has_rules || self.settings.purpose == Purpose::Answers {
            return Ok(sheets);
        }
        title::lacking_rule(self.notes.lines()).map_or(Ok(sheets), Err)
    }
}
