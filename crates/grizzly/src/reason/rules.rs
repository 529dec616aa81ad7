//! Fills the grid by the rules that need no supposition, always the simplest first.

use std::collections::VecDeque;

use super::grid::{Cause, Conflict, Fact, Grid, Id, Mask, ones};
use super::local::{Local, Part};
use crate::Level;
use crate::model::Puzzle;
use crate::model::Symbol;

/// The parts that new marks may have given something to say.
#[derive(Default)]
struct Agenda {
    queue: VecDeque<usize>,
    queued: Vec<bool>,
}

impl Agenda {
    fn push(&mut self, part: usize) {
        if !std::mem::replace(&mut self.queued[part], true) {
            self.queue.push_back(part);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        self.queue.pop_front().inspect(|&part| self.queued[part] = false)
    }
}

pub(crate) struct Reasoner<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) grid: Grid,
    /// Each with the index of its clue.
    pub(super) parts: Vec<(usize, &'a Part)>,
    /// For each symbol, the parts that mention it.
    watchers: Vec<Vec<usize>>,
    /// For parts read by position, and along other categories.
    agendas: [Agenda; 2],
    /// How much of the trail has been carried through ticks, checked for last options, and shown to clues.
    heads: [Id; 3],
    /// Where the search for options to compare goes on.
    cursor: Symbol,
    /// How often a clue or a comparison has given marks.
    pub(super) effort: usize,
}

