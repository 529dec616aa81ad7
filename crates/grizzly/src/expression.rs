//! The typed tree of a `?` clue.
//!
//! All numbers are whole: the parser scales decimals away, and proves that nothing can overflow.

use crate::puzzle::{Kind, Rule, Symbol, at_most_twice};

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

    fn compare(left: Term, relation: Relation, right: Term) -> Self {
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

impl Rule {
    /// Any clue as a condition, for code that reasons about clues in general.
    pub fn condition(&self) -> Condition {
        use {Condition::Join, Junction::*, Relation::*, Term::*};
        let (kind, symbols) = match self {
            Self::Condition(condition) => return condition.clone(),
            Self::Basic(kind @ (Kind::Apart | Kind::OneCrowd), symbols) => {
                (*kind, &at_most_twice(symbols))
            }
            Self::Basic(kind, symbols) => (*kind, symbols),
        };
        let (at, all) = (|index: usize| Position(symbols[index]), 0..symbols.len());
        let relate = |a: usize, relation, b: usize| Condition::compare(at(a), relation, at(b));
        let count = |parts: Vec<Condition>, relation| {
            Condition::compare(Count(parts), relation, Constant(1))
        };
        let distance = || Fold(Box::new(at(1)), vec![(Operator::Subtract, at(0))]);
        match kind {
            Kind::Apart => {
                Join(And, all.flat_map(|b| (0..b).map(move |a| relate(a, Unequal, b))).collect())
            }
            Kind::Together => Join(And, all.skip(1).map(|b| relate(0, Equal, b)).collect()),
            Kind::Left => relate(0, Less, 1),
            Kind::Right => relate(0, Greater, 1),
            Kind::Adjacent => Condition::compare(Abs(Box::new(distance())), Equal, Constant(1)),
            Kind::JustLeft => Condition::compare(distance(), Equal, Constant(1)),
            Kind::OneOf => count(all.skip(1).map(|b| relate(0, Equal, b)).collect(), Equal),
            Kind::OneMatch => {
                count(all.step_by(2).map(|a| relate(a, Equal, a + 1)).collect(), AtMost)
            }
            Kind::Paired => {
                let order = |c, d| Join(And, vec![relate(0, Equal, c), relate(1, Equal, d)]);
                Join(
                    And,
                    vec![
                        relate(0, Unequal, 1),
                        relate(2, Unequal, 3),
                        Join(Or, vec![order(2, 3), order(3, 2)]),
                    ],
                )
            }
            Kind::OneCrowd => {
                // Each crowd is counted once, at its second member.
                let second = |b| count((0..b).map(|a| relate(a, Equal, b)).collect(), Equal);
                count(all.skip(1).map(second).collect(), AtMost)
            }
        }
    }
}
