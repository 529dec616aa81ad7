//! One clue or group, as it is cut out of the text.

use super::lines::Line;
use super::marker::Marker;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Formal,
    Group,
    /// English, or a formal clue that is mistyped.
    Words,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'t> {
    pub form: Form,
    pub marker: Option<Marker>,
    /// Less its marker. Only [`Form::Words`] is also without its comment.
    pub text: &'t str,
    pub first: Line<'t>,
    pub last: Line<'t>,
}

impl Entry<'_> {
    /// The number that is printed before it.
    pub fn number(&self) -> Option<usize> {
        self.marker?.number()
    }
}
