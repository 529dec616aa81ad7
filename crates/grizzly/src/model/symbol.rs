//! How symbols, categories and positions are numbered. Each has a type of its own, so that one
//! cannot stand in for another, and [`Shape`] converts between them.

use std::ops::{Index, IndexMut};

/// Symbols are numbered from 0 in the order written, one category after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Symbol(usize);

impl Symbol {
    pub const FIRST: Self = Self(0);

    pub fn number(self) -> usize {
        self.0
    }
}

/// A category is a row of the puzzle's text. They are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CategoryId(usize);

impl CategoryId {
    /// Its symbols stay in the order written, so they stand for the positions.
    pub const FIRST: Self = Self(0);

    pub fn new(number: usize) -> Self {
        Self(number)
    }

    pub fn number(self) -> usize {
        self.0
    }
}

/// A position is a column of the solution. They are numbered from 0, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position(usize);

impl Position {
    pub const FIRST: Self = Self(0);

    pub fn new(number: usize) -> Self {
        Self(number)
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// The one directly to the right.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn distance(self, other: Self) -> usize {
        self.0.abs_diff(other.0)
    }
}

/// The size of a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The number of categories.
    pub height: usize,
    /// The number of positions, and of symbols in each category.
    pub width: usize,
}

impl Shape {
    pub fn symbol_count(self) -> usize {
        self.height * self.width
    }

    pub fn symbols(self) -> impl Iterator<Item = Symbol> + Clone {
        (0..self.symbol_count()).map(Symbol)
    }

    pub fn categories(self) -> impl DoubleEndedIterator<Item = CategoryId> + Clone {
        (0..self.height).map(CategoryId)
    }

    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.width).map(Position)
    }

    /// The symbols of one category.
    pub fn members(self, category: CategoryId) -> impl Iterator<Item = Symbol> + Clone {
        (0..self.width).map(move |index| self.symbol(category, index))
    }

    /// The symbol that is written at `index` in its category, from 0.
    pub fn symbol(self, category: CategoryId, index: usize) -> Symbol {
        Symbol(category.0 * self.width + index)
    }

    pub fn category_of(self, symbol: Symbol) -> CategoryId {
        CategoryId(symbol.0 / self.width)
    }

    /// Where a symbol is written in its category, from 0.
    pub fn index_of(self, symbol: Symbol) -> usize {
        symbol.0 % self.width
    }

    pub fn same_category(self, a: Symbol, b: Symbol) -> bool {
        self.category_of(a) == self.category_of(b)
    }

    /// Where a symbol of the first category always is. `None` for any other.
    pub fn fixed_position(self, symbol: Symbol) -> Option<Position> {
        (symbol.0 < self.width).then_some(Position(symbol.0))
    }

    /// The symbol of the first category that is always at `position`.
    pub fn fixed_symbol(self, position: Position) -> Symbol {
        self.symbol(CategoryId::FIRST, position.0)
    }

    /// The symbol after this one. After the last comes the first.
    pub fn next_in_cycle(self, symbol: Symbol) -> Symbol {
        Symbol((symbol.0 + 1) % self.symbol_count())
    }
}

/// A value for each symbol, or for each of the first few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BySymbol<T>(Vec<T>);

/// The position of each symbol.
pub(crate) type Placement = BySymbol<Position>;

impl<T> BySymbol<T> {
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    pub fn filled(shape: Shape, value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; shape.symbol_count()])
    }

    /// The first symbol that has no value yet. It is past the last, if all have one.
    pub fn next_symbol(&self) -> Symbol {
        Symbol(self.0.len())
    }

    /// Gives [`Self::next_symbol`] a value.
    pub fn push(&mut self, value: T) {
        self.0.push(value);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }

    /// The values of one category's symbols.
    pub fn category(&self, shape: Shape, category: CategoryId) -> &[T] {
        let first = shape.symbol(category, 0).0;
        &self.0[first..first + shape.width]
    }
}

/// From values in the order of their symbols.
impl<T> FromIterator<T> for BySymbol<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(Vec::from_iter(values))
    }
}

impl<T> Index<Symbol> for BySymbol<T> {
    type Output = T;

    fn index(&self, symbol: Symbol) -> &T {
        &self.0[symbol.0]
    }
}

impl<T> IndexMut<Symbol> for BySymbol<T> {
    fn index_mut(&mut self, symbol: Symbol) -> &mut T {
        &mut self.0[symbol.0]
    }
}
