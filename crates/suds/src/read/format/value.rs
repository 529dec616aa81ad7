//! What JSON, XML and the rows of a table have in common.

use std::borrow::Cow;
use std::ops::Range;

/// A part of a document. It is parsed only as far as it is opened, which bounds the memory.
pub(super) trait Value: Sized {
    /// Its bytes in the document.
    fn place(&self) -> Range<usize>;

    fn open(&self) -> Content<'_, Self>;

    /// What it says, unless it is a list or a map.
    fn text(&self) -> Option<Cow<'_, str>> {
        match self.open() {
            Content::Text(text) => Some(text),
            Content::List(_) | Content::Map(_) => None,
        }
    }
}

pub(super) enum Content<'v, V> {
    /// A string, a number, or a word such as `null`.
    Text(Cow<'v, str>),
    List(Vec<V>),
    /// Fields with their names, in order.
    Map(Vec<(String, V)>),
}
