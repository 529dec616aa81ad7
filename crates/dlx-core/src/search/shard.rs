//! Cuts a search into pieces and deals them out, the same way on every machine.
//!
//! The shards are put in a few groups. The largest piece is cut into its children until there are many
//! for each group. Then each piece, largest first, goes to the group that has least. A shard goes on
//! in the same way with only its own group's pieces, until it is a group by itself. So its work grows
//! with the logarithm of the number of shards.
//!
//! Sizes come from a fixed number of seeded probes of the tree, which is the same for every engine.
//! Nothing here depends on fuel or on the clock.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use num_bigint::BigUint;

use super::settings::Shard;
use crate::fuel::Tick;
use crate::matrix::sorted_numbers;
use crate::report::End;
use crate::tree::{NodeKind, Prober, Root, Route, Tree, only_child};

/// Fewer groups make each round cheaper, but there are then more rounds to add their errors.
const MOST_GROUPS: u32 = 6;
/// More pieces even out the errors in their sizes, but each has to be probed.
const PIECES_PER_GROUP: usize = 96;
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

/// A fingerprint shows only the first round of a split. So it starts from this number, which must
/// change whenever a change to this file could change a later round alone.
const METHOD_VERSION: u64 = 2;

/// One shard's share of a search.
pub(super) struct Share {
    /// In the search's order. Each leads to a single node.
    pub pieces: Vec<Route>,
    /// A hash of the split, which is the same for every shard.
    pub fingerprint: u64,
}

/// The share of the trees below `roots` that falls to `shard`.
pub(super) fn share(
    tree: &Tree<'_>,
    roots: &[Arc<Root>],
    shard: Shard,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, Share> {
    let mut fingerprint = hash(METHOD_VERSION, [shard.count.into()]);
    if shard.count == 1 {
        return ControlFlow::Continue(Share {
            pieces: roots.iter().map(Route::whole).collect(),
            fingerprint,
        });
    }
    let mut cutter = Cutter::new(tree, roots, tick)?;
    let mut shards = 0..shard.count;
    while shards.len() > 1 {
        let groups = groups_of(&shards);
        cutter.cut(PIECES_PER_GROUP * groups.len(), tick)?;
        let own = groups.partition_point(|group| group.end <= shard.index);
        let dealing = cutter.deal(&groups, own);
        if shards.len() == shard.count as usize {
            fingerprint = hash(fingerprint, [dealing]);
        }
        shards = groups[own].clone();
    }
    let mut pieces: Vec<Route> = cutter.pieces.into_iter().map(|piece| piece.route).collect();
    pieces.sort_by(|a, b| path(a).cmp(path(b)));
    ControlFlow::Continue(Share { pieces, fingerprint })
}

/// The share of a `total` that every shard knows, and the fingerprint of dividing it evenly.
pub(super) fn even_share(total: &BigUint, shard: Shard) -> (BigUint, u64) {
    let before = |index: u32| total * index / shard.count;
    let fingerprint = hash(hash(0, [shard.count.into()]), total.iter_u64_digits());
    (before(shard.index + 1) - before(shard.index), fingerprint)
}

/// Spans of nearly equal length.
fn groups_of(shards: &Range<u32>) -> Vec<Range<u32>> {
    let count = shards.end - shards.start;
    let groups = count.min(MOST_GROUPS);
    let start = |group: u32| shards.start + count * group / groups;
    (0..groups).map(|group| start(group)..start(group + 1)).collect()
}

/// The subtree of a node that is neither cut nor dead. The greatest is the largest, then the oldest.
struct Piece {
    /// A guess at its nodes.
    size: f64,
    /// How many nodes were come to before it.
    age: usize,
    route: Route,
    kind: NodeKind,
    /// A hash of the rows that lead to it, and of its weight.
    contents: u64,
}

impl Ord for Piece {
    fn cmp(&self, other: &Self) -> Ordering {
        self.size.total_cmp(&other.size).then(other.age.cmp(&self.age))
    }
}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Piece {}

/// What a group has been dealt, for each of its shards.
#[derive(Clone, Copy, Default)]
struct Load {
    size: f64,
    /// Breaks the tie between sizes that have overflowed.
    pieces: f64,
}

struct Cutter<'m> {
    prober: Prober<'m>,
    probes_per_piece: usize,
    /// The nodes that it has come to.
    nodes: usize,
    pieces: BinaryHeap<Piece>,
}

