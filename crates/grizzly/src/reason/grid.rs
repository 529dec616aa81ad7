//! The grid of ticks and crosses, with the cause of each mark.

use std::rc::Rc;

use super::proof::Refutation;
use crate::model::Symbol;

/// An index into [`Grid::trail`].
pub(super) type Id = usize;
/// A set of symbols of one category, by their index in it.
pub(super) type Mask = u32;

pub(super) fn ones(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// That two symbols of different categories go together (a tick), or do not (a cross).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub a: Symbol,
    pub b: Symbol,
    pub same: bool,
}

impl Fact {
    pub fn negated(self) -> Self {
        Self { same: !self.same, ..self }
    }
}

#[derive(Clone)]
pub(super) enum Cause {
    Supposed,
    /// A cross in the line of this tick. It is too obvious to be a step.
    Tick(Id),
    /// All else in `a`'s line is crossed.
    Last,
    /// A tick, and a mark of one of its symbols. This too is cited as those two, and is no step.
    Through(Id, Id),
    /// Part of a clue, read along a category.
    Clue {
        part: usize,
        axis: usize,
    },
    /// The two have no option in common in this category.
    Disjoint(usize),
    /// Some `members` of `a`'s category have only as many `options` in `b`'s.
    Subset {
        members: Mask,
        options: Mask,
    },
    Refuted(Rc<Refutation>),
}

#[derive(Clone)]
pub(super) struct Mark {
    pub fact: Fact,
    pub cause: Cause,
    /// The first of the marks that were made together with this one.
    pub group: Id,
}

#[derive(Clone, Copy)]
pub(super) enum Conflict {
    /// The last mark of the trail contradicts this one.
    Opposite(Id),
    /// The symbol has no option left in the category.
    Empty(Symbol, usize),
    Clue {
        part: usize,
        axis: usize,
    },
}

pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
    pub trail: Vec<Mark>,
    /// For each symbol and category, those that are not crossed, and the one that is ticked.
    options: Vec<Mask>,
    ticks: Vec<Mask>,
    /// For each pair of symbols that has a mark, which.
    ids: Vec<u32>,
    /// Whether the last mark is a conflicting one, which is on the trail only.
    broken: bool,
}

impl Grid {
    /// The most categories, and the most symbols in one.
    pub const MAX_SIDE: usize = Mask::BITS as usize;

    pub fn new(height: usize, width: usize) -> Self {
        let (symbols, all) = (height * width, Mask::MAX >> (Self::MAX_SIDE - width));
        let (mut options, mut ticks) = (vec![all; symbols * height], vec![0; symbols * height]);
        for symbol in 0..symbols {
            let own = symbol * height + symbol / width;
            (options[own], ticks[own]) = (1 << (symbol % width), 1 << (symbol % width));
        }
        Self {
            width,
            height,
            trail: Vec::new(),
            options,
            ticks,
            ids: vec![0; symbols * symbols],
            broken: false,
        }
    }

    pub fn symbols(&self) -> std::ops::Range<Symbol> {
        0..self.width * self.height
    }

    pub fn options(&self, symbol: Symbol, category: usize) -> Mask {
        self.options[symbol * self.height + category]
    }

    pub fn members(
        &self,
        category: usize,
        mask: Mask,
    ) -> impl Iterator<Item = Symbol> + Clone + use<> {
        let first = category * self.width;
        ones(mask).map(move |index| first + index)
    }

    /// The symbols of a category that `symbol` is crossed with.
    pub fn crossed(&self, symbol: Symbol, category: usize) -> impl Iterator<Item = Symbol> + use<> {
        self.members(
            category,
            !self.options(symbol, category) & Mask::MAX >> (Self::MAX_SIDE - self.width),
        )
    }

    pub fn partner(&self, symbol: Symbol, category: usize) -> Option<Symbol> {
        self.members(category, self.ticks[symbol * self.height + category]).next()
    }

    /// Whether two symbols go together, if that is known. Within a category it always is.
    pub fn known(&self, a: Symbol, b: Symbol) -> Option<bool> {
        let (line, bit) = (a * self.height + b / self.width, 1 << (b % self.width));
        (self.ticks[line] & bit != 0 || self.options[line] & bit == 0)
            .then_some(self.ticks[line] & bit != 0)
    }

    /// The mark of a known pair from different categories.
    pub fn id(&self, a: Symbol, b: Symbol) -> Id {
        self.ids[a.max(b) * self.symbols().len() + a.min(b)] as Id
    }

    pub fn is_solved(&self) -> bool {
        self.symbols().all(|symbol| self.partner(symbol, 0).is_some())
    }

    /// Makes a mark unless it is there, and with a tick the crosses in its lines.
    pub fn mark(&mut self, fact: Fact, cause: Cause, group: Id) -> Result<(), Conflict> {
        let (Fact { a, b, same }, id, known) = (fact, self.trail.len(), self.known(fact.a, fact.b));
        if known == Some(same) {
            return Ok(());
        }
        self.trail.push(Mark { fact, cause, group });
        if known.is_some() {
            self.broken = true;
            return Err(Conflict::Opposite(self.id(a, b)));
        }
        self.flip(fact);
        let symbols = self.symbols().len();
        self.ids[a.max(b) * symbols + a.min(b)] = id as u32;
        for (own, partner) in [(a, b), (b, a)].into_iter().filter(|_| same) {
            let category = partner / self.width;
            for other in self
                .members(category, self.options(own, category))
                .filter(|&other| other != partner)
            {
                self.mark(Fact { a: own, b: other, same: false }, Cause::Tick(id), group)?;
            }
        }
        Ok(())
    }

    /// Takes back all but the first `length` marks.
    pub fn undo(&mut self, length: usize) {
        self.trail.pop_if(|_| std::mem::take(&mut self.broken));
        while self.trail.len() > length
            && let Some(mark) = self.trail.pop()
        {
            self.flip(mark.fact);
        }
    }

    fn flip(&mut self, Fact { a, b, same }: Fact) {
        let table = if same { &mut self.ticks } else { &mut self.options };
        table[a * self.height + b / self.width] ^= 1 << (b % self.width);
        table[b * self.height + a / self.width] ^= 1 << (a % self.width);
    }
}
