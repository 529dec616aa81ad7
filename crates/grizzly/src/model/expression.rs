//! The typed tree of a `?` clue.
//!
//! All numbers are whole: the parser scales decimals away, and proves that nothing can overflow.

use super::bounds::Bounds;
use super::symbol::{CategoryId, Symbol};

/// Something that is true or false of a solution. `S` names a symbol; the explainer puts numbered
/// variables in its place.
#[derive(Clone, Debug)]
pub(crate) enum Condition<S = Symbol> {
    /// Each relation holds between the terms on either side of it.
    Compare(Term<S>, Vec<(Relation, Term<S>)>),
    Not(Box<Self>),
    Join(Junction, Vec<Self>),
}

/// A number that depends on a solution.
#[derive(Clone, Debug)]
pub(crate) enum Term<S = Symbol> {
    Constant(i128),
    /// The value of the category's entry in the symbol's position.
    Entry {
        category: CategoryId,
        symbol: S,
    },
    /// The same entry's real value, as one of the whole numbers of the category's measure.
    Real {
        category: CategoryId,
        symbol: S,
    },
    /// The symbol's position, whatever the first category's values are.
    Position(S),
    /// Worked out from left to right.
    Fold(Box<Self>, Vec<(Operator, Self)>),
    Abs(Box<Self>),
    /// How many of the conditions hold.
    Count(Vec<Condition<S>>),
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
    /// An odd number of the parts hold.
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Remainder,
}

/// An unknown that a condition depends on: which entry of `category` goes with `symbol`. For the
/// first category that is the symbol's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Atom {
    pub symbol: Symbol,
    pub category: CategoryId,
}

impl Atom {
    pub fn position_of(symbol: Symbol) -> Self {
        Self { symbol, category: CategoryId::FIRST }
    }
}

impl Relation {
    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    pub fn is_equality_test(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }
}

impl Operator {
    /// `None` if the result could overflow.
    pub fn bounds(self, left: Bounds, right: Bounds) -> Option<Bounds> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Remainder => left.checked_rem(right),
        }
    }
}

impl Condition {
    pub fn all(parts: Vec<Self>) -> Self {
        Self::Join(Junction::And, parts)
    }

    pub fn compare(left: Term, relation: Relation, right: Term) -> Self {
        Self::Compare(left, vec![(relation, right)])
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Ascending, and without repeats.
    pub fn atoms(&self) -> Vec<Atom> {
        let mut atoms = Vec::new();
        self.collect_atoms(&mut atoms);
        atoms.sort_unstable();
        atoms.dedup();
        atoms
    }

    fn collect_atoms(&self, atoms: &mut Vec<Atom>) {
        match self {
            Self::Compare(first, rest) => {
                first.collect_atoms(atoms);
                for (_, term) in rest {
                    term.collect_atoms(atoms);
                }
            }
            Self::Not(inner) => inner.collect_atoms(atoms),
            Self::Join(_, parts) => {
                for part in parts {
                    part.collect_atoms(atoms);
                }
            }
        }
    }

    /// A copy in which each symbol is replaced by what `rename` gives for its atom.
    pub fn renamed<S>(&self, rename: &impl Fn(Atom) -> S) -> Condition<S> {
        match self {
            Self::Compare(first, rest) => {
                let rest = rest.iter().map(|(relation, term)| (*relation, term.renamed(rename)));
                Condition::Compare(first.renamed(rename), rest.collect())
            }
            Self::Not(inner) => Condition::Not(Box::new(inner.renamed(rename))),
            Self::Join(junction, parts) => {
                Condition::Join(*junction, parts.iter().map(|part| part.renamed(rename)).collect())
            }
        }
    }
}

impl<S: Copy> Term<S> {
    /// Its category and symbol, if it is an entry's value, as written or real. Two such terms of one
    /// kind and category are equal just where their symbols are together.
    pub fn as_entry(&self) -> Option<(CategoryId, S)> {
        match *self {
            Self::Entry { category, symbol } | Self::Real { category, symbol } => {
                Some((category, symbol))
            }
            _ => None,
        }
    }
}

impl Term {
    fn collect_atoms(&self, atoms: &mut Vec<Atom>) {
        match self {
            Self::Constant(_) => {}
            &Self::Entry { category, symbol } | &Self::Real { category, symbol } => {
                atoms.push(Atom { symbol, category })
            }
            &Self::Position(symbol) => atoms.push(Atom::position_of(symbol)),
            Self::Fold(first, rest) => {
                first.collect_atoms(atoms);
                for (_, term) in rest {
                    term.collect_atoms(atoms);
                }
            }
            Self::Abs(inner) => inner.collect_atoms(atoms),
            Self::Count(parts) => {
                for part in parts {
                    part.collect_atoms(atoms);
                }
            }
        }
    }

    fn renamed<S>(&self, rename: &impl Fn(Atom) -> S) -> Term<S> {
        match self {
            &Self::Constant(value) => Term::Constant(value),
            &Self::Entry { category, symbol } => {
                Term::Entry { category, symbol: rename(Atom { symbol, category }) }
            }
            &Self::Real { category, symbol } => {
                Term::Real { category, symbol: rename(Atom { symbol, category }) }
            }
            &Self::Position(symbol) => Term::Position(rename(Atom::position_of(symbol))),
            Self::Fold(first, rest) => {
                let rest = rest.iter().map(|(operator, term)| (*operator, term.renamed(rename)));
                Term::Fold(Box::new(first.renamed(rename)), rest.collect())
            }
            Self::Abs(inner) => Term::Abs(Box::new(inner.renamed(rename))),
            Self::Count(parts) => {
                Term::Count(parts.iter().map(|part| part.renamed(rename)).collect())
            }
        }
    }
}
