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
    /// Whether a grid may be of any size, since it need not have boxes.
    pub allows_any_size: bool,
    /// Whether each record is given as soon as its last line has come.
    pub streaming: bool,
    /// Whether a grid of several lines is held back even so, for entries that may follow it.
    pub awaits_entries: bool,
    pub purpose: Purpose,
}

/// What the grids of a text are.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Purpose {
    /// Puzzles. Their solutions are passed over.
    #[default]
    Puzzles,
    /// Puzzles, each with the answer that stands beside it or below it.
    WithAnswers,
    /// Answers to puzzles that are in another text.
    Answers,
}

impl Settings {
    /// The shapes that a grid may have, smallest first.
    pub fn shapes(&self) -> Cow<'static, [Shape]> {
        static USUAL: LazyLock<Vec<Shape>> =
            LazyLock::new(|| Shape::USUAL_SIZES.into_iter().filter_map(Shape::of_size).collect());
        match self.shape {
            Some(shape) => vec![shape].into(),
            // Only its puzzle has the rule line that gives an answer's size.
            None if self.purpose == Purpose::Answers || self.allows_any_size => all_shapes().into(),
            None => USUAL.as_slice().into(),
        }
    }
}

/// A shape for every size, smallest first.
pub(crate) fn all_shapes() -> &'static [Shape] {
    static ALL: LazyLock<Vec<Shape>> =
        LazyLock::new(|| (1..=Shape::MAX_SIZE).filter_map(Shape::of_any_size).collect());
    &ALL
}

pub(crate) fn sizes(shapes: &[Shape]) -> Vec<usize> {
    shapes.iter().map(|shape| shape.size()).collect()
}
