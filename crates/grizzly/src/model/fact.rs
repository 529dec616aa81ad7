//! What one square of the grid says.

use super::symbol::Symbol;

/// That two symbols go together (a tick), or do not (a cross).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub a: Symbol,
    pub b: Symbol,
    pub is_tick: bool,
}

impl Fact {
    pub fn tick(a: Symbol, b: Symbol) -> Self {
        Self { a, b, is_tick: true }
    }

    pub fn cross(a: Symbol, b: Symbol) -> Self {
        Self { a, b, is_tick: false }
    }

    pub fn negated(self) -> Self {
        Self { is_tick: !self.is_tick, ..self }
    }

    /// The fact, and the same with `a` and `b` exchanged.
    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { a: self.b, b: self.a, ..self }]
    }

    pub fn mentions(self, symbol: Symbol) -> bool {
        self.a == symbol || self.b == symbol
    }

    /// Given one of its symbols, the other.
    pub fn other(self, symbol: Symbol) -> Symbol {
        if symbol == self.a { self.b } else { self.a }
    }
}
