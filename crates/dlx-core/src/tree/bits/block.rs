//! Counts the live rows of a block's 32 columns.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::bitset::Set;
use super::tables::{TILE_ROWS, WordTiles};
use crate::tree::adder::add_into;

pub struct Block<'b, S, Rows> {
    pub simd: S,
    /// By word.
    pub tiles: &'b [WordTiles],
    pub live: &'b Rows,
}

/// The columns of a block that leave no choice, by their degree. If a column needs just one row,
/// that is its number of live rows.
pub struct Sparse {
    pub zero: u32,
    pub at_most_one: u32,
}

/// Whether one instruction counts the bits of a vector's lanes. Elsewhere that takes about ten.
#[inline(always)]
pub fn counts_bits_quickly<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx512(_) => true,
        #[cfg(target_arch = "aarch64")]
        fearless_simd::Level::Neon(_) => true,
        _ => false,
    }
}

impl<S: Simd, Rows: Set<u64>> Block<'_, S, Rows> {
    /// The number of live rows in each column.
    #[inline(always)]
    pub fn sizes(&self) -> u16x32<S> {
        if counts_bits_quickly(self.simd) || Rows::LENGTH == Some(1) {
            self.sizes_by_tile()
        } else {
            self.sizes_by_adders()
        }
    }

    /// The columns that have no live row or only one, found without counting.
    #[inline(always)]
    pub fn sparse(&self) -> Sparse {
        let none = u16x32::splat(self.simd, 0);
        let mut union = none;
        let mut sum = none;
        self.each_word(
            #[inline(always)]
            |tiles| {
                for rows in tiles {
                    union |= rows;
                    sum = sum.saturating_add(rows);
                }
            },
        );
        // Two rows are either two bits of the union, or one bit of two tiles, which raises the sum.
        let second_row = (union & (union - 1)) | (sum - union);
        Sparse {
            zero: union.simd_eq(none).to_bitmask() as u32,
            at_most_one: second_row.simd_eq(none).to_bitmask() as u32,
        }
    }

    #[inline(always)]
    fn sizes_by_tile(&self) -> u16x32<S> {
        let mut sizes = u16x32::splat(self.simd, 0);
        self.each_word(
            #[inline(always)]
            |tiles| {
                for rows in tiles {
                    sizes += rows.count_ones();
                }
            },
        );
        sizes
    }

    /// Counts bits once for each word and twice at the end, and not once for each tile.
    #[inline(always)]
    fn sizes_by_adders(&self) -> u16x32<S> {
        let mut ones = u16x32::splat(self.simd, 0);
        let mut twos = ones;
        let mut number_of_fours = ones;
        self.each_word(
            #[inline(always)]
            |[first, second, third, fourth]| {
                let carried = add_into(&mut ones, first, second);
                let more_carried = add_into(&mut ones, third, fourth);
                number_of_fours += add_into(&mut twos, carried, more_carried).count_ones();
            },
        );
        (number_of_fours << 2) + (twos.count_ones() << 1) + ones.count_ones()
    }

    /// Calls `visit` with the live rows in the four tiles of each word that may have any.
    #[inline(always)]
    fn each_word(&self, mut visit: impl FnMut([u16x32<S>; 4])) {
        for (tiles, &word) in self.tiles.iter().zip(self.live.as_ref()) {
            if Rows::FIXED || word != 0 {
                visit([
                    self.live_rows(tiles, word, 0),
                    self.live_rows(tiles, word, 1),
                    self.live_rows(tiles, word, 2),
                    self.live_rows(tiles, word, 3),
                ]);
            }
        }
    }

    #[inline(always)]
    fn live_rows(&self, tiles: &WordTiles, word: u64, quarter: usize) -> u16x32<S> {
        let live = u16x32::splat(self.simd, (word >> (TILE_ROWS * quarter)) as u16);
        u16x32::load_array_ref(self.simd, &tiles[quarter].0) & live
    }
}
