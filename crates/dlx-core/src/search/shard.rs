//! Cuts the tree into pieces and deals them out, the same way on every machine.
//!
//! The largest piece is cut into its children until there are many for each shard. Then each piece,
//! largest first, goes to the shard that has least. Sizes come from a fixed number of seeded probes
//! of the tree, which is the same for every engine; nothing here depends on fuel or on the clock.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::settings::Shard;
use crate::fuel::Tick;
use crate::matrix::sorted_numbers;
use crate::report::End;
use crate::tree::{NodeKind, Prober, Route, Tree, only_child};

/// More pieces even out the errors in their sizes, but every shard has to probe them all.
const PIECES_PER_SHARD: usize = 48;
/// Past this many pieces, each shard gets fewer, down to [`FEWEST_PIECES_PER_SHARD`].
const MANY_PIECES: usize = 1 << 17;
const FEWEST_PIECES_PER_SHARD: usize = 4;
/// Cutting stops after this many times as many nodes as pieces are wanted, since a tree that is
/// mostly dead ends may never yield enough.
const MOST_NODES_PER_PIECE: usize = 4;

/// A probe of a larger matrix takes longer, so a piece gets this many probes divided by the
/// matrix's 1s, within the two bounds that follow.
const PROBES_TIMES_ONES: usize = 400_000;
const FEWEST_PROBES: usize = 2;
const MOST_PROBES: usize = 16;

/// Probes tend to miss the bulk of a subtree, so an even share of its parent's size has this much
/// of the say in its size, and its own probes have the rest.
const PARENT_WEIGHT: f64 = 0.25;
/// The size of a solution, and the least size of a fork. A fork is the larger, so the largest piece
/// is a solution only when nothing is left to cut.
const SOLUTION_SIZE: f64 = 1.0;
const LEAST_FORK_SIZE: f64 = 2.0;

/// One shard's share of the tree.
pub(super) struct Share {
    /// In the tree's order. Each leads to a single node.
    pub pieces: Vec<Route>,
    /// A hash of the whole split, which is the same for every shard.
    pub fingerprint: u64,
}

pub(super) fn share(tree: &Tree<'_>, shard: Shard, tick: &mut Tick<'_>) -> ControlFlow<End, Share> {
    let mut cutter = Cutter::new(tree);
    cutter.cut(pieces_wanted(shard.count as usize), tick)?;
    ControlFlow::Continue(cutter.deal(shard))
}

fn pieces_wanted(shards: usize) -> usize {
    if shards == 1 {
        return 1;
    }
    (PIECES_PER_SHARD * shards).min(MANY_PIECES).max(FEWEST_PIECES_PER_SHARD * shards)
}

/// A guess at a number of nodes, as the bits of an `f64`. It is never negative, so they sort as it
/// does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Size(u64);

impl Size {
    fn new(nodes: f64) -> Self {
        Self(nodes.to_bits())
    }

    fn nodes(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// A node that cutting has come to.
struct Node {
    /// `None` for the root.
    origin: Option<Origin>,
    kind: NodeKind,
    /// A hash of the rows that lead to it.
    rows_hash: u64,
}

#[derive(Clone, Copy)]
struct Origin {
    /// The index of the node that it was cut from.
    parent: usize,
    child: u32,
}

/// The subtree of a node that is neither cut nor dead. The greatest is the largest, then the
/// oldest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    size: Size,
    node: Reverse<usize>,
}

/// What a shard has been dealt. The least gets the next piece.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Load {
    size: Size,
    /// Breaks the tie between sizes that have overflowed.
    pieces: usize,
    shard: u32,
}

struct Cutter<'m> {
    prober: Prober<'m>,
    probes_per_piece: usize,
    nodes: Vec<Node>,
    pieces: BinaryHeap<Piece>,
}

