//! Cuts the tree into pieces and deals them out, the same way on every machine.
//!
//! The largest piece is cut into its children until there are many for each shard. Then each piece,
//! largest first, goes to the shard that has least. Sizes come from a fixed number of seeded probes
//! of the tree, which is the same for every engine; nothing here depends on fuel or on the clock.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::End;
use crate::tree::{Prober, Route, Sight, Tree};

const PIECES_FOR_EACH: usize = 48;
/// Past this many pieces, each shard gets fewer.
const MANY_PIECES: usize = 1 << 17;

struct Piece {
    /// The piece that it was cut from, and which child of that it is.
    origin: Option<(usize, u32)>,
    sight: Sight,
    /// A hash of the rows that lead to it.
    rows: u64,
}

/// The routes of shard `index` of `count`, and a fingerprint of the whole split.
pub(super) fn plan(
    tree: &Tree<'_>,
    (index, count): (u32, u32),
    tick: &mut dyn FnMut() -> ControlFlow<End>,
) -> ControlFlow<End, (Vec<Route>, u64)> {
    let shards = count as usize;
    let wanted =
        if count == 1 { 1 } else { (PIECES_FOR_EACH * shards).min(MANY_PIECES).max(4 * shards) };
    let probes = (400_000 / tree.root.ones(tree.matrix).max(1)).clamp(2, 16);
    let mut prober = Prober::new(tree, 0);
    let mut pieces = vec![Piece { origin: None, sight: prober.walker.look(&[]), rows: 0 }];
    // A size is positive, so its bits sort as it does.
    let mut uncut = BinaryHeap::from([(1.0_f64.to_bits(), Reverse(0))]);
    while uncut.len() < wanted && pieces.len() < 4 * wanted {
        let Some(&(size, Reverse(parent))) = uncut.peek() else { break };
        let Sight::Fork { width, .. } = pieces[parent].sight else { break };
        uncut.pop();
        let mut route = route_of(&pieces, parent);
        for child in 0..width {
            tick()?;
            route.push(child..child + 1);
            let sight = prober.walker.look(&route);
            let mut chosen = prober.walker.chosen().to_vec();
            chosen.sort_unstable();
            let size = match sight {
                Sight::Dead => None,
                Sight::Solution => Some(1.0),
                // Probes tend to miss the bulk of a subtree, so the parent's size has a say too.
                Sight::Fork { .. } => {
                    let probed = (0..probes).map(|_| prober.probe(&route).nodes).sum::<f64>()
                        / probes as f64;
                    Some(2.0 + 0.75 * probed + 0.25 * f64::from_bits(size) / f64::from(width))
                }
            };
            uncut.extend(size.map(|size| (size.to_bits(), Reverse(pieces.len()))));
            pieces.push(Piece {
                origin: Some((parent, child)),
                sight,
                rows: hash(0, chosen.into_iter().map(u64::from)),
            });
            route.pop();
        }
    }

    let mut loads: BinaryHeap<_> = (0..count).map(|shard| Reverse((0, 0, shard))).collect();
    let (mut routes, mut fingerprint) = (Vec::new(), 0);
    while let Some(((size, Reverse(piece)), Reverse((load, held, shard)))) =
        uncut.pop().zip(loads.pop())
    {
        // The number of pieces breaks the tie between loads that have overflowed.
        loads.push(Reverse((
            (f64::from_bits(load) + f64::from_bits(size)).to_bits(),
            held + 1,
            shard,
        )));
        let route = route_of(&pieces, piece);
        let path = route.iter().map(|children| u64::from(children.start));
        fingerprint = hash(fingerprint, path.chain([pieces[piece].rows, shard.into()]));
        routes.extend((shard == index).then_some(route));
    }
    routes.sort_by(|a, b| {
        a.iter().map(|children| children.start).cmp(b.iter().map(|children| children.start))
    });
    ControlFlow::Continue((routes, fingerprint))
}

fn route_of(pieces: &[Piece], piece: usize) -> Route {
    let origins = std::iter::successors(pieces[piece].origin, |&(parent, _)| pieces[parent].origin);
    let mut route: Route = origins.map(|(_, child)| child..child + 1).collect();
    route.reverse();
    route
}

/// FNV-1a, which unlike the hashers of hash maps is the same on every machine and in every release.
fn hash(seed: u64, words: impl Iterator<Item = u64>) -> u64 {
    let bytes = words.flat_map(u64::to_le_bytes);
    bytes.fold(seed ^ 0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
