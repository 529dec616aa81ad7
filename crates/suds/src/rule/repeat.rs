//! The test that most rules come to: some cells hold no digit twice.

use crate::model::{BLANK, Cell, Digits, Geometry, Grid, Offset};

/// Two cells that hold the same digit.
pub(crate) struct Repeat {
    pub symbol: String,
    /// Such as `r1c2 and r3c4`.
    pub cells: String,
}

impl Repeat {
    /// The first among `cells`. Blanks are no digits.
    pub fn among(cells: &[Cell], grid: &Grid, geometry: Geometry) -> Option<Self> {
        let mut seen = Digits::NONE;
        for &cell in cells {
            let digit = grid.get(cell);
            if digit == BLANK {
                continue;
            }
            if seen.contains(digit) {
                let first = *cells.iter().find(|&&other| grid.get(other) == digit)?;
                let cells =
                    format!("{} and {}", geometry.cell_name(first), geometry.cell_name(cell));
                return Some(Self { symbol: grid.symbols.name(digit), cells });
            }
            seen.insert(digit);
        }
        None
    }

    /// The first among the cells that are one of `moves` apart, which `piece` makes in chess.
    pub fn a_move_apart(
        piece: &str,
        moves: &[Offset],
        grid: &Grid,
        geometry: Geometry,
    ) -> Option<String> {
        let mut pairs = geometry.cells_apart(moves);
        let Self { symbol, cells } = pairs.find_map(|pair| Self::among(&pair, grid, geometry))?;
        Some(format!("{cells} are a {piece}'s move apart, and both hold {symbol}"))
    }

    /// What to say if the cells are in `place`, such as `row 3`.
    pub fn within(&self, place: &str) -> String {
        format!("{place} has {} twice, at {}", self.symbol, self.cells)
    }
}
