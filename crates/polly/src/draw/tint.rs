//! The colours of pieces. They only help the eye: letters and outlines already tell pieces apart.

use super::neighbours::Neighbours;

/// Each is light enough for black letters, and is one of a terminal's 256 colours.
const PALETTE: [[u8; 3]; 12] = [
    [255, 135, 135],
    [135, 215, 255],
    [255, 215, 95],
    [135, 215, 135],
    [215, 175, 255],
    [255, 175, 95],
    [95, 215, 215],
    [255, 175, 215],
    [215, 255, 135],
    [135, 175, 255],
    [215, 175, 135],
    [215, 215, 215],
];

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint(u8);

impl Tint {
    /// The one that the piece with this index has, unless a neighbour has taken it.
    pub(super) fn of_piece(index: usize) -> Self {
        Self((index % PALETTE.len()) as u8)
    }

    /// Its red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        PALETTE[usize::from(self.0)]
    }
}

/// A tint for each placement, which no neighbour has if the palette allows.
pub(super) fn tints(neighbours: &Neighbours<'_>) -> Vec<Tint> {
    let mut tints: Vec<Tint> = Vec::new();
    for (index, placement) in neighbours.packing.placements.iter().enumerate() {
        let is_free =
            |tint: &Tint| neighbours.of(index).all(|other| tints.get(other) != Some(tint));
        let mut choices = (placement.piece..).take(PALETTE.len()).map(Tint::of_piece);
        tints.push(choices.find(is_free).unwrap_or(Tint::of_piece(placement.piece)));
    }
    tints
}
