//! Fills the grid by the rules that need no supposition, always the simplest first.

use std::iter;

use super::agenda::Agenda;
use super::grid::Grid;
use super::level::Level;
use super::local::LocalProblem;
use super::mark::{Cause, Conflict, MarkId, PartId, Reading};
use super::part::Part;
use super::rules;
use crate::model::{Atom, BySymbol, CategoryId, Clue, Fact, Puzzle, Symbol};

#[derive(Clone)]
pub(crate) struct Reasoner<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) grid: Grid,
    /// How often a clue or a comparison has given marks.
    pub(super) effort: usize,
    /// The parts that are passed over for now, to see whether a proof is shorter without them.
    pub(super) set_aside: Vec<PartId>,
    parts: Vec<PartOfClue<'a>>,
    /// For each symbol, the parts that mention it.
    watchers: BySymbol<Vec<PartId>>,
    /// The readings by position that are still to be made.
    by_position: Agenda,
    /// Those of order-free parts along the other categories.
    by_category: Agenda,
    /// The first mark that has not been carried through ticks.
    next_to_carry: MarkId,
    /// The first mark whose lines have not been checked for a last option.
    next_to_check: MarkId,
    /// The first mark that has not put its watchers on the agendas.
    next_to_announce: MarkId,
    /// Where the search for disjoint options goes on.
    next_to_compare: Symbol,
}

#[derive(Clone, Copy)]
struct PartOfClue<'a> {
    clue: &'a Clue,
    part: &'a Part,
}

