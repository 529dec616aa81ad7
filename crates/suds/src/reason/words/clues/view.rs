//! One clue in one position, with names for what it has.

use super::innies;
use crate::model::{Cell, Digit, Digits, and_list, or_list};
use crate::reason::clue::{Clue, ClueId, Domains, Origin, Places, Source, Test};
use crate::reason::words::terms::{Terms, capitalised};
use crate::rule::{Rule, Rules};

pub(super) struct View<'a> {
    pub terms: &'a Terms<'a>,
    pub clue: &'a Clue,
    pub domains: Domains,
    /// The places that are not filled.
    pub open: Places,
}

/// `the thermometer at r1c3`, or `the rule of 45 for row 1 (r1c3+r1c4 = 9)`.
pub(in crate::reason::words) fn name(terms: &Terms<'_>, clue: ClueId) -> String {
    match &terms.matrix().clue(clue).origin {
        Origin::Stated(sources) | Origin::Combined(sources) => names(terms.rules, sources),
        Origin::Implied(implied) => innies::name(terms, implied),
    }
}

fn names(rules: &Rules, sources: &[Source]) -> String {
    and_list(distinct(rules, sources).iter().map(|source| source.name(rules)))
}

/// Without those that only say again what an earlier one does, as when two lines mark one cell.
fn distinct(rules: &Rules, sources: &[Source]) -> Vec<Source> {
    let mut kept: Vec<Source> = Vec::new();
    for &source in sources {
        let rule = source.rule(rules);
        let is_the_same = |earlier: &Source| {
            earlier.name(rules) == source.name(rules)
                && (rule.is_of_marks() || earlier.rule(rules).line() == rule.line())
        };
        if !kept.iter().any(is_the_same) {
            kept.push(source);
        }
    }
    kept
}

impl<'a> View<'a> {
    pub fn new(terms: &'a Terms<'a>, clue: ClueId) -> Self {
        let clue = terms.matrix().clue(clue);
        let open = terms.position.open_cells(clue).map(|(place, _)| place).collect();
        Self { terms, clue, domains: terms.position.domains(clue), open }
    }

    /// The constraint that it is named for, if it is of one rule.
    pub fn source(&self) -> Option<Source> {
        match &self.clue.origin {
            Origin::Stated(sources) if sources.len() == 1 => Some(sources[0]),
            _ => None,
        }
    }

    pub fn rule(&self) -> Option<Rule<'a>> {
        self.source().map(|source| source.rule(self.terms.rules))
    }

    /// What the clue demands, in whole sentences.
    pub fn opening(&self) -> String {
        let rules = self.terms.rules;
        let symbols = self.terms.symbols;
        let is_restricted =
            matches!(&self.clue.test, Test::Relations(it) if it.has_only_restrictions());
        if let Some(rule) = self.rule().filter(|rule| rule.is_of_marks() && is_restricted) {
            return format!("A {} {}.", rule.entry.noun, rule.demand(symbols));
        }
        match &self.clue.origin {
            Origin::Combined(sources) if distinct(rules, sources).len() > 1 => {
                format!("Take {} as one.", names(rules, sources))
            }
            Origin::Stated(sources) | Origin::Combined(sources) => {
                let sources = distinct(rules, sources);
                let demands = sources.iter().map(|source| source.rule(rules).demand(symbols));
                let sentence = |(demand, alike): (String, Places)| {
                    let names = and_list(alike.iter().map(|&index| sources[index].name(rules)));
                    let each = if alike.len() > 1 { "each of " } else { "" };
                    capitalised(&format!("{each}{names} {demand}."))
                };
                Vec::from_iter(grouped(demands.zip(0..)).into_iter().map(sentence)).join(" ")
            }
            Origin::Implied(implied) => innies::derivation(self.terms, implied),
        }
    }

    pub fn cell(&self, place: usize) -> String {
        self.terms.phrases.cell(self.clue.cells[place])
    }

    pub fn cells(&self, places: &[usize]) -> Vec<Cell> {
        places.iter().map(|&place| self.clue.cells[place]).collect()
    }

    /// `r1c1, r1c2 and r1c3`.
    pub fn list(&self, places: &[usize]) -> String {
        and_list(places.iter().map(|&place| self.cell(place)))
    }

    pub fn filled(&self) -> Places {
        (0..self.domains.len()).filter(|place| !self.open.contains(place)).collect()
    }

    /// `r1c1=3 and r1c2=4`, if any cells are filled.
    pub fn placed(&self) -> Option<String> {
        let filled = self.filled();
        let name =
            |&place: &usize| format!("{}={}", self.cell(place), self.any_of(self.domains[place]));
        (!filled.is_empty()).then(|| and_list(filled.iter().map(name)))
    }

    /// If it is just a sum, what the open cells must come to.
    pub fn remainder(&self) -> Option<i32> {
        let (weights, total) = self.clue.as_sum()?;
        let value = |place: usize| weights[place] * i32::from(self.domains[place].lowest());
        Some(total - self.filled().into_iter().map(value).sum::<i32>())
    }

    pub fn digit(&self, digit: Digit) -> String {
        self.terms.phrases.digit(digit)
    }

    /// `3, 4 or 5`.
    pub fn any_of(&self, digits: Digits) -> String {
        or_list(digits.iter().map(|digit| self.digit(digit)))
    }

    /// `3 or 4` for a cell that has those `left`, or `not 5` if what it has `lost` is shorter.
    pub fn either_way(&self, left: Digits, lost: Digits) -> String {
        if is_told_by_what_is_left(left, lost) {
            self.any_of(left)
        } else {
            format!("not {}", self.any_of(lost))
        }
    }

    /// `r1c1 is 3 or 4`.
    pub fn has(&self, place: usize, digits: Digits) -> String {
        let lost = self.terms.matrix().geometry().digits() - digits;
        format!("{} is {}", self.cell(place), self.either_way(digits, lost))
    }

    /// `r1c1 is 3`, `r1c1 and r1c2 are each 3 or 4`, or `r1c1 and r1c2 are not 5`.
    pub fn claim(&self, places: &[usize], what: &str) -> String {
        let verb = match places {
            [_] => "is",
            _ if what.starts_with("not ") => "are",
            _ => "are each",
        };
        let mut places = places.to_vec();
        places.sort_by_key(|&place| self.clue.cells[place]);
        format!("{} {verb} {what}", self.list(&places))
    }
}

/// Whether the digits that a cell has `left` are plainer to name than those that it has `lost`.
pub(super) fn is_told_by_what_is_left(left: Digits, lost: Digits) -> bool {
    /// Up to this many digits are as easy to take in as one that is missing.
    const FEW: usize = 2;
    !left.is_empty() && (left.len() <= lost.len().max(FEW) || lost.is_empty())
}

/// The places that have each key, in the order in which the keys first come.
pub(super) fn grouped<K: PartialEq>(
    items: impl IntoIterator<Item = (K, usize)>,
) -> Vec<(K, Places)> {
    let mut groups: Vec<(K, Places)> = Vec::new();
    for (key, place) in items {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, places)) => places.push(place),
            None => groups.push((key, Places::from_slice(&[place]))),
        }
    }
    groups
}
