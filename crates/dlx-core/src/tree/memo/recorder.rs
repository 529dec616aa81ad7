//! Counting that remembers: a subproblem that comes up again is not searched again.
//!
//! On tilings this turns exponential work into polynomial; on many other problems nothing ever comes
//! up twice. So each bucket of nodes has an account, which pays for its look-ups and is credited with
//! the work that its hits save. A bucket in the red is left alone, but for a trickle of trials.

mod table;

use std::sync::Arc;

use num_bigint::BigUint;

pub(crate) use table::Table;

use super::packing::Accounts;
use super::walk::Layer;
use crate::matrix::Matrix;
use crate::matrix::{Demand, Residue};
use table::Effort;

/// One walker's use of the [`Table`].
pub(super) struct Memo {
    table: Arc<Table>,
    /// Whether the open columns alone tell which rows are live. They make the shorter key.
    by_columns: bool,
    /// Whether any column has bounds, which then belong in the key.
    counted: bool,
    pub accounts: Accounts,
    /// The forks above the current node whose counts are to be stored, and their keys.
    pending: Vec<Pending>,
    keys: Vec<u64>,
    /// The solutions that hits have supplied: those of one digit, and the rest.
    small: u128,
    large: BigUint,
    /// The nodes that hits have stood in for.
    pub skipped: f64,
}

/// The walker's own running totals.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub found: u64,
    pub nodes: u64,
    pub fuel: i64,
}

struct Pending {
    /// The number of forks above it.
    level: usize,
    bucket: usize,
    key_start: usize,
    before: Totals,
    small: u128,
    large: BigUint,
    skipped: f64,
    /// False once part of its subtree has been given away.
    whole: bool,
}

impl Memo {
    pub fn new(table: Arc<Table>, matrix: &Matrix, root: &Residue) -> Self {
        let counted = !root.demands.iter().all(Demand::is_once);
        let all_required =
            |&row: &u32| matrix.entries(row).iter().all(|entry| matrix.is_required(entry.column));
        Self {
            table,
            by_columns: !counted && root.live.iter().all(all_required),
            counted,
            accounts: Accounts::new(0, 20_000_000),
            pending: Vec::new(),
            keys: Vec::new(),
            small: 0,
            large: BigUint::ZERO,
            skipped: 0.0,
        }
    }

    /// The solutions that hits have supplied.
    pub fn count(&self) -> BigUint {
        &self.large + self.small
    }

    /// The level of the deepest fork whose end must be seen.
    pub fn floor(&self) -> usize {
        self.pending.last().map_or(0, |pending| pending.level)
    }

    /// Looks up the fork that `layer` is at. Returns whether it was known, and the fuel that this took.
    pub fn arrive(
        &mut self,
        layer: &dyn Layer,
        scratch: &mut Residue,
        (level, bucket): (usize, usize),
        before: Totals,
    ) -> (bool, i64) {
        let key_start = self.keys.len();
        let cost = 150 + 3 * self.push_key(layer, scratch) as i64;
        let effort = self.table.get(&self.keys[key_start..], |count| match count {
            &[digit] => self.small += u128::from(digit),
            digits => {
                self.large += BigUint::new(
                    digits.iter().flat_map(|&d| [d as u32, (d >> 32) as u32]).collect(),
                )
            }
        });
        if let Some(effort) = effort {
            self.keys.truncate(key_start);
            self.skipped += f64::from(effort.nodes);
            self.accounts.credit(bucket, effort.fuel as i64 - cost / 2);
        } else {
            let (small, large, skipped) = (self.small, self.large.clone(), self.skipped);
            self.pending.push(Pending {
                level,
                bucket,
                key_start,
                before,
                small,
                large,
                skipped,
                whole: true,
            });
            self.accounts.credit(bucket, -cost);
        }
        (effort.is_some(), cost)
    }

    /// Stores the count of the fork at `level`, if it was waiting, now that its subtree is done.
    pub fn leave(&mut self, level: usize, now: Totals) {
        let Some(pending) = self.pending.pop_if(|pending| pending.level == level) else { return };
        if pending.whole {
            let fuel = now.fuel - pending.before.fuel;
            let nodes = (now.nodes - pending.before.nodes) as f64 + self.skipped - pending.skipped;
            let (key, effort) = (
                &self.keys[pending.key_start..],
                Effort { fuel: fuel as f32, nodes: nodes as f32 },
            );
            let small = u128::from(now.found - pending.before.found) + self.small - pending.small;
            match u64::try_from(small) {
                Ok(count) if self.large == pending.large => {
                    self.table.insert(key, &[count], effort)
                }
                _ => self.table.insert(
                    key,
                    &(&self.large - pending.large + small).to_u64_digits(),
                    effort,
                ),
            }
            // Where subtrees are large, remembering costs next to nothing, so it need not pay.
            self.accounts.credit(pending.bucket, fuel / 256);
        }
        self.keys.truncate(pending.key_start);
    }

    /// Notes that some children of the fork at `level` will not be visited here.
    pub fn lose(&mut self, level: usize) {
        for pending in self.pending.iter_mut().take_while(|pending| pending.level <= level) {
            pending.whole = false;
        }
    }

    pub fn abandon(&mut self) {
        self.pending.clear();
        self.keys.clear();
    }

    /// Appends a key that determines the subproblem. Returns how many things went into it.
    fn push_key(&mut self, layer: &dyn Layer, scratch: &mut Residue) -> usize {
        if self.by_columns {
            layer.list_demands(&mut scratch.demands);
            push_set(&mut self.keys, scratch.demands.iter().map(|demand| demand.column));
            return scratch.demands.len();
        }
        // At a fork every open column has a live row, so the rows say which columns are open.
        layer.list_live(&mut scratch.live);
        push_set(&mut self.keys, scratch.live.iter().copied());
        if !self.counted {
            return scratch.live.len();
        }
        layer.list_demands(&mut scratch.demands);
        self.keys.push(0);
        for demand in scratch.demands.iter().filter(|demand| !demand.is_once()) {
            let room = demand.room.min(scratch.live.len() as u32);
            // All three are below 2^27. The common case takes one word, and never has its top bit set.
            let [column, need, room] = [demand.column, demand.need, room].map(u64::from);
            if room < 1 << 18 {
                self.keys.push(column << 36 | need << 18 | room);
            } else {
                self.keys.extend([1 << 63 | column, need << 32 | room]);
            }
        }
        scratch.live.len() + 2 * scratch.demands.len()
    }
}

/// Appends an ascending set as the 32-bit pieces of its bitset that are not zero, each with its place.
fn push_set(key: &mut Vec<u64>, members: impl Iterator<Item = u32>) {
    let mut word = 0;
    for member in members {
        let place = u64::from(member / 32) << 32;
        if word >> 32 != place >> 32 {
            key.extend((word != 0).then_some(word));
            word = place;
        }
        word |= 1 << (member % 32);
    }
    key.extend((word != 0).then_some(word));
}
