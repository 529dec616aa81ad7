//! The rule of 45: sums that no rule states, but that follow from the total of a house.
//!
//! Take some houses, and subtract the totals that are known among their cells. The cells that are
//! left inside are *innies*, and those that stick out are *outies*.

use std::collections::BTreeSet;

use super::condition::Condition;
use super::house::HouseKind;
use super::set::Constraints;
use super::sum::{Sum, Term};
use crate::model::{Cell, Offset, PerCell};

/// The most boxes that are added up. With more, the rest of a 9×9 grid is the smaller part.
const MOST_BOXES: usize = 4;

/// What is left of some houses when some parts are taken away.
#[derive(Clone, Debug)]
pub(crate) struct Implied {
    /// Their indices, in ascending order. They are of one kind, and share no cell.
    pub houses: Vec<usize>,
    pub parts: Vec<Part>,
    /// Innies have weight 1 and outies −1. It may have no terms, and then its total must be 0.
    pub sum: Sum,
}

/// Cells with a known total, by an index among the cages or the conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Cage(usize),
    Sum(usize),
}

struct Total {
    part: Part,
    cells: Vec<Cell>,
    total: i32,
}

/// How much of a part must be in the houses for it to be taken away.
#[derive(Clone, Copy)]
enum Inside {
    /// It leaves only innies.
    Wholly,
    /// It leaves the fewest cells.
    Mostly,
    /// It leaves only outies, if the parts fill the houses.
    Partly,
}

impl Constraints {
    /// The implied sums that have at most `most_cells`, each once, and by the fewest houses first.
    pub fn implied_sums(&self, most_cells: usize) -> Vec<Implied> {
        let totals = self.totals();
        if totals.is_empty() {
            return Vec::new();
        }
        let mut implied = Vec::new();
        let mut seen = BTreeSet::new();
        for houses in self.areas() {
            for taken in [Inside::Wholly, Inside::Partly, Inside::Mostly] {
                let Some(found) = self.remainder(&houses, &totals, taken, most_cells) else {
                    continue;
                };
                let is_trivial = found.sum.terms.is_empty() && found.sum.total == 0;
                if !is_trivial && seen.insert(with_first_term_positive(&found.sum)) {
                    implied.push(found);
                }
            }
        }
        implied
    }

    /// Where parts fill some houses and do not add up to their total: in the fewest houses, and
    /// then in the whole grid. Each has no terms.
    pub fn miscounts(&self) -> Vec<Implied> {
        let totals = self.totals();
        if totals.is_empty() {
            return Vec::new();
        }
        let miscount = |houses: &Vec<usize>| {
            self.remainder(houses, &totals, Inside::Wholly, 0).filter(|found| found.sum.total != 0)
        };
        let size = self.geometry.size;
        let in_part = self.areas().iter().filter(|houses| houses.len() < size).find_map(miscount);
        let every_row = (0..size).map(|row| self.house_of_row(row)).collect();
        in_part.into_iter().chain(miscount(&every_row)).collect()
    }

    fn totals(&self) -> Vec<Total> {
        let mut totals = Vec::new();
        for (index, cage) in self.cages.iter().enumerate() {
            if let Some(total) = cage.total {
                let part = Part::Cage(index);
                totals.push(Total { part, cells: cage.cells.clone(), total: total as i32 });
            }
        }
        for (index, condition) in self.conditions.iter().enumerate() {
            if let Condition::Sum(sum) = condition
                && sum.terms.iter().all(|term| term.weight == 1)
            {
                let part = Part::Sum(index);
                totals.push(Total { part, cells: condition.cells(), total: sum.total });
            }
        }
        totals
    }

    /// Runs of rows, runs of columns, boxes that touch, and any other house alone; smallest first.
    fn areas(&self) -> Vec<Vec<usize>> {
        let mut areas = self.clusters_of_boxes();
        areas.extend(self.runs_of_lines());
        for (index, house) in self.houses.iter().enumerate() {
            if matches!(house.kind, HouseKind::Extra(_)) {
                areas.push(vec![index]);
            }
        }
        areas.sort_by_key(Vec::len);
        areas
    }

    fn clusters_of_boxes(&self) -> Vec<Vec<usize>> {
        let mut box_of = PerCell::filled(None, self.geometry.cell_count());
        for (index, house) in self.houses.iter().enumerate() {
            if matches!(house.kind, HouseKind::Box | HouseKind::Region) {
                for &cell in &house.cells {
                    box_of[cell] = Some(index);
                }
            }
        }
        let mut touching = BTreeSet::new();
        for cells in self.geometry.cells_apart(&Offset::EDGES) {
            if let [Some(first), Some(second)] = cells.map(|cell| box_of[cell])
                && first != second
            {
                touching.extend([(first, second), (second, first)]);
            }
        }

        let boxes = box_of.items().iter().flatten();
        let mut latest: BTreeSet<Vec<usize>> = boxes.map(|&index| vec![index]).collect();
        let mut clusters = Vec::from_iter(latest.iter().cloned());
        for _ in 1..MOST_BOXES {
            latest = latest.iter().flat_map(|cluster| grown(cluster, &touching)).collect();
            clusters.extend(latest.iter().cloned());
        }
        clusters
    }

    /// `None` if no part is taken, or over `most_cells` are left.
    fn remainder(
        &self,
        houses: &[usize],
        totals: &[Total],
        taken: Inside,
        most_cells: usize,
    ) -> Option<Implied> {
        let size = self.geometry.size;
        let mut weights = self.weights_of(houses);
        let mut left = (houses.len() * size * (size + 1) / 2) as i32;
        let mut parts = Vec::new();
        for Total { part, cells, total } in totals {
            let inside = cells.iter().filter(|&&cell| weights[cell] > 0).count();
            let is_taken = match taken {
                Inside::Wholly => inside == cells.len(),
                Inside::Mostly => 2 * inside > cells.len(),
                Inside::Partly => inside > 0,
            };
            // Where parts overlap, a cell must not stick out twice.
            if is_taken && cells.iter().all(|&cell| weights[cell] >= 0) {
                for &cell in cells {
                    weights[cell] -= 1;
                }
                left -= total;
                parts.push(*part);
            }
        }
        let terms = weights.iter().map(|(cell, &weight)| Term { cell, weight });
        let terms = terms.filter(|term| term.weight != 0);
        let cell_count = weights.items().iter().filter(|&&weight| weight != 0).count();
        if parts.is_empty() || cell_count > most_cells {
            return None;
        }
        let sum = Sum { terms: terms.collect(), total: left };
        Some(Implied { houses: houses.to_vec(), parts, sum })
    }
}

/// The cluster with each box that touches it in turn.
fn grown(cluster: &[usize], touching: &BTreeSet<(usize, usize)>) -> Vec<Vec<usize>> {
    let mut larger = Vec::new();
    for (inner, outer) in touching {
        if cluster.contains(inner) && !cluster.contains(outer) {
            let mut boxes = [cluster, &[*outer]].concat();
            boxes.sort_unstable();
            larger.push(boxes);
        }
    }
    larger
}

/// The innies of an area are the outies of the rest of the grid, and this makes the two equal.
fn with_first_term_positive(sum: &Sum) -> Sum {
    let sign = sum.terms.first().map_or(1, |term| term.weight.signum());
    let terms = sum.terms.iter().map(|&term| Term { weight: sign * term.weight, ..term });
    Sum { terms: terms.collect(), total: sign * sum.total }
}
