//! The ways to fill a clue's cells, with different digits in those that must differ.
//!
//! A candidate stays if some *filling* has it. One filling vouches for a candidate in every cell,
//! so a loose clue takes few searches. Places are filled in order, and dead ends are remembered, so
//! a tight one takes no longer than its different partial fillings are many.

use std::collections::HashSet;

use foldhash::fast::FixedState;
use smallvec::{SmallVec, smallvec};

use super::domains::{Domains, PerPlace, Places, place_of};
use super::paths::{Paths, States};
use super::peers::Peers;
use super::relations::Relations;
use crate::constraint::{Condition, Sum};
use crate::model::{Cell, Digit, Digits, Geometry};

/// The digits that one test may try, which takes some milliseconds. A candidate that is not refuted
/// by then stays.
const MOST_TRIES: usize = 40_000;
/// With fewer places left than this, a dead end is found again sooner than it is looked up.
const FEWEST_PLACES_TO_REMEMBER: usize = 3;

pub struct Search {
    /// For each place, the others that differ from it.
    peers: Vec<Places>,
    relations: Relations,
    sums: Vec<Total>,
    automata: Vec<Paths>,
    choices: Vec<Choice>,
}

/// What a search must satisfy.
#[derive(Clone, Default)]
pub(super) struct Demands<'r> {
    pub conditions: Vec<&'r Condition>,
    /// Those that no condition states: of cages, or by the rule of 45.
    pub sums: Vec<Sum>,
    /// Cells that differ, and the sets of digits of which they hold one.
    pub sets: Vec<(&'r [Cell], &'r [Digits])>,
}

struct Total {
    /// For each place. It is 0 for one that is not in the sum.
    weights: PerPlace<i32>,
    total: i32,
}

struct Choice {
    places: Places,
    sets: Vec<Digits>,
}

/// A filling up to some place.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Partial {
    domains: Domains,
    /// What is left of each sum, then the state of each automaton, then each choice's digits.
    tallies: SmallVec<[i32; 4]>,
}

enum Outcome {
    Found(Domains),
    Refuted,
    /// The tries ran out.
    Unknown,
}

/// Some searches of one clue, which share their tries and their dead ends.
struct Run<'a> {
    search: &'a Search,
    tries_left: usize,
    /// Each has only the domains of the places that are still to fill.
    dead_ends: HashSet<Partial, FixedState>,
    /// For each automaton, in the present search.
    finishing: Vec<States>,
    /// The digits that fillings have had so far. Others are tried first.
    supported: Domains,
    /// Fillings that are passed over, so that the next is found.
    known: Vec<Domains>,
}

impl Search {
    /// An automaton that does not read `cells` in their order is left out, which only loosens it.
    pub(super) fn new(
        geometry: Geometry,
        cells: &[Cell],
        demands: &Demands<'_>,
        peers: &Peers,
    ) -> Self {
        let peers_of = |&cell: &Cell| {
            (0..cells.len()).filter(|&other| peers.differ(cell, cells[other])).collect()
        };
        let mut sums: Vec<Total> = demands.sums.iter().map(|sum| Total::new(cells, sum)).collect();
        let mut automata = Vec::new();
        for &condition in &demands.conditions {
            match condition {
                Condition::Sum(sum) => sums.push(Total::new(cells, sum)),
                Condition::Automaton(automaton) => automata.push(Paths::new(cells, automaton)),
                Condition::Restriction(_) | Condition::Relation(_) => {}
            }
        }
        automata.retain(|paths| paths.places.is_sorted());
        let choice = |&(members, sets): &(&[Cell], &[Digits])| Choice {
            places: members.iter().map(|&cell| place_of(cells, cell)).collect(),
            sets: sets.to_vec(),
        };
        Self {
            peers: cells.iter().map(peers_of).collect(),
            relations: Relations::new(geometry, cells, &demands.conditions),
            sums,
            automata,
            choices: demands.sets.iter().map(choice).collect(),
        }
    }

