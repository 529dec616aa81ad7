//! Keys that determine a subproblem, as short as its matrix allows.

use std::sync::Arc;

use crate::matrix::{Demand, Matrix, Residue};
use crate::tree::ordered::Ordered;
use crate::tree::route::Route;
use crate::tree::walk::Layer;

/// Stands between a key's rows and its bounds. No word of a set is zero.
const END_OF_ROWS: u64 = 0;
/// A demand takes one word if its need and room fit in this many bits each. A column's number is
/// below 2^27, so the word's top bit is then clear.
const SHORT_BOUND_BITS: u32 = 18;
/// Marks the first of the two words of any other demand.
const LONG_DEMAND: u64 = 1 << 63;
/// A whole bitset of up to this many columns fits in a cache line, and is quicker to make than a sparse one.
const FEW_COLUMNS: usize = 512;

/// What goes into a key.
#[derive(Clone, Copy)]
pub enum KeyKind {
    /// The open columns, where they alone tell which rows are live. They make the shortest key.
    Columns,
    /// The same, in a matrix that has only a few.
    FewColumns,
    /// The live rows. At a fork every open column has one, so they say which columns are open.
    Rows,
    /// The live rows, and what is left of each column's bounds.
    RowsAndBounds,
}

impl KeyKind {
    /// The shortest kind that tells apart all the subproblems of `routes`.
    pub fn of(matrix: &Matrix, routes: &[Route]) -> Self {
        let by_root = routes.chunk_by(|a, b| Arc::ptr_eq(&a.root, &b.root));
        let roots: Vec<&Residue> = by_root.map(|routes| &routes[0].root.residue).collect();
        if roots.iter().any(|root| root.has_bounds()) {
            return Self::RowsAndBounds;
        }
        // Two roots may have the same columns open, and yet have ruled out different rows.
        let [root] = roots[..] else { return Self::Rows };
        let is_required = |column| matrix.is_required(column);
        let mut entries = root.live.iter().flat_map(|&row| matrix.entries(row));
        // The first test is only a short cut, since there are far fewer columns than 1s.
        let has_only_required = matrix.columns.keys().all(is_required)
            || entries.all(|entry| is_required(entry.column));
        match (has_only_required, matrix.columns()) {
            (true, ..=FEW_COLUMNS) => Self::FewColumns,
            (true, _) => Self::Columns,
            (false, _) => Self::Rows,
        }
    }

    /// Appends the key of the fork that `layer` is at. Returns how many things went into it.
    pub(in crate::tree) fn push_key(
        self,
        key: &mut Vec<u64>,
        layer: &dyn Layer,
        scratch: &mut Residue,
    ) -> usize {
        let Residue { live, demands, .. } = scratch;
        if let Self::Columns | Self::FewColumns = self {
            layer.list_demands(demands);
            match self {
                Self::FewColumns => push_whole_bitset(key, demands),
                _ => push_set(key, demands.iter().map(|demand| demand.column.0)),
            }
            return demands.len();
        }
        layer.list_live(live);
        push_set(key, live.iter().map(|row| row.0));
        if let Self::Rows = self {
            return live.len();
        }
        layer.list_demands(demands);
        key.push(END_OF_ROWS);
        for demand in demands.iter().filter(|demand| !demand.is_once()) {
            push_demand(key, demand, live.len() as u32);
        }
        // A demand is two things, its need and its room.
        live.len() + 2 * demands.len()
    }
}

/// Appends the key of a fork below the ordered root at `place`. Returns how many things went into it.
///
/// The roots of a search are all ordered or none is, so these keys meet no other kind.
pub(in crate::tree) fn push_ordered_key(
    key: &mut Vec<u64>,
    place: usize,
    engine: &Ordered,
) -> usize {
    key.push(place as u64);
    key.extend(engine.frontier());
    1
}

/// Appends the bitset of the columns of `demands`, up to its last word that is not zero.
fn push_whole_bitset(key: &mut Vec<u64>, demands: &[Demand]) {
    let mut words = [0; FEW_COLUMNS / 64];
    for demand in demands {
        let column = demand.column.index();
        words[column / 64] |= 1 << (column % 64);
    }
    let length = demands.last().map_or(0, |last| last.column.index() / 64 + 1);
    key.extend(&words[..length]);
}

/// Appends an ascending set as the 32-bit pieces of its bitset that are not zero. Each is the low
/// half of a word, whose high half is its place.
fn push_set(key: &mut Vec<u64>, members: impl Iterator<Item = u32>) {
    let mut word = 0;
    for member in members {
        let place = u64::from(member / 32);
        if word >> 32 != place {
            if word != 0 {
                key.push(word);
            }
            word = place << 32;
        }
        word |= 1 << (member % 32);
    }
    if word != 0 {
        key.push(word);
    }
}

fn push_demand(key: &mut Vec<u64>, demand: &Demand, live_rows: u32) {
    let column = u64::from(demand.column.0);
    let need = u64::from(demand.need);
    // Room beyond the live rows makes no difference. At a fork, the need is at most this room.
    let room = u64::from(demand.room.min(live_rows));
    if room < 1 << SHORT_BOUND_BITS {
        key.push((column << (2 * SHORT_BOUND_BITS)) | (need << SHORT_BOUND_BITS) | room);
    } else {
        key.push(LONG_DEMAND | column);
        key.push((need << 32) | room);
    }
}
