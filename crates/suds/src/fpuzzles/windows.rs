//! Windoku, which f-puzzles has only as extra regions.

use super::values::Place;
use crate::model::{Figure, Geometry};
use crate::rule::{RulesBuilder, Variant};

/// The cells of each window, in order. A grid whose boxes are not square has none.
pub(super) fn windows(geometry: Geometry) -> Vec<Vec<Place>> {
    let Ok(builder) = RulesBuilder::new(geometry.box_shape, &[Variant::Windoku]) else {
        return Vec::new();
    };
    let shaded = |figure: Figure| match figure {
        Figure::Shading(cells) => Some(Place::of_all(&cells, geometry)),
        _ => None,
    };
    let rules = builder.build().expect("one variant is far below the limit");
    rules.figures().into_iter().filter_map(shaded).collect()
}
