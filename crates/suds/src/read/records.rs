//! Turns sheets into records: joins to each puzzle the state, solution or answer below it.

use std::collections::VecDeque;

use super::building::Builder;
use super::layout::{Found, Heading};
use super::settings::{Purpose, Settings};
use super::sheet::{Answer, Sheet, is_gap};
use crate::model::{BLANK, Cell, Digit, Grid, Symbols};
use crate::puzzle::Puzzle;
use crate::text::ReadError;

/// A puzzle, or what stood in the place of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What was read.
    pub puzzle: Result<Puzzle, ReadError>,
    answer: Option<Box<Answer>>,
}

// A batch moves each record several times. Past this size every move is a call to `memmove`, which
// shows on easy puzzles.
const _: () = assert!(size_of::<Record>() <= 128);

impl Record {
    /// The record of a puzzle that was read by itself.
    #[doc(hidden)]
    #[inline]
    pub fn new(line: usize, puzzle: Result<Puzzle, ReadError>) -> Self {
        Self { line, puzzle, answer: None }
    }

    /// The answer that it has, if the reader was asked for them by
    /// [`with_answers`](crate::Reader::with_answers) or [`of_answers`](crate::Reader::of_answers).
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_deref()
    }

    /// The solution that the puzzle came with. In a text of answers, a player's entries come first.
    fn claimed_solution(&self, purpose: Purpose) -> Option<&Grid> {
        let puzzle = self.puzzle.as_ref().ok()?;
        let is_played = purpose == Purpose::Answers && !puzzle.entries().is_empty();
        puzzle.claimed_solution().filter(|_| !is_played)
    }

    /// With no other answer, a record's own grid is one if it is full, or a player has begun it, or
    /// the text is of answers.
    fn answer_with_own_grid(&mut self, purpose: Purpose) {
        if let Some(solution) = self.claimed_solution(purpose) {
            let answer = Answer::new(self.line, Ok(solution.clone()));
            self.answer.get_or_insert_with(|| Box::new(answer));
            return;
        }
        let grid = match &self.puzzle {
            Ok(puzzle) if puzzle.givens.is_full() || purpose == Purpose::Answers => {
                Ok(puzzle.state())
            }
            Ok(puzzle) if !puzzle.entries().is_empty() => Ok(puzzle.state()),
            Err(error) if purpose == Purpose::Answers => Err(error.clone()),
            _ => return,
        };
        let marks = self.puzzle.as_ref().map_or(Vec::new(), |puzzle| puzzle.marks().to_vec());
        self.answer.get_or_insert_with(|| Box::new(Answer { line: self.line, grid, marks }));
    }
}

#[derive(Default)]
pub(super) struct Records {
    /// The records that are complete.
    pub ready: VecDeque<Record>,
    /// A record that later lines may yet change.
    held: Option<Record>,
    /// The givens of the last puzzle.
    last: Option<Grid>,
    /// Whether a grid with no heading may yet be the solution of the last record.
    awaits_solution: bool,
    builder: Builder,
}

impl Records {
    /// `line` is the last that has been read.
    pub fn add(&mut self, found: Found, line: usize, settings: &Settings) {
        match found {
            Found::Grid(Ok(state), Heading::State) => self.add_state(&state, settings),
            Found::Grid(Ok(sheet), heading) => self.add_sheet(sheet, heading, line, settings),
            Found::Grid(Err(error), Heading::Solution)
                if settings.purpose == Purpose::WithAnswers
                    && self.awaits_solution
                    && self.held.is_some() =>
            {
                self.add_answer(Answer::of(Err(error)), settings);
            }
            Found::Grid(Err(error), _) => self.emit_error(error, settings),
            Found::StrandedRule(error) => self.spoil(error, settings),
            Found::Entry(cell, digit) => self.add_entry(cell, digit),
        }
    }

    /// Takes a puzzle that stands on a line of its own, under no rule line, where no answers are
    /// asked for.
    #[inline]
    pub fn add_plain(&mut self, line: usize, puzzle: Puzzle, settings: &Settings) {
        let is_full = puzzle.givens.is_full();
        if is_full && self.awaits_solution && self.solves_last(&puzzle.givens) {
            self.awaits_solution = false;
            return;
        }
        self.emit(Record { line, puzzle: Ok(puzzle), answer: None }, !settings.streaming, settings);
        self.awaits_solution = !is_full;
    }

