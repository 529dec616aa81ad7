//! The counts of subproblems, shared by all threads, within a bound on memory.
//!
//! Keys are stored whole and compared, so a hit is never a hash collision. Each part of the table
//! has two generations: when the young one is full the old one is dropped, and what is still being
//! asked for has by then been copied forward.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// Parts with a lock each, so that threads seldom meet.
const PARTS: usize = 64;
/// Words before a record's key: the lengths of its key and count, then its [`Effort`].
const HEADER_WORDS: usize = 2;
/// A word's own 8 bytes, and its share of the index: a record has at least four words, and the
/// index needs up to 21 bytes for each record.
const BYTES_PER_WORD: usize = 14;

pub struct Table {
    parts: Vec<Mutex<Part>>,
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

#[derive(Clone, Copy)]
struct Record<'r> {
    key: &'r [u64],
    /// 64-bit digits, from the least up.
    count: &'r [u64],
    effort: Effort,
}

impl Record<'_> {
    fn words(&self) -> usize {
        HEADER_WORDS + self.key.len() + self.count.len()
    }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let generation_bytes = bytes / (2 * PARTS);
        let most_words = (generation_bytes / BYTES_PER_WORD).min(u32::MAX as usize);
        Self { parts: (0..PARTS).map(|_| Mutex::default()).collect(), most_words }
    }

    /// About the bytes that it has taken.
    pub fn bytes(&self) -> usize {
        let words = |part: &Mutex<Part>| {
            let part = part.lock().unwrap_or_else(PoisonError::into_inner);
            part.young.records.capacity() + part.old.records.capacity()
        };
        BYTES_PER_WORD * self.parts.iter().map(words).sum::<usize>()
    }

    /// Hands `use_count` the count for `key`, as 64-bit digits from the least up.
    pub(super) fn get(&self, key: &[u64], use_count: impl FnOnce(&[u64])) -> Option<Effort> {
        let (mut part, hash) = self.lock_part(key);
        if let Some(record) = part.young.get(hash, key) {
            use_count(record.count);
            return Some(record.effort);
        }
        let Record { count, effort, .. } = part.old.get(hash, key)?;
        // Copying it forward may drop the generation that it is in.
        let count = count.to_vec();
        use_count(&count);
        part.insert(hash, Record { key, count: &count, effort }, self.most_words);
        Some(effort)
    }

    pub(super) fn insert(&self, key: &[u64], count: &[u64], effort: Effort) {
        let (mut part, hash) = self.lock_part(key);
        part.insert(hash, Record { key, count, effort }, self.most_words);
    }

    /// One half of a key's hash picks its part. The other is returned, for use within the part.
    fn lock_part(&self, key: &[u64]) -> (MutexGuard<'_, Part>, u32) {
        let (high, low) = split(FixedState::default().hash_one(key));
        let part = self.parts[high as usize % PARTS].lock();
        (part.unwrap_or_else(PoisonError::into_inner), low)
    }
}

#[derive(Default)]
struct Part {
    young: Generation,
    old: Generation,
}

impl Part {
    fn insert(&mut self, hash: u32, record: Record<'_>, most_words: usize) {
        if record.words() > most_words {
            return;
        }
        if self.young.records.len() + record.words() > most_words {
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.index.clear();
            self.young.records.clear();
        }
        self.young.push(hash, record, most_words);
    }
}

#[derive(Default)]
struct Generation {
    index: HashTable<IndexEntry>,
    /// End to end, each a header, a key and a count.
    records: Vec<u64>,
}

struct IndexEntry {
    hash: u32,
    /// Where its record starts.
    start: u32,
}

impl Generation {
    fn get(&self, hash: u32, key: &[u64]) -> Option<Record<'_>> {
        let is_match = |entry: &IndexEntry| entry.hash == hash && self.key_of(entry) == key;
        let entry = self.index.find(widen(hash), is_match)?;
        let words = &self.records[entry.start as usize..];
        let (_, count_length) = split(words[0]);
        let (fuel, nodes) = split(words[1]);
        let (key, rest) = words[HEADER_WORDS..].split_at(key.len());
        Some(Record {
            key,
            count: &rest[..count_length as usize],
            effort: Effort { fuel: f32::from_bits(fuel), nodes: f32::from_bits(nodes) },
        })
    }

    fn key_of(&self, entry: &IndexEntry) -> &[u64] {
        let start = entry.start as usize;
        let (key_length, _) = split(self.records[start]);
        &self.records[start + HEADER_WORDS..][..key_length as usize]
    }

    /// If the system has less memory than was allowed, this stores nothing, and counting goes on.
    fn push(&mut self, hash: u32, record: Record<'_>, most_words: usize) {
        let start = self.records.len();
        if self.records.capacity() < start + record.words() {
            // It doubles as a `Vec` would, but never past its bound.
            let capacity = (2 * start + record.words()).min(most_words);
            let Ok(()) = self.records.try_reserve_exact(capacity - start) else { return };
        }
        let rehash = |entry: &IndexEntry| widen(entry.hash);
        let Ok(()) = self.index.try_reserve(1, rehash) else { return };

        let Record { key, count, effort } = record;
        self.records.push(join(key.len() as u32, count.len() as u32));
        self.records.push(join(effort.fuel.to_bits(), effort.nodes.to_bits()));
        self.records.extend(key.iter().chain(count));
        self.index.insert_unique(widen(hash), IndexEntry { hash, start: start as u32 }, rehash);
    }
}

/// The index reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    join(hash, hash)
}

fn join(high: u32, low: u32) -> u64 {
    (u64::from(high) << 32) | u64::from(low)
}

/// The high half of a word, and the low.
fn split(word: u64) -> (u32, u32) {
    ((word >> 32) as u32, word as u32)
}
