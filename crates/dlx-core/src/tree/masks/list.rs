//! Lists of rows, stacked in one buffer.

use fearless_simd::Simd;

use super::sift::{AVOIDING, LANES, MEETING, Mask, ROWS_PER_STEP, Sifted, sift};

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
        let rows = &below[list.start..][..list.len.next_multiple_of(ROWS_PER_STEP)];

        let Sifted { mut len, columns } = sift::<S, AVOIDING>(simd, rows, columns, above);
        // The padding has come through too.
        len -= rows.len() - list.len;
        above[len..][..BLOCK].fill(0);
        (Span { start, len }, columns)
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
        let Sifted { len, .. } = sift::<S, MEETING>(simd, rows, columns, &mut self.0[start..]);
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
