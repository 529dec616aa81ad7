//! The moves of the `bits` engine. Everything here is inlined into one loop for each shape.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

use super::tables::Lanes;
use super::{Bits, LANES, members};
use crate::tree::walk::{Board, Node};

/// A bitset that is an array where its length is known, so that it can live in registers.
pub trait Set<Word>: AsRef<[Word]> + AsMut<[Word]> {
    const FIXED: bool;
    fn take(home: &mut Vec<Word>) -> Self;
    fn put_back(self, home: &mut Vec<Word>);
}

impl<Word: Copy, const N: usize> Set<Word> for [Word; N] {
    const FIXED: bool = true;

    #[inline(always)]
    fn take(home: &mut Vec<Word>) -> Self {
        *home.first_chunk().expect("the code was chosen by this length")
    }

    #[inline(always)]
    fn put_back(self, home: &mut Vec<Word>) {
        home.copy_from_slice(&self);
    }
}

impl<Word> Set<Word> for Vec<Word> {
    const FIXED: bool = false;

    #[inline(always)]
    fn take(home: &mut Vec<Word>) -> Self {
        std::mem::take(home)
    }

    #[inline(always)]
    fn put_back(self, home: &mut Vec<Word>) {
        *home = self;
    }
}

pub struct Cursor<'b, S, Rows, Columns, const COUNTED: bool> {
    simd: S,
    live: Rows,
    needy: Columns,
    forced: Columns,
    bits: &'b mut Bits,
}

/// The `index`th of the runs of `length` in `all`.
#[inline(always)]
fn nth<T>(all: &[T], index: usize, length: usize) -> &[T] {
    &all[index * length..][..length]
}

#[inline(always)]
fn nth_mut<T>(all: &mut [T], index: usize, length: usize) -> &mut [T] {
    &mut all[index * length..][..length]
}

