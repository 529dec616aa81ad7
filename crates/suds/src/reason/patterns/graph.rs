//! The strong links of a position, and which of them can follow which in a chain.
//!
//! A link is a column with two sides. If one side is off the other is on, which turns off a side of
//! the next link.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::group_graph::GroupGraph;
use super::links::{add_grouped, add_plain};
use crate::reason::bit_set::{BitSet, Member};
use crate::reason::link::{Group, Link};
use crate::reason::position::Position;
use crate::reason::submatrix::{ColumnKind, RowSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainKind {
    /// One digit throughout.
    X,
    /// The same, but a side may be several cells where two houses meet.
    GroupedX,
    /// Only cells with two candidates.
    Xy,
    /// A cell, a house, and a cell with the same candidates as the first.
    WWing,
    /// Any columns with two rows.
    Alternating,
}

impl ChainKind {
    fn has_one_digit(self) -> bool {
        matches!(self, Self::X | Self::GroupedX)
    }

    fn links_in(self, column: ColumnKind) -> bool {
        match self {
            Self::X | Self::GroupedX => column.is_house(),
            Self::Xy => column == ColumnKind::Cell,
            Self::WWing | Self::Alternating => true,
        }
    }
}

/// A link's number in a [`Graph`]. Each even one is followed by its reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(usize);

pub type LinkSet = BitSet<LinkId>;

impl LinkId {
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Member for LinkId {
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

/// The rows that are out if one side of a link is in.
pub struct Seen {
    pub by_off: RowSet,
    pub by_on: RowSet,
}

/// The links for one kind of chain. Each list has an item for every link.
pub struct Graph {
    links: Vec<Link>,
    seen: Vec<Seen>,
    successors: Vec<LinkSet>,
}

impl Graph {
    fn new(position: &Position<'_>, kind: ChainKind) -> Self {
        let links = links(position, kind);
        let seen = seen_by_links(position, kind, &links);
        let successors = successors(position, &links, &seen);
        Self { links, seen, successors }
    }

    pub fn link_ids(&self) -> impl Iterator<Item = LinkId> + use<> {
        (0..self.links.len()).map(LinkId)
    }

    pub fn link_set(&self, links: impl IntoIterator<Item = LinkId>) -> LinkSet {
        LinkSet::of(self.links.len(), links)
    }

    pub fn link(&self, id: LinkId) -> &Link {
        &self.links[id.0]
    }

    pub fn seen(&self, id: LinkId) -> &Seen {
        &self.seen[id.0]
    }

    /// The links that can follow this one.
    pub fn successors(&self, id: LinkId) -> &LinkSet {
        &self.successors[id.0]
    }

    /// The links that can follow any of `links`.
    pub fn after(&self, links: &LinkSet) -> LinkSet {
        let mut after = LinkSet::new(self.links.len());
        for link in links.iter() {
            after |= self.successors(link);
        }
        after
    }

    /// The links by their distance from `first`, which is the first of up to `most` layers.
    pub fn layers(&self, first: LinkSet, most: usize) -> Vec<LinkSet> {
        let mut reached = first.clone();
        let mut layers = vec![first];
        while layers.len() < most {
            let mut next = self.after(&layers[layers.len() - 1]);
            next -= &reached;
            if next.is_empty() {
                break;
            }
            reached |= &next;
            layers.push(next);
        }
        layers
    }

    /// A chain through one link of each layer, and then `last`, which is in the layer after those.
    pub fn path(&self, layers: &[LinkSet], last: LinkId) -> Vec<Link> {
        let mut path = Vec::with_capacity(layers.len() + 1);
        path.push(self.link(last).clone());
        let mut next = last;
        for layer in layers.iter().rev() {
            let before = layer.iter().find(|&link| self.successors(link).contains(next));
            next = before.expect("each link follows one of the layer before");
            path.push(self.link(next).clone());
        }
        path.reverse();
        path
    }
}

/// The graphs of one position, each made when it is first needed.
#[derive(Default)]
pub struct Graphs {
    x: OnceCell<Graph>,
    grouped_x: OnceCell<Graph>,
    xy: OnceCell<Graph>,
    alternating: OnceCell<Graph>,
    groups: OnceCell<GroupGraph>,
}

impl Graphs {
    pub fn of_groups(&self, position: &Position<'_>) -> &GroupGraph {
        self.groups.get_or_init(|| GroupGraph::new(position))
    }

    pub fn get(&self, position: &Position<'_>, kind: ChainKind) -> &Graph {
        let graph = match kind {
            ChainKind::X => &self.x,
            ChainKind::GroupedX => &self.grouped_x,
            ChainKind::Xy => &self.xy,
            ChainKind::WWing | ChainKind::Alternating => &self.alternating,
        };
        graph.get_or_init(|| Graph::new(position, kind))
    }
}

/// Each link, and straight after it its reverse.
fn links(position: &Position<'_>, kind: ChainKind) -> Vec<Link> {
    let mut links = Vec::new();
    for column in position.open_columns() {
        if !kind.links_in(position.matrix.kind(column)) {
            continue;
        }
        if position.size(column) == 2 {
            add_plain(position, column, &mut links);
        } else if kind == ChainKind::GroupedX {
            add_grouped(position, column, &mut links);
        }
    }
    links
}

/// In a chain of one digit, a side sees only rows with that digit.
fn seen_by_links(position: &Position<'_>, kind: ChainKind, links: &[Link]) -> Vec<Seen> {
    let matrix = position.matrix;
    let rows_by_digit = kind.has_one_digit().then(|| rows_by_digit(position));
    let seen_by = |side: &Group| {
        let mut seen = position.seen_by(side.iter().copied());
        if let Some(rows_by_digit) = &rows_by_digit
            && let Some(digit) = matrix.digit(side[0])
        {
            seen &= &rows_by_digit[usize::from(digit)];
        }
        seen
    };
    links.iter().map(|link| Seen { by_off: seen_by(&link.off), by_on: seen_by(&link.on) }).collect()
}

/// The live rows with each digit, which is the index.
fn rows_by_digit(position: &Position<'_>) -> Vec<RowSet> {
    let matrix = position.matrix;
    let mut by_digit = vec![matrix.row_set([]); matrix.geometry().size + 1];
    for row in position.live.iter() {
        if let Some(digit) = matrix.digit(row) {
            by_digit[usize::from(digit)].insert(row);
        }
    }
    by_digit
}

/// One link can follow another in a different column, whose `on` side sees all of its `off` side.
fn successors(position: &Position<'_>, links: &[Link], seen: &[Seen]) -> Vec<LinkSet> {
    let matrix = position.matrix;
    // Links are looked up by the first row of their `off` side.
    let first_rows = matrix.row_set(links.iter().map(|link| link.off[0]));
    let mut by_first_row = vec![SmallVec::<[LinkId; 3]>::new(); matrix.row_count()];
    for (index, link) in links.iter().enumerate() {
        by_first_row[link.off[0].index()].push(LinkId(index));
    }
    let mut table = Vec::with_capacity(links.len());
    for (link, Seen { by_on, .. }) in links.iter().zip(seen) {
        let mut successors = LinkSet::new(links.len());
        for first_row in by_on.intersection(&first_rows) {
            for &id in &by_first_row[first_row.index()] {
                let next = &links[id.0];
                let sees_rest = || next.off[1..].iter().all(|&row| by_on.contains(row));
                if next.column() != link.column() && sees_rest() {
                    successors.insert(id);
                }
            }
        }
        table.push(successors);
    }
    table
}
