//! Gives the columns and colours of a subproblem their *slots*, in the order in which they come up.

use crate::id::define_id;
use crate::matrix::{Colour, Column, Matrix};

define_id! {
    /// A column, or one colour of an optional column, that a packed subproblem uses.
    pub struct Slot;
}

const UNUSED: Slot = Slot(u32::MAX);

/// Scratch space. It is as large as the whole matrix, so only what a packing used is reset.
#[derive(Default)]
pub struct Numbering {
    /// By column, and then by colour. All are [`UNUSED`] between packings.
    slots: Vec<Slot>,
    /// Where the colours start in `slots`.
    columns: usize,
    /// By slot.
    owners: Vec<Owner>,
}

struct Owner {
    /// Where its column or colour is in `slots`.
    place: u32,
    /// The slot of its column, which for a column is its own.
    column_slot: Slot,
}

impl Numbering {
    pub fn begin(&mut self, matrix: &Matrix) {
        self.columns = matrix.columns();
        self.slots.resize(matrix.columns() + matrix.colours(), UNUSED);
    }

    /// The number of slots so far.
    pub fn len(&self) -> usize {
        self.owners.len()
    }

    pub fn column_slot(&mut self, column: Column) -> Slot {
        self.slot(column.index(), None)
    }

    pub fn colour_slot(&mut self, colour: Colour, column_slot: Slot) -> Slot {
        self.slot(self.columns + colour.index(), Some(column_slot))
    }

    /// Forgets every slot, calling `visit` with that of each colour and that of its column.
    pub fn end(&mut self, mut visit: impl FnMut(Slot, Slot)) {
        for (index, owner) in self.owners.drain(..).enumerate() {
            self.slots[owner.place as usize] = UNUSED;
            let slot = Slot::from(index);
            if slot != owner.column_slot {
                visit(slot, owner.column_slot);
            }
        }
    }

    fn slot(&mut self, place: usize, column_slot: Option<Slot>) -> Slot {
        if self.slots[place] == UNUSED {
            let slot = Slot::from(self.owners.len());
            let column_slot = column_slot.unwrap_or(slot);
            self.slots[place] = slot;
            self.owners.push(Owner { place: place as u32, column_slot });
        }
        self.slots[place]
    }
}
