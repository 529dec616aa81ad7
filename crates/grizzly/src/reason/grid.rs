//! The grid of ticks and crosses, with the cause of each mark.
//!
//! A *line* is one symbol against all those of another category. Its *options* are those that are
//! not crossed.

use std::ops::Index;

use super::mark::{Cause, Conflict, Mark, MarkId};
use super::mask::Mask;
use crate::model::{CategoryId, Fact, Shape, Symbol};

#[derive(Clone)]
pub(super) struct Grid {
    pub shape: Shape,
    /// The marks, oldest first.
    trail: Vec<Mark>,
    /// For each line, the symbols that are not crossed.
    options: Vec<Mask>,
    /// For each line, the symbol that is ticked, if any.
    ticks: Vec<Mask>,
    /// For each pair of symbols that has a mark, its place on the trail.
    ids: Vec<u32>,
    /// Whether the last mark is a conflicting one, which is on the trail only.
    is_broken: bool,
}

impl Index<MarkId> for Grid {
    type Output = Mark;

    fn index(&self, id: MarkId) -> &Mark {
        &self.trail[id.0]
    }
}

impl Grid {
    /// The most categories, and the most symbols in one.
    pub const MAX_SIDE: usize = Mask::CAPACITY;

    /// With no marks. In its own category a symbol goes with itself alone.
    pub fn new(shape: Shape) -> Self {
        let symbols = shape.symbol_count();
        let lines = symbols * shape.height;
        let mut grid = Self {
            shape,
            trail: Vec::new(),
            options: vec![Mask::all(shape.width); lines],
            ticks: vec![Mask::EMPTY; lines],
            ids: vec![0; symbols * symbols],
            is_broken: false,
        };
        for symbol in shape.symbols() {
            let line = grid.line(symbol, shape.category_of(symbol));
            let itself = Mask::only(shape.index_of(symbol));
            grid.options[line] = itself;
            grid.ticks[line] = itself;
        }
        grid
    }

    pub fn options(&self, symbol: Symbol, category: CategoryId) -> Mask {
        self.options[self.line(symbol, category)]
    }

    /// The symbols of `category` that `mask` stands for.
    pub fn members(
        &self,
        category: CategoryId,
        mask: Mask,
    ) -> impl Iterator<Item = Symbol> + Clone + use<> {
        let shape = self.shape;
        mask.indices().map(move |index| shape.symbol(category, index))
    }

    /// The symbols of a category that `symbol` is crossed with.
    pub fn crossed(&self, symbol: Symbol, category: CategoryId) -> Mask {
        Mask::all(self.shape.width) - self.options(symbol, category)
    }

    /// The symbol of a category that `symbol` is ticked with.
    pub fn partner(&self, symbol: Symbol, category: CategoryId) -> Option<Symbol> {
        self.members(category, self.ticks[self.line(symbol, category)]).next()
    }

    /// Whether two symbols go together, if that is known. Within a category it always is.
    pub fn known(&self, a: Symbol, b: Symbol) -> Option<bool> {
        let line = self.line(a, self.shape.category_of(b));
        let index = self.shape.index_of(b);
        if self.ticks[line].contains(index) {
            Some(true)
        } else if self.options[line].contains(index) {
            None
        } else {
            Some(false)
        }
    }

    pub fn is_solved(&self) -> bool {
        self.shape.symbols().all(|symbol| self.partner(symbol, CategoryId::FIRST).is_some())
    }

    /// The mark of a known pair from different categories.
    pub fn id(&self, a: Symbol, b: Symbol) -> MarkId {
        MarkId(self.ids[self.pair(a, b)] as usize)
    }

    /// The id that the next mark will get.
    pub fn next_id(&self) -> MarkId {
        MarkId(self.trail.len())
    }

    /// There must be a mark.
    pub fn last_id(&self) -> MarkId {
        MarkId(self.trail.len() - 1)
    }

    /// The marks from `start` on.
    pub fn marks_from(&self, start: MarkId) -> impl Iterator<Item = (MarkId, &Mark)> {
        (start.0..).map(MarkId).zip(&self.trail[start.0..])
    }

    /// The ticks from `start` on that are no mere copies of others. These imply all the rest.
    pub fn matches_from(&self, start: MarkId) -> impl Iterator<Item = MarkId> {
        let ticks = self.marks_from(start).filter(|(_, mark)| mark.fact.is_tick);
        ticks.filter(|(_, mark)| !matches!(mark.cause, Cause::Carried { .. })).map(|(id, _)| id)
    }

    /// Whether there is a mark from `start` on.
    pub fn has_marks_from(&self, start: MarkId) -> bool {
        start < self.next_id()
    }

    /// Makes a mark as a batch by itself.
    pub fn mark(&mut self, fact: Fact, cause: Cause) -> Result<(), Conflict> {
        self.mark_in_batch(fact, cause, self.next_id())
    }

    /// Makes a mark unless it is there, and with a tick the crosses in its lines. `batch` is the
    /// first of the marks that are made together.
    pub fn mark_in_batch(
        &mut self,
        fact: Fact,
        cause: Cause,
        batch: MarkId,
    ) -> Result<(), Conflict> {
        let Fact { a, b, is_tick } = fact;
        let known = self.known(a, b);
        if known == Some(is_tick) {
            return Ok(());
        }
        let id = self.next_id();
        self.trail.push(Mark { fact, cause, batch });
        if known.is_some() {
            self.is_broken = true;
            return Err(Conflict::Opposite(self.id(a, b)));
        }
        self.toggle(fact);
        let pair = self.pair(a, b);
        self.ids[pair] = id.0 as u32;
        if is_tick {
            for Fact { a, b, .. } in fact.both_ways() {
                let category = self.shape.category_of(b);
                let rest_of_line = self.options(a, category) - Mask::only(self.shape.index_of(b));
                for other in self.members(category, rest_of_line) {
                    self.mark_in_batch(Fact::cross(a, other), Cause::Tick(id), batch)?;
                }
            }
        }
        Ok(())
    }

    /// Takes back the marks from `start` on.
    pub fn undo(&mut self, start: MarkId) {
        if self.is_broken {
            self.trail.pop();
            self.is_broken = false;
        }
        while self.has_marks_from(start) {
            let mark = self.trail.pop().expect("the trail has marks");
            self.toggle(mark.fact);
        }
    }

    /// Enters a fact in both of its lines, or takes it out again.
    fn toggle(&mut self, Fact { a, b, is_tick }: Fact) {
        let line_of_a = self.line(a, self.shape.category_of(b));
        let line_of_b = self.line(b, self.shape.category_of(a));
        let masks = if is_tick { &mut self.ticks } else { &mut self.options };
        masks[line_of_a].toggle(self.shape.index_of(b));
        masks[line_of_b].toggle(self.shape.index_of(a));
    }

    /// The index into `options` and `ticks`.
    fn line(&self, symbol: Symbol, category: CategoryId) -> usize {
        symbol.number() * self.shape.height + category.number()
    }

    /// The index into `ids`, which is the same for either order.
    fn pair(&self, a: Symbol, b: Symbol) -> usize {
        a.max(b).number() * self.shape.symbol_count() + a.min(b).number()
    }
}
