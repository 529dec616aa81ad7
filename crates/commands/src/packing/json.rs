//! The forms that the library's values take in JSON.

use polly::{Cell, Lattice, Obstacle, Packing};
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// A cell's row and column, and on cubes its layer.
pub(super) type Coordinates = SmallVec<[i32; 3]>;

/// One copy of a piece.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Placed<Name> {
    pub piece: Name,
    pub cells: Vec<Coordinates>,
}

pub(super) fn placed<'p>(packing: &Packing<'p>) -> Vec<Placed<&'p str>> {
    let lattice = packing.puzzle().lattice();
    let pieces = packing.pieces();
    pieces
        .map(|(piece, cells)| Placed {
            piece,
            cells: cells.map(|cell| coordinates(lattice, cell)).collect(),
        })
        .collect()
}

fn coordinates(lattice: Lattice, Cell { layer, row, column }: Cell) -> Coordinates {
    if lattice == Lattice::Cube { smallvec![row, column, layer] } else { smallvec![row, column] }
}

/// A cell that is given no layer is in the first.
pub(super) fn cell(coordinates: &[i32]) -> Option<Cell> {
    match *coordinates {
        [row, column] => Some(Cell::flat(row, column)),
        [row, column, layer] => Some(Cell { layer, row, column }),
        _ => None,
    }
}

#[derive(Serialize)]
pub(super) struct ObstacleFields {
    kind: &'static str,
    weights: Vec<Weighted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modulus: Option<u64>,
}

#[derive(Serialize)]
struct Weighted {
    cell: Coordinates,
    weight: i64,
}

impl ObstacleFields {
    pub fn new(obstacle: &Obstacle<'_>, lattice: Lattice) -> Self {
        let weighted = |(cell, weight)| Weighted { cell: coordinates(lattice, cell), weight };
        let weights = obstacle.weights().map(weighted).collect();
        Self { kind: obstacle.name(), weights, modulus: obstacle.modulus() }
    }
}
