//! Tables that tell which rows fit at a node.
//!
//! A state is cut into *chunks* of a few bits. For each position and each value of each chunk, there is a set of
//! the choices that it allows. Those that fit are in all of a state's sets. The end has one choice of
//! nothing, which fits a solution.

use super::layout::{Choice, Layout, MOST_CHOICES};
use crate::fuel::Fuel;
use crate::matrix::Row;
use crate::tree::bits::members;

/// Larger chunks take fewer look-ups, but their tables fall out of the cache.
const CHUNK_BITS: usize = 6;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;
/// The lowest bit of a state is always clear, and is in no chunk.
const FIRST_BIT: usize = 1;

/// The numbers of chunks and of words that there is code for. Others are rounded up.
/// Each is one more copy of the engine, so there are only a few.
pub const FEW_CHUNKS: usize = 6;
pub const MORE_CHUNKS: usize = 8;
pub const MOST_CHUNKS: usize = (u64::BITS as usize - FIRST_BIT).div_ceil(CHUNK_BITS);
pub const MOST_WORDS: usize = MOST_CHOICES / WORD_CHOICES;
pub const WORD_CHOICES: usize = u64::BITS as usize;

/// The fuel for trying a row, besides one for so many words that are looked up.
const STEP_FUEL: usize = 3;
const WORDS_PER_FUEL: usize = 4;
/// For each word of the tables, most of which goes on fresh memory.
const FUEL_PER_WORD: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub chunks: usize,
    /// In a set of choices.
    pub words: usize,
}

impl Shape {
    fn of(layout: &Layout) -> Self {
        let chunks = match (layout.bits as usize - FIRST_BIT).div_ceil(CHUNK_BITS) {
            needed if needed <= FEW_CHUNKS => FEW_CHUNKS,
            needed if needed <= MORE_CHUNKS => MORE_CHUNKS,
            _ => MOST_CHUNKS,
        };
        let most_choices = layout.choices.iter().map(<[_]>::len).max().unwrap_or(0);
        Self { chunks, words: most_choices.div_ceil(WORD_CHOICES).next_power_of_two() }
    }

    fn words_per_position(self) -> usize {
        self.chunks * CHUNK_VALUES * self.words
    }
}

#[derive(Debug)]
pub struct Tables {
    pub shape: Shape,
    /// By position, chunk and value.
    sets: Vec<u64>,
}

/// One position's part of the tables.
pub type Page<const CHUNKS: usize, const WORDS: usize> = [[[u64; WORDS]; CHUNK_VALUES]; CHUNKS];

impl Tables {
    /// The fuel that it takes to make them.
    pub fn cost(layout: &Layout) -> Fuel {
        (FUEL_PER_WORD * Self::words(layout)) as Fuel
    }

    pub fn words(layout: &Layout) -> usize {
        (layout.end() + 1) * Shape::of(layout).words_per_position()
    }

    /// The fuel for trying one row.
    pub fn step_cost(layout: &Layout) -> Fuel {
        let Shape { chunks, words } = Shape::of(layout);
        (STEP_FUEL + chunks * words / WORDS_PER_FUEL) as Fuel
    }

    pub fn new(layout: &Layout) -> Self {
        let shape = Shape::of(layout);
        let mut sets = vec![0; Self::words(layout)];
        for (position, page) in sets.chunks_mut(shape.words_per_position()).enumerate() {
            let nothing = [Choice { mask: 0, row: Row::default() }];
            let choices =
                if position < layout.end() { &layout.choices[position] } else { &nothing };
            for (word, choices) in choices.chunks(WORD_CHOICES).enumerate() {
                let members = members_by_bit(choices);
                for (chunk, table) in page.chunks_mut(CHUNK_VALUES * shape.words).enumerate() {
                    let shift = FIRST_BIT + chunk * CHUNK_BITS;
                    let overdue = (layout.overdue[position] >> shift) as usize % CHUNK_VALUES;
                    let allowed = allowed_by_value(choices.len(), &members[shift..]);
                    for (value, set) in table.chunks_mut(shape.words).enumerate() {
                        set[word] = if overdue & !value == 0 { allowed[value] } else { 0 };
                    }
                }
            }
        }
        Self { shape, sets }
    }

    /// The constants must be those of its shape.
    #[inline(always)]
    pub fn pages<const CHUNKS: usize, const WORDS: usize>(&self) -> &[Page<CHUNKS, WORDS>] {
        self.sets.as_chunks::<WORDS>().0.as_chunks::<CHUNK_VALUES>().0.as_chunks::<CHUNKS>().0
    }
}

/// The choices of a `page` that fit a `state`.
#[inline(always)]
pub fn fitting<const CHUNKS: usize, const WORDS: usize>(
    page: &Page<CHUNKS, WORDS>,
    state: u64,
) -> [u64; WORDS] {
    let mut fitting = [u64::MAX; WORDS];
    for (chunk, table) in page.iter().enumerate() {
        let value = (state >> (FIRST_BIT + chunk * CHUNK_BITS)) as usize % CHUNK_VALUES;
        for (word, allowed) in fitting.iter_mut().zip(table[value]) {
            *word &= allowed;
        }
    }
    fitting
}

/// For each bit of each chunk, which of a word of `choices` have it.
fn members_by_bit(choices: &[Choice]) -> [u64; FIRST_BIT + MOST_CHUNKS * CHUNK_BITS] {
    let mut by_bit = [0; _];
    for (place, choice) in choices.iter().enumerate() {
        for bit in members(choice.mask) {
            by_bit[bit] |= 1 << place;
        }
    }
    by_bit
}

/// Which of so many `choices` have no bit of each value, given the `members` of the chunk's bits.
fn allowed_by_value(choices: usize, members: &[u64]) -> [u64; CHUNK_VALUES] {
    let mut allowed = [!u64::MAX.unbounded_shl(choices as u32); CHUNK_VALUES];
    for value in 1..CHUNK_VALUES {
        let without_lowest_bit = value & (value - 1);
        allowed[value] = allowed[without_lowest_bit] & !members[value.trailing_zeros() as usize];
    }
    allowed
}