/// A loop, because a call to `memcpy` costs more than the few words that it would move.
#[inline(always)]
fn copy<T: Copy>(to: &mut [T], from: &[T]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

#[inline(always)]
fn subtract<T: Copy + std::ops::Not<Output = T> + std::ops::BitAndAssign>(
    set: &mut [T],
    other: &[T],
) {
    set.iter_mut().zip(other).for_each(|(word, &other)| *word &= !other);
}

impl<'b, S: Simd, Rows: Set<u64>, Columns: Set<u32>, const COUNTED: bool>
    Cursor<'b, S, Rows, Columns, COUNTED>
{
    #[inline(always)]
    pub fn new(simd: S, bits: &'b mut Bits) -> Self {
        let (live, needy) = (Rows::take(&mut bits.now.live), Columns::take(&mut bits.now.needy));
        Self { simd, live, needy, forced: Columns::take(&mut bits.forced), bits }
    }

    #[inline(always)]
    pub fn finish(self) {
        self.live.put_back(&mut self.bits.now.live);
        self.needy.put_back(&mut self.bits.now.needy);
        self.forced.put_back(&mut self.bits.forced);
    }

    #[inline(always)]
    fn words(&self) -> usize {
        self.live.as_ref().len()
    }

    #[inline(always)]
    fn blocks(&self) -> usize {
        self.needy.as_ref().len()
    }

    #[inline(always)]
    fn load(&self, lanes: &Lanes) -> u16x32<S> {
        u16x32::load_array_ref(self.simd, &lanes.0)
    }

    #[inline(always)]
    fn lanes_equal(&self, vector: u16x32<S>, value: u16) -> u32 {
        vector.simd_eq(u16x32::splat(self.simd, value)).to_bitmask() as u32
    }

    /// The number of live rows in each column of a block.
    #[inline(always)]
    fn sizes(&self, block: usize) -> u16x32<S> {
        let mut sizes = u16x32::splat(self.simd, 0);
        for (tiles, &word) in
            nth(&self.bits.tables.tiles, block, self.words()).iter().zip(self.live.as_ref())
        {
            if Rows::FIXED || word != 0 {
                for (quarter, tile) in tiles.iter().enumerate() {
                    let live = u16x32::splat(self.simd, (word >> (16 * quarter)) as u16);
                    sizes += (self.load(tile) & live).count_ones();
                }
            }
        }
        sizes
    }

    /// The first live row of a column.
    #[inline(always)]
    fn first_row(&self, column: usize) -> Option<usize> {
        let rows = nth(&self.bits.tables.slots, column, self.words());
        let words = rows.iter().zip(self.live.as_ref()).map(|(rows, live)| rows & live).enumerate();
        let (index, word) = if Rows::FIXED {
            let first = |later, (index, word)| {
                std::hint::select_unpredictable(word != 0, (index, word), later)
            };
            words.rev().fold((0, 0), first)
        } else {
            { words }.find(|&(_, word)| word != 0)?
        };
        (word != 0).then_some(64 * index + word.trailing_zeros() as usize)
    }

    #[inline(always)]
    fn take(&mut self, row: usize, chosen: &mut Vec<u32>) {
        let (words, blocks, tables) = (self.words(), self.blocks(), &self.bits.tables);
        chosen.push(tables.rows[row]);
        if Rows::FIXED {
            subtract(self.live.as_mut(), nth(&tables.conflicts, row, words));
        } else {
            self.live.as_mut()[row / 64] &= !(1 << (row % 64));
            for &slot in
                &tables.clashes[tables.starts[row] as usize..tables.starts[row + 1] as usize]
            {
                subtract(self.live.as_mut(), nth(&tables.slots, slot as usize, words));
            }
        }
        if COUNTED {
            self.count_against_bounds(row);
        } else {
            subtract(self.needy.as_mut(), nth(&tables.covers, row, blocks));
        }
    }

    #[inline(always)]
    fn count_against_bounds(&mut self, row: usize) {
        let (words, blocks) = (self.words(), self.blocks());
        for block in 0..blocks {
            let covered = self.bits.tables.covers[row * blocks + block];
            let [zero, one] = [0, 1].map(|value| u16x32::splat(self.simd, value));
            let used = mask16x32::from_bitmask(self.simd, covered.into()).select(one, zero);
            let [need, room] = &self.bits.now.bounds[block];
            let (need, room) = (self.load(need).saturating_sub(used), self.load(room) - used);
            self.bits.now.bounds[block] = [Lanes(need.to_array()), Lanes(room.to_array())];
            self.needy.as_mut()[block] = !self.lanes_equal(need, 0);
            // A column that had room for one row from the start is among the row's conflicts.
            let filled = self.lanes_equal(room, 0) & covered & self.bits.tables.roomy[block];
            for lane in members(filled.into()) {
                subtract(
                    self.live.as_mut(),
                    nth(&self.bits.tables.slots, block * LANES + lane, words),
                );
            }
        }
    }

    /// Finds every needy column's ways. Returns whether any is forced, or `None` if one is dead.
    #[inline(always)]
    fn survey(&mut self) -> Option<bool> {
        let (mut dead, mut any_forced) = (0, 0);
        for block in 0..self.blocks() {
            let needy = self.needy.as_ref()[block];
            if !Columns::FIXED && needy == 0 {
                self.forced.as_mut()[block] = 0;
                continue;
            }
            let mut ways = self.sizes(block);
            if COUNTED {
                ways = (ways + 1).saturating_sub(self.load(&self.bits.now.bounds[block][0]));
            }
            dead |= self.lanes_equal(ways, 0) & needy;
            if !Columns::FIXED && dead != 0 {
                break;
            }
            self.forced.as_mut()[block] = self.lanes_equal(ways, 1) & needy;
            any_forced |= self.forced.as_ref()[block];
            self.bits.ways[block] = Lanes(ways.to_array());
        }
        (dead == 0).then_some(any_forced != 0)
    }

    /// Takes the rows of every forced column. Returns `None` if they clash.
    #[inline(always)]
    fn take_forced(&mut self, chosen: &mut Vec<u32>) -> Option<()> {
        for block in 0..self.blocks() {
            loop {
                let forced = self.forced.as_ref()[block] & self.needy.as_ref()[block];
                if forced == 0 {
                    break;
                }
                self.take(
                    self.first_row(block * LANES + forced.trailing_zeros() as usize)?,
                    chosen,
                );
            }
        }
        Some(())
    }

    /// Forks on the first of the needy columns that have the fewest ways.
    #[inline(always)]
    fn fewest_ways(&mut self) -> Node {
        let most = u16x32::splat(self.simd, u16::MAX);
        let mut least = most;
        for (&needy, ways) in self.needy.as_ref().iter().zip(&self.bits.ways) {
            least = least.min(
                mask16x32::from_bitmask(self.simd, needy.into()).select(self.load(ways), most),
            );
        }
        let width = least.reduce_min();
        let mut column = 0;
        for block in (0..self.blocks()).rev() {
            let ties = self.lanes_equal(self.load(&self.bits.ways[block]), width)
                & self.needy.as_ref()[block];
            let first = (block * LANES) as u32 + ties.trailing_zeros();
            column = std::hint::select_unpredictable(ties != 0, first, column);
        }
        self.bits.column = column;
        Node::Fork { width: width.into() }
    }

    /// Once no column needs a row: forks on the first that has any.
    #[inline(always)]
    fn surplus(&mut self) -> Node {
        if COUNTED && self.live() > 0 {
            for block in 0..self.blocks() {
                let sizes = self.sizes(block);
                let lane = self.lanes_equal(sizes, 0).trailing_ones() as usize;
                if let Some(&size) = sizes.to_array().get(lane) {
                    self.bits.column = (block * LANES + lane) as u32;
                    return Node::Fork { width: u32::from(size) + 1 };
                }
            }
        }
        Node::Solved
    }

    /// Finds the next row of the fork at `depth`, and rules it out for the fork's later children.
    #[inline(always)]
    fn pass(&mut self, depth: usize) -> Option<usize> {
        let words = self.words();
        copy(self.live.as_mut(), nth(&self.bits.saved.live, depth, words));
        let row = self.first_row(self.bits.fork_columns[depth] as usize)?;
        let saved = nth_mut(&mut self.bits.saved.live, depth, words);
        if Rows::FIXED {
            // Whole words, so that the next load of them need not wait for a partial store.
            for (index, (saved, live)) in saved.iter_mut().zip(self.live.as_ref()).enumerate() {
                *saved = live & !(u64::from(index == row / 64) << (row % 64));
            }
        } else {
            saved[row / 64] &= !(1 << (row % 64));
        }
        Some(row)
    }
}

impl<S: Simd, Rows: Set<u64>, Columns: Set<u32>, const COUNTED: bool> Board
    for Cursor<'_, S, Rows, Columns, COUNTED>
{
    #[inline(always)]
    fn restart(&mut self, level: usize) {
        self.bits.base = level;
        copy(self.live.as_mut(), &self.bits.top.live);
        copy(self.needy.as_mut(), &self.bits.top.needy);
        copy(&mut self.bits.now.bounds, &self.bits.top.bounds);
    }

    #[inline(always)]
    fn settle(&mut self, chosen: &mut Vec<u32>, fuel: &mut i64) -> Node {
        let step_cost =
            super::Shape { words: self.words(), blocks: self.blocks(), counted: COUNTED }
                .step_cost();
        loop {
            *fuel -= step_cost;
            if self.needy.as_ref().iter().fold(0, |any, needy| any | needy) == 0 {
                return self.surplus();
            }
            match self.survey() {
                Some(false) => return self.fewest_ways(),
                Some(true) if self.take_forced(chosen).is_some() => {}
                _ => return Node::Dead,
            }
        }
    }

    #[inline(always)]
    fn live(&self) -> u32 {
        self.live.as_ref().iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let (depth, words, blocks) = (level - self.bits.base, self.words(), self.blocks());
        if depth >= self.bits.fork_columns.len() {
            self.bits.deepen();
        }
        let Bits { saved, now, fork_columns, column, .. } = &mut *self.bits;
        fork_columns[depth] = *column;
        copy(nth_mut(&mut saved.live, depth, words), self.live.as_ref());
        copy(nth_mut(&mut saved.needy, depth, blocks), self.needy.as_ref());
        if COUNTED {
            copy(nth_mut(&mut saved.bounds, depth, blocks), &now.bounds);
        }
        for _ in 0..skipped {
            self.pass(depth);
        }
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, chosen: &mut Vec<u32>) {
        let (depth, blocks) = (level - self.bits.base, self.blocks());
        copy(self.needy.as_mut(), nth(&self.bits.saved.needy, depth, blocks));
        if COUNTED {
            copy(&mut self.bits.now.bounds, nth(&self.bits.saved.bounds, depth, blocks));
        }
        if let Some(row) = self.pass(depth) {
            self.take(row, chosen);
        }
    }
}
