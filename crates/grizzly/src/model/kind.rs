//! The table of basic clue types: those that are a sign and some symbols.
//!
//! The parser, the help text, the checker and the explainer know a type only from its entry here.
//! A new type needs a [`Kind`] and an entry in [`TABLE`]. The compiler and the unit tests then ask
//! for it in `solve/brute.rs` and `generate/clue_types.rs`. It is encoded as its condition, unless
//! `encode/basic.rs` has something better.

use std::fmt;

use super::expression::{Condition, Junction, Operator, Relation, Term};
use super::symbol::Symbol;

/// A basic clue type. The parser's messages list the signs in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// The symbols all lie apart.
    Apart,
    /// They all lie together.
    Together,
    /// The first is somewhere left of the second.
    Left,
    /// The first is somewhere right of the second.
    Right,
    /// They are neighbours.
    Adjacent,
    /// The first is directly left of the second.
    DirectlyLeft,
    /// The first lies with exactly one of the others.
    OneOf,
    /// At most one position holds two or more of them.
    AtMostOneShared,
    /// The first two lie apart, and with the last two in some order.
    Paired,
    /// Taken in pairs, at most one pair lies together.
    AtMostOnePair,
}

/// How a clue type is written, and what it means.
pub(crate) struct Definition {
    kind: Kind,
    pub sign: char,
    pub arity: Arity,
    /// A clue of this type with letters for its symbols, for help text.
    pub form: &'static str,
    /// What `form` says, in a few words.
    pub meaning: &'static str,
    /// The same, exactly. It gets as many symbols as `arity` allows.
    condition: fn(&[Symbol]) -> Condition,
    /// Whether a person takes the condition in at once, even though it may be written with `and`.
    /// Otherwise the explainer uses each side of an `and` by itself.
    pub is_indivisible: bool,
}

/// In the order of the help text.
const TABLE: &[Definition] = &[
    Definition {
        kind: Kind::Together,
        sign: '=',
        arity: Arity::AtLeast(1),
        form: "= a b ...",
        meaning: "all in one column",
        condition: |symbols| Condition::all(with_each(symbols[0], &symbols[1..])),
        is_indivisible: false,
    },
    Definition {
        kind: Kind::Apart,
        sign: '!',
        arity: Arity::AtLeast(1),
        form: "! a b ...",
        meaning: "all in different columns",
        condition: all_apart,
        is_indivisible: false,
    },
    Definition {
        kind: Kind::Left,
        sign: '<',
        arity: Arity::Exactly(2),
        form: "< a b",
        meaning: "a is somewhere left of b",
        condition: |symbols| compare_positions(symbols[0], Relation::Less, symbols[1]),
        is_indivisible: true,
    },
    Definition {
        kind: Kind::Right,
        sign: '>',
        arity: Arity::Exactly(2),
        form: "> a b",
        meaning: "a is somewhere right of b",
        condition: |symbols| compare_positions(symbols[0], Relation::Greater, symbols[1]),
        is_indivisible: true,
    },
    Definition {
        kind: Kind::DirectlyLeft,
        sign: '1',
        arity: Arity::Exactly(2),
        form: "1 a b",
        meaning: "a is directly left of b",
        condition: |symbols| is_one(offset(symbols[0], symbols[1])),
        is_indivisible: true,
    },
    Definition {
        kind: Kind::Adjacent,
        sign: 'A',
        arity: Arity::Exactly(2),
        form: "A a b",
        meaning: "a is next to b",
        condition: |symbols| is_one(distance(symbols[0], symbols[1])),
        is_indivisible: true,
    },
    Definition {
        kind: Kind::OneOf,
        sign: 'i',
        arity: Arity::AtLeast(2),
        form: "i a b c ...",
        meaning: "a is with exactly one other",
        condition: |symbols| with_exactly_one(symbols[0], &symbols[1..]),
        is_indivisible: true,
    },
    Definition {
        kind: Kind::Paired,
        sign: 'p',
        arity: Arity::Exactly(4),
        form: "p a b c d",
        meaning: "a and b are c and d, in some order",
        condition: paired,
        is_indivisible: true,
    },
    Definition {
        kind: Kind::AtMostOneShared,
        sign: '^',
        arity: Arity::AtLeast(1),
        form: "^ a b ...",
        meaning: "at most one column holds two",
        condition: at_most_one_shared,
        is_indivisible: true,
    },
    Definition {
        kind: Kind::AtMostOnePair,
        sign: 'X',
        arity: Arity::Even,
        form: "X a b c d",
        meaning: "at most one pair shares a column",
        condition: at_most_one_pair,
        is_indivisible: true,
    },
];

