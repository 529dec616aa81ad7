//! A piece, and how many copies of it a packing has.

use unicode_width::UnicodeWidthChar;

use crate::lattice::{Lattice, Shape};

/// How many copies of a piece a packing may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Copies {
    pub least: usize,
    /// None if there is no limit.
    pub most: Option<usize>,
}

impl Copies {
    pub const ONE: Self = Self { least: 1, most: Some(1) };
    pub const ANY: Self = Self { least: 0, most: None };

    pub fn is_exact(self) -> bool {
        self.most == Some(self.least)
    }

    /// The most that there may be, where only `room` fit.
    pub fn most_within(self, room: usize) -> usize {
        self.most.map_or(room, |most| most.min(room))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// No other piece of its puzzle has this name.
    pub name: String,
    /// What stands for it in a picture, if its name starts with something that can.
    pub letter: Option<char>,
    pub shape: Shape,
    /// Whether it is in several parts.
    pub is_scattered: bool,
    pub copies: Copies,
}

impl Piece {
    pub fn new(name: String, shape: Shape, copies: Copies, lattice: Lattice) -> Self {
        let letter = name.chars().next().filter(|&first| Self::can_be_letter(first));
        Self { name, letter, is_scattered: !shape.is_connected(lattice), shape, copies }
    }

    /// Whether `character` fills just one place of a picture, and is no part of a picture's syntax.
    pub fn can_be_letter(character: char) -> bool {
        character.is_alphanumeric() && character.width() == Some(1)
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }
}
