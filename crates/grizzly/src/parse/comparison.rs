//! The two sides of a comparison, and the entries that they are made of.

use super::number::Number;
use super::sense::{NamedRows, Quotes, Sense};
use crate::model::{CategoryId, Relation, Reliance, Symbol, Term};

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
}

impl Mention<'_> {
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
}

impl<'t> Side<'t> {
    /// Its entry, if it is nothing but one.
    pub fn lone_entry(&self) -> Option<&Mention<'t>> {
        self.mentions.first().filter(|_| matches!(self.number.term, Term::Entry { .. }))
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
