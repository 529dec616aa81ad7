//! Draws the [`Figure`]s of a puzzle's rules in SVG. Whatever a colour says, a shape, a letter or
//! a stroke says too, so that nothing is lost in black and white.

mod backgrounds;
mod cages;
mod elements;
mod glyphs;
mod labels;
mod lines;
mod outside;
mod sample;
mod signs;

pub(super) use elements::path;
pub(super) use outside::Margins;
pub(super) use sample::sample;

use crate::model::{Figure, Geometry, Symbols};

/// What some figures add to a grid.
pub(super) struct Layers {
    /// It lies under the lines of the grid.
    pub below: String,
    /// It lies over them, and under the digits.
    pub above: String,
    /// The room that it takes outside the grid.
    pub margins: Margins,
    /// What a player must be told of figures that are drawn in an unusual way.
    pub notes: Vec<&'static str>,
}

/// The figures of one grid. They are drawn together, since each must keep clear of the others.
#[derive(Clone, Copy)]
struct Scene<'s> {
    figures: &'s [Figure],
    geometry: Geometry,
    symbols: Symbols,
}

impl Layers {
    pub fn of(figures: &[Figure], geometry: Geometry, symbols: Symbols) -> Self {
        let scene = Scene { figures, geometry, symbols };
        let (outside, margins) = outside::clues(scene);
        let (lines, labels) = lines::lines(scene);
        let below = [backgrounds::shading(scene), lines, glyphs::solid(scene)];
        let above = [
            cages::cages(scene),
            glyphs::chevrons(scene),
            backgrounds::tags(scene),
            signs::signs(scene),
            labels::labels(
                &labels,
                [signs::covered(scene), glyphs::covered_by_chevrons(scene)].concat(),
            ),
            outside,
        ];
        let notes = lines::note(scene).into_iter().chain(cages::notes(scene)).collect();
        Self { below: below.concat(), above: above.concat(), margins, notes }
    }
}

/// Whether some figure has a label at the top of a cell, which candidates must leave room for.
pub(super) fn have_labels(figures: &[Figure]) -> bool {
    figures.iter().any(|figure| {
        matches!(
            figure,
            Figure::Cage { .. }
                | Figure::DottedCage { .. }
                | Figure::Tint { .. }
                | Figure::Twins(_)
        )
    })
}

/// Whether some figure stands on the side of a cell, which candidates must keep off.
pub(super) fn have_signs(figures: &[Figure]) -> bool {
    figures.iter().any(|figure| {
        matches!(figure, Figure::OnEdge(..) | Figure::AtCorner { .. } | Figure::Chevrons { .. })
    })
}
