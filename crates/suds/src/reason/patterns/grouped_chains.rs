//! Chains whose links may be grouped, or may be almost locked sets (ALS).
//!
//! There are far too many such links to grow every chain, as [`chains`](super::chains) does. So a
//! search starts from a row to be removed, and finds the smallest chain that has both its ends in
//! conflict with that.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::group_graph::{GroupGraph, NodeId, Strong};
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::link::{Basis, Group, Link, ends_of};
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths, length_surcharge};
use crate::reason::submatrix::{ColumnKind, Row, RowSet, Submatrix};

/// The largest [`size`] of a chain: that of sixteen plain links, or four sets of four cells. A
/// forcing chain is easier to follow than anything larger.
const LARGEST: usize = 32;
/// What a chain is rated before the surcharge for its size, by the links that it has.
const PLAIN: Tenths = 70;
const OF_ONE_KIND: Tenths = 71;
const MIXED: Tenths = 72;

/// The links that a chain may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKinds {
    /// Plain and grouped ones.
    Columns,
    /// Almost locked sets, of one cell or more. Each is joined to the next by a digit that they
    /// share, and the chain starts and ends on one digit.
    Sets,
    Any,
}

/// How a node came to be on.
#[derive(Clone, Copy)]
struct Arrival<'g> {
    /// Of the chain up to here.
    size: usize,
    off: NodeId,
    link: &'g Strong,
    /// The node that turned `off` off, unless the target did.
    cause: Option<NodeId>,
}

/// Dijkstra's search for what follows if `target` is in.
struct Search<'g> {
    matrix: &'g Submatrix<'g>,
    graph: &'g GroupGraph,
    kinds: LinkKinds,
    target: Row,
    largest: usize,
    is_off: Vec<bool>,
    arrivals: Vec<Option<Arrival<'g>>>,
    /// The nodes that are on, by the size of the chain to each.
    queue: BinaryHeap<Reverse<(usize, NodeId)>>,
}

pub fn find(
    position: &Position<'_>,
    graph: &GroupGraph,
    kinds: LinkKinds,
    targets: &RowSet,
    findings: &mut Findings,
) {
    let matrix = position.matrix;
    let base = if kinds == LinkKinds::Any { MIXED } else { OF_ONE_KIND };
    for target in targets.iter() {
        let Some(largest) = (1..=LARGEST).rfind(|&size| findings.wants(tenths(base, size))) else {
            break;
        };
        let search = Search {
            matrix,
            graph,
            kinds,
            target,
            largest,
            is_off: vec![false; graph.nodes.len()],
            arrivals: vec![None; graph.nodes.len()],
            queue: BinaryHeap::new(),
        };
        if let Some(links) = search.smallest_chain() {
            let out = position.seen_by(ends_of(&links));
            findings.add_removal(rating(matrix, &links), out, || Reason::Chain(links));
        }
    }
}

