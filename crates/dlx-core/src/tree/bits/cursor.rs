//! The moves of the `bits` engine. Everything here is inlined into one loop for each shape.
//!
//! Where a set has a fixed length, its few words are all worked on, so as not to branch. Where it
//! has not, words and blocks that cannot matter are skipped.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

use super::bitset::{Set, copy, members, nth, nth_mut, subtract};
use super::block::{Block, Sparse, counts_bits_quickly};
use super::shape::{PackedColumn, PackedRow, Shape, WORD_ROWS};
use super::state::{Bits, Bounds};
use super::tables::Lanes;
use crate::fuel::Fuel;
use crate::matrix::Row;
use crate::tree::walk::{MANY_ROWS, Moves, Settled};

/// A `bits` engine while it runs, with the sets that change at every step held by value.
pub struct Cursor<'b, S, Rows, Columns, const BOUNDED: bool> {
    simd: S,
    live: Rows,
    needy: Columns,
    forced: Columns,
    bits: &'b mut Bits,
}

/// The least degree among the columns that need a row.
enum LeastDegree {
    Zero,
    One,
    More,
}

/// Two forced rows rule each other out.
struct Clash;

impl<'b, S: Simd, Rows: Set<u64>, Columns: Set<u32>, const BOUNDED: bool>
    Cursor<'b, S, Rows, Columns, BOUNDED>
{
    #[inline(always)]
    pub fn new(simd: S, bits: &'b mut Bits) -> Self {
        let live = Rows::take(&mut bits.now.live);
        let needy = Columns::take(&mut bits.now.needy);
        let forced = Columns::take(&mut bits.forced);
        Self { simd, live, needy, forced, bits }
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
    fn splat(&self, value: u16) -> u16x32<S> {
        u16x32::splat(self.simd, value)
    }

    /// The mask of the lanes that hold `value`.
    #[inline(always)]
    fn lanes_equal(&self, vector: u16x32<S>, value: u16) -> u32 {
        vector.simd_eq(self.splat(value)).to_bitmask() as u32
    }

    /// The lanes of `inside` that are in `mask`, and the other lanes of `outside`.
    #[inline(always)]
    fn select(&self, mask: u32, inside: u16x32<S>, outside: u16x32<S>) -> u16x32<S> {
        mask16x32::from_bitmask(self.simd, mask.into()).select(inside, outside)
    }

    /// The live rows of a block's columns.
    #[inline(always)]
    fn block(&self, block: usize) -> Block<'_, S, Rows> {
        let tiles = nth(&self.bits.tables.tiles, block, self.words());
        Block { simd: self.simd, tiles, live: &self.live }
    }

    /// The first live row of a column.
    #[inline(always)]
    fn first_row(&self, column: PackedColumn) -> Option<PackedRow> {
        let rows = self.bits.tables.rows_of(column, self.words());
        let live_rows = rows.iter().zip(self.live.as_ref()).map(|(rows, live)| rows & live);
        let mut words = live_rows.enumerate();
        let (index, word) = if Rows::FIXED {
            let mut first = (0, 0);
            for (index, word) in words.rev() {
                first = select_unpredictable(word != 0, (index, word), first);
            }
            first
        } else {
            words.find(|&(_, word)| word != 0)?
        };
        (word != 0).then_some(PackedRow(WORD_ROWS * index + word.trailing_zeros() as usize))
    }

    #[inline(always)]
    fn take(&mut self, row: PackedRow, chosen: &mut Vec<Row>) {
        let words = self.words();
        let blocks = self.blocks();
        let tables = &self.bits.tables;
        chosen.push(tables.rows[row.0]);
        if Rows::FIXED {
            subtract(self.live.as_mut(), nth(&tables.conflicts, row.0, words));
        } else {
            self.live.as_mut()[row.word()] &= !row.mask();
            for slot in tables.clashes_of(row) {
                subtract(self.live.as_mut(), nth(&tables.slots, slot.index(), words));
            }
        }
        if BOUNDED {
            self.count_against_bounds(row);
        } else {
            subtract(self.needy.as_mut(), nth(&tables.covers, row.0, blocks));
        }
    }

    #[inline(always)]
    fn count_against_bounds(&mut self, row: PackedRow) {
        let words = self.words();
        let blocks = self.blocks();
        for block in 0..blocks {
            let covered = self.bits.tables.covers[row.0 * blocks + block];
            if covered == 0 {
                continue;
            }
            let used = self.select(covered, self.splat(1), self.splat(0));
            let bounds = &self.bits.now.bounds[block];
            let need = self.load(&bounds.need).saturating_sub(used);
            let room = self.load(&bounds.room) - used;
            self.bits.now.bounds[block] =
                Bounds { need: Lanes(need.to_array()), room: Lanes(room.to_array()) };
            self.needy.as_mut()[block] = !self.lanes_equal(need, 0);

            // A column that had room for one row from the start is among the row's conflicts.
            let filled = self.lanes_equal(room, 0) & covered & self.bits.tables.roomy[block];
            for lane in members(filled.into()) {
                let column = PackedColumn::at(block, lane);
                subtract(self.live.as_mut(), self.bits.tables.rows_of(column, words));
            }
        }
    }

    /// Whether a block's degrees are left until a fork needs them. Most steps find a column that is
    /// dead or forced, and where no column takes several rows, [`Block::sparse`] finds those.
    #[inline(always)]
    fn defers_degrees(&self, block: usize) -> bool {
        !counts_bits_quickly(self.simd) && (!BOUNDED || self.bits.tables.roomy[block] == 0)
    }

    /// Works out and keeps the degree of each column of a block.
    #[inline(always)]
    fn find_degrees(&mut self, block: usize) -> u16x32<S> {
        // Without bounds, a column's degree is its size.
        let mut degrees = self.block(block).sizes();
        if BOUNDED {
            let need = self.load(&self.bits.now.bounds[block].need);
            degrees = (degrees + 1).saturating_sub(need);
        }
        self.bits.degrees[block] = Lanes(degrees.to_array());
        degrees
    }

    /// Finds out whether a needy column is dead, and else which are forced.
    #[inline(always)]
    fn find_forced(&mut self) -> LeastDegree {
        let mut dead = 0;
        let mut any_forced = 0;
        for block in 0..self.blocks() {
            let needy = self.needy.as_ref()[block];
            if !Columns::FIXED && needy == 0 {
                self.forced.as_mut()[block] = 0;
                continue;
            }
            let Sparse { zero, at_most_one } = if self.defers_degrees(block) {
                self.block(block).sparse()
            } else {
                let degrees = self.find_degrees(block);
                let zero = self.lanes_equal(degrees, 0);
                Sparse { zero, at_most_one: zero | self.lanes_equal(degrees, 1) }
            };
            dead |= zero & needy;
            if !Columns::FIXED && dead != 0 {
                break;
            }
            let forced = at_most_one & needy;
            self.forced.as_mut()[block] = forced;
            any_forced |= forced;
        }
        if dead != 0 {
            LeastDegree::Zero
        } else if any_forced != 0 {
            LeastDegree::One
        } else {
            LeastDegree::More
        }
    }

    /// Takes the rows of every forced column.
    #[inline(always)]
    fn take_forced(&mut self, chosen: &mut Vec<Row>) -> Result<(), Clash> {
        for block in 0..self.blocks() {
            loop {
                // A row that is taken may meet the needs of several forced columns.
                let forced = self.forced.as_ref()[block] & self.needy.as_ref()[block];
                if forced == 0 {
                    break;
                }
                let column = PackedColumn::at(block, forced.trailing_zeros() as usize);
                let row = self.first_row(column).ok_or(Clash)?;
                self.take(row, chosen);
            }
        }
        Ok(())
    }

    /// Forks on the first of the needy columns that have the least degree.
    #[inline(always)]
    fn fork_on_least_degree(&mut self) -> Settled {
        for block in 0..self.blocks() {
            if self.defers_degrees(block) && (Columns::FIXED || self.needy.as_ref()[block] != 0) {
                self.find_degrees(block);
            }
        }
        let most = self.splat(u16::MAX);
        let mut least = most;
        for (&needy, degrees) in self.needy.as_ref().iter().zip(&self.bits.degrees) {
            least = least.min(self.select(needy, self.load(degrees), most));
        }
        let width = least.reduce_min();

        let mut column = PackedColumn(0);
        for block in (0..self.blocks()).rev() {
            let degrees = self.load(&self.bits.degrees[block]);
            let ties = self.lanes_equal(degrees, width) & self.needy.as_ref()[block];
            let first = PackedColumn::at(block, ties.trailing_zeros() as usize);
            column = select_unpredictable(ties != 0, first, column);
        }
        self.bits.column = column;
        Settled::Fork { width: width.into() }
    }

    /// Once no column needs a row: forks on the first that has any.
    #[inline(always)]
    fn fork_on_surplus(&mut self) -> Settled {
        if BOUNDED && self.live() > 0 {
            for block in 0..self.blocks() {
                let sizes = self.block(block).sizes();
                let lane = self.lanes_equal(sizes, 0).trailing_ones() as usize;
                if let Some(&size) = sizes.to_array().get(lane) {
                    self.bits.column = PackedColumn::at(block, lane);
                    return Settled::Fork { width: u32::from(size) + 1 };
                }
            }
        }
        Settled::Solution
    }

    /// Goes back to the live rows of the fork at `depth`, and finds its next row. That row is ruled
    /// out for the fork's later children.
    #[inline(always)]
    fn next_row(&mut self, depth: usize) -> Option<PackedRow> {
        let words = self.words();
        copy(self.live.as_mut(), nth(&self.bits.saved.live, depth, words));
        let row = self.first_row(self.bits.fork_columns[depth])?;
        let saved = nth_mut(&mut self.bits.saved.live, depth, words);
        if Rows::FIXED {
            // Whole words, so that the next load of them need not wait for a partial store.
            for (index, (saved, live)) in saved.iter_mut().zip(self.live.as_ref()).enumerate() {
                let mask = u64::from(index == row.word()) << row.bit();
                *saved = live & !mask;
            }
        } else {
            saved[row.word()] &= !row.mask();
        }
        Some(row)
    }
}

