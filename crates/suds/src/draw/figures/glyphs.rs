//! The shapes that stand in a cell, behind its digit.

use std::collections::BTreeSet;

use super::Scene;
use super::elements::{arrowhead, diamond, edged, filled, path, square, stroke, tones};
use crate::draw::point::{Disc, Point, SIDE, circle};
use crate::model::{Cell, Colour, Figure, Glyph, Offset, Stroke};

/// A ring just fits inside the line of a cage.
pub(super) const RING_RADIUS: f64 = 15.0;
/// A solid shape is smaller, so that a ring round it still shows.
const SOLID_RADIUS: f64 = 13.0;
const CHEVRON_LENGTH: f64 = 3.5;
const CHEVRON_HALF_WIDTH: f64 = 5.0;
/// How far a chevron's outer end is from the middle of its cell.
const CHEVRON_REACH: f64 = SIDE / 2.0 - 2.5;

/// Whether it is white inside, and so hides the line that ends in it.
pub(super) fn is_ring(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Circle(_) | Glyph::Diamond(_))
}

pub(super) fn cells_with(scene: Scene<'_>, is_wanted: impl Fn(Glyph) -> bool) -> BTreeSet<Cell> {
    all(scene).filter(|&(_, glyph)| is_wanted(glyph)).map(|(cell, _)| cell).collect()
}

pub(super) fn rings(scene: Scene<'_>) -> String {
    let rings = all(scene).filter(|&(_, glyph)| is_ring(glyph));
    rings.map(|(cell, glyph)| markup(Point::centre_of(scene.geometry, cell), glyph)).collect()
}

/// All but the rings.
pub(super) fn solid(scene: Scene<'_>) -> String {
    let others = all(scene).filter(|&(_, glyph)| !is_ring(glyph));
    others.map(|(cell, glyph)| markup(Point::centre_of(scene.geometry, cell), glyph)).collect()
}

fn all(scene: Scene<'_>) -> impl Iterator<Item = (Cell, Glyph)> {
    scene.figures.iter().filter_map(|figure| match *figure {
        Figure::InCell(cell, glyph) => Some((cell, glyph)),
        _ => None,
    })
}

fn markup(centre: Point, glyph: Glyph) -> String {
    let grey = tones(Colour::Grey);
    // Lines show through it, and its edge tells a disc from the bulb of a thermometer.
    let veil = |shape: String| {
        format!(
            "<path d=\"{shape}\" fill=\"black\" fill-opacity=\"0.17\" stroke=\"{}\" \
             stroke-width=\"0.7\"/>\n",
            grey.dark
        )
    };
    match glyph {
        Glyph::Bulb(pen) => {
            let tones = tones(pen.colour);
            match pen.stroke {
                Stroke::Hollow => edged(&circle(centre, SOLID_RADIUS), tones.pale, tones.dark, 1.5),
                _ => filled(&circle(centre, SOLID_RADIUS + 1.0), tones.middle),
            }
        }
        Glyph::Disc => veil(circle(centre, SOLID_RADIUS)),
        Glyph::Square => veil(square(centre, SOLID_RADIUS)),
        Glyph::Circle(colour) => {
            edged(&circle(centre, RING_RADIUS), "white", tones(colour).dark, 2.0)
        }
        Glyph::DashedCircle => {
            let style = r##"stroke="#333" stroke-width="1.3" stroke-dasharray="5.6 3""##;
            path(&circle(centre, RING_RADIUS + 1.5), style)
        }
        Glyph::Diamond(colour) => edged(&diamond(centre, 18.0), "white", tones(colour).dark, 2.0),
        Glyph::Spot(colour) => {
            edged(&circle(centre, 10.0), tones(colour).middle, tones(colour).dark, 0.8)
        }
    }
}

pub(super) fn chevrons(scene: Scene<'_>) -> String {
    let commands = String::from_iter(all_chevrons(scene).iter().map(Chevron::commands));
    if commands.is_empty() { commands } else { stroke(&commands, "#333", 1.2) }
}

pub(super) fn covered_by_chevrons(scene: Scene<'_>) -> Vec<Disc> {
    let disc = |chevron: &Chevron| Disc { centre: chevron.outer_end, radius: CHEVRON_HALF_WIDTH };
    all_chevrons(scene).iter().map(disc).collect()
}

struct Chevron {
    outer_end: Point,
    /// The way out of its cell.
    out: Point,
    points_out: bool,
}

fn all_chevrons(scene: Scene<'_>) -> Vec<Chevron> {
    let mut chevrons = Vec::new();
    for outward in [false, true] {
        // The cells of several rules make one area.
        let mut marked = BTreeSet::new();
        for figure in scene.figures {
            match figure {
                Figure::Chevrons { cells, point_out } if *point_out == outward => {
                    marked.extend(cells.iter().copied());
                }
                _ => {}
            }
        }
        for &cell in &marked {
            for side in Offset::SIDES {
                if scene.geometry.step(cell, side).is_some_and(|next| !marked.contains(&next)) {
                    let out = Point::from(side);
                    let outer_end = Point::centre_of(scene.geometry, cell) + out * CHEVRON_REACH;
                    chevrons.push(Chevron { outer_end, out, points_out: outward });
                }
            }
        }
    }
    chevrons
}

impl Chevron {
    fn commands(&self) -> String {
        let Self { outer_end, out, points_out } = *self;
        if points_out {
            arrowhead(outer_end, out, CHEVRON_LENGTH, CHEVRON_HALF_WIDTH)
        } else {
            let tip = outer_end - out * CHEVRON_LENGTH;
            arrowhead(tip, out * -1.0, CHEVRON_LENGTH, CHEVRON_HALF_WIDTH)
        }
    }
}
