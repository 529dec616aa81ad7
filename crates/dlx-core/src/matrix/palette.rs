//! The colours in use: what the caller calls each, and its number inside the matrix.

use foldhash::HashMap;

use super::ids::{Colour, Column};

/// What the caller calls a colour. Numbered and named colours are kept apart, so that the two ways
/// of building a matrix never collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    Numbered(u32),
    /// By its place in the dictionary of colour names.
    Named(u32),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Palette {
    colours: HashMap<(Column, Label), Colour>,
    /// The label of each colour after [`Colour::NONE`].
    labels: Vec<Label>,
}

impl Palette {
    /// The number of colours, [`Colour::NONE`] included.
    pub fn size(&self) -> usize {
        self.labels.len() + 1
    }

    /// The colour that `label` stands for in `column`, which is added if it is new.
    pub fn intern(&mut self, column: Column, label: Label) -> Colour {
        let next = Colour::from(self.size());
        let colour = *self.colours.entry((column, label)).or_insert(next);
        if colour == next {
            self.labels.push(label);
        }
        colour
    }

    pub fn label(&self, colour: Colour) -> Option<Label> {
        if colour == Colour::NONE { None } else { Some(self.labels[colour.index() - 1]) }
    }
}