impl<S: Simd, Rows: Set<u64>, Columns: Set<u32>, const BOUNDED: bool> Moves
    for Cursor<'_, S, Rows, Columns, BOUNDED>
{
    #[inline(always)]
    fn restart(&mut self, level: usize) {
        self.bits.base = level;
        copy(self.live.as_mut(), &self.bits.top.live);
        copy(self.needy.as_mut(), &self.bits.top.needy);
        copy(&mut self.bits.now.bounds, &self.bits.top.bounds);
    }

    #[inline(always)]
    fn settle(&mut self, chosen: &mut Vec<Row>, fuel: &mut Fuel) -> Settled {
        let shape = Shape { words: self.words(), blocks: self.blocks(), has_bounds: BOUNDED };
        let step_cost = shape.step_cost();
        loop {
            *fuel -= step_cost;
            let any_needy = self.needy.as_ref().iter().fold(0, |any, needy| any | needy);
            if any_needy == 0 {
                return self.fork_on_surplus();
            }
            match self.find_forced() {
                LeastDegree::Zero => return Settled::Dead,
                LeastDegree::One => {
                    if let Err(Clash) = self.take_forced(chosen) {
                        return Settled::Dead;
                    }
                }
                LeastDegree::More => return self.fork_on_least_degree(),
            }
        }
    }

    #[inline(always)]
    fn live(&self) -> u32 {
        self.live.as_ref().iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn forks_on_combination(&self, width: u32) -> bool {
        if !BOUNDED {
            return false;
        }
        let column = self.bits.column;
        let Bounds { need, room } = &self.bits.now.bounds[column.block()];
        let size = width + u32::from(need.0[column.lane()]) - 1;
        size >= MANY_ROWS && room.0[column.lane()] > 1
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let depth = level - self.bits.base;
        let words = self.words();
        let blocks = self.blocks();
        if depth >= self.bits.fork_columns.len() {
            self.bits.deepen();
        }
        let Bits { saved, now, fork_columns, column, .. } = &mut *self.bits;
        fork_columns[depth] = *column;
        copy(nth_mut(&mut saved.live, depth, words), self.live.as_ref());
        copy(nth_mut(&mut saved.needy, depth, blocks), self.needy.as_ref());
        if BOUNDED {
            copy(nth_mut(&mut saved.bounds, depth, blocks), &now.bounds);
        }
        for _ in 0..skipped {
            self.next_row(depth);
        }
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, chosen: &mut Vec<Row>) {
        let depth = level - self.bits.base;
        let blocks = self.blocks();
        copy(self.needy.as_mut(), nth(&self.bits.saved.needy, depth, blocks));
        if BOUNDED {
            copy(&mut self.bits.now.bounds, nth(&self.bits.saved.bounds, depth, blocks));
        }
        if let Some(row) = self.next_row(depth) {
            self.take(row, chosen);
        }
    }
}
