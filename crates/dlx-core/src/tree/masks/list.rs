//! Lists of rows, stacked in one buffer, and the pass that makes one from another without a branch.

use fearless_simd::prelude::*;
use fearless_simd::{mask64x4, u64x4};

/// A set of columns, such as those of a row.
pub type Mask = u64;

/// Rows to a vector.
pub const LANES: usize = 4;
/// A list is padded with empty rows to a whole number of *blocks*, which are read without a test for its end.
pub const BLOCK: usize = 4 * LANES;

/// Where a list lies in its stack.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: usize,
    pub len: usize,
}

impl Span {
    /// Where the next list may start.
    #[inline(always)]
    pub fn end(self) -> usize {
        self.start + self.len.next_multiple_of(BLOCK)
    }
}

#[derive(Default)]
pub struct Stack(Vec<Mask>);

impl Stack {
    /// Drops every list for one of these `rows`.
    pub fn restart(&mut self, rows: &[Mask]) -> Span {
        let span = Span { start: 0, len: rows.len() };
        self.reserve(span);
        self.0[..span.len].copy_from_slice(rows);
        self.0[span.len..span.end()].fill(0);
        span
    }

    /// The rows of a list, and its padding.
    #[inline(always)]
    pub fn padded(&self, list: Span) -> &[Mask] {
        &self.0[list.start..list.end()]
    }

    #[inline(always)]
    pub fn row(&self, place: usize) -> Mask {
        self.0[place]
    }

    /// Puts the rows of `list` that have none of these `columns` above it. Returns them, and all their columns.
    #[inline(always)]
    pub fn push_avoiding<S: Simd>(&mut self, simd: S, list: Span, columns: Mask) -> (Span, Mask) {
        let start = list.end();
        self.reserve(Span { start, len: list.len });
        let (below, above) = self.0.split_at_mut(start);
        let rows = &below[list.start..][..list.len.next_multiple_of(2 * LANES)];

        let none = u64x4::splat(simd, 0);
        let columns = u64x4::splat(simd, columns);
        let mut touched = none;
        let mut len = 0;
        for pair in rows.as_chunks::<{ 2 * LANES }>().0 {
            for some in pair.as_chunks::<LANES>().0 {
                let some = u64x4::load_array_ref(simd, some);
                touched |= append(above, &mut len, some, (some & columns).simd_eq(none));
            }
        }
        // The padding has come through too.
        len -= rows.len() - list.len;
        above[len..][..BLOCK].fill(0);
        (Span { start, len }, touched.to_array().into_iter().fold(0, |all, some| all | some))
    }

    /// Puts those of some padded `rows` that have any of these `columns` at `start`, with no padding.
    #[inline(always)]
    pub fn put_meeting<S: Simd>(
        &mut self,
        simd: S,
        start: usize,
        rows: &[Mask],
        columns: Mask,
    ) -> Span {
        self.reserve(Span { start, len: rows.len() });
        let above = &mut self.0[start..];
        let none = u64x4::splat(simd, 0);
        let columns = u64x4::splat(simd, columns);
        let mut len = 0;
        for block in rows.as_chunks::<BLOCK>().0 {
            for some in block.as_chunks::<LANES>().0 {
                let some = u64x4::load_array_ref(simd, some);
                append(above, &mut len, some, !(some & columns).simd_eq(none));
            }
        }
        Span { start, len }
    }

    /// Makes room for a list, and for a block to be written just past it.
    #[inline(always)]
    fn reserve(&mut self, list: Span) {
        if self.0.len() < list.end() + BLOCK {
            self.0.resize(list.end() + BLOCK, 0);
        }
    }
}

/// Appends the `wanted` ones of some `rows` to a list of `len`, and returns them. It writes a whole vector.
#[inline(always)]
fn append<S: Simd>(
    list: &mut [Mask],
    len: &mut usize,
    rows: u64x4<S>,
    wanted: mask64x4<S>,
) -> u64x4<S> {
    let kept = rows.compress(wanted);
    list[*len..*len + LANES].copy_from_slice(&kept.to_array());
    *len += wanted.to_bitmask().count_ones() as usize;
    kept
}
