//! A subproblem packed into bitsets, with its rows and columns numbered afresh.

use super::{LANES, Shape};
use crate::matrix::Matrix;
use crate::matrix::PLAIN;
use crate::matrix::{Demand, Residue};

/// One vector: a 16-bit lane for each column of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [u16; LANES]);

/// A *row set* is `words` 64-bit words; a *column set* is one 32-bit mask for each of `blocks`.
#[derive(Default)]
pub struct Tables {
    pub shape: Shape,
    /// The matrix's number for each row.
    pub rows: Vec<u32>,
    /// The required columns.
    pub demands: Vec<Demand>,
    /// The matrix in tiles of 16 rows by 32 columns, by block, then word: a bit of a lane is a row.
    pub tiles: Vec<[Lanes; 4]>,
    /// A row set for each *slot*. The first slots are the required columns and hold their rows.
    /// The rest are the ways to use an optional column, and hold the rows that this rules out.
    pub slots: Vec<u64>,
    /// For each row, the column set that it covers.
    pub covers: Vec<u32>,
    /// The column set that has room for several rows.
    pub roomy: Vec<u32>,
    /// For each row of a narrow shape, the row set that it rules out.
    pub conflicts: Vec<u64>,
    /// For each row, the slots whose rows it rules out: `clashes[starts[row]..starts[row + 1]]`.
    pub clashes: Vec<u32>,
    pub starts: Vec<u32>,
}

/// Scratch space that gives the matrix's columns and tints their slots.
#[derive(Default)]
pub struct Numbering {
    /// By column, then by tint. [`NONE`] between uses.
    slots: Vec<u32>,
    /// The index in `slots` of each slot's column or tint, and the slot of its column.
    owners: Vec<(u32, u32)>,
}

const NONE: u32 = u32::MAX;

impl Numbering {
    fn slot(&mut self, index: u32, column_slot: Option<u32>) -> u32 {
        if self.slots[index as usize] == NONE {
            let slot = self.owners.len() as u32;
            self.slots[index as usize] = slot;
            self.owners.push((index, column_slot.unwrap_or(slot)));
        }
        self.slots[index as usize]
    }
}

impl Tables {
    /// Packs `residue`, reusing the memory of the last one.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue, numbering: &mut Numbering) {
        self.shape = Shape::of(residue);
        self.rows.clone_from(&residue.live);
        self.demands.clone_from(&residue.demands);
        numbering.slots.resize(matrix.columns() + matrix.tints(), NONE);
        refill(&mut self.roomy, self.shape.blocks, 0);
        for (column, demand) in self.demands.iter().enumerate() {
            numbering.slot(demand.column, None);
            self.roomy[column / LANES] |= u32::from(demand.room > 1) << (column % LANES);
        }
        self.fill_slots(matrix, numbering);

        let words = self.shape.words;
        for (slot, (index, column_slot)) in numbering.owners.drain(..).enumerate() {
            numbering.slots[index as usize] = NONE;
            // A tint's slot has held its own rows so far. It rules out the column's other rows.
            for word in (0..words).filter(|_| column_slot as usize != slot) {
                self.slots[slot * words + word] ^= self.slots[column_slot as usize * words + word];
            }
        }
        self.fill_tiles();
        match words {
            1 => self.fill_conflicts::<1>(),
            2 => self.fill_conflicts::<2>(),
            4 => self.fill_conflicts::<4>(),
            8 => self.fill_conflicts::<8>(),
            _ => {}
        }
    }

    fn fill_slots(&mut self, matrix: &Matrix, numbering: &mut Numbering) {
        let Shape { words, blocks, .. } = self.shape;
        refill(&mut self.covers, self.rows.len() * blocks, 0);
        refill(&mut self.slots, self.demands.len() * words, 0);
        refill(&mut self.starts, 1, 0);
        self.clashes.clear();
        for (row, &number) in self.rows.iter().enumerate() {
            let (word, bit) = (row / 64, 1 << (row % 64));
            for entry in matrix.entries(number) {
                let mut slot = numbering.slot(entry.column, None) as usize;
                if let Some(demand) = self.demands.get(slot) {
                    self.covers[row * blocks + slot / LANES] |= 1 << (slot % LANES);
                    self.slots[slot * words + word] |= bit;
                    if demand.room > 1 {
                        continue;
                    }
                } else {
                    let column_slot = slot;
                    if entry.tint != PLAIN {
                        let index = matrix.columns() as u32 + entry.tint;
                        slot = numbering.slot(index, Some(column_slot as u32)) as usize;
                    }
                    self.slots.resize(numbering.owners.len() * words, 0);
                    self.slots[column_slot * words + word] |= bit;
                    self.slots[slot * words + word] |= bit;
                }
                self.clashes.push(slot as u32);
            }
            self.starts.push(self.clashes.len() as u32);
        }
    }

    fn fill_tiles(&mut self) {
        let Shape { words, blocks, .. } = self.shape;
        refill(&mut self.tiles, blocks * words, Default::default());
        for (column, rows) in self.slots.chunks_exact(words).take(self.demands.len()).enumerate() {
            for (tiles, word) in self.tiles[column / LANES * words..].iter_mut().zip(rows) {
                for (quarter, tile) in tiles.iter_mut().enumerate() {
                    tile.0[column % LANES] = (word >> (16 * quarter)) as u16;
                }
            }
        }
    }

    fn fill_conflicts<const WORDS: usize>(&mut self) {
        let (slots, _) = self.slots.as_chunks::<WORDS>();
        self.conflicts.clear();
        for (row, ends) in self.starts.windows(2).enumerate() {
            let mut conflicts = [0; WORDS];
            for &slot in &self.clashes[ends[0] as usize..ends[1] as usize] {
                for (conflicts, rows) in conflicts.iter_mut().zip(&slots[slot as usize]) {
                    *conflicts |= rows;
                }
            }
            self.conflicts.extend(conflicts);
            self.conflicts[row * WORDS + row / 64] |= 1 << (row % 64);
        }
    }
}

pub fn refill<T: Clone>(vector: &mut Vec<T>, length: usize, value: T) {
    vector.clear();
    vector.resize(length, value);
}
