//! Shaded cells, and the tags in their top right corners that say what the shading means.

use std::collections::BTreeMap;

use super::Scene;
use super::elements::{NUMERAL_WIDTH, size_to_fit, text, tones};
use crate::draw::outline::CELL;
use crate::draw::point::{Point, SIDE};
use crate::model::{Cell, Colour, Figure, set_name};

/// Each pair of twins takes the next of these.
const TWIN_COLOURS: [Colour; 4] = [Colour::Yellow, Colour::Green, Colour::Lilac, Colour::Peach];

pub(super) fn shading(scene: Scene<'_>) -> String {
    let mut svg = String::new();
    let mut pairs_of_twins = 0;
    for figure in scene.figures {
        match figure {
            Figure::Shading(cells) | Figure::Chevrons { cells, .. } => {
                svg += &shaded(scene, cells, Colour::Grey);
            }
            Figure::Tint { cells, colour, .. } => svg += &shaded(scene, cells, *colour),
            Figure::Twins(halves) => {
                let colour = TWIN_COLOURS[pairs_of_twins % TWIN_COLOURS.len()];
                svg += &shaded(scene, &halves.concat(), colour);
                pairs_of_twins += 1;
            }
            _ => {}
        }
    }
    svg
}

fn shaded(scene: Scene<'_>, cells: &[Cell], colour: Colour) -> String {
    let fill = tones(colour).pale;
    let square = |&cell: &Cell| {
        let Point { x, y } = Point::corner_of(scene.geometry, cell);
        format!("<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>\n")
    };
    cells.iter().map(square).collect()
}

pub(super) fn tags(scene: Scene<'_>) -> String {
    const FONT_SIZE: f64 = 7.0;
    /// The left of the cell is for the sums of cages.
    const ROOM: f64 = 0.55 * SIDE;
    const RIGHT_END: Point = Point { x: SIDE - 5.5, y: 8.0 };
    let mut svg = String::new();
    for (cell, tags) in tags_by_cell(scene) {
        let content = tags.join(" ");
        let font_size = size_to_fit(&content, ROOM, FONT_SIZE);
        let half_width = content.len() as f64 * font_size * NUMERAL_WIDTH / 2.0;
        let end = Point::corner_of(scene.geometry, cell) + RIGHT_END;
        svg += &text(end - Point { x: half_width, y: 0.0 }, font_size, "#333", &content);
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