impl<'m> Cutter<'m> {
    /// Starts with the whole tree as one piece.
    fn new(tree: &Tree<'m>) -> Self {
        let ones = tree.root.ones(tree.matrix).max(1);
        let mut prober = Prober::new(tree, 0);
        let kind = prober.walker.go_to(&[]);
        Self {
            prober,
            probes_per_piece: (PROBES_TIMES_ONES / ones).clamp(FEWEST_PROBES, MOST_PROBES),
            nodes: vec![Node { origin: None, kind, rows_hash: 0 }],
            pieces: BinaryHeap::from([Piece { size: Size::new(1.0), node: Reverse(0) }]),
        }
    }

    /// Cuts the largest piece into its children, until there are as many pieces as `wanted`.
    fn cut(&mut self, wanted: usize, tick: &mut Tick<'_>) -> ControlFlow<End> {
        while self.pieces.len() < wanted && self.nodes.len() < MOST_NODES_PER_PIECE * wanted {
            let Some(&Piece { size, node: Reverse(parent) }) = self.pieces.peek() else { break };
            let NodeKind::Fork { width, .. } = self.nodes[parent].kind else { break };
            self.pieces.pop();
            let from_parent = PARENT_WEIGHT * size.nodes() / f64::from(width);
            let mut route = self.route_to(parent);
            for child in 0..width {
                tick()?;
                route.push(only_child(child));
                self.add_node(Origin { parent, child }, &route, from_parent);
                route.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Records the node at the end of `route`, and makes it a piece unless it is dead.
    fn add_node(&mut self, origin: Origin, route: &Route, from_parent: f64) {
        let kind = self.prober.walker.go_to(route);
        let rows = sorted_numbers(self.prober.walker.chosen());
        let rows_hash = hash(0, rows.iter().map(|&row| row as u64));
        let node = Reverse(self.nodes.len());
        self.nodes.push(Node { origin: Some(origin), kind, rows_hash });

        let size = match kind {
            NodeKind::Dead => return,
            NodeKind::Solution => SOLUTION_SIZE,
            NodeKind::Fork { .. } => {
                let from_probes = (1.0 - PARENT_WEIGHT) * self.mean_of_probes(route);
                LEAST_FORK_SIZE + from_probes + from_parent
            }
        };
        self.pieces.push(Piece { size: Size::new(size), node });
    }

    fn mean_of_probes(&mut self, route: &Route) -> f64 {
        let mut nodes = 0.0;
        for _ in 0..self.probes_per_piece {
            nodes += self.prober.probe(route).nodes;
        }
        nodes / self.probes_per_piece as f64
    }

    /// Deals every piece, and keeps those that go to `shard`.
    fn deal(mut self, shard: Shard) -> Share {
        let empty = |shard| Reverse(Load { shard, ..Load::default() });
        let mut loads: BinaryHeap<_> = (0..shard.count).map(empty).collect();
        let mut pieces = Vec::new();
        let mut fingerprint = 0;
        while let Some(Piece { size, node: Reverse(node) }) = self.pieces.pop() {
            let Reverse(mut load) = loads.pop().expect("there is at least one shard");
            let route = self.route_to(node);
            let path = children(&route).map(u64::from);
            let words = path.chain([self.nodes[node].rows_hash, load.shard.into()]);
            fingerprint = hash(fingerprint, words);
            if load.shard == shard.index {
                pieces.push(route);
            }
            load.size = Size::new(load.size.nodes() + size.nodes());
            load.pieces += 1;
            loads.push(Reverse(load));
        }
        pieces.sort_by(|a, b| children(a).cmp(children(b)));
        Share { pieces, fingerprint }
    }

    fn route_to(&self, mut node: usize) -> Route {
        let mut route = Route::new();
        while let Some(Origin { parent, child }) = self.nodes[node].origin {
            route.push(only_child(child));
            node = parent;
        }
        route.reverse();
        route
    }
}

/// The child that a route to a single node takes at each fork.
fn children(route: &Route) -> impl Iterator<Item = u32> {
    route.iter().map(|children| children.start)
}

/// FNV-1a, which unlike the hashers of hash maps is the same on every machine and in every release.
fn hash(seed: u64, words: impl Iterator<Item = u64>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = seed ^ OFFSET_BASIS;
    for word in words {
        for byte in word.to_le_bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }
    hash
}
