//! The numbers on lines. Each stands between two cells, where no digit covers it, and keeps clear
//! of signs and of the others.

use super::elements::{edged, size_to_fit, text, tones};
use crate::draw::point::{Disc, Point, circle};
use crate::model::{Colour, Offset};

const RADIUS: f64 = 5.5;
/// How far a label may move along a line of the grid: past one sign, or past two or a quad.
const ASIDE: [f64; 2] = [11.5, 17.5];

pub(super) struct Label<'s> {
    pub content: &'s str,
    pub colour: Colour,
    /// The middle of each step of its line, and the way that the step goes.
    pub steps: Vec<(Point, Point)>,
}

/// They keep clear of the places that are `taken`.
pub(super) fn labels(labels: &[Label<'_>], mut taken: Vec<Disc>) -> String {
    let mut svg = String::new();
    for label in labels {
        let Some(centre) = label.place(&taken) else { continue };
        taken.push(Disc { centre, radius: RADIUS });
        let tones = tones(label.colour);
        svg += &edged(&circle(centre, RADIUS), tones.pale, tones.dark, 0.8);
        svg += &text(centre, size_to_fit(label.content, 1.6 * RADIUS, 9.0), "black", label.content);
    }
    svg
}

impl Label<'_> {
    /// The first of its places that is least covered.
    fn place(&self, taken: &[Disc]) -> Option<Point> {
        let overlap = |place: Point| {
            let depth = |disc: &Disc| disc.radius + RADIUS - disc.centre.distance(place);
            taken.iter().map(depth).fold(0.0, f64::max)
        };
        let places = self.places();
        let clear = places.iter().copied().find(|&place| overlap(place) == 0.0);
        clear.or_else(|| {
            places.into_iter().min_by(|&one, &other| overlap(one).total_cmp(&overlap(other)))
        })
    }

    /// Those on its line, and then those beside it.
    fn places(&self) -> Vec<Point> {
        let mut places = Vec::from_iter(self.steps.iter().map(|&(middle, _)| middle));
        for distance in ASIDE {
            for &(middle, way) in &self.steps {
                let sides = Offset::SIDES.into_iter().map(Point::from);
                let across = sides.filter(|side| side.x * way.y != side.y * way.x);
                places.extend(across.map(|side| middle + side * distance));
            }
        }
        places
    }
}
