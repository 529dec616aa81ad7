//! The law of leftovers: what follows from laying other houses over a run of rows or columns.
//!
//! As many regions as there are lines hold the same digits as the lines do, so the cells that only
//! the lines have hold the same digits as those that only the regions have.

use super::house::{House, HouseKind};
use super::set::Constraints;
use crate::model::{Cell, PerCell};

/// What the houses imply, beyond where two of them cross.
#[derive(Debug, Default)]
pub(crate) struct Leftovers {
    /// Each has two lists of cells that hold the same digits, in some order.
    pub anagrams: Vec<[Vec<Cell>; 2]>,
    /// Cells that hold every digit, such as those that the windows leave of their rows.
    pub houses: Vec<Vec<Cell>>,
}

impl Constraints {
    pub fn leftovers(&self) -> Leftovers {
        let mut kinds = Vec::from_iter(self.houses.iter().map(|house| house.kind));
        kinds.dedup();
        kinds.retain(|kind| matches!(kind, HouseKind::Region | HouseKind::Extra(_)));
        let mut leftovers = Leftovers::default();
        for kind in kinds {
            let pieces = Vec::from_iter(self.houses.iter().filter(|house| house.kind == kind));
            let known = leftovers.houses.len();
            for lines in self.runs_of_lines() {
                self.lay_over(&lines, &pieces, &mut leftovers);
            }
            let derived = leftovers.houses[known..].iter();
            let last = self.rest_of_grid(pieces.iter().map(|piece| &piece.cells).chain(derived));
            leftovers.houses.extend(last);
        }
        leftovers
    }

    /// Takes from some lines the pieces that lie mostly in them.
    fn lay_over(&self, lines: &[usize], pieces: &[&House], leftovers: &mut Leftovers) {
        let size = self.geometry.size;
        let mut weights = self.weights_of(lines);
        let mut laid = 0;
        for House { cells, .. } in pieces {
            let inside = cells.iter().filter(|&&cell| weights[cell] > 0).count();
            if 2 * inside > size && cells.iter().all(|&cell| weights[cell] >= 0) {
                for &cell in cells {
                    weights[cell] -= 1;
                }
                laid += 1;
            }
        }
        let innies = cells_with(&weights, 1);
        let outies = cells_with(&weights, -1);
        // Lists as long as a house nearly always have every digit, so they tell nothing.
        if laid == lines.len() && (1..size).contains(&innies.len()) {
            let anagram = [innies, outies];
            let is_known = |known: &[Vec<Cell>; 2]| known.iter().all(|list| anagram.contains(list));
            if !leftovers.anagrams.iter().any(is_known) {
                leftovers.anagrams.push(anagram);
            }
        } else if laid > 0 && laid + 1 == lines.len() && outies.is_empty() {
            leftovers.houses.push(innies);
        }
    }

    /// The cells that houses leave, if they are as many as make a house and no two houses meet.
    fn rest_of_grid<'h>(&self, houses: impl Iterator<Item = &'h Vec<Cell>>) -> Option<Vec<Cell>> {
        let mut weights = PerCell::filled(1, self.geometry.cell_count());
        for &cell in houses.flatten() {
            weights[cell] -= 1;
        }
        let rest = cells_with(&weights, 1);
        let are_apart = weights.items().iter().all(|&weight| weight >= 0);
        (are_apart && rest.len() == self.geometry.size).then_some(rest)
    }

    /// The houses of every run of rows, and of every run of columns.
    pub(super) fn runs_of_lines(&self) -> Vec<Vec<usize>> {
        let size = self.geometry.size;
        let mut runs = Vec::new();
        for first in [self.house_of_row(0), self.house_of_column(0)] {
            let end = first + size;
            for start in first..end {
                runs.extend((start..end).map(|last| Vec::from_iter(start..=last)));
            }
        }
        runs
    }

    /// 1 in the cells of these houses, and 0 elsewhere.
    pub(super) fn weights_of(&self, houses: &[usize]) -> PerCell<i32> {
        let mut weights = PerCell::filled(0, self.geometry.cell_count());
        for &cell in houses.iter().flat_map(|&house| &self.houses[house].cells) {
            weights[cell] = 1;
        }
        weights
    }
}

fn cells_with(weights: &PerCell<i32>, wanted: i32) -> Vec<Cell> {
    weights.iter().filter(|&(_, &weight)| weight == wanted).map(|(cell, _)| cell).collect()
}