    /// The weight of each place and the total, if all that it demands is one sum.
    pub fn as_sum(&self) -> Option<(&[i32], i32)> {
        let [sum] = &self.sums[..] else { return None };
        let is_alone = self.relations.arcs.is_empty()
            && self.relations.restrictions.is_empty()
            && self.automata.is_empty()
            && self.choices.is_empty();
        is_alone.then_some((&sum.weights, sum.total))
    }

    pub fn differ(&self, place: usize, other: usize) -> bool {
        self.peers[place].contains(&other)
    }

    /// What is left of `domains`, unless there is no filling.
    pub fn narrow(&self, domains: &Domains) -> Option<Domains> {
        let mut run = Run::new(self);
        let mut narrowed = domains.clone();
        if matches!(run.find(domains.clone()), Outcome::Refuted) {
            return None;
        }
        for place in 0..domains.len() {
            for digit in domains[place].iter() {
                if run.supported[place].contains(digit) {
                    continue;
                }
                let mut with_digit = narrowed.clone();
                with_digit[place] = Digits::only(digit);
                match run.find(with_digit) {
                    Outcome::Found(_) => {}
                    Outcome::Refuted => narrowed[place].remove(digit),
                    Outcome::Unknown => return Some(narrowed),
                }
            }
        }
        Some(narrowed)
    }

    /// Whether there is proved to be no filling.
    pub fn refutes(&self, domains: &Domains) -> bool {
        matches!(Run::new(self).find(domains.clone()), Outcome::Refuted)
    }

    /// All the fillings in ascending order, if there are proved to be no more than `most`.
    pub fn fillings(&self, domains: &Domains, most: usize) -> Option<Vec<Domains>> {
        let mut run = Run::new(self);
        while run.known.len() <= most {
            match run.find(domains.clone()) {
                Outcome::Found(filling) => run.known.push(filling),
                Outcome::Refuted => {
                    run.known.sort_unstable();
                    return Some(run.known);
                }
                Outcome::Unknown => break,
            }
        }
        None
    }

    /// Takes from the other places what cannot go with `digit` at `place`.
    pub fn put(&self, domains: &mut Domains, place: usize, digit: Digit) {
        domains[place] = Digits::only(digit);
        for &peer in &self.peers[place] {
            domains[peer].remove(digit);
        }
        for arc in self.relations.arcs.iter().filter(|arc| arc.from == place) {
            domains[arc.to] &= arc.partners(digit);
        }
    }
}

impl Total {
    fn new(cells: &[Cell], sum: &Sum) -> Self {
        let mut weights: SmallVec<_> = smallvec![0; cells.len()];
        for term in &sum.terms {
            weights[place_of(cells, term.cell)] = term.weight;
        }
        Self { weights, total: sum.total }
    }

    /// Whether `left` is within the range of the places from `first` on, were they free to repeat.
    fn can_make(&self, left: i32, domains: &Domains, first: usize) -> bool {
        let mut least = 0;
        let mut most = 0;
        for (&weight, digits) in self.weights[first..].iter().zip(&domains[first..]) {
            let with_lowest = weight * i32::from(digits.lowest());
            let with_highest = weight * i32::from(digits.highest());
            least += with_lowest.min(with_highest);
            most += with_lowest.max(with_highest);
        }
        (least..=most).contains(&left)
    }
}

impl<'a> Run<'a> {
    fn new(search: &'a Search) -> Self {
        Self {
            search,
            tries_left: MOST_TRIES,
            dead_ends: HashSet::default(),
            finishing: Vec::new(),
            supported: smallvec![Digits::NONE; search.peers.len()],
            known: Vec::new(),
        }
    }

