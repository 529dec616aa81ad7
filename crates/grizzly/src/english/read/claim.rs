//! What a sentence says, before it is written as a formal clue.

use rust_decimal::Decimal;

use crate::model::{CategoryId, Relation, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    Same(Symbol, Symbol),
    /// The symbol goes with one of the others, or is one of them.
    Among(Symbol, Vec<Symbol>),
    Different(Vec<Symbol>),
    /// The first two are the last two, in some order.
    Paired([Symbol; 4]),
    /// At most one individual has two or more of them.
    AtMostOneShared(Vec<Symbol>),
    /// How the first symbol's value in the row stands to the second's.
    Compare(CategoryId, [Symbol; 2], Gap),
    /// The symbols' values in the row ascend.
    Ascending(CategoryId, [Symbol; 3]),
    Not(Box<Claim>),
    All(Vec<Claim>),
    Any(Vec<Claim>),
    /// How many of the claims hold.
    Count(Relation, usize, Vec<Claim>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gap {
    Greater,
    Less,
    /// The first less the second, against an amount.
    Difference(Relation, Decimal),
    /// The same, in either direction.
    Distance(Relation, Decimal),
    /// The first is so many times the second.
    Times(Decimal),
    /// The first is the next value up from the second.
    Next,
    /// Either is.
    Neighbours,
}

impl Gap {
    /// Whether it is true of two of a row's `values`.
    pub fn holds(self, a: Decimal, b: Decimal, values: &[Decimal]) -> bool {
        let is_next = |high, low| low < high && !values.iter().any(|&own| low < own && own < high);
        match self {
            Self::Greater => a > b,
            Self::Less => a < b,
            Self::Difference(relation, amount) => relation.holds(a.saturating_sub(b), amount),
            Self::Distance(relation, amount) => relation.holds(a.saturating_sub(b).abs(), amount),
            Self::Times(factor) => b.checked_mul(factor) == Some(a),
            Self::Next => is_next(a, b),
            Self::Neighbours => is_next(a, b) || is_next(b, a),
        }
    }
}

/// A claim, and what its descriptions take for granted. "The cat owner from Paris is not Ann" takes
/// it that the cat is from Paris, and neither `not` nor `if` touches that.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub claim: Claim,
    pub given: Vec<Claim>,
}

impl Claim {
    pub fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            Self::Any(parts) => Self::all(parts.into_iter().map(Self::negated).collect()),
            other => Self::Not(Box::new(other)),
        }
    }

    pub fn all(parts: Vec<Self>) -> Self {
        let mut flat = Vec::new();
        for part in parts.into_iter().flat_map(Self::into_conjuncts) {
            if !flat.contains(&part) {
                flat.push(part);
            }
        }
        if flat.len() == 1 { flat.remove(0) } else { Self::All(flat) }
    }

    pub fn any(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Any(parts) }
    }

    pub fn among(symbol: Symbol, others: Vec<Symbol>) -> Self {
        match others[..] {
            [only] if only != symbol => Self::Same(symbol, only),
            _ => Self::Among(symbol, others),
        }
    }

    /// The two symbols, if it says only that they go together.
    pub fn pair(&self) -> Option<[Symbol; 2]> {
        if let &Self::Same(a, b) = self { Some([a, b]) } else { None }
    }

    /// The symbol that each of `claims` says goes with something, if there is one.
    pub fn shared_symbol(claims: &[Self]) -> Option<Symbol> {
        let pairs: Vec<[Symbol; 2]> = claims.iter().map(Self::pair).collect::<Option<_>>()?;
        let is_in_all = |symbol: &Symbol| pairs.iter().all(|pair| pair.contains(symbol));
        pairs.first()?.iter().copied().find(is_in_all)
    }

    pub fn into_conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts,
            other => vec![other],
        }
    }

    /// Whether `test` holds of it or of any claim within it.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Not(inner) => inner.has(test),
                Self::All(parts) | Self::Any(parts) | Self::Count(.., parts) => {
                    parts.iter().any(|part| part.has(test))
                }
                _ => false,
            }
    }

    /// A copy with `rename` applied to each symbol.
    fn renamed(&self, rename: &impl Fn(Symbol) -> Symbol) -> Self {
        let each = |symbols: &[Symbol]| symbols.iter().copied().map(rename).collect();
        let within = |parts: &[Self]| parts.iter().map(|part| part.renamed(rename)).collect();
        match self {
            &Self::Same(a, b) => Self::Same(rename(a).min(rename(b)), rename(a).max(rename(b))),
            Self::Among(symbol, others) => Self::Among(rename(*symbol), each(others)),
            Self::Different(symbols) => Self::Different(each(symbols)),
            Self::Paired(symbols) => Self::Paired(symbols.map(rename)),
            Self::AtMostOneShared(symbols) => Self::AtMostOneShared(each(symbols)),
            &Self::Compare(row, pair, gap) => Self::Compare(row, pair.map(rename), gap),
            &Self::Ascending(row, symbols) => Self::Ascending(row, symbols.map(rename)),
            Self::Not(inner) => Self::Not(Box::new(inner.renamed(rename))),
            Self::All(parts) => Self::All(within(parts)),
            Self::Any(parts) => Self::Any(within(parts)),
            Self::Count(relation, count, parts) => Self::Count(*relation, *count, within(parts)),
        }
    }
}