impl Search<'_> {
    fn smallest_chain(mut self) -> Option<Vec<Link>> {
        let graph = self.graph;
        for &node in graph.conflicting(self.target) {
            self.turn_off(node, None, 0);
        }
        while let Some(Reverse((size, id))) = self.queue.pop() {
            if self.arrivals[id.0].is_some_and(|arrival| arrival.size < size) {
                continue;
            }
            let node = graph.node(id);
            if node.seen.contains(self.target) && self.may_join(node.rows[0], self.target) {
                return Some(self.chain_to(id));
            }
            for &next in &node.weak {
                self.turn_off(next, Some(id), size);
            }
        }
        None
    }

    /// Follows each link from a node, the first time that it is off.
    fn turn_off(&mut self, off: NodeId, cause: Option<NodeId>, size_so_far: usize) {
        if self.is_off[off.0] {
            return;
        }
        let graph = self.graph;
        let node = graph.node(off);
        let cause_row = cause.map_or(self.target, |cause| graph.node(cause).rows[0]);
        if !self.may_join(cause_row, node.rows[0]) {
            return;
        }
        self.is_off[off.0] = true;
        for link in &node.strong {
            let size = size_so_far + size(&link.basis, &node.rows, &graph.node(link.to).rows);
            let is_smaller = self.arrivals[link.to.0].is_none_or(|earlier| size < earlier.size);
            if size <= self.largest && is_smaller && self.may_use(&link.basis) {
                self.arrivals[link.to.0] = Some(Arrival { size, off, link, cause });
                self.queue.push(Reverse((size, link.to)));
            }
        }
    }

    fn may_use(&self, basis: &Basis) -> bool {
        match (self.kinds, basis) {
            (LinkKinds::Columns, Basis::Set(_)) => false,
            (LinkKinds::Sets, &Basis::Column(column)) => {
                self.matrix.kind(column) == ColumnKind::Cell
            }
            _ => true,
        }
    }

    /// Whether the chain may use the conflict between two rows.
    fn may_join(&self, row: Row, other: Row) -> bool {
        self.kinds != LinkKinds::Sets || self.matrix.digit(row) == self.matrix.digit(other)
    }

    fn chain_to(&self, last: NodeId) -> Vec<Link> {
        let rows = |id: NodeId| self.graph.node(id).rows.clone();
        let mut links = Vec::new();
        let mut next = Some(last);
        while let Some(on) = next {
            let Arrival { off, link, cause, .. } = self.arrivals[on.0].expect("it was reached");
            links.push(Link { basis: link.basis.clone(), off: rows(off), on: rows(on) });
            next = cause;
        }
        links.reverse();
        links
    }
}

/// How much there is to hold in mind of a link, where a plain one has its two candidates.
fn size(basis: &Basis, off: &Group, on: &Group) -> usize {
    match basis {
        Basis::Column(_) if off.len() + on.len() == 2 => 2,
        Basis::Column(_) => 3,
        Basis::Set(set) => 2 * set.cells.len(),
    }
}

fn tenths(base: Tenths, size: usize) -> Tenths {
    // What is ruled out stands at both ends.
    base + length_surcharge(size + 2)
}

fn rating(matrix: &Submatrix<'_>, links: &[Link]) -> Rating {
    let has_sets = links.iter().any(|link| link.set().is_some());
    let has_groups = links.iter().any(Link::is_grouped);
    let (technique, base) = match links.len() {
        2 if has_sets && is_of_sets(matrix, links) => ("ALS-XZ", OF_ONE_KIND),
        3 if has_sets && is_of_sets(matrix, links) => ("ALS-XY-wing", OF_ONE_KIND),
        _ if has_sets && is_of_sets(matrix, links) => ("ALS chain", OF_ONE_KIND),
        _ if has_sets => ("alternating chain with ALS", MIXED),
        _ if has_groups && has_one_digit(matrix, links) => ("grouped X-chain", OF_ONE_KIND),
        _ if has_groups => ("grouped alternating chain", OF_ONE_KIND),
        _ if has_one_digit(matrix, links) => ("X-chain", PLAIN),
        _ if is_of_sets(matrix, links) => ("XY-chain", PLAIN),
        _ => ("alternating chain", PLAIN),
    };
    let size = links.iter().map(|link| size(&link.basis, &link.off, &link.on)).sum();
    Rating::new(technique, tenths(base, size))
}

/// Whether a chain is one that [`LinkKinds::Sets`] allows.
pub fn is_of_sets(matrix: &Submatrix<'_>, links: &[Link]) -> bool {
    let is_set = |link: &Link| link.set().is_some() || link.is_in(matrix, ColumnKind::Cell);
    let mut neighbours = links.iter().zip(links.iter().cycle().skip(1));
    links.iter().all(is_set)
        && neighbours.all(|(link, next)| matrix.digit(link.on[0]) == matrix.digit(next.off[0]))
}

pub fn has_one_digit(matrix: &Submatrix<'_>, links: &[Link]) -> bool {
    let digit = matrix.digit(links[0].off[0]);
    let mut sides = links.iter().flat_map(|link| [&link.off, &link.on]);
    digit.is_some() && sides.all(|side| matrix.digit(side[0]) == digit)
}
