//! The ways in which a rule adds constraints.
//!
//! A line may come back to a cell, so each of these allows for one cell in several roles. Each
//! leaves out what says nothing.

use super::automaton::Automaton;
use super::condition::Condition;
use super::pair::Pair;
use super::relation::Relation;
use super::restriction::Restriction;
use super::set::Constraints;
use super::sum::{Sum, Term};
use crate::model::{Cell, Digit, Digits};

/// Up to so many groups with one total, every two are compared. That is 15 sums.
const MOST_GROUPS_PAIRED: usize = 6;

impl Constraints {
    /// Leaves a cell the digits that `holds` is true of.
    pub fn restrict(&mut self, cell: Cell, holds: impl Fn(usize) -> bool) {
        let every = self.geometry.digits();
        let digits: Digits = every.iter().filter(|&digit| holds(digit.into())).collect();
        if digits != every {
            self.add(Condition::Restriction(Restriction { cell, digits }));
        }
    }

    /// For a rule that no grid obeys: leaves one of its cells no digit.
    pub fn refute(&mut self, cell: Cell) {
        self.restrict(cell, |_| false);
    }

    /// `holds` takes the digit of the first cell and that of the second.
    pub fn relate(&mut self, cells: [Cell; 2], holds: impl Fn(usize, usize) -> bool) {
        if cells[0] == cells[1] {
            return self.restrict(cells[0], |digit| holds(digit, digit));
        }
        // A relation that knows that its cells differ rules out more: beside a cell that is 4 or
        // 5, a non-consecutive digit is neither.
        let must_differ = self.share_house(cells);
        let is_possible = |first: Digit, second: Digit| !must_differ || first != second;
        let mut relation = Relation::new(self.geometry, cells, |first, second| {
            is_possible(first, second) && holds(first.into(), second.into())
        });
        let every = self.geometry.digits();
        if must_differ {
            relation.barred_repeats =
                every.iter().filter(|&digit| holds(digit.into(), digit.into())).collect();
        }
        let rules_out_any = |first| {
            (every - relation.partners(first)).iter().any(|second| is_possible(first, second))
        };
        if every.iter().any(rules_out_any) {
            self.add(Condition::Relation(relation));
        }
    }

    /// Makes two cells differ. `relation` is that of a [`Pair`].
    pub fn separate(&mut self, cells: [Cell; 2], relation: &'static str) {
        if cells[0] == cells[1] {
            self.refute(cells[0]);
        } else {
            self.add_pair(Pair { cells, relation });
        }
    }

    /// Makes every two of `cells` differ.
    pub fn separate_all(&mut self, cells: &[Cell], relation: &'static str) {
        if cells.len() > self.geometry.size {
            return self.refute(cells[0]);
        }
        for pair in every_two(cells) {
            self.separate(pair, relation);
        }
    }

    /// The terms may all cancel out, so `home` is a cell of the rule to blame for that.
    pub fn add_sum(&mut self, sum: Sum, home: Cell) {
        if !sum.terms.is_empty() {
            self.add(Condition::Sum(sum));
        } else if sum.total != 0 {
            self.refute(home);
        }
    }

    /// Makes the digits of `cells` add up to `total`.
    pub fn add_total(&mut self, cells: &[Cell], total: usize) {
        self.add_sum(Sum::of(cells, total), cells[0]);
    }

    /// Gives some groups of cells one total.
    ///
    /// It is enough to compare each with the shortest. If that is one cell, nothing more would rule
    /// out more.
    pub fn add_equal_totals(&mut self, groups: &[impl AsRef<[Cell]>]) {
        let mut groups: Vec<&[Cell]> = groups.iter().map(AsRef::as_ref).collect();
        groups.sort_by_key(|group| group.len());
        let compares_all = groups[0].len() > 1 && groups.len() <= MOST_GROUPS_PAIRED;
        let hubs = if compares_all { groups.len() } else { 1 };
        for (index, shorter) in groups[..hubs].iter().enumerate() {
            for longer in &groups[index + 1..] {
                self.add_sum(Sum::balance(longer, shorter), shorter[0]);
            }
        }
    }

    pub fn add_automaton(&mut self, automaton: Automaton) {
        self.add(Condition::Automaton(automaton));
    }
}

/// Every two of `cells`, each in their order.
pub(crate) fn every_two(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    let with_later =
        |(index, &first)| cells[index + 1..].iter().map(move |&second| [first, second]);
    cells.iter().enumerate().flat_map(with_later)
}

/// Each of `cells` once, in ascending order, with the number of times that it comes.
pub(crate) fn tally(cells: &[Cell]) -> Vec<Term> {
    Sum::of(cells, 0).terms
}