impl<'m> Cutter<'m> {
    /// Starts with a piece for each root.
    fn new(tree: &Tree<'m>, roots: &[Arc<Root>], tick: &mut Tick<'_>) -> ControlFlow<End, Self> {
        let ones = roots.first().map_or(0, |root| root.residue.ones(tree.matrix)).max(1);
        let mut cutter = Self {
            prober: Prober::new(tree, 0),
            probes_per_piece: (PROBES_TIMES_ONES / ones).clamp(FEWEST_PROBES, MOST_PROBES),
            nodes: 0,
            pieces: BinaryHeap::new(),
        };
        for root in roots {
            tick()?;
            cutter.add_node(Route::whole(root), 0.0);
        }
        ControlFlow::Continue(cutter)
    }

    /// Cuts the largest piece into its children, until there are as many pieces as `wanted` and none
    /// is larger than a few of those would be.
    fn cut(&mut self, wanted: usize, tick: &mut Tick<'_>) -> ControlFlow<End> {
        let most_nodes = self.nodes + MOST_NODES_PER_PIECE * wanted;
        let total: f64 = self.pieces.iter().map(|piece| piece.size).sum();
        let most_size = total * MOST_NODES_PER_PIECE as f64 / wanted as f64;
        while self.nodes < most_nodes
            && let Some(&Piece { size, kind: NodeKind::Fork { width, .. }, .. }) =
                self.pieces.peek()
            && (self.pieces.len() < wanted || size > most_size)
            && let Some(parent) = self.pieces.pop()
        {
            let from_parent = PARENT_WEIGHT * size / f64::from(width);
            for child in 0..width {
                tick()?;
                let mut route = parent.route.clone();
                route.steps.push(only_child(child));
                self.add_node(route, from_parent);
            }
        }
        ControlFlow::Continue(())
    }

    /// Makes a piece of the node at the end of `route`, unless it is dead.
    fn add_node(&mut self, route: Route, from_parent: f64) {
        self.nodes += 1;
        let kind = self.prober.walker.go_to(&route);
        let rows = sorted_numbers(self.prober.walker.chosen()).into_iter().map(|row| row as u64);
        let contents = hash(0, rows.chain(route.root.weight.iter_u64_digits()));
        let size = match kind {
            NodeKind::Dead => return,
            NodeKind::Solution => SOLUTION_SIZE,
            NodeKind::Fork { .. } => {
                let from_probes = (1.0 - PARENT_WEIGHT) * self.mean_of_probes(&route);
                LEAST_FORK_SIZE + from_probes + from_parent
            }
        };
        self.pieces.push(Piece { size, age: self.nodes, route, kind, contents });
    }

    fn mean_of_probes(&mut self, route: &Route) -> f64 {
        let mut nodes = 0.0;
        for _ in 0..self.probes_per_piece {
            nodes += self.prober.probe(route).nodes;
        }
        nodes / self.probes_per_piece as f64
    }

    /// Deals every piece, and keeps those that go to the group at place `own`. Returns a hash of the
    /// whole dealing.
    fn deal(&mut self, groups: &[Range<u32>], own: usize) -> u64 {
        let mut loads = vec![Load::default(); groups.len()];
        let mut dealing = 0;
        let largest_first = std::mem::take(&mut self.pieces).into_sorted_vec().into_iter().rev();
        for piece in largest_first {
            let by_load = |&a: &usize, &b: &usize| {
                let by_size = loads[a].size.total_cmp(&loads[b].size);
                by_size.then(loads[a].pieces.total_cmp(&loads[b].pieces))
            };
            let group = (0..groups.len()).min_by(by_load).expect("there are at least two groups");
            let shards = groups[group].len() as f64;
            loads[group].size += piece.size / shards;
            loads[group].pieces += 1.0 / shards;
            dealing = hash(dealing, path(&piece.route).chain([piece.contents, group as u64]));
            if group == own {
                self.pieces.push(piece);
            }
        }
        dealing
    }
}

/// The place of a route's root, and then the child that it takes at each fork.
fn path(route: &Route) -> impl Iterator<Item = u64> {
    let children = route.steps.iter().map(|children| u64::from(children.start));
    std::iter::once(route.root.place as u64).chain(children)
}

/// FNV-1a, which unlike the hashers of hash maps is the same on every machine and in every release.
pub(super) fn hash(seed: u64, words: impl IntoIterator<Item = u64>) -> u64 {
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
