//! Picks a few masks that have few bits between them, such as three cells with three digits.

use crate::model::{Cell, Digits};
use crate::reason::bit_set::ones;

/// Some of a list of masks.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    /// A bit for the index of each.
    pub members: u32,
    /// The bits that they have between them.
    pub union: u32,
}

impl Selection {
    /// The members, where the masks are the digits of `cells`.
    pub fn cells(self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        ones(self.members).map(|index| cells[index])
    }

    pub fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    /// The union, where the masks are the digits of some cells.
    pub fn digits(self) -> Digits {
        Digits::from_bits(self.union)
    }
}

/// Calls `visit` on every selection of `count` masks, each of two bits or more, that have `width`
/// bits between them.
pub fn for_each_selection(
    masks: &[u32],
    count: usize,
    width: usize,
    visit: &mut impl FnMut(Selection),
) {
    let width = width as u32;
    let mut pool = 0;
    for (index, mask) in masks.iter().enumerate() {
        if (2..=width).contains(&mask.count_ones()) {
            pool |= 1 << index;
        }
    }
    extend(masks, width, Selection::default(), pool, count, visit);
}

/// Every selection of masks, each of two bits or more, that have up to `width` bits between them.
pub fn selections_within(masks: &[u32], width: usize) -> Vec<Selection> {
    let mut selections = vec![Selection::default()];
    for (index, mask) in masks.iter().enumerate().filter(|(_, mask)| mask.count_ones() > 1) {
        for earlier in 0..selections.len() {
            let Selection { members, union } = selections[earlier];
            let larger = Selection { members: members | (1 << index), union: union | mask };
            if larger.digits().len() <= width {
                selections.push(larger);
            }
        }
    }
    selections.remove(0);
    selections
}

/// Adds `missing` more masks from `pool`, the one with the highest index first.
fn extend(
    masks: &[u32],
    width: u32,
    so_far: Selection,
    pool: u32,
    missing: usize,
    visit: &mut impl FnMut(Selection),
) {
    for (count_below, index) in ones(pool).enumerate() {
        let members = so_far.members | (1 << index);
        let selection = Selection { members, union: so_far.union | masks[index] };
        let bits = selection.union.count_ones();
        if missing == 1 {
            if bits == width {
                visit(selection);
            }
        } else if count_below >= missing - 1 && bits <= width {
            let pool_below = pool & ((1 << index) - 1);
            extend(masks, width, selection, pool_below, missing - 1, visit);
        }
    }
}
