//! What a line with a keyword says. Its slices are parts of the text, for errors to point at.

use crate::lattice::{Frame, Lattice};
use crate::model::Copies;
use crate::sets::Set;

#[derive(Debug)]
pub(super) enum Statement<'t> {
    Lattice(Lattice),
    Flip(bool),
    Board(Form<'t>),
    Piece {
        name: &'t str,
        copies: Copies,
        form: Form<'t>,
    },
    /// `chosen` names some of its pieces, if not all are wanted.
    Pieces {
        set: Set,
        chosen: Option<&'t str>,
        copies: Copies,
    },
}

/// How a board or a piece is given.
#[derive(Debug)]
pub(super) enum Form<'t> {
    Box {
        sides: Frame,
        has_three_sides: bool,
        text: &'t str,
    },
    /// The lines below the statement, which `outline` fills in.
    Picture(Vec<&'t str>),
}

/// A statement, and where it stands.
#[derive(Debug)]
pub(super) struct Entry<'t> {
    pub statement: Statement<'t>,
    /// Its line, without any margin or comment.
    pub text: &'t str,
    /// The characters of space before it.
    pub indent: usize,
}

impl<'t> Statement<'t> {
    pub fn form(&self) -> Option<&Form<'t>> {
        match self {
            Self::Board(form) | Self::Piece { form, .. } => Some(form),
            Self::Lattice(_) | Self::Flip(_) | Self::Pieces { .. } => None,
        }
    }

    /// The lines of its picture, if it is to have one.
    pub fn picture(&mut self) -> Option<&mut Vec<&'t str>> {
        match self {
            Self::Board(Form::Picture(lines)) | Self::Piece { form: Form::Picture(lines), .. } => {
                Some(lines)
            }
            _ => None,
        }
    }

    /// Whether `character` is a cell of its picture by being the first letter of its name.
    pub fn is_own_letter(&self, character: char) -> bool {
        let Self::Piece { name, .. } = self else { return false };
        let first = name.chars().next().filter(|first| first.is_alphanumeric());
        first.is_some_and(|first| first.to_lowercase().eq(character.to_lowercase()))
    }
}
