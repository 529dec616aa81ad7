//! The typed tree of a `?` clue.
//!
//! All numbers are whole: the parser scales decimals away, and proves that nothing can overflow.

use super::symbol::Symbol;

#[derive(Clone, Debug)]
pub(crate) enum Condition {
    /// Each relation holds between the terms on either side of it.
    Compare(Term, Vec<(Relation, Term)>),
    Not(Box<Condition>),
    Join(Junction, Vec<Condition>),
}

#[derive(Clone, Debug)]
pub(crate) enum Term {
    Constant(i128),
    /// The value of the category's entry in the symbol's position.
    Entry {
        category: usize,
        symbol: Symbol,
    },
    /// The symbol's position, whatever the first category's values are.
    Position(Symbol),
    /// Worked out from left to right.
    Fold(Box<Term>, Vec<(Operator, Term)>),
    Abs(Box<Term>),
    Count(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Junction {
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Remainder,
}

/// A symbol, and the category in which its partner matters. Category 0 stands for its position.
pub(crate) type Atom = (Symbol, usize);
/// The least and the greatest value of a term.
pub(crate) type Bounds = [i128; 2];

impl Operator {
    /// `None` if the result could overflow.
    pub fn bounds(self, [a, b]: Bounds, [c, d]: Bounds) -> Option<Bounds> {
        Some(match self {
            Self::Add => [a.checked_add(c)?, b.checked_add(d)?],
            Self::Subtract => [a.checked_sub(d)?, b.checked_sub(c)?],
            Self::Multiply => {
                let corners =
                    [a.checked_mul(c)?, a.checked_mul(d)?, b.checked_mul(c)?, b.checked_mul(d)?];
                [*corners.iter().min()?, *corners.iter().max()?]
            }
            Self::Remainder if a == b && c == d => [a.checked_rem_euclid(c).unwrap_or(0); 2],
            Self::Remainder => [0, (c.checked_abs()?.max(d.checked_abs()?) - 1).max(0)],
        })
    }
}

pub(crate) fn abs_bounds([low, high]: Bounds) -> Bounds {
    [low.max(-high).max(0), high.max(-low)]
}

impl Condition {
    /// Calls `each` on every `Entry` and `Position`.
    pub fn visit(&mut self, each: &mut impl FnMut(&mut Symbol, usize)) {
        match self {
            Self::Compare(first, rest) => std::iter::once(first)
                .chain(rest.iter_mut().map(|(_, term)| term))
                .for_each(|term| term.visit(each)),
            Self::Not(inner) => inner.visit(each),
            Self::Join(_, parts) => parts.iter_mut().for_each(|part| part.visit(each)),
        }
    }

    /// Without repeats.
    pub fn atoms(&self) -> Vec<Atom> {
        let mut atoms = Vec::new();
        self.clone().visit(&mut |symbol, category| atoms.push((*symbol, category)));
        atoms.sort_unstable();
        atoms.dedup();
        atoms
    }

    pub fn all(parts: Vec<Self>) -> Self {
        Self::Join(Junction::And, parts)
    }

    pub fn compare(left: Term, relation: Relation, right: Term) -> Self {
        Self::Compare(left, vec![(relation, right)])
    }
}

impl Term {
    pub fn visit(&mut self, each: &mut impl FnMut(&mut Symbol, usize)) {
        match self {
            Self::Constant(_) => {}
            Self::Entry { category, symbol } => each(symbol, *category),
            Self::Position(symbol) => each(symbol, 0),
            Self::Fold(first, rest) => std::iter::once(&mut **first)
                .chain(rest.iter_mut().map(|(_, term)| term))
                .for_each(|term| term.visit(each)),
            Self::Abs(inner) => inner.visit(each),
            Self::Count(parts) => parts.iter_mut().for_each(|part| part.visit(each)),
        }
    }
}
