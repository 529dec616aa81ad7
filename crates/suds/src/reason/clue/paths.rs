//! The paths of an automaton: a digit stays only if it is on one. Digits may repeat along them.

use smallvec::{SmallVec, smallvec};

use super::domains::{Domains, Places, place_of};
use crate::constraint::{Automaton, Move};
use crate::model::{Cell, Digits};

pub struct Paths {
    automaton: Automaton,
    /// The place that each layer of moves reads.
    pub(super) places: Places,
    /// Where the states before each layer start, in a list of all states. The last state follows.
    starts: Vec<usize>,
}

/// For each state of each layer, whether it has some property.
pub(super) type States = SmallVec<[bool; 256]>;

impl Paths {
    pub(super) fn new(cells: &[Cell], automaton: &Automaton) -> Self {
        let mut starts = vec![0];
        for moves in &automaton.moves {
            let state_count = moves.last().map_or(1, |last| last.from + 1);
            starts.push(starts[starts.len() - 1] + state_count);
        }
        let places = automaton.cells.iter().map(|&cell| place_of(cells, cell)).collect();
        Self { automaton: automaton.clone(), places, starts }
    }

    /// What is left of `domains`, unless there is no path.
    pub fn narrow(&self, domains: &Domains) -> Option<Domains> {
        let finishing = self.finishing(domains);
        if !finishing[0] {
            return None;
        }
        let mut narrowed = domains.clone();
        let mut reached: States = smallvec![false; finishing.len()];
        reached[0] = true;
        for (layer, &place) in self.places.iter().enumerate() {
            let mut supported = Digits::NONE;
            for step in &self.automaton.moves[layer] {
                let digits = step.digits & domains[place];
                let to = self.starts[layer + 1] + step.to;
                if !digits.is_empty() && reached[self.starts[layer] + step.from] && finishing[to] {
                    reached[to] = true;
                    supported |= digits;
                }
            }
            narrowed[place] = supported;
        }
        Some(narrowed)
    }

    /// The states from which candidates lead to the last.
    pub(super) fn finishing(&self, domains: &Domains) -> States {
        let last = self.starts[self.places.len()];
        let mut finishing: States = smallvec![false; last + 1];
        finishing[last] = true;
        for (layer, &place) in self.places.iter().enumerate().rev() {
            for step in &self.automaton.moves[layer] {
                let is_open = !(step.digits & domains[place]).is_empty();
                if is_open && finishing[self.starts[layer + 1] + step.to] {
                    finishing[self.starts[layer] + step.from] = true;
                }
            }
        }
        finishing
    }

    /// The moves that leave a state before `layer` for one that is `finishing`.
    pub(super) fn exits<'a>(
        &'a self,
        layer: usize,
        state: usize,
        finishing: &'a States,
    ) -> impl Iterator<Item = &'a Move> {
        let moves = &self.automaton.moves[layer];
        let first = moves.partition_point(|step| step.from < state);
        let exits = moves[first..].iter().take_while(move |step| step.from == state);
        exits.filter(move |step| finishing[self.starts[layer + 1] + step.to])
    }
}
