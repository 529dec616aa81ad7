//! Two cells whose digits must go together in some way.

use crate::model::{Cell, Digit, Digits, Geometry};

#[derive(Clone, Debug)]
pub(crate) struct Relation {
    /// Two different cells.
    pub cells: [Cell; 2],
    /// For each digit of the first cell, from 1, the digits that the second may then hold.
    partners: Vec<Digits>,
    /// The digits that its rule would let both cells hold, if they did not share a house.
    pub barred_repeats: Digits,
}

impl Relation {
    /// `holds` takes the digit of the first cell and that of the second.
    pub fn new(geometry: Geometry, cells: [Cell; 2], holds: impl Fn(Digit, Digit) -> bool) -> Self {
        let digits = geometry.digits();
        let partners_of = |first| digits.iter().filter(|&second| holds(first, second)).collect();
        let partners = digits.iter().map(partners_of).collect();
        Self { cells, partners, barred_repeats: Digits::NONE }
    }

    /// The digits that the second cell may hold if the first has `digit`.
    pub fn partners(&self, digit: Digit) -> Digits {
        self.partners[usize::from(digit) - 1]
    }
}
