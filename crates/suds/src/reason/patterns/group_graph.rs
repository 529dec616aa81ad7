//! Groups of rows, and the inferences between them, for chains with groups and almost locked sets.
//!
//! A set of five cells gives thirty links but only six groups. So here the groups are the nodes,
//! where [`Graph`](super::graph::Graph) has a node for each link.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::links::{add_grouped, add_plain};
use super::selection::selections_within;
use crate::model::{Cell, Digits};
use crate::reason::bit_set::Member;
use crate::reason::link::{AlmostLockedSet, Basis, Group, Link};
use crate::reason::position::Position;
use crate::reason::submatrix::{Row, RowSet};

/// A node's place in a [`GroupGraph`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub usize);

pub struct Node {
    pub rows: Group,
    /// The rows that are out if one of these is in.
    pub seen: RowSet,
    /// The nodes that are on if this one is off.
    pub strong: Vec<Strong>,
    /// The nodes that are off if this one is on.
    pub weak: Vec<NodeId>,
}

pub struct Strong {
    pub to: NodeId,
    pub basis: Basis,
}

pub struct GroupGraph {
    pub nodes: Vec<Node>,
    /// For each row, the nodes that conflict with it.
    conflicting: Vec<Vec<NodeId>>,
}

impl GroupGraph {
    pub fn new(position: &Position<'_>) -> Self {
        let mut builder =
            Builder { position, nodes: Vec::new(), ids: HashMap::new(), joined: HashSet::new() };
        builder.add_columns();
        builder.add_sets();
        let mut nodes = builder.nodes;

        let mut conflicting = vec![Vec::new(); position.matrix.row_count()];
        for (index, node) in nodes.iter().enumerate() {
            for row in node.seen.iter() {
                conflicting[row.index()].push(NodeId(index));
            }
        }
        for index in 0..nodes.len() {
            let rows = &nodes[index].rows;
            let sees_all = |id: &NodeId| rows.iter().all(|&row| nodes[id.0].seen.contains(row));
            let weak = conflicting[rows[0].index()].iter().copied().filter(sees_all).collect();
            nodes[index].weak = weak;
        }
        Self { nodes, conflicting }
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// The nodes that are off if `row` is in.
    pub fn conflicting(&self, row: Row) -> &[NodeId] {
        &self.conflicting[row.index()]
    }
}

/// The most digits in a set of cells that a pattern may use. In a classic grid that is any set. A
/// larger house has too many subsets to try, and more than anyone would look through.
pub fn most_set_digits(position: &Position<'_>) -> usize {
    const CLASSIC: usize = 9;
    const IN_LARGER_GRIDS: usize = 5;
    if position.matrix.geometry().size <= CLASSIC { CLASSIC } else { IN_LARGER_GRIDS }
}

struct Builder<'a> {
    position: &'a Position<'a>,
    nodes: Vec<Node>,
    /// `None` for a group that conflicts with nothing, and so can be in no chain.
    ids: HashMap<Group, Option<NodeId>>,
    /// The pairs of nodes that a set has linked. A larger set that does so again is of no use.
    joined: HashSet<[NodeId; 2]>,
}

impl Builder<'_> {
    fn add_columns(&mut self) {
        let position = self.position;
        let mut links = Vec::new();
        for column in position.open_columns() {
            if position.size(column) == 2 {
                add_plain(position, column, &mut links);
            } else if position.matrix.kind(column).is_house() {
                add_grouped(position, column, &mut links);
            }
        }
        for Link { basis, off, on } in links {
            if let (Some(from), Some(to)) = (self.id(off), self.id(on)) {
                self.nodes[from.0].strong.push(Strong { to, basis });
            }
        }
    }

    fn add_sets(&mut self) {
        let position = self.position;
        let candidates = position.candidates();
        let mut sets = Vec::new();
        for (index, house) in position.matrix.constraints().houses.iter().enumerate() {
            let masks: Vec<u32> = house.cells.iter().map(|&cell| candidates[cell].bits()).collect();
            for selection in selections_within(&masks, most_set_digits(position)) {
                // One such cell is a column with two rows, and has its link already.
                if selection.len() > 1 && selection.digits().len() == selection.len() + 1 {
                    sets.push((index, Vec::from_iter(selection.cells(&house.cells))));
                }
            }
        }
        sets.sort_by_key(|(_, cells)| cells.len());
        for (house, cells) in sets {
            self.add_set(house, &cells, |cell| candidates[cell]);
        }
    }

    fn add_set(&mut self, house: usize, cells: &[Cell], candidates: impl Fn(Cell) -> Digits) {
        let matrix = self.position.matrix;
        let digits = cells.iter().fold(Digits::NONE, |digits, &cell| digits | candidates(cell));
        let mut ids = Vec::new();
        for digit in digits.iter() {
            let holders = cells.iter().filter(|&&cell| candidates(cell).contains(digit));
            ids.extend(self.id(holders.map(|&cell| matrix.row(cell, digit)).collect()));
        }
        let cells = cells.iter().map(|&cell| matrix.cell_column(cell)).collect();
        let basis = Basis::Set(Rc::new(AlmostLockedSet { house, cells }));
        for &from in &ids {
            for &to in ids.iter().filter(|&&to| to != from) {
                if self.joined.insert([from, to]) {
                    self.nodes[from.0].strong.push(Strong { to, basis: basis.clone() });
                }
            }
        }
    }

    fn id(&mut self, rows: Group) -> Option<NodeId> {
        *self.ids.entry(rows).or_insert_with_key(|rows| {
            let seen = self.position.seen_by(rows.iter().copied());
            if seen.is_empty() {
                return None;
            }
            self.nodes.push(Node {
                rows: rows.clone(),
                seen,
                strong: Vec::new(),
                weak: Vec::new(),
            });
            Some(NodeId(self.nodes.len() - 1))
        })
    }
}
