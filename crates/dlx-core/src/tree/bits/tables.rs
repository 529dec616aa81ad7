//! A subproblem packed into bitsets, with its rows and columns numbered afresh.

use super::bitset::{nth, refill};
use super::numbering::{Numbering, Slot};
use super::shape::{LANES, PackedColumn, PackedRow, Shape, WORD_ROWS};
use crate::matrix::{Colour, Demand, Matrix, Residue, Row};

/// Rows to a tile: one for each bit of a lane.
pub const TILE_ROWS: usize = 16;

/// One vector: a 16-bit lane for each column of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [u16; LANES]);

/// The tiles of one word of rows, in one block.
pub type WordTiles = [Lanes; WORD_ROWS / TILE_ROWS];

#[derive(Default)]
pub struct Tables {
    pub shape: Shape,
    /// The matrix's number for each row.
    pub rows: Vec<Row>,
    /// The required columns.
    pub demands: Vec<Demand>,
    /// The matrix in tiles of 16 rows by 32 columns, by block, then word: a bit of a lane is a row.
    pub tiles: Vec<WordTiles>,
    /// A row set for each slot. The first slots are the required columns and hold their rows.
    /// The rest are the ways to use an optional column, and hold the rows that this rules out.
    pub slots: Vec<u64>,
    /// For each row, the column set that it covers.
    pub covers: Vec<u32>,
    /// The column set that has room for several rows.
    pub roomy: Vec<u32>,
    /// For each row of a shape of fixed length, the row set that it rules out.
    pub conflicts: Vec<u64>,
    /// For each row, the slots whose rows it rules out, end to end, and where each row's start.
    clashes: Vec<Slot>,
    clash_starts: Vec<u32>,
}

impl Tables {
    /// The row set of a required column. `words` is passed in so that it can be a constant.
    #[inline(always)]
    pub fn rows_of(&self, column: PackedColumn, words: usize) -> &[u64] {
        nth(&self.slots, column.0, words)
    }

    /// The slots whose rows `row` rules out.
    #[inline(always)]
    pub fn clashes_of(&self, row: PackedRow) -> &[Slot] {
        &self.clashes[self.clash_starts[row.0] as usize..self.clash_starts[row.0 + 1] as usize]
    }

    /// Packs `residue`, reusing the memory of the last one.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue, numbering: &mut Numbering) {
        self.shape = Shape::of(residue);
        self.rows.clone_from(&residue.live);
        self.demands.clone_from(&residue.demands);

        numbering.begin(matrix);
        refill(&mut self.roomy, self.shape.blocks, 0);
        for (index, demand) in self.demands.iter().enumerate() {
            // The required columns come up first, so each one's slot is its own number.
            numbering.column_slot(demand.column);
            if demand.room > 1 {
                let column = PackedColumn(index);
                self.roomy[column.block()] |= column.mask();
            }
        }
        self.fill_slots(matrix, numbering);
        numbering.end(|colour_slot, column_slot| self.invert_colour(colour_slot, column_slot));

        self.fill_tiles();
        match self.shape.words {
            1 => self.fill_conflicts::<1>(),
            2 => self.fill_conflicts::<2>(),
            4 => self.fill_conflicts::<4>(),
            8 => self.fill_conflicts::<8>(),
            _ => {}
        }
    }

    /// Puts each row in the slots of its columns and colours, and notes its covers and clashes.
    fn fill_slots(&mut self, matrix: &Matrix, numbering: &mut Numbering) {
        let Shape { words, blocks, .. } = self.shape;
        refill(&mut self.covers, self.rows.len() * blocks, 0);
        refill(&mut self.slots, self.demands.len() * words, 0);
        refill(&mut self.clash_starts, 1, 0);
        self.clashes.clear();
        for (index, &number) in self.rows.iter().enumerate() {
            let row = PackedRow(index);
            let word_in = |slot: Slot| slot.index() * words + row.word();
            for entry in matrix.entries(number) {
                let column_slot = numbering.column_slot(entry.column);
                if let Some(demand) = self.demands.get(column_slot.index()) {
                    let column = PackedColumn(column_slot.index());
                    self.covers[row.0 * blocks + column.block()] |= column.mask();
                    self.slots[word_in(column_slot)] |= row.mask();
                    if demand.room <= 1 {
                        self.clashes.push(column_slot);
                    }
                } else {
                    let slot = match entry.colour {
                        Colour::NONE => column_slot,
                        colour => numbering.colour_slot(colour, column_slot),
                    };
                    self.slots.resize(numbering.len() * words, 0);
                    self.slots[word_in(column_slot)] |= row.mask();
                    self.slots[word_in(slot)] |= row.mask();
                    self.clashes.push(slot);
                }
            }
            self.clash_starts.push(self.clashes.len() as u32);
        }
    }

    /// A colour's slot has held its own rows so far. What it rules out is its column's other rows.
    fn invert_colour(&mut self, colour_slot: Slot, column_slot: Slot) {
        let words = self.shape.words;
        for word in 0..words {
            let column_rows = self.slots[column_slot.index() * words + word];
            self.slots[colour_slot.index() * words + word] ^= column_rows;
        }
    }

    fn fill_tiles(&mut self) {
        let Shape { words, blocks, .. } = self.shape;
        refill(&mut self.tiles, blocks * words, Default::default());
        let required = self.slots.chunks_exact(words).take(self.demands.len());
        for (index, rows) in required.enumerate() {
            let column = PackedColumn(index);
            let block_tiles = &mut self.tiles[column.block() * words..];
            for (word_tiles, word) in block_tiles.iter_mut().zip(rows) {
                for (quarter, tile) in word_tiles.iter_mut().enumerate() {
                    tile.0[column.lane()] = (word >> (TILE_ROWS * quarter)) as u16;
                }
            }
        }
    }

    /// A row rules out the rows of all its clashes, and itself.
    fn fill_conflicts<const WORDS: usize>(&mut self) {
        let (slots, _) = self.slots.as_chunks::<WORDS>();
        self.conflicts.clear();
        for (index, ends) in self.clash_starts.windows(2).enumerate() {
            let mut conflicts = [0; WORDS];
            for slot in &self.clashes[ends[0] as usize..ends[1] as usize] {
                for (conflicts, rows) in conflicts.iter_mut().zip(&slots[slot.index()]) {
                    *conflicts |= rows;
                }
            }
            self.conflicts.extend(conflicts);
            let row = PackedRow(index);
            self.conflicts[row.0 * WORDS + row.word()] |= row.mask();
        }
    }
}