impl<'a> Reasoner<'a> {
    /// With no clue yet. Neither side of the puzzle may pass [`Grid::MAX_SIDE`].
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (grid, watchers) = (
            Grid::new(puzzle.categories.len(), puzzle.positions()),
            vec![Vec::new(); puzzle.symbols().len()],
        );
        Self {
            puzzle,
            grid,
            parts: Vec::new(),
            watchers,
            agendas: Default::default(),
            heads: [0; 3],
            cursor: 0,
            effort: 0,
        }
    }

    pub fn add(&mut self, clue: usize, parts: &'a [Part]) {
        for part in parts {
            part.atoms.iter().for_each(|&(symbol, _)| self.watchers[symbol].push(self.parts.len()));
            for (agenda, wanted) in self.agendas.iter_mut().zip([true, part.order_free]) {
                agenda.queued.push(false);
                if wanted {
                    agenda.push(self.parts.len());
                }
            }
            self.parts.push((clue, part));
        }
    }

    /// Whether a clue would give a mark now.
    pub fn would_help(&self, parts: &[Part]) -> bool {
        parts.iter().any(|part| {
            Local::new(self.puzzle, part, 0, &self.grid)
                .consequences(&self.grid)
                .is_none_or(|facts| !facts.is_empty())
        })
    }

    /// Enters what each clue says by itself, as a person does first.
    pub(super) fn read_clues(&mut self) -> Result<(), Conflict> {
        let blank = Grid::new(self.grid.height, self.grid.width);
        let mut group = (usize::MAX, 0);
        for part in 0..self.parts.len() {
            let (clue, cause) = (self.parts[part].0, Cause::Clue { part, axis: 0 });
            group = if group.0 == clue { group } else { (clue, self.grid.trail.len()) };
            let facts = Local::blank(self.puzzle, self.parts[part].1, 0)
                .consequences(&blank)
                .ok_or(Conflict::Clue { part, axis: 0 })?;
            facts.into_iter().try_for_each(|fact| self.grid.mark(fact, cause.clone(), group.1))?;
        }
        // With one position there is no cross to set the rules going.
        let mut lone = self.grid.symbols().skip(1).filter(|_| blank.width == 1);
        lone.try_for_each(|a| {
            self.grid.mark(Fact { a, b: 0, same: true }, Cause::Last, self.grid.trail.len())
        })
    }

    /// Goes on until nothing follows at this level, or the effort has reached `most`.
    pub(super) fn propagate(&mut self, level: Level, most: usize) -> Result<(), Conflict> {
        loop {
            let start = self.grid.trail.len();
            if self.heads[0] < start {
                self.heads[0] += 1;
                self.carry(self.heads[0] - 1)?;
            } else if self.heads[1] < start {
                self.heads[1] += 1;
                self.last_option(self.heads[1] - 1)?;
            } else if self.effort >= most {
                return Ok(());
            } else {
                self.wake();
                if let Some(part) = self.agendas[0].pop() {
                    self.apply(part, 0)?;
                } else if level == Level::Easy || !self.compare()? {
                    return Ok(());
                }
                self.effort += usize::from(self.grid.trail.len() > start);
            }
        }
    }

    /// Goes back to a point at which nothing more followed.
    pub(super) fn undo(&mut self, length: usize) {
        self.grid.undo(length);
        self.heads = [length; 3];
        self.agendas.iter_mut().for_each(|agenda| while agenda.pop().is_some() {});
    }

    fn last_option(&mut self, id: Id) -> Result<(), Conflict> {
        let (Fact { a, b, .. }, grid) = (self.grid.trail[id].fact, &mut self.grid);
        for (a, category) in [(a, b / grid.width), (b, a / grid.width)] {
            let mut options = grid.members(category, grid.options(a, category));
            if let (b, None) = (options.next().ok_or(Conflict::Empty(a, category))?, options.next())
            {
                grid.mark(Fact { a, b, same: true }, Cause::Last, grid.trail.len())?;
            }
        }
        Ok(())
    }

    /// Symbols that go together have all their marks in common.
    fn carry(&mut self, id: Id) -> Result<(), Conflict> {
        let (Fact { a, b, same }, group, grid) =
            (self.grid.trail[id].fact, self.grid.trail.len(), &mut self.grid);
        let others = [a, b].map(|symbol| symbol / grid.width);
        for (category, (from, to)) in (0..grid.height)
            .filter(|category| !others.contains(category))
            .flat_map(|category| [(category, (a, b)), (category, (b, a))])
        {
            if let Some(partner) = grid.partner(from, category) {
                let other = grid.id(from, partner);
                let cause =
                    if same { Cause::Through(id, other) } else { Cause::Through(other, id) };
                grid.mark(Fact { a: to, b: partner, same }, cause, group)?;
            } else if same {
                for other in grid
                    .members(category, grid.options(to, category) & !grid.options(from, category))
                {
                    grid.mark(
                        Fact { a: to, b: other, same: false },
                        Cause::Through(id, grid.id(from, other)),
                        group,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn wake(&mut self) {
        let width = self.grid.width;
        for mark in &self.grid.trail[std::mem::replace(&mut self.heads[2], self.grid.trail.len())..]
        {
            for (own, other) in [(mark.fact.a, mark.fact.b), (mark.fact.b, mark.fact.a)] {
                for &index in &self.watchers[own] {
                    let part = self.parts[index].1;
                    if part.atoms.iter().any(|&(symbol, category)| {
                        symbol == other || (symbol, category) == (own, other / width)
                    }) {
                        self.agendas[0].push(index);
                    }
                    if part.order_free {
                        self.agendas[1].push(index);
                    }
                }
            }
        }
    }

    fn apply(&mut self, part: usize, axis: usize) -> Result<(), Conflict> {
        let (local, group) =
            (Local::new(self.puzzle, self.parts[part].1, axis, &self.grid), self.grid.trail.len());
        let facts = local.consequences(&self.grid).ok_or(Conflict::Clue { part, axis })?;
        facts
            .into_iter()
            .try_for_each(|fact| self.grid.mark(fact, Cause::Clue { part, axis }, group))
    }

    /// Takes one step that compares the options of several symbols, if there is one.
    fn compare(&mut self) -> Result<bool, Conflict> {
        let start = self.grid.trail.len();
        if self.grid.is_solved() {
            return Ok(false);
        }
        for _ in self.grid.symbols() {
            self.disjoint(self.cursor)?;
            if self.grid.trail.len() > start {
                return Ok(true);
            }
            self.cursor = (self.cursor + 1) % self.grid.symbols().len();
        }
        while let Some(part) = self.agendas[1].pop() {
            for axis in 1..self.grid.height {
                self.apply(part, axis)?;
                if self.grid.trail.len() > start {
                    self.agendas[1].push(part);
                    return Ok(true);
                }
            }
        }
        let height = self.grid.height;
        for (own, other) in (0..height * height)
            .map(|at| (at / height, at % height))
            .filter(|(own, other)| own != other)
        {
            if self.subset(own, other)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn disjoint(&mut self, a: Symbol) -> Result<(), Conflict> {
        let grid = &mut self.grid;
        // Two sets of options can miss each other only if one is at most half the category.
        for axis in (0..grid.height).filter(|&axis| {
            (2..=grid.width as u32 / 2).contains(&grid.options(a, axis).count_ones())
        }) {
            let mut open = (0..grid.height)
                .flat_map(|category| grid.members(category, grid.options(a, category)));
            if let Some(b) = open.find(|&b| grid.options(a, axis) & grid.options(b, axis) == 0) {
                return grid.mark(
                    Fact { a, b, same: false },
                    Cause::Disjoint(axis),
                    grid.trail.len(),
                );
            }
        }
        Ok(())
    }

    /// Two or three symbols of a category that have only as many options in another take those.
    fn subset(&mut self, own: usize, other: usize) -> Result<bool, Conflict> {
        let grid = &mut self.grid;
        let of = |index: usize| grid.options(own * grid.width + index, other);
        let few: Mask = (0..grid.width)
            .filter(|&index| (2..=3).contains(&of(index).count_ones()))
            .map(|index| 1 << index)
            .sum();
        let mut unions = ones(few)
            .flat_map(|j| ones(few & ((1 << j) - 1)).map(move |i| (i, j)))
            .map(|(i, j)| of(i) | of(j));
        let Some((members, options, rest)) = unions.find_map(|options| {
            let inside: Vec<usize> = ones(few)
                .filter(|&index| options.count_ones() <= 3 && of(index) & !options == 0)
                .take(options.count_ones() as usize)
                .collect();
            let rest: Vec<usize> = (0..grid.width)
                .filter(|index| {
                    inside.len() == options.count_ones() as usize
                        && !inside.contains(index)
                        && of(*index) & options != 0
                })
                .collect();
            (!rest.is_empty()).then(|| (inside.iter().map(|index| 1 << index).sum(), options, rest))
        }) else {
            return Ok(false);
        };
        let group = grid.trail.len();
        for a in rest.into_iter().map(|index| own * grid.width + index).collect::<Vec<_>>() {
            for b in grid.members(other, options & grid.options(a, other)) {
                grid.mark(Fact { a, b, same: false }, Cause::Subset { members, options }, group)?;
            }
        }
        Ok(true)
    }
}
