//! The four lattices: which cells touch, and how cells move.
//!
//! Squares and cubes take their axes from the picture. Hexagons and triangles have three axes in the
//! plane, at 120 degrees to each other.

use super::cell::{Cell, Frame, Step};
use super::motion::{Coordinates, Motion};

const ABOVE: Step = Step::flat(-1, 0);
const RIGHT: Step = Step::flat(0, 1);
const BELOW: Step = Step::flat(1, 0);
const LEFT: Step = Step::flat(0, -1);
const LAYER_BEFORE: Step = Step { layers: -1, rows: 0, columns: 0 };
const LAYER_AFTER: Step = Step { layers: 1, rows: 0, columns: 0 };
/// From the upper right.
const ROUND_A_HEXAGON: [Step; 6] = [
    Step::flat(-1, 1),
    Step::flat(0, 2),
    Step::flat(1, 1),
    Step::flat(1, -1),
    Step::flat(0, -2),
    Step::flat(-1, -1),
];

/// The kind of cell that a board and its pieces are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lattice {
    /// For polyominoes.
    Square,
    /// For polycubes.
    Cube,
    /// For polyhexes. A picture has a space between neighbours, and each row is shifted by one.
    Hex,
    /// For polyiamonds. A triangle points up if its row and column add up to an even number.
    Triangle,
}

impl Lattice {
    pub(crate) const ALL: [Self; 4] = [Self::Square, Self::Cube, Self::Hex, Self::Triangle];

    /// What a puzzle calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Cube => "cube",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
        }
    }

    /// Whether `cell` is a triangle that points down. No translation takes it to one that points up.
    pub(crate) fn points_down(self, cell: Cell) -> bool {
        self == Self::Triangle && (cell.row + cell.column) % 2 != 0
    }

    /// The cells that share a side with `cell`: clockwise in its own layer, and then any others.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps: &[Step] = match self {
            Self::Square => &[ABOVE, RIGHT, BELOW, LEFT],
            Self::Cube => &[ABOVE, RIGHT, BELOW, LEFT, LAYER_BEFORE, LAYER_AFTER],
            Self::Hex => &ROUND_A_HEXAGON,
            Self::Triangle if self.points_down(cell) => &[ABOVE, RIGHT, LEFT],
            Self::Triangle => &[RIGHT, BELOW, LEFT],
        };
        steps.iter().map(move |&step| cell + step)
    }

    /// Its rotations and reflections, with the identity first.
    pub(crate) fn motions(self) -> impl Iterator<Item = Motion> {
        Motion::all().filter(move |Motion { axes, signs }| match self {
            Self::Square => axes[2] == 2 && signs[2] == 1,
            Self::Cube => true,
            Self::Hex | Self::Triangle => signs[0] == signs[1] && signs[1] == signs[2],
        })
    }

    /// Whether `motion` turns a left hand into a right one.
    pub(crate) fn is_reflection(self, motion: Motion) -> bool {
        match self {
            Self::Square | Self::Cube => {
                motion.swaps_axes() != motion.reverses_odd_number_of_axes()
            }
            // To reverse all three axes of a plane is to give it a half turn.
            Self::Hex | Self::Triangle => motion.swaps_axes(),
        }
    }

    /// Where `motion` takes `cell`.
    pub(crate) fn moved(self, cell: Cell, motion: Motion) -> Cell {
        self.cell_at(motion.apply(self.coordinates(cell)))
    }

    fn coordinates(self, cell: Cell) -> Coordinates {
        let Cell { layer, row, column } = cell;
        match self {
            Self::Square | Self::Cube => [row, column, layer],
            Self::Hex => [2 * row, column - row, -column - row],
            // A triangle is where three strips cross. These are the strips' middles.
            Self::Triangle if self.points_down(cell) => [2 * row + 1, column - row, -column - row],
            Self::Triangle => [2 * row + 1, column - row - 1, -column - row - 1],
        }
    }

    fn cell_at(self, [a, b, c]: Coordinates) -> Cell {
        match self {
            Self::Square | Self::Cube => Cell { row: a, column: b, layer: c },
            Self::Hex | Self::Triangle => Cell::flat(a.div_euclid(2), (b - c).div_euclid(2)),
        }
    }

    /// The cells of a box with these `sides`, in reading order. On hexagons and triangles it is a
    /// parallelogram, each of whose rows starts one column further right than the last.
    pub(crate) fn box_cells(self, sides: Frame) -> impl Iterator<Item = Cell> {
        let columns = sides.columns as i32;
        let columns_of = move |row: i32| match self {
            Self::Square | Self::Cube => (0..columns).step_by(1),
            Self::Hex => (row..row + 2 * columns).step_by(2),
            // To lean that way, a row must start with a triangle that points down.
            Self::Triangle => (row + 1..row + 1 + 2 * columns).step_by(1),
        };
        (0..sides.layers as i32).flat_map(move |layer| {
            (0..sides.rows as i32)
                .flat_map(move |row| columns_of(row).map(move |column| Cell { layer, row, column }))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn half_of_each_lattices_motions_are_reflections() {
        for (lattice, order) in Lattice::ALL.into_iter().zip([8, 48, 12, 12]) {
            assert_eq!(lattice.motions().count(), order);
            let reflections = lattice.motions().filter(|&motion| lattice.is_reflection(motion));
            assert_eq!(reflections.count(), order / 2);
        }
    }

    #[test]
    fn motions_keep_neighbours_together() {
        for lattice in Lattice::ALL {
            for cell in [Cell::flat(2, 4), Cell::flat(-3, 2)] {
                for motion in lattice.motions() {
                    let moved = |cell| lattice.moved(cell, motion);
                    let images: BTreeSet<Cell> = lattice.neighbours(cell).map(moved).collect();
                    assert_eq!(images, lattice.neighbours(moved(cell)).collect());
                }
            }
        }
    }

    #[test]
    fn a_product_of_motions_is_one_after_the_other() {
        for first in Motion::all() {
            for second in Motion::all() {
                assert_eq!(
                    second.after(first).apply([1, 2, 3]),
                    second.apply(first.apply([1, 2, 3]))
                );
            }
        }
    }
}