impl From<Claim> for Reading {
    fn from(claim: Claim) -> Self {
        Self { claim, given: Vec::new() }
    }
}

impl Reading {
    pub fn map(self, change: impl FnOnce(Claim) -> Claim) -> Self {
        Self { claim: change(self.claim), given: self.given }
    }

    pub fn granting(mut self, given: &[Claim]) -> Self {
        self.given.extend_from_slice(given);
        self
    }

    /// The claims of `readings` and all that they take for granted.
    pub fn unzip(readings: Vec<Self>) -> (Vec<Claim>, Vec<Claim>) {
        let mut claims = Vec::new();
        let mut given = Vec::new();
        for reading in readings {
            claims.push(reading.claim);
            given.extend(reading.given);
        }
        (claims, given)
    }

    pub fn joined(readings: Vec<Self>, join: impl FnOnce(Vec<Claim>) -> Claim) -> Self {
        let (claims, given) = Self::unzip(readings);
        Self { claim: join(claims), given }
    }

    /// All that it says.
    pub fn into_claim(mut self) -> Claim {
        self.given.push(self.claim);
        Claim::all(self.given)
    }

    /// The sets of symbols that it says outright go together, and whatever else it says.
    pub fn split(&self) -> (Vec<Vec<Symbol>>, Vec<Claim>) {
        let mut sets: Vec<Vec<Symbol>> = Vec::new();
        let mut others = Vec::new();
        for conjunct in self.clone().into_claim().into_conjuncts() {
            let Claim::Same(a, b) = conjunct else {
                others.push(conjunct);
                continue;
            };
            let touched = sets.extract_if(.., |set| set.contains(&a) || set.contains(&b));
            let mut merged = Vec::from_iter(touched.flatten().chain([a, b]));
            merged.sort_unstable();
            merged.dedup();
            sets.push(merged);
        }
        sets.sort_unstable();
        (sets, others)
    }

    /// Whether the two plainly say the same, whichever of an individual's symbols each calls it by.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let (sets, own) = self.split();
        let (other_sets, others) = other.split();
        let first_of_set =
            |symbol| sets.iter().find(|set| set.contains(&symbol)).map_or(symbol, |set| set[0]);
        let [own, others] = [own, others]
            .map(|claims| Vec::from_iter(claims.iter().map(|claim| claim.renamed(&first_of_set))));
        sets == other_sets
            && own.iter().all(|claim| others.contains(claim))
            && others.iter().all(|claim| own.contains(claim))
    }
}
