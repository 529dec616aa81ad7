//! The required columns that are not covered, as a sparse set.
//!
//! Knuth links these into a list. An array can be scanned faster, and closing a column only moves
//! it past the end, so any number are opened again just by restoring the length.

use typed_index_collections::TiVec;

use super::node::Header;

pub struct OpenColumns {
    /// The `len` open columns, and then the closed ones, latest first.
    order: Vec<Header>,
    /// Where each required column is in `order`. An optional column has no place.
    places: TiVec<Header, u32>,
    pub len: u32,
}

impl OpenColumns {
    pub fn new(required: u32) -> Self {
        Self {
            order: (0..required).map(Header).collect(),
            places: (0..required).collect(),
            len: required,
        }
    }

    /// In no particular order.
    #[inline(always)]
    pub fn as_slice(&self) -> &[Header] {
        &self.order[..self.len as usize]
    }

    #[inline(always)]
    pub fn contains(&self, column: Header) -> bool {
        self.places.get(column).is_some_and(|&place| place < self.len)
    }

    /// Closes an open column. Does nothing to an optional one.
    #[inline(always)]
    pub fn close(&mut self, column: Header) {
        let Some(&place) = self.places.get(column) else { return };
        self.len -= 1;
        let last = self.order[self.len as usize];
        self.order[self.len as usize] = column;
        self.order[place as usize] = last;
        self.places[last] = place;
        self.places[column] = self.len;
    }
}
