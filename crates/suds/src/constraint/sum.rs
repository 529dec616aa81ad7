//! Digits that come to a total, each with a weight. They may repeat.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::automaton::Automaton;
use crate::model::{Cell, Geometry};

/// An arrow is one: its shaft has weight 1, its circle −1, and the total is 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    /// In ascending order of cells, each cell once, and with no weight of 0. There may be none.
    pub terms: Vec<Term>,
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Term {
    pub cell: Cell,
    pub weight: i32,
}

impl Sum {
    /// The weights of a cell that comes several times are added up.
    pub fn new(terms: impl IntoIterator<Item = Term>, total: i32) -> Self {
        let mut weights = BTreeMap::new();
        for Term { cell, weight } in terms {
            *weights.entry(cell).or_insert(0) += weight;
        }
        let terms = weights.into_iter().map(|(cell, weight)| Term { cell, weight });
        Self { terms: terms.filter(|term| term.weight != 0).collect(), total }
    }

    /// The digits of `cells` add up to `total`.
    pub fn of(cells: &[Cell], total: usize) -> Self {
        Self::new(Term::each(cells, 1), total as i32)
    }

    /// The digits of `left` add up to the same as those of `right`.
    pub fn balance(left: &[Cell], right: &[Cell]) -> Self {
        Self::new(Term::each(left, 1).chain(Term::each(right, -1)), 0)
    }

    /// An automaton whose states are the sums so far. There must be a term.
    pub fn to_automaton(&self, geometry: Geometry) -> Automaton {
        let rests = self.rests(geometry);
        let step = |owed: &i32, place: usize, digit: usize| {
            let owed = owed - self.terms[place].weight * digit as i32;
            rests[place + 1].contains(&owed).then_some(owed)
        };
        let cells = self.terms.iter().map(|term| term.cell).collect();
        Automaton::new(geometry, cells, self.total, step, |&owed| owed == 0)
    }

    /// For each term, and for the end, the bounds of the sum of the terms from there on.
    pub(super) fn rests(&self, geometry: Geometry) -> Vec<RangeInclusive<i32>> {
        let mut least = 0;
        let mut most = 0;
        let mut rests = vec![least..=most];
        for Term { weight, .. } in self.terms.iter().rev() {
            let with_highest = weight * geometry.size as i32;
            least += with_highest.min(*weight);
            most += with_highest.max(*weight);
            rests.push(least..=most);
        }
        rests.reverse();
        rests
    }
}

impl Term {
    pub fn each(cells: &[Cell], weight: i32) -> impl Iterator<Item = Self> {
        cells.iter().map(move |&cell| Self { cell, weight })
    }
}
