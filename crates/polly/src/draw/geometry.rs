//! Where a cell's corners are in a drawing. All are whole numbers of pixels, so shared corners are equal.

use crate::lattice::{Cell, Lattice};

const SQUARE_SIDE: i32 = 24;
/// A hexagon stands on a corner. Its width is to its side as 28 is to 16, which is nearly √3.
const HEXAGON_HALF_WIDTH: i32 = 14;
const HEXAGON_SIDE: i32 = 16;
/// A triangle's height is to half its side as 28 is to 16 too.
const TRIANGLE_HALF_SIDE: i32 = 16;
const TRIANGLE_HEIGHT: i32 = 28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

/// Clockwise. The side from each to the next faces the neighbour that has the same number.
pub(super) fn corners(lattice: Lattice, cell: Cell) -> Vec<Point> {
    let Cell { row, column, .. } = cell;
    // Each corner is first given in units of the lattice's own.
    let scaled = |across: i32, down: i32, corners: &[(i32, i32)]| {
        corners.iter().map(|(x, y)| Point { x: x * across, y: y * down }).collect()
    };
    match lattice {
        Lattice::Square | Lattice::Cube => {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| (column + x, row + y));
            scaled(SQUARE_SIDE, SQUARE_SIDE, &corners)
        }
        Lattice::Hex => {
            let corners = [(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1)];
            scaled(
                HEXAGON_HALF_WIDTH,
                HEXAGON_SIDE / 2,
                &corners.map(|(x, y)| (column + x, 3 * row + y)),
            )
        }
        Lattice::Triangle => {
            let points_down = lattice.points_down(cell);
            let corners =
                if points_down { [(0, 0), (2, 0), (1, 1)] } else { [(1, 0), (2, 1), (0, 1)] };
            scaled(
                TRIANGLE_HALF_SIDE,
                TRIANGLE_HEIGHT,
                &corners.map(|(x, y)| (column + x, row + y)),
            )
        }
    }
}

pub(super) fn centre(corners: &[Point]) -> Point {
    let mean = |coordinate: fn(&Point) -> i32| {
        corners.iter().map(coordinate).sum::<i32>() / corners.len() as i32
    };
    Point { x: mean(|point| point.x), y: mean(|point| point.y) }
}
