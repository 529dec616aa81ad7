//! The counts of subproblems, shared by all threads, within a bound on memory.
//!
//! Keys are stored whole and compared, so a hit is never a hash collision. Each part of the table has
//! two generations: when the young one is full the old one is dropped, and what is still being asked
//! for has by then been copied forward.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// Parts with a lock each, so that threads seldom meet.
const PARTS: usize = 64;
/// Words before a record's key: the lengths of its key and count, then its [`Effort`].
const HEADER: usize = 2;

pub(crate) struct Table {
    parts: Vec<Mutex<[Generation; 2]>>,
    /// The most words of records in a generation.
    most_words: usize,
}

/// What it took to count a subproblem.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub fuel: f32,
    /// The size of its tree, remembered parts included.
    pub nodes: f32,
}

#[derive(Default)]
struct Generation {
    /// The hash and the start of each record.
    index: HashTable<(u32, u32)>,
    records: Vec<u64>,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        // A record has at least four words, and the index needs up to 21 bytes for each.
        let most_words = (bytes / (2 * PARTS) / 14).min(u32::MAX as usize);
        Self { parts: (0..PARTS).map(|_| Mutex::default()).collect(), most_words }
    }

    /// Hands `use_count` the count for `key`, as 64-bit digits from the least up.
    pub(super) fn get(&self, key: &[u64], use_count: impl FnOnce(&[u64])) -> Option<Effort> {
        let (mut part, hash) = self.part(key);
        if let Some((count, effort)) = part[0].get(hash, key) {
            use_count(count);
            return Some(effort);
        }
        let (count, effort) =
            part[1].get(hash, key).map(|(count, effort)| (count.to_vec(), effort))?;
        use_count(&count);
        self.put(&mut part, hash, key, &count, effort);
        Some(effort)
    }

    pub(super) fn insert(&self, key: &[u64], count: &[u64], effort: Effort) {
        let (mut part, hash) = self.part(key);
        self.put(&mut part, hash, key, count, effort);
    }

    fn part(&self, key: &[u64]) -> (MutexGuard<'_, [Generation; 2]>, u32) {
        let hash = FixedState::default().hash_one(key);
        let part = self.parts[(hash >> 32) as usize % PARTS].lock();
        (part.unwrap_or_else(PoisonError::into_inner), hash as u32)
    }

    fn put(
        &self,
        part: &mut [Generation; 2],
        hash: u32,
        key: &[u64],
        count: &[u64],
        effort: Effort,
    ) {
        let words = HEADER + key.len() + count.len();
        if words > self.most_words {
            return;
        }
        if part[0].records.len() + words > self.most_words {
            part.swap(0, 1);
            part[0].index.clear();
            part[0].records.clear();
        }
        let Generation { index, records } = &mut part[0];
        let (start, rehash) = (records.len(), |&(hash, _): &(u32, u32)| widen(hash));
        let wanted = (2 * start + words).min(self.most_words) - start;
        // If the system has less memory than was allowed, counting goes on without remembering.
        if (records.capacity() < start + words && records.try_reserve_exact(wanted).is_err())
            || index.try_reserve(1, rehash).is_err()
        {
            return;
        }
        records.push((key.len() as u64) << 32 | count.len() as u64);
        records.push(u64::from(effort.fuel.to_bits()) << 32 | u64::from(effort.nodes.to_bits()));
        records.extend(key.iter().chain(count));
        index.insert_unique(widen(hash), (hash, start as u32), rehash);
    }
}

impl Generation {
    fn get(&self, hash: u32, key: &[u64]) -> Option<(&[u64], Effort)> {
        let key_at =
            |start: usize| &self.records[start + HEADER..][..(self.records[start] >> 32) as usize];
        let found = self
            .index
            .find(widen(hash), |&(other, start)| other == hash && key_at(start as usize) == key);
        let record = &self.records[found?.1 as usize..];
        let effort = Effort {
            fuel: f32::from_bits((record[1] >> 32) as u32),
            nodes: f32::from_bits(record[1] as u32),
        };
        Some((&record[HEADER + key.len()..][..record[0] as u32 as usize], effort))
    }
}

/// The index reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