impl Kind {
    /// Every kind, in the order of the help text.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|definition| definition.kind)
    }

    pub fn with_sign(sign: char) -> Option<Self> {
        let definition = TABLE.iter().find(|definition| definition.sign == sign)?;
        Some(definition.kind)
    }

    /// Whether it speaks of left, right or neighbours, and so depends on the first row's order.
    pub fn is_about_order(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Adjacent | Self::DirectlyLeft)
    }

    pub fn definition(self) -> &'static Definition {
        let definition = TABLE.iter().find(|definition| definition.kind == self);
        definition.expect("every kind has an entry in the table")
    }

    /// What a clue of this kind says about `symbols`.
    pub fn condition(self, symbols: &[Symbol]) -> Condition {
        (self.definition().condition)(symbols)
    }
}

/// How many symbols a clue takes.
#[derive(Clone, Copy)]
pub(crate) enum Arity {
    Exactly(usize),
    AtLeast(usize),
    Even,
}

impl Arity {
    pub fn allows(self, count: usize) -> bool {
        match self {
            Self::Exactly(wanted) => count == wanted,
            Self::AtLeast(fewest) => count >= fewest,
            Self::Even => count.is_multiple_of(2),
        }
    }
}

impl fmt::Display for Arity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(wanted) => write!(f, "{wanted} symbols"),
            Self::AtLeast(fewest) => write!(f, "{fewest} or more symbols"),
            Self::Even => f.write_str("an even number of symbols"),
        }
    }
}

/// `symbols` in order, with none more than twice. A third mention adds nothing to a clue that only
/// asks whether there are two.
pub(crate) fn at_most_twice(symbols: &[Symbol]) -> Vec<Symbol> {
    let mut sorted = symbols.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    runs.flat_map(|run| run.iter().take(2)).copied().collect()
}

fn all_apart(symbols: &[Symbol]) -> Condition {
    let symbols = at_most_twice(symbols);
    let mut pairs = Vec::new();
    for (index, &later) in symbols.iter().enumerate() {
        for &earlier in &symbols[..index] {
            pairs.push(apart(earlier, later));
        }
    }
    Condition::all(pairs)
}

fn paired(symbols: &[Symbol]) -> Condition {
    let &[a, b, c, d] = symbols else { unreachable!("the parser checks the number of symbols") };
    let in_order = Condition::all(vec![together(a, c), together(b, d)]);
    let swapped = Condition::all(vec![together(a, d), together(b, c)]);
    let either = Condition::Join(Junction::Or, vec![in_order, swapped]);
    Condition::all(vec![apart(a, b), apart(c, d), either])
}

fn at_most_one_shared(symbols: &[Symbol]) -> Condition {
    let symbols = at_most_twice(symbols);
    // Each shared position is counted once, at the second symbol that it holds.
    let is_second_there = |index: usize| {
        let earlier = symbols[..index].iter().map(|&other| together(other, symbols[index]));
        is_one(Term::Count(earlier.collect()))
    };
    at_most_one((1..symbols.len()).map(is_second_there).collect())
}

fn at_most_one_pair(symbols: &[Symbol]) -> Condition {
    at_most_one(symbols.chunks(2).map(|pair| together(pair[0], pair[1])).collect())
}

fn with_exactly_one(symbol: Symbol, others: &[Symbol]) -> Condition {
    is_one(Term::Count(with_each(symbol, others)))
}

/// For each of `others`, that `symbol` is with it.
fn with_each(symbol: Symbol, others: &[Symbol]) -> Vec<Condition> {
    others.iter().map(|&other| together(symbol, other)).collect()
}

fn together(a: Symbol, b: Symbol) -> Condition {
    compare_positions(a, Relation::Equal, b)
}

fn apart(a: Symbol, b: Symbol) -> Condition {
    compare_positions(a, Relation::Unequal, b)
}

fn compare_positions(a: Symbol, relation: Relation, b: Symbol) -> Condition {
    Condition::compare(Term::Position(a), relation, Term::Position(b))
}

/// How far right of `from` the symbol `to` is.
fn offset(from: Symbol, to: Symbol) -> Term {
    Term::Fold(Box::new(Term::Position(to)), vec![(Operator::Subtract, Term::Position(from))])
}

fn distance(a: Symbol, b: Symbol) -> Term {
    Term::Abs(Box::new(offset(a, b)))
}

fn is_one(term: Term) -> Condition {
    Condition::compare(term, Relation::Equal, Term::Constant(1))
}

fn at_most_one(conditions: Vec<Condition>) -> Condition {
    Condition::compare(Term::Count(conditions), Relation::AtMost, Term::Constant(1))
}

#[cfg(test)]
mod tests {
    use super::{Kind, TABLE};

    #[test]
    fn each_entry_has_a_kind_and_a_sign_of_its_own() {
        for definition in TABLE {
            assert_eq!(Kind::with_sign(definition.sign), Some(definition.kind));
            assert_eq!(definition.kind.definition().sign, definition.sign);
        }
    }

    #[test]
    fn each_form_is_a_clue_of_its_type() {
        for definition in TABLE {
            let form = definition.form;
            let letters = form.strip_prefix(definition.sign).expect("the sign comes first");
            let count = letters.split_whitespace().filter(|&word| word != "...").count();
            assert!(definition.arity.allows(count), "{form}");
        }
    }
}