impl<'a> Reasoner<'a> {
    /// With no clue yet. Neither side of the puzzle may pass [`Grid::MAX_SIDE`].
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let shape = puzzle.shape();
        Self {
            puzzle,
            grid: Grid::new(shape),
            effort: 0,
            set_aside: Vec::new(),
            parts: Vec::new(),
            watchers: BySymbol::filled(shape, Vec::new()),
            by_position: Agenda::new(shape),
            by_category: Agenda::new(shape),
            next_to_carry: MarkId::FIRST,
            next_to_check: MarkId::FIRST,
            next_to_announce: MarkId::FIRST,
            next_to_compare: Symbol::FIRST,
        }
    }

    /// With all the puzzle's clues, which [`Part::of_each_clue`] has made into `parts`.
    pub(super) fn with_clues(puzzle: &'a Puzzle, parts: &'a [Vec<Part>]) -> Self {
        let mut reasoner = Self::new(puzzle);
        for (clue, parts) in puzzle.clues.iter().zip(parts) {
            reasoner.add(clue, parts);
        }
        reasoner
    }

    /// Adds a clue, which [`Part::split`] has made into `parts`.
    pub fn add(&mut self, clue: &'a Clue, parts: &'a [Part]) {
        for part in parts {
            let id = PartId(self.parts.len());
            self.parts.push(PartOfClue { clue, part });
            for atom in &part.atoms {
                self.watchers[atom.symbol].push(id);
            }
            self.by_position.make_room();
            self.by_category.make_room();
            self.by_position.push(Reading::by_position(id));
            if part.is_order_free {
                self.by_category.push_along_later_rows(id);
            }
        }
    }

    /// Whether a clue would give a mark now, or a contradiction.
    pub fn would_help(&self, parts: &[Part]) -> bool {
        parts.iter().any(|part| {
            let problem = LocalProblem::new(self.puzzle, part, CategoryId::FIRST, &self.grid);
            problem.consequences(&self.grid).is_none_or(|facts| !facts.is_empty())
        })
    }

    pub(super) fn clue_of(&self, part: PartId) -> &'a Clue {
        self.parts[part.0].clue
    }

    /// A reading of a part, with none of the grid's marks.
    pub(super) fn blank_problem(&self, reading: Reading) -> LocalProblem<'a> {
        LocalProblem::blank(self.puzzle, self.parts[reading.part.0].part, reading.axis)
    }

    /// Enters what each clue says by itself, as a person does first.
    pub(super) fn read_clues(&mut self) -> Result<(), Conflict> {
        self.read_clues_that(|_| true)?;
        // With one position there is no cross to set the rules going.
        if self.grid.shape.width == 1 {
            for symbol in self.grid.shape.symbols().skip(1) {
                self.grid.mark(Fact::tick(symbol, Symbol::FIRST), Cause::LastOption)?;
            }
        }
        Ok(())
    }

    /// Enters what each of some clues says by itself.
    pub(super) fn read_clues_that(&mut self, is_wanted: fn(&Clue) -> bool) -> Result<(), Conflict> {
        let blank_grid = Grid::new(self.grid.shape);
        let mut batch = MarkId::FIRST;
        let mut place_of_batch = None;
        for part in (0..self.parts.len()).map(PartId) {
            if !is_wanted(self.clue_of(part)) {
                continue;
            }
            // All the parts of one clue make one batch.
            let place = self.clue_of(part).place();
            if place_of_batch != Some(place) {
                batch = self.grid.next_id();
                place_of_batch = Some(place);
            }
            let reading = Reading::by_position(part);
            let facts = self.blank_problem(reading).consequences(&blank_grid);
            for fact in facts.ok_or(Conflict::Clue(reading))? {
                self.grid.mark_in_batch(fact, Cause::Clue(reading), batch)?;
            }
        }
        Ok(())
    }

    /// Goes on until nothing follows at this level.
    pub(super) fn propagate(&mut self, level: Level) -> Result<(), Conflict> {
        self.propagate_until(level, usize::MAX)
    }

    /// Goes on until nothing follows at this level, or the effort has reached `max_effort`.
    pub(super) fn propagate_until(
        &mut self,
        level: Level,
        max_effort: usize,
    ) -> Result<(), Conflict> {
        loop {
            self.follow_new_marks()?;
            if self.effort >= max_effort {
                return Ok(());
            }
            self.announce_new_marks();
            let start = self.grid.next_id();
            if let Some(reading) = self.next_reading() {
                self.apply(reading)?;
            } else {
                if level > Level::Easy {
                    self.compare_options()?;
                }
                if !self.grid.has_marks_from(start) {
                    return Ok(());
                }
            }
            if self.grid.has_marks_from(start) {
                self.effort += 1;
            }
        }
    }

    /// Looks for one reading of one clue that leads to a contradiction, with only the rules that
    /// take no effort after it. Every reading is tried, so the order of the clues does not matter.
    pub(super) fn try_each_clue(&mut self) -> Result<(), Conflict> {
        self.announce_new_marks();
        let readings = Vec::from_iter(iter::from_fn(|| self.next_reading()));
        let start = self.grid.next_id();
        for reading in readings {
            self.apply(reading)?;
            self.effort += 1;
            self.follow_new_marks()?;
            self.effort -= 1;
            self.undo(start);
        }
        Ok(())
    }

    /// Takes back the marks from `start` on. Nothing more may have followed from those before it.
    pub(super) fn undo(&mut self, start: MarkId) {
        self.grid.undo(start);
        self.next_to_carry = start;
        self.next_to_check = start;
        self.next_to_announce = start;
        self.by_position.clear();
        self.by_category.clear();
    }

    /// Applies the rules that take no effort. All marks are carried before any line is checked.
    pub(super) fn follow_new_marks(&mut self) -> Result<(), Conflict> {
        self.carry_new_marks()?;
        while self.grid.has_marks_from(self.next_to_check) {
            let id = self.next_to_check;
            self.next_to_check = id.next();
            rules::last_option(&mut self.grid, id)?;
            self.carry_new_marks()?;
        }
        Ok(())
    }

    /// Copies marks through ticks, which is no step.
    pub(super) fn carry_new_marks(&mut self) -> Result<(), Conflict> {
        while self.grid.has_marks_from(self.next_to_carry) {
            let id = self.next_to_carry;
            self.next_to_carry = id.next();
            rules::carry(&mut self.grid, id)?;
        }
        Ok(())
    }

    /// Puts on the agendas each reading that a new mark bears on.
    fn announce_new_marks(&mut self) {
        for (_, mark) in self.grid.marks_from(self.next_to_announce) {
            for Fact { a, b, .. } in mark.fact.both_ways() {
                let axis = self.grid.shape.category_of(b);
                let line = Atom { symbol: a, category: axis };
                for &id in &self.watchers[a] {
                    let part = self.parts[id.0].part;
                    let has_both = part.atoms.iter().any(|atom| atom.symbol == b);
                    if has_both || part.atoms.contains(&line) {
                        self.by_position.push(Reading::by_position(id));
                    }
                    if part.is_order_free && has_both {
                        self.by_category.push_along_later_rows(id);
                    } else if part.is_order_free && axis != CategoryId::FIRST {
                        self.by_category.push(Reading { part: id, axis });
                    }
                }
            }
        }
        self.next_to_announce = self.grid.next_id();
    }

    /// Readings by position come first, since they are the plainer.
    fn next_reading(&mut self) -> Option<Reading> {
        self.by_position.pop().or_else(|| self.by_category.pop())
    }

    /// Marks all that a reading of a part shows.
    fn apply(&mut self, reading: Reading) -> Result<(), Conflict> {
        if self.set_aside.contains(&reading.part) {
            return Ok(());
        }
        let part = self.parts[reading.part.0].part;
        let problem = LocalProblem::new(self.puzzle, part, reading.axis, &self.grid);
        let facts = problem.consequences(&self.grid).ok_or(Conflict::Clue(reading))?;
        let batch = self.grid.next_id();
        for &fact in &facts {
            self.grid.mark_in_batch(fact, Cause::Clue(reading), batch)?;
        }
        Ok(())
    }

    /// Takes one step that compares the options of several symbols, if there is one.
    fn compare_options(&mut self) -> Result<(), Conflict> {
        if self.grid.is_solved() {
            return Ok(());
        }
        let shape = self.grid.shape;
        let start = self.grid.next_id();
        for _ in 0..shape.symbol_count() {
            rules::disjoint_options(&mut self.grid, self.next_to_compare)?;
            if self.grid.has_marks_from(start) {
                return Ok(());
            }
            self.next_to_compare = shape.next_in_cycle(self.next_to_compare);
        }
        rules::subset(&mut self.grid)
    }
}