    /// Whether the last puzzle is in `1-9`. Below one in `0-8`, a line of digits is not as it seems.
    pub fn last_has_usual_symbols(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.symbols == Symbols::USUAL)
    }

    /// Says that no later line will change the last record.
    #[inline]
    pub fn release(&mut self, settings: &Settings) {
        if let Some(record) = self.held.take() {
            self.hand_out(record, settings);
        }
    }

    fn add_sheet(
        &mut self,
        mut sheet: Sheet,
        heading: Heading,
        last_line: usize,
        settings: &Settings,
    ) {
        if settings.purpose == Purpose::Puzzles
            && let Err(error) = sheet.check_not_region_map()
        {
            self.spoil(error, settings);
            return;
        }
        let answer = sheet.answer.take();
        let is_own_puzzle = heading != Heading::Solution && self.builder.has_new_rules(&sheet);
        if answer.is_none()
            && !is_own_puzzle
            && self.is_for_last(&sheet.givens, heading, settings.purpose)
        {
            self.add_answer(Answer::of(Ok(sheet)), settings);
            return;
        }
        let is_itself_answer = settings.purpose == Purpose::Answers && heading == Heading::Solution;
        let awaits_solution = answer.is_none() && !sheet.is_full() && !is_itself_answer;
        let may_change = !settings.streaming
            || heading == Heading::Puzzle
            || (settings.awaits_entries && sheet.line < last_line)
            || (awaits_solution && settings.purpose != Purpose::Puzzles);
        let line = sheet.line;
        let puzzle = self.builder.puzzle(sheet, settings);
        if !settings.streaming
            && answer.is_none()
            && let Ok(puzzle) = &puzzle
            && let Some(Record { puzzle: Ok(held), .. }) = &mut self.held
        {
            if is_link_to(held, puzzle) {
                return;
            }
            if is_link_to(puzzle, held) {
                held.clone_from(puzzle);
                return;
            }
        }
        self.emit(Record { line, puzzle, answer }, may_change, settings);
        self.awaits_solution = awaits_solution;
    }

    /// Whether a grid is put forward as the solution of the last puzzle.
    fn is_for_last(&self, grid: &Grid, heading: Heading, purpose: Purpose) -> bool {
        let is_headed = heading == Heading::Solution;
        match purpose {
            Purpose::Puzzles => (is_headed || self.awaits_solution) && self.solves_last(grid),
            // The last puzzle could not be read, so only a heading can tell.
            Purpose::WithAnswers if self.held.is_none() => {
                self.awaits_solution && is_headed && grid.is_full()
            }
            // An answer may be wrong, or unfinished.
            Purpose::WithAnswers => {
                let continues =
                    |last: &Grid| grid.adds_to(last) || (is_headed && resembles(grid, last));
                self.awaits_solution
                    && (grid.is_full() || self.last.as_ref().is_some_and(continues))
            }
            // Without a heading, it may be another try at the same puzzle.
            Purpose::Answers => self.awaits_solution && is_headed && self.solves_last(grid),
        }
    }

    fn solves_last(&self, grid: &Grid) -> bool {
        let Some(last) = &self.last else { return false };
        let grid = grid.respelt(last.symbols);
        grid.is_full() && grid.extends(last)
    }

    fn add_answer(&mut self, answer: Answer, settings: &Settings) {
        self.awaits_solution = false;
        if settings.purpose == Purpose::Puzzles {
            return;
        }
        if let Some(record) = &mut self.held {
            record.answer = Some(Box::new(answer));
        }
        self.release(settings);
    }

    /// A `[State]` is the puzzle before it with the player's entries.
    fn add_state(&mut self, state: &Sheet, settings: &Settings) {
        if self.held.is_none() && settings.awaits_entries {
            let error = state.error("this [State] has no [Puzzle] above it");
            self.emit_error(error, settings);
            return;
        }
        let Some(record) = &mut self.held else { return };
        let Ok(puzzle) = &mut record.puzzle else { return };
        match state.givens.entries_beyond(&puzzle.givens) {
            Some(entries) => puzzle.notes.get_or_insert_default().entries = entries,
            None => {
                let message = "this [State] does not keep the givens of the [Puzzle]";
                record.puzzle = Err(state.error(message));
            }
        }
    }

    fn add_entry(&mut self, cell: Cell, digit: Digit) {
        let Some(Record { puzzle: Ok(puzzle), .. }) = &mut self.held else { return };
        let is_open = puzzle.givens.digits.get(cell.index()) == Some(&BLANK);
        if is_open && usize::from(digit) <= puzzle.givens.size() {
            let entries = &mut puzzle.notes.get_or_insert_default().entries;
            entries.resize(puzzle.givens.digits.len(), BLANK);
            entries[cell.index()] = digit;
        }
    }

    /// What the error is about was probably meant for the puzzle above, so that must not be solved.
    fn spoil(&mut self, error: ReadError, settings: &Settings) {
        self.held.take_if(|held| held.puzzle.is_ok());
        self.emit_error(error, settings);
    }

    fn emit_error(&mut self, error: ReadError, settings: &Settings) {
        self.emit(Record { line: error.line(), puzzle: Err(error), answer: None }, false, settings);
        // A bad puzzle's answer goes with it.
        self.awaits_solution = settings.purpose == Purpose::WithAnswers;
    }

    #[inline]
    fn emit(&mut self, record: Record, may_change: bool, settings: &Settings) {
        if let Ok(puzzle) = &record.puzzle {
            self.last = Some(puzzle.givens.clone());
        }
        self.release(settings);
        if may_change {
            self.held = Some(record);
        } else {
            self.hand_out(record, settings);
        }
    }

    #[inline]
    fn hand_out(&mut self, mut record: Record, settings: &Settings) {
        if settings.purpose != Purpose::Puzzles {
            record.answer_with_own_grid(settings.purpose);
            record.answer.take_if(|answer| answer.grid.as_ref().is_err_and(is_gap));
        }
        self.ready.push_back(record);
    }
}

/// Whether `grid` has most of the givens of `puzzle`.
fn resembles(grid: &Grid, puzzle: &Grid) -> bool {
    let kept = puzzle
        .placements()
        .filter(|given| grid.digits.get(given.cell.index()) == Some(&given.digit));
    2 * kept.count() > puzzle.filled()
}

/// Whether one puzzle is from f-puzzles, and the other is the same one written out, perhaps without
/// its rules. A file may give both.
fn is_link_to(linked: &Puzzle, written: &Puzzle) -> bool {
    let has_its_rules = || {
        let rules = linked.rule_lines();
        written.rule_lines().lines().all(|line| rules.lines().any(|rule| rule == line))
    };
    linked.metadata().is_some()
        && written.notes.is_none()
        && linked.givens.digits == written.givens.digits
        && (linked.givens.filled() > 0 || !written.rules.is_plain())
        && has_its_rules()
}
