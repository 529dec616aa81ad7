//! Cells whose digits, read in order, lead from a first state to a last one.
//!
//! It says what the other constraints cannot, such as how many skyscrapers are seen. A digit leads
//! from a state to at most one other, so each way to fill the cells is one path.

use std::collections::HashMap;
use std::hash::Hash;

use crate::model::{Cell, Digits, Geometry};

#[derive(Clone, Debug)]
pub(crate) struct Automaton {
    /// Different cells, in the order that they are read.
    pub cells: Vec<Cell>,
    /// For each cell, the moves that read it, by the state that they leave. States count from 0
    /// between any two cells, and there is only state 0 before the first and after the last.
    ///
    /// Every move is on some path, so there is none at all if no digits are accepted.
    pub moves: Vec<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub from: usize,
    pub to: usize,
    /// Any one of these makes it.
    pub digits: Digits,
}

/// How a state is left: for each state that follows it, the digits that lead there.
type Exits = Vec<(usize, Digits)>;

impl Automaton {
    /// The smallest automaton that accepts what these functions do.
    ///
    /// `step` takes a state, the place of a cell in `cells` and its digit. It gives the next state,
    /// or `None` to refuse. `accepts` tests the state after the last cell.
    pub fn new<State: Clone + Eq + Hash>(
        geometry: Geometry,
        cells: Vec<Cell>,
        start: State,
        step: impl Fn(&State, usize, usize) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) -> Self {
        let mut states = vec![start];
        let mut layers = Vec::new();
        for place in 0..cells.len() {
            let mut following = Numbering::default();
            let mut layer = Vec::new();
            for state in &states {
                let mut exits = Exits::new();
                for digit in geometry.digits().iter() {
                    if let Some(next) = step(state, place, usize::from(digit)) {
                        exits.push((following.number(next), Digits::only(digit)));
                    }
                }
                layer.push(exits);
            }
            layers.push(layer);
            states = following.items;
        }
        let ends = states.iter().map(|state| accepts(state).then_some(0)).collect();
        Self { cells, moves: minimise(layers, ends) }
    }
}

/// From the last cell back, drops the states that lead nowhere and merges those that are left
/// alike.
///
/// `merged` has the new number of each state after the last layer, unless it is dropped.
fn minimise(layers: Vec<Vec<Exits>>, mut merged: Vec<Option<usize>>) -> Vec<Vec<Move>> {
    let mut moves = Vec::new();
    for layer in layers.into_iter().rev() {
        let mut distinct = Numbering::default();
        let renumbered = layer.iter().map(|exits| renumber(exits, &merged));
        merged =
            renumbered.map(|exits| (!exits.is_empty()).then(|| distinct.number(exits))).collect();
        let mut layer_moves = Vec::new();
        for (from, exits) in distinct.items.into_iter().enumerate() {
            layer_moves.extend(exits.into_iter().map(|(to, digits)| Move { from, to, digits }));
        }
        moves.push(layer_moves);
    }
    moves.reverse();
    moves
}

/// The exits to the states that are kept, one for each, in the order of their lowest digits.
fn renumber(exits: &Exits, merged: &[Option<usize>]) -> Exits {
    let mut kept = Exits::new();
    for &(old, digits) in exits {
        let Some(new) = merged[old] else { continue };
        match kept.iter_mut().find(|(to, _)| *to == new) {
            Some((_, earlier)) => *earlier |= digits,
            None => kept.push((new, digits)),
        }
    }
    kept
}

/// Numbers different items from 0, in the order that they come.
struct Numbering<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize, foldhash::fast::FixedState>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: HashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Shape;

    /// Three digits up to 4 that add up to `total`.
    fn adding_to(total: usize) -> Automaton {
        let geometry = Geometry::new(Shape::of_size(4).unwrap());
        let cells = (0..3).map(Cell).collect();
        Automaton::new(geometry, cells, 0, |sum, _, digit| Some(sum + digit), |&sum| sum == total)
    }

    #[test]
    fn only_the_moves_of_some_path_are_kept() {
        // 1+1+2, 1+2+1 and 2+1+1.
        let counts: Vec<usize> = adding_to(4).moves.iter().map(Vec::len).collect();
        assert_eq!(counts, [2, 3, 2]);
        assert!(adding_to(13).moves.iter().all(Vec::is_empty));
    }

    #[test]
    fn states_with_the_same_future_are_one() {
        let geometry = Geometry::new(Shape::CLASSIC);
        let step = |sum: &usize, _, digit| Some(sum + digit);
        let is_even = |sum: &usize| sum.is_multiple_of(2);
        let automaton = Automaton::new(geometry, (0..3).map(Cell).collect(), 0, step, is_even);
        let counts: Vec<usize> = automaton.moves.iter().map(Vec::len).collect();
        assert_eq!(counts, [2, 4, 2]);
    }
}
