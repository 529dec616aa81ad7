//! The two sides of a comparison, and the entries that they are made of.

use super::number::Number;
use super::sense::{NamedRows, Quotes, Sense};
use crate::model::{CategoryId, Operator, Quantity, Relation, Reliance, Symbol, Term};

/// A symbol, where it stands for a value.
#[derive(Clone, Copy)]
pub(super) struct Mention<'t> {
    pub source: &'t str,
    pub symbol: Symbol,
    /// The row whose value it stands for.
    pub row: CategoryId,
    pub sense: Sense,
    pub quotes: Quotes,
    /// 1 if it is added to its side, and -1 if it is subtracted.
    pub sign: isize,
    /// Whether it is in a product.
    pub is_multiplied: bool,
    /// Whether it stands for its real value.
    pub is_real: bool,
}

/// A quantity, where it is written.
#[derive(Clone, Copy)]
pub(super) struct Stated<'t> {
    pub source: &'t str,
    pub quantity: Quantity,
    /// 1 if it is added to its side, and -1 if it is subtracted.
    pub sign: isize,
}

impl<'t> Mention<'t> {
    /// It stands alone, for its value as written.
    pub fn new(
        source: &'t str,
        symbol: Symbol,
        row: CategoryId,
        sense: Sense,
        quotes: Quotes,
    ) -> Self {
        Self { source, symbol, row, sense, quotes, sign: 1, is_multiplied: false, is_real: false }
    }

    /// Whether it is a value of the first row only because no row is named.
    pub fn is_implicit(&self) -> bool {
        self.sense == Sense::Place
    }
}

/// A number, and what it is made of.
pub(super) struct Side<'t> {
    pub source: &'t str,
    pub number: Number,
    /// Those inside `count(…)` belong to comparisons of their own, and are not here.
    pub mentions: Vec<Mention<'t>>,
    pub quantities: Vec<Stated<'t>>,
    /// A number with no unit, other than 0, that is no mere factor of a value or a quantity.
    pub bare_number: Option<&'t str>,
    /// Whether it has a product or a remainder.
    pub is_scaled: bool,
}

impl<'t> Side<'t> {
    /// It is made of nothing yet.
    pub fn new(source: &'t str, number: Number) -> Self {
        Self {
            source,
            number,
            mentions: Vec::new(),
            quantities: Vec::new(),
            bare_number: None,
            is_scaled: false,
        }
    }

    /// A number that has no unit.
    pub fn bare(source: &'t str, number: Number) -> Self {
        let is_zero = matches!(number.term, Term::Constant(0));
        Self { bare_number: (!is_zero).then_some(source), ..Self::new(source, number) }
    }

    /// Its entry, if it is nothing but one.
    pub fn lone_entry(&self) -> Option<&Mention<'t>> {
        self.mentions.first().filter(|_| self.number.term.as_entry().is_some())
    }

    /// Its quantity, if it is nothing but one.
    pub fn lone_quantity(&self) -> Option<&Stated<'t>> {
        self.quantities.first().filter(|_| matches!(self.number.term, Term::Constant(_)))
    }

    /// The result is written as `source`. `None` if it could overflow.
    pub fn apply(self, operator: Operator, right: Self, source: &'t str) -> Option<Self> {
        let is_factor = |side: &Self| {
            operator == Operator::Multiply && side.mentions.is_empty() && side.quantities.is_empty()
        };
        let bare_number = match (is_factor(&self), is_factor(&right)) {
            (true, false) => right.bare_number,
            (false, true) => self.bare_number,
            _ => self.bare_number.or(right.bare_number),
        };
        let is_sum = matches!(operator, Operator::Add | Operator::Subtract);
        let is_scaled = self.is_scaled || right.is_scaled || !is_sum;
        let sign = if operator == Operator::Subtract { -1 } else { 1 };
        let mut mentions = self.mentions;
        for mention in right.mentions {
            mentions.push(Mention { sign: sign * mention.sign, ..mention });
        }
        let mut quantities = self.quantities;
        for stated in right.quantities {
            quantities.push(Stated { sign: sign * stated.sign, ..stated });
        }
        let number = self.number.apply(operator, right.number)?;
        Some(Self { source, number, mentions, quantities, bare_number, is_scaled })
    }
}

/// One link of a chain such as `a < b < c`.
pub(super) struct Comparison<'c, 't> {
    pub left: &'c Side<'t>,
    pub relation: Relation,
    pub right: &'c Side<'t>,
    /// Those of the whole chain.
    pub named_rows: &'c NamedRows,
}

impl<'c, 't> Comparison<'c, 't> {
    /// Each side, with the other.
    pub fn both_ways(&self) -> [(&'c Side<'t>, &'c Side<'t>); 2] {
        [(self.left, self.right), (self.right, self.left)]
    }

    /// The mentions of both sides, with their signs in "left minus right".
    pub fn mentions(&self) -> impl Iterator<Item = Mention<'t>> {
        let negated = |mention: &Mention<'t>| Mention { sign: -mention.sign, ..*mention };
        self.left.mentions.iter().copied().chain(self.right.mentions.iter().map(negated))
    }

    /// The quantities of both sides, with their signs in "left minus right".
    pub fn quantities(&self) -> impl Iterator<Item = Stated<'t>> {
        let negated = |stated: &Stated<'t>| Stated { sign: -stated.sign, ..*stated };
        self.left.quantities.iter().copied().chain(self.right.quantities.iter().map(negated))
    }

    /// The sum of the signs of the `chosen` mentions. Where it is 0, only their differences matter.
    pub fn balance(&self, chosen: impl Fn(&Mention<'t>) -> bool) -> isize {
        self.mentions().filter(chosen).map(|mention| mention.sign).sum()
    }

    /// Whether the `chosen` mentions are added to a difference of the others, as `$2` is in
    /// `Ann = Ben + $2` and in `Ann - Ben > $2`.
    pub fn is_offset(&self, chosen: impl Fn(&Mention<'t>) -> bool) -> bool {
        let has_others = self.mentions().any(|mention| !chosen(&mention));
        has_others && self.balance(|mention| !chosen(mention)) == 0 && self.balance(&chosen) != 0
    }

    /// What it takes from the values of `row`.
    pub fn reliance_on(&self, row: CategoryId) -> Reliance {
        let is_lone = |side: &Side<'_>| side.lone_entry().is_some_and(|entry| entry.row == row);
        if is_lone(self.left) && is_lone(self.right) {
            let is_equality_test = self.relation.is_equality_test();
            return if is_equality_test { Reliance::Identity } else { Reliance::Order };
        }
        let is_multiplied = self.mentions().any(|entry| entry.row == row && entry.is_multiplied);
        if is_multiplied || self.balance(|entry| entry.row == row) != 0 {
            Reliance::Values
        } else {
            Reliance::Differences
        }
    }
}
