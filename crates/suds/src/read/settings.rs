//! What the caller of a reader asked for.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::model::Shape;
use crate::rule::Variant;

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// The only boxes that are read, if the caller named any.
    pub shape: Option<Shape>,
    /// Added to every puzzle.
    pub variants: Vec<Variant>,
    /// Whether each record is given as soon as its last line has come.
    pub streaming: bool,
}

impl Settings {
    /// The shapes that a grid may have, smallest first.
    pub fn shapes(&self) -> Cow<'static, [Shape]> {
        static USUAL: LazyLock<Vec<Shape>> =
            LazyLock::new(|| Shape::USUAL_SIZES.into_iter().filter_map(Shape::of_size).collect());
        match self.shape {
            Some(shape) => vec![shape].into(),
            None => USUAL.as_slice().into(),
        }
    }
}

pub(crate) fn sizes(shapes: &[Shape]) -> Vec<usize> {
    shapes.iter().map(|shape| shape.size()).collect()
}
