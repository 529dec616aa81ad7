//! Shaded cells, and the tags in their top right corners that say what the shading means.

use std::collections::BTreeMap;

use super::elements::{NUMERAL_WIDTH, size_to_fit, text, tones};
use super::{Scene, glyphs};
use crate::draw::point::{Point, SIDE, rounded};
use crate::model::{Cell, Colour, Figure, set_name};

/// Each pair of twins takes the next of these.
const TWIN_COLOURS: [Colour; 4] = [Colour::Yellow, Colour::Green, Colour::Lilac, Colour::Peach];
/// No other background has it. Grey is kept for houses, whose shapes a player must see.
const EXTREME_COLOUR: Colour = Colour::Purple;
/// A tint leaves so wide a rim of its cell, where the shading of a house still shows.
const RIM: f64 = 4.0;

pub(super) fn shading(scene: Scene<'_>) -> String {
    let mut houses = String::new();
    let mut tints = String::new();
    let mut pairs_of_twins = 0;
    for figure in scene.figures {
        match figure {
            Figure::Shading(cells) => houses += &shaded(scene, cells, Colour::Grey, 0.0),
            Figure::Chevrons { cells, .. } => tints += &shaded(scene, cells, EXTREME_COLOUR, RIM),
            Figure::Tint { cells, colour, .. } => tints += &shaded(scene, cells, *colour, RIM),
            Figure::Twins(halves) => {
                let colour = TWIN_COLOURS[pairs_of_twins % TWIN_COLOURS.len()];
                tints += &shaded(scene, &halves.concat(), colour, RIM);
                pairs_of_twins += 1;
            }
            _ => {}
        }
    }
    houses + &tints
}

fn shaded(scene: Scene<'_>, cells: &[Cell], colour: Colour, rim: f64) -> String {
    let inset = Point { x: rim, y: rim };
    let size = Point { x: SIDE, y: SIDE } - inset * 2.0;
    let square = |&cell: &Cell| {
        rectangle(Point::corner_of(scene.geometry, cell) + inset, size, tones(colour).pale)
    };
    cells.iter().map(square).collect()
}

fn rectangle(corner: Point, size: Point, fill: &str) -> String {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(rounded);
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n")
}

pub(super) fn tags(scene: Scene<'_>) -> String {
    const FONT_SIZE: f64 = 7.0;
    /// The left of the cell is for the sums of cages.
    const ROOM: f64 = 0.55 * SIDE;
    const RIGHT_END: Point = Point { x: SIDE - 5.5, y: 8.0 };
    let with_glyphs = glyphs::cells_with(scene, |_| true);
    let mut svg = String::new();
    for (cell, tags) in tags_by_cell(scene) {
        let content = tags.join(" ");
        let font_size = size_to_fit(&content, ROOM, FONT_SIZE);
        let half_width = content.len() as f64 * font_size * NUMERAL_WIDTH / 2.0;
        let end = Point::corner_of(scene.geometry, cell) + RIGHT_END;
        let centre = end - Point { x: half_width, y: 0.0 };
        if with_glyphs.contains(&cell) {
            // The edge of a ring would run through the tag.
            let half = Point { x: half_width + 1.0, y: font_size / 2.0 + 0.5 };
            svg += &rectangle(centre - half, half * 2.0, "white");
        }
        svg += &text(centre, font_size, "#333", &content);
    }
    svg
}

fn tags_by_cell(scene: Scene<'_>) -> BTreeMap<Cell, Vec<String>> {
    let mut by_cell = BTreeMap::<Cell, Vec<String>>::new();
    let mut add = |cell, tag: String| {
        let tags = by_cell.entry(cell).or_default();
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    };
    let mut matches = 0;
    for figure in scene.figures {
        match figure {
            Figure::Tint { cells, label, .. } => {
                for &cell in cells {
                    add(cell, label.clone());
                }
            }
            Figure::Twins([first, second]) => {
                for (&one, &other) in first.iter().zip(second) {
                    let tag = set_name(matches).to_lowercase();
                    add(one, tag.clone());
                    add(other, tag);
                    matches += 1;
                }
            }
            // A number is read from left to right or downward, unless its places are marked.
            Figure::Pill(cells) if !cells.is_sorted() => {
                for (&cell, place) in cells.iter().zip(1..) {
                    add(cell, format!("#{place}"));
                }
            }
            _ => {}
        }
    }
    by_cell
}
