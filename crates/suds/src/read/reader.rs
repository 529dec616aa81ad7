//! The public ways to read: a [`Reader`], and [`Puzzle::parse`].

use super::format::Formats;
use super::layout::Assembler;
use super::line::{fast_path, packed, setter_link};
use super::records::{Record, Records};
use super::settings::Purpose;
use crate::model::{CLASSIC_CELLS, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{self, Variant};
use crate::text::{Line, ReadError};

/// A line is cut into cells in several ways, which takes many times its memory. Only JSON and XML
/// may have longer ones.
const MAX_LINE_MIB: usize = 16;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads any number of puzzles, in any of the usual layouts, and goes on past a bad one.
///
/// ```
/// let text = "Grid 1\n..1.\n.4..\n.3..\n...2\n\nGrid 2\n..1.\n.4.\n.3..\n...2";
/// let records = suds::Reader::new().read(text);
/// assert_eq!(records[0].puzzle.as_ref().unwrap().givens().to_line(), "..1..4...3.....2");
/// assert_eq!(records[1].puzzle.as_ref().unwrap_err().line(), 9);
/// ```
#[derive(Default)]
#[must_use]
pub struct Reader {
    /// The number of the last line that was pushed.
    line_number: usize,
    formats: Formats,
    assembler: Assembler,
    records: Records,
    /// Whether another classic puzzle on a line has only to be made a record.
    is_in_classic_run: bool,
}

impl Puzzle {
    /// Reads a text that holds one puzzle.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Reader::new().read_one(text)
    }

    /// The puzzle of a line that is just 81 digits and dots. [`parse`](Self::parse) gives the same,
    /// but takes far longer than solving it.
    #[doc(hidden)]
    #[inline]
    pub fn of_classic_line(line: &[u8]) -> Option<Self> {
        if line.len() == CLASSIC_CELLS { fast_path::read(line) } else { None }
    }
}

impl Reader {
    /// A reader that takes each puzzle's size and rules from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// An example of each kind of rule line, for a help text.
    #[doc(hidden)]
    pub fn rule_examples() -> Vec<String> {
        rule::line_examples()
    }

    /// Whether a text is meant as a setter's link or a one-line killer, though it may have faults.
    #[doc(hidden)]
    pub fn is_packed(text: &str) -> bool {
        let line = Line::new(1, text);
        packed::read(&line, Purpose::Puzzles).is_some()
            || setter_link::refuse_short(&line).is_some()
    }

    /// Reads only grids with these boxes.
    pub fn shape(mut self, shape: Shape) -> Self {
        self.assembler.settings.shape = Some(shape);
        self
    }

    /// Adds a variant to every puzzle.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.assembler.settings.variants.push(variant);
        self.assembler.settings.allows_any_size |= variant == Variant::NoBoxes;
        self
    }

    /// Gives each record as soon as its last line is pushed, and holds a bounded amount of text.
    ///
    /// What follows a grid then cannot spoil it: a tenth row is a bad record of its own. A stray
    /// line between one-line puzzles is a bad record too, so that answers stay in step with their
    /// input.
    pub fn streaming(mut self) -> Self {
        self.assembler.settings.streaming = true;
        self
    }

    /// While [`streaming`](Self::streaming), holds back a grid of several lines until the next
    /// record, since a saved game lists the player's entries below its grid.
    pub fn awaiting_entries(mut self) -> Self {
        self.assembler.settings.awaits_entries = true;
        self
    }

    /// Keeps the grid that stands beside or below each puzzle as its [`Record::answer`], however
    /// wrong it is.
    pub fn with_answers(mut self) -> Self {
        self.assembler.settings.purpose = Purpose::WithAnswers;
        self
    }

    /// Reads a text of answers to puzzles that are elsewhere. Each record is one
    /// [`Record::answer`], unless it says that there is none.
    pub fn of_answers(mut self) -> Self {
        self.assembler.settings.purpose = Purpose::Answers;
        self
    }

    /// Reads a whole text. If it has no puzzle, the one record says so.
    pub fn read(mut self, text: &str) -> Vec<Record> {
        for line in text.lines() {
            self.push(line);
        }
        self.finish();
        self.records.ready.into()
    }

    /// Reads a whole text that holds one puzzle.
    #[doc(hidden)]
    pub fn read_one(self, text: &str) -> Result<Puzzle, ReadError> {
        let mut records = self.read(text).into_iter();
        let first = records.next().expect("a text without a puzzle gives an error");
        let puzzle = first.puzzle?;
        let Some(second) = records.next() else { return Ok(puzzle) };
        // A bad record's own error says more than that it is there.
        second.puzzle?;
        let line_text = text.lines().nth(second.line - 1).unwrap_or_default();
        let line = Line::new(second.line, line_text);
        Err(line.whole().error("a second puzzle starts here, but one was expected"))
    }

    /// Takes the next line, without its line end.
    #[inline]
    pub fn push(&mut self, line: &str) {
        self.line_number += 1;
        if self.is_in_classic_run
            && let Some(puzzle) = fast_path::read(line.as_bytes())
        {
            self.records.add_plain(self.line_number, puzzle, &self.assembler.settings);
            return;
        }
        // It would hide the start of a format. Files that were joined may each have one.
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        if line.len() > MAX_LINE_MIB << 20 && !self.formats.may_take_long(line) {
            self.refuse_line(&format!("this line is over the limit of {MAX_LINE_MIB} MiB"));
        } else {
            self.formats.push(self.line_number, line, &mut self.assembler);
        }
        self.make_records();
    }

    /// Takes the place of a line that could not be had. It becomes a bad record, for this reason.
    pub fn push_unread(&mut self, reason: &str) {
        self.line_number += 1;
        self.refuse_line(reason);
        self.make_records();
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.formats.finish(&mut self.assembler);
        self.assembler.finish();
        self.make_records();
        self.records.release(&self.assembler.settings);
    }

    /// Takes out the records that are complete.
    pub fn records(&mut self) -> impl Iterator<Item = Record> {
        self.records.ready.drain(..)
    }

    fn refuse_line(&mut self, reason: &str) {
        self.formats.finish(&mut self.assembler);
        let error = ReadError::at_line(self.line_number, reason);
        self.assembler.add_records(vec![Err(error)]);
    }

    fn make_records(&mut self) {
        let Assembler { found, settings, .. } = &mut self.assembler;
        for found in found.drain(..) {
            self.records.add(found, self.line_number, settings);
        }
        let is_plain = settings.variants.is_empty() && settings.purpose == Purpose::Puzzles;
        self.is_in_classic_run = is_plain
            && !self.formats.is_within()
            && self.records.last_has_usual_symbols()
            && self.assembler.is_in_plain_run();
    }
}
