//! One walker's use of the table: looks forks up on the way down, and stores them on the way back.

use std::sync::Arc;

use super::key::KeyKind;
use super::table::{Effort, Table};
use crate::fuel::{Fuel, SLICE};
use crate::tree::accounts::Accounts;
use crate::tree::bucket::{Bucket, BucketSet};
use crate::tree::tally::{Skipped, Tally};

// The fuel for a look-up, and for each row, column or bound in its key.
const LOOKUP_FUEL: Fuel = 150;
const LOOKUP_FUEL_PER_ITEM: Fuel = 3;

/// The most that remembering may have in hand in one bucket: about twenty milliseconds.
const MOST_CREDIT: Fuel = 20_000_000;
/// What each bucket starts with. Hits come only once the table holds something.
const FIRST_GRANT: Fuel = SLICE / 8;
/// After that, each bucket gets one part in this many of all the work, to try again with.
const TRIAL_SHARE: Fuel = 1024;
/// Where subtrees are large, remembering costs next to nothing, so it need not pay. A stored
/// subtree earns its bucket one part in this many of its fuel.
const STORED_SHARE: Fuel = 256;

/// The table that the walkers of a search share, and what its keys are made of.
#[derive(Clone)]
pub struct Memory {
    pub table: Arc<Table>,
    pub key_kind: KeyKind,
}

pub struct Recorder {
    table: Arc<Table>,
    key_kind: KeyKind,
    accounts: Accounts,
    /// The forks above the current node whose counts are to be stored, and their keys end to end.
    pending: Vec<Pending>,
    keys: Vec<u64>,
}

/// The walker's own running totals.
#[derive(Clone, Copy)]
pub struct Totals {
    pub found: u64,
    pub nodes: u64,
    pub fuel: Fuel,
}

pub struct Lookup {
    pub is_hit: bool,
    pub cost: Fuel,
}

/// A fork that was not in the table, and the totals as they stood when the walker came to it.
struct Pending {
    /// The number of forks above it.
    level: usize,
    bucket: Bucket,
    key_start: usize,
    totals: Totals,
    skipped: Skipped,
    /// False once part of its subtree has been given away.
    is_whole: bool,
}

impl Recorder {
    pub fn new(Memory { table, key_kind }: Memory) -> Self {
        Self {
            table,
            key_kind,
            accounts: Accounts::empty(MOST_CREDIT),
            pending: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// The level of the deepest fork whose end must be seen.
    pub fn floor(&self) -> usize {
        self.pending.last().map_or(0, |pending| pending.level)
    }

    pub fn worth_looking_up(&self) -> BucketSet {
        self.accounts.solvent()
    }

    /// Lets look-ups begin.
    pub fn begin(&mut self) {
        self.accounts.grant(FIRST_GRANT);
    }

    /// Notes a slice of work that took `spent`.
    pub fn end_slice(&mut self, spent: Fuel) {
        self.accounts.grant(spent / TRIAL_SHARE);
    }

    /// Looks up the fork that `push_key` names. A miss waits to be stored. A hit goes into `tally`,
    /// unless it holds the solution that is wanted.
    pub fn look_up(
        &mut self,
        push_key: impl FnOnce(KeyKind, &mut Vec<u64>) -> usize,
        level: usize,
        bucket: Bucket,
        totals: Totals,
        tally: &mut Tally,
    ) -> Lookup {
        let key_start = self.keys.len();
        let items = push_key(self.key_kind, &mut self.keys);
        let cost = LOOKUP_FUEL + LOOKUP_FUEL_PER_ITEM * items as Fuel;
        let key = &self.keys[key_start..];
        let mut holds_wanted = false;
        let saved = self.table.get(key, |count| {
            holds_wanted = tally.is_wanted_among(count, totals.found);
            if !holds_wanted {
                tally.skip(count);
            }
        });
        if holds_wanted {
            self.keys.truncate(key_start);
            return Lookup { is_hit: false, cost };
        }
        if let Some(saved) = saved {
            self.keys.truncate(key_start);
            tally.skipped.nodes += f64::from(saved.nodes);
            // A hit has nothing to store, so it is charged half.
            self.accounts.credit(bucket, saved.fuel as Fuel - cost / 2);
        } else {
            let skipped = tally.skipped.clone();
            self.pending.push(Pending {
                level,
                bucket,
                key_start,
                totals,
                skipped,
                is_whole: true,
            });
            self.accounts.credit(bucket, -cost);
        }
        Lookup { is_hit: saved.is_some(), cost }
    }

    /// Stores the count of the fork at `level`, if it was waiting, now that its subtree is done.
    pub fn leave(&mut self, level: usize, now: Totals, skipped: &Skipped) {
        let Some(pending) = self.pending.pop_if(|pending| pending.level == level) else { return };
        if pending.is_whole {
            self.store(&pending, now, skipped);
        }
        self.keys.truncate(pending.key_start);
    }

    /// Notes that some children of the fork at `level` will not be visited here.
    pub fn give_away(&mut self, level: usize) {
        for pending in self.pending.iter_mut().take_while(|pending| pending.level <= level) {
            pending.is_whole = false;
        }
    }

    /// Forgets the forks that are waiting, because the walker is leaving them unfinished.
    pub fn abandon(&mut self) {
        self.pending.clear();
        self.keys.clear();
    }

    /// What a subtree holds is how much the totals have grown since the walker came to it.
    fn store(&mut self, pending: &Pending, now: Totals, skipped: &Skipped) {
        let fuel = now.fuel - pending.totals.fuel;
        let visited = now.nodes - pending.totals.nodes;
        let nodes = visited as f64 + skipped.nodes - pending.skipped.nodes;
        let effort = Effort { fuel: fuel as f32, nodes: nodes as f32 };

        let key = &self.keys[pending.key_start..];
        let found = now.found - pending.totals.found;
        let small = u128::from(found) + skipped.small - pending.skipped.small;
        if let Ok(count) = u64::try_from(small)
            && skipped.large == pending.skipped.large
        {
            self.table.insert(key, &[count], effort);
        } else {
            let count = &skipped.large - &pending.skipped.large + small;
            self.table.insert(key, &count.to_u64_digits(), effort);
        }
        self.accounts.credit(pending.bucket, fuel / STORED_SHARE);
    }
}
