//! An ordered partition of a graph's points into *cells*, whose points have not been told apart.
//!
//! Refining it depends only on the graph's structure, never on how the points are numbered. So an
//! automorphism that keeps a partition keeps what that is refined to.

use std::cmp::Reverse;
use std::ops::Range;

use typed_index_collections::{TiVec, ti_vec};

use super::graph::{Graph, Point};
use crate::analyse::hash::mix;
use crate::fuel::Fuel;

/// The fuel for a round of refining, for each point, each edge and each point of an edge.
const FUEL_PER_POINT: Fuel = 5;
const FUEL_PER_EDGE: Fuel = 1;
const INCIDENCES_PER_FUEL: Fuel = 2;

/// In `cuts`, where no cell starts.
const UNCUT: usize = usize::MAX;

/// What refining has seen. Nodes that an automorphism maps to each other have the same.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trace {
    pub cells: usize,
    pub hash: u64,
}

pub struct Partition {
    /// Each cell is a span of these. Their order within a cell means nothing.
    order: Vec<Point>,
    /// For each place in `order` where a cell starts, the depth of the search at which it was cut.
    cuts: Vec<usize>,
    cells: usize,
    /// Scratch: a hash of each point's cell, and a sum of hashes of its edges.
    keys: TiVec<Point, u64>,
    sums: TiVec<Point, u64>,
}

impl Partition {
    /// A cell for each label.
    pub fn new(graph: &Graph) -> Self {
        let points = graph.points();
        let mut partition = Self {
            order: graph.point_labels.keys().collect(),
            cuts: vec![UNCUT; points],
            cells: 0,
            keys: ti_vec![0; points],
            sums: graph.point_labels.clone(),
        };
        if points > 0 {
            partition.cuts[0] = 0;
            partition.cells = 1;
        }
        partition.split_by_sums(0);
        partition
    }

    pub fn order(&self) -> &[Point] {
        &self.order
    }

    /// Whether every point has a cell of its own.
    pub fn is_discrete(&self) -> bool {
        self.cells == self.order.len()
    }

    pub fn round_cost(graph: &Graph) -> Fuel {
        FUEL_PER_POINT * graph.points() as Fuel
            + FUEL_PER_EDGE * graph.edges.len() as Fuel
            + graph.edges.items() as Fuel / INCIDENCES_PER_FUEL
    }

    /// Tells apart points whose edges meet different cells. Returns whether it found any.
    pub fn refine(&mut self, graph: &Graph, depth: usize, trace: &mut Trace) -> bool {
        let mut key = 0;
        for (place, (&point, &cut)) in self.order.iter().zip(&self.cuts).enumerate() {
            if cut != UNCUT {
                // Mixed twice, since keys are summed, and once leaves a trace of the place.
                key = mix(mix(place as u64, 0), graph.point_labels[point]);
            }
            self.keys[point] = key;
        }
        self.sums.raw.fill(0);
        let mut total: u64 = 0;
        for (points, &label) in graph.edges.iter().zip(&graph.edge_labels) {
            let keys = points.iter().fold(0, |sum: u64, &point| sum.wrapping_add(self.keys[point]));
            let hash = mix(keys, label.into());
            total = total.wrapping_add(hash);
            for &point in points {
                self.sums[point] = self.sums[point].wrapping_add(hash);
            }
        }

        let cells_before = self.cells;
        self.split_by_sums(depth);
        *trace = Trace { cells: self.cells, hash: mix(trace.hash, total) };
        self.cells > cells_before
    }

    fn split_by_sums(&mut self, depth: usize) {
        let mut start = 0;
        while start < self.order.len() {
            let cell = self.cell_at(start);
            start = cell.end;
            self.order[cell.clone()].sort_unstable_by_key(|&point| self.sums[point]);
            for place in cell.skip(1) {
                if self.sums[self.order[place - 1]] != self.sums[self.order[place]] {
                    self.cuts[place] = depth;
                    self.cells += 1;
                }
            }
        }
    }

    fn cell_at(&self, start: usize) -> Range<usize> {
        let others = self.cuts[start + 1..].iter().take_while(|&&cut| cut == UNCUT).count();
        start..start + 1 + others
    }

    /// The cell to single points out of, if any has several.
    ///
    /// A small cell makes for few branches. But it may tell nothing about the other points, as with the
    /// rows of a Latin square. So after a choice that told nothing, the largest is taken.
    pub fn target(&self, latest_choice_told_nothing: bool) -> Option<Range<usize>> {
        let starts = (0..self.order.len()).filter(|&place| self.cuts[place] != UNCUT);
        let cells = starts.map(|start| self.cell_at(start)).filter(|cell| cell.len() > 1);
        if latest_choice_told_nothing {
            cells.min_by_key(|cell| Reverse(cell.len()))
        } else {
            cells.min_by_key(ExactSizeIterator::len)
        }
    }

    /// Gives `point` a cell of its own, at the start of the `cell` that it is in.
    pub fn single_out(&mut self, point: Point, cell: Range<usize>, depth: usize) {
        let points = &mut self.order[cell.clone()];
        let place = points.iter().position(|&other| other == point);
        points.swap(0, place.expect("the point is in the cell"));
        self.cuts[cell.start + 1] = depth;
        self.cells += 1;
    }

    /// Undoes the cuts that were made below `depth`.
    pub fn retreat_to(&mut self, depth: usize) {
        for cut in self.cuts.iter_mut().filter(|cut| (depth + 1..UNCUT).contains(cut)) {
            *cut = UNCUT;
            self.cells -= 1;
        }
    }
}
