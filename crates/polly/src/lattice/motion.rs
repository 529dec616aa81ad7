//! A rotation or reflection about the origin.
//!
//! Each lattice gives its cells three coordinates, along axes that its motions only exchange and
//! reverse. So one type serves them all.

/// Where a cell is along its lattice's three axes.
pub(super) type Coordinates = [i32; 3];

/// The six orders of three axes. The first three are the even permutations.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// A signed permutation of the axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    /// The old axis that each new one takes its coordinate from.
    pub(super) axes: [usize; 3],
    /// 1 or -1 for each new axis.
    pub(super) signs: [i32; 3],
}

impl Motion {
    pub const IDENTITY: Self = Self { axes: ORDERS[0], signs: [1; 3] };

    /// All 48, with the identity first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let signs = |bits: u8| [0, 1, 2].map(|axis| if bits >> axis & 1 == 0 { 1 } else { -1 });
        ORDERS
            .into_iter()
            .flat_map(move |axes| (0..8).map(move |bits| Self { axes, signs: signs(bits) }))
    }

    pub(super) fn apply(self, coordinates: Coordinates) -> Coordinates {
        [0, 1, 2].map(|axis| self.signs[axis] * coordinates[self.axes[axis]])
    }

    /// This motion, made after `first`.
    pub fn after(self, first: Self) -> Self {
        Self { axes: self.axes.map(|axis| first.axes[axis]), signs: self.apply(first.signs) }
    }

    /// Whether it exchanges two axes and leaves the third in its place.
    pub(super) fn swaps_axes(self) -> bool {
        ORDERS[3..].contains(&self.axes)
    }

    pub(super) fn reverses_odd_number_of_axes(self) -> bool {
        self.signs.iter().product::<i32>() < 0
    }
}