    fn find(&mut self, mut domains: Domains) -> Outcome {
        let search = self.search;
        for &(place, digits) in &search.relations.restrictions {
            domains[place] &= digits;
        }
        for place in 0..domains.len() {
            if let Some(digit) = domains[place].single() {
                search.put(&mut domains, place, digit);
            }
        }
        if domains.contains(&Digits::NONE)
            || !search.sums.iter().all(|sum| sum.can_make(sum.total, &domains, 0))
        {
            return Outcome::Refuted;
        }
        self.finishing = search.automata.iter().map(|paths| paths.finishing(&domains)).collect();
        let mut tallies: SmallVec<_> = search.sums.iter().map(|sum| sum.total).collect();
        tallies.resize(tallies.len() + search.automata.len() + search.choices.len(), 0);
        let outcome = self.extend(&Partial { domains, tallies }, 0);
        if let Outcome::Found(filling) = &outcome {
            for (supported, &digit) in self.supported.iter_mut().zip(filling) {
                *supported |= digit;
            }
        }
        outcome
    }

    fn extend(&mut self, partial: &Partial, place: usize) -> Outcome {
        let Some(&digits) = partial.domains.get(place) else {
            let is_new = !self.known.contains(&partial.domains);
            return if is_new { Outcome::Found(partial.domains.clone()) } else { Outcome::Refuted };
        };
        // A way that leads only to known fillings is no dead end for another start.
        let leads_to_known =
            self.known.iter().any(|known| known[..place] == partial.domains[..place]);
        let is_worth_remembering = place > 0
            && !leads_to_known
            && partial.domains.len() - place >= FEWEST_PLACES_TO_REMEMBER;
        let rest = || Partial {
            domains: Domains::from_slice(&partial.domains[place..]),
            tallies: partial.tallies.clone(),
        };
        if is_worth_remembering && !self.dead_ends.is_empty() && self.dead_ends.contains(&rest()) {
            return Outcome::Refuted;
        }
        let supported = self.supported[place];
        for digit in (digits - supported).iter().chain((digits & supported).iter()) {
            let Some(tries_left) = self.tries_left.checked_sub(1) else { return Outcome::Unknown };
            self.tries_left = tries_left;
            if let Some(longer) = self.with_digit(partial, place, digit) {
                match self.extend(&longer, place + 1) {
                    Outcome::Refuted => {}
                    outcome => return outcome,
                }
            }
        }
        if is_worth_remembering {
            self.dead_ends.insert(rest());
        }
        Outcome::Refuted
    }

    /// `None` if that plainly leads nowhere.
    fn with_digit(&self, partial: &Partial, place: usize, digit: Digit) -> Option<Partial> {
        let search = self.search;
        let mut domains = Domains::from_slice(&partial.domains);
        search.put(&mut domains, place, digit);
        if domains.contains(&Digits::NONE) {
            return None;
        }
        let mut tallies = SmallVec::<[i32; 4]>::from_slice(&partial.tallies);
        let (totals, others) = tallies.split_at_mut(search.sums.len());
        let (states, chosen) = others.split_at_mut(search.automata.len());
        for (sum, left) in search.sums.iter().zip(totals) {
            *left -= sum.weights[place] * i32::from(digit);
            if !sum.can_make(*left, &domains, place + 1) {
                return None;
            }
        }
        for ((paths, finishing), state) in search.automata.iter().zip(&self.finishing).zip(states) {
            if let Ok(layer) = paths.places.binary_search(&place) {
                let mut exits = paths.exits(layer, *state as usize, finishing);
                *state = exits.find(|step| step.digits.contains(digit))?.to as i32;
            }
        }
        for (choice, bits) in search.choices.iter().zip(chosen) {
            if choice.places.contains(&place) {
                let digits = Digits::from_bits(*bits as u32) | Digits::only(digit);
                if !choice.sets.iter().any(|&set| digits.is_subset(set)) {
                    return None;
                }
                *bits = digits.bits() as i32;
            }
        }
        Some(Partial { domains, tallies })
    }
}
