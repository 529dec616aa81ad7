//! Bounds in a table's headings, as in `1:|Mon`.
//!
//! A heading may be any text, and `9:30|Mon` is more likely a time. But nothing else is written as `1:|`.
//! So headings have bounds only in a table where one of them has that form.

use std::ops::RangeInclusive;

use crate::text::bit::bounds;

/// A heading that could start with bounds.
pub(super) struct Bounded<'t> {
    pub times: RangeInclusive<u32>,
    pub name: &'t str,
    /// Whether it has no upper bound, and so can be nothing else.
    pub is_open: bool,
}

impl<'t> Bounded<'t> {
    pub fn read(heading: &'t str) -> Option<Self> {
        let (written, name) = heading.split_once('|')?;
        let written = written.trim_end();
        let name = name.trim_start();
        let times = bounds(written).filter(|_| !written.is_empty() && !name.is_empty())?;
        Some(Self { times, name, is_open: written.ends_with(':') })
    }
}
