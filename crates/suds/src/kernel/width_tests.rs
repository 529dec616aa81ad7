//! Runs all [`MAX_LANES`] lanes on any processor. Otherwise only one with AVX-512 would test them.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Index, IndexMut, Not, Shr, Sub};

use dlx_core::InstructionSet;

use super::sweep::sweep;
use super::vector::{MAX_LANES, Vector};
use super::{lanes, search};
use crate::model::BLANK;
use crate::puzzle::Puzzle;

/// The widest vector, a word at a time.
#[derive(Clone, Copy)]
struct Plain([u16; MAX_LANES]);

impl Plain {
    /// With its loop inlined at each of a sweep's operations, the tests would be slow to compile.
    #[inline(never)]
    fn from_fn(word: impl Fn(usize) -> u16) -> Self {
        Self(array::from_fn(word))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $on_words:ident) => {
        impl $trait for Plain {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|lane| self.0[lane].$on_words(other.0[lane]))
            }
        }
    };
}
operator!(BitAnd, bitand, bitand);
operator!(BitOr, bitor, bitor);
operator!(BitXor, bitxor, bitxor);
operator!(Add, add, wrapping_add);
operator!(Sub, sub, wrapping_sub);

impl Shr<u32> for Plain {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self::from_fn(|lane| self.0[lane] >> bits)
    }
}

impl Not for Plain {
    type Output = Self;
    fn not(self) -> Self {
        Self::from_fn(|lane| !self.0[lane])
    }
}

impl Index<usize> for Plain {
    type Output = u16;
    fn index(&self, lane: usize) -> &u16 {
        &self.0[lane]
    }
}

impl IndexMut<usize> for Plain {
    fn index_mut(&mut self, lane: usize) -> &mut u16 {
        &mut self.0[lane]
    }
}

impl Vector for Plain {
    const LANES: usize = MAX_LANES;

    fn splat(self, word: u16) -> Self {
        Self([word; MAX_LANES])
    }

    fn min(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane].min(other.0[lane]))
    }

    fn if_disjoint(self, other: Self, then: Self, otherwise: Self) -> Self {
        let shared = self & other;
        Self::from_fn(|lane| if shared.0[lane] == 0 { then.0[lane] } else { otherwise.0[lane] })
    }

    fn zero_lanes(self) -> u32 {
        (0..MAX_LANES).filter(|&lane| self.0[lane] == 0).map(|lane| 1 << lane).sum()
    }
}

/// A hard puzzle with one change in each cell. Without a given it has many solutions, and with a
/// new one it has one or none.
fn changed_puzzles() -> Vec<Puzzle> {
    let text = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
    let puzzle = Puzzle::parse(text).unwrap();
    let mut puzzles = Vec::new();
    for (cell, new_digit) in puzzle.geometry().cells().zip((1..=9).cycle()) {
        let mut changed = puzzle.clone();
        let is_blank = puzzle.givens.get(cell) == BLANK;
        changed.givens.set(cell, if is_blank { new_digit } else { BLANK });
        puzzles.push(changed);
    }
    puzzles
}

#[test]
fn the_widest_vector_finds_what_the_narrowest_does() {
    let zero = Plain([0; MAX_LANES]);
    let puzzles = changed_puzzles();
    let puzzles: Vec<&Puzzle> = puzzles.iter().collect();
    // With the higher limit, idle lanes take over parts of the last puzzles.
    for limit in [2, 200] {
        let expected = search(InstructionSet::Portable, &puzzles, limit);
        for count in [0, 1, limit] {
            assert!(expected.iter().any(|tally| tally.solutions == count), "none has {count}");
        }
        let found = lanes::run(zero, sweep, &puzzles, limit);
        assert_eq!(found.len(), puzzles.len());
        for (index, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(found[index].solutions, expected[index].solutions, "{puzzle}");
            assert_eq!(found[index].first, expected[index].first, "{puzzle}");
        }
    }
}
