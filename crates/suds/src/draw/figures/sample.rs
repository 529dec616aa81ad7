//! A small picture of a kind of rule, to stand beside its words in a key.

use super::Layers;
use crate::draw::outline::CELL;
use crate::model::{Cell, Figure, Geometry, Symbols};

/// An `svg` element that is three cells wide and one high, for the figures of one rule. There is
/// none for a rule that has nothing to show.
pub(in crate::draw) fn sample(
    figures: &[Figure],
    geometry: Geometry,
    symbols: Symbols,
) -> Option<String> {
    // The second row is used, so that the middle cell has a neighbour on each side.
    let row = [0, 1, 2].map(|column| geometry.cell(1, column));
    let moved = moved_to(row, figures).filter(|moved| !moved.is_empty())?;
    let Layers { below, above, .. } = Layers::of(&moved, geometry, symbols);
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 {CELL} {} {CELL}\" \
         font-family=\"sans-serif\">\n{below}{above}</svg>",
        row.len() * CELL,
    ))
}

/// The same figures in a row of three cells. Signs and numbers are left to words, which name
/// them well enough.
fn moved_to(row: [Cell; 3], figures: &[Figure]) -> Option<Vec<Figure>> {
    let [left, middle, right] = row;
    let mut line: &[Cell] = &[];
    let mut moved = Vec::new();
    for figure in figures {
        let figure = match figure {
            Figure::Line { cells, pen, label } => {
                line = cells;
                Figure::Line { cells: row.to_vec(), pen: *pen, label: label.clone() }
            }
            Figure::InCell(cell, glyph) if line.first() == Some(cell) => {
                Figure::InCell(left, *glyph)
            }
            Figure::InCell(cell, glyph) if line.last() == Some(cell) => {
                Figure::InCell(right, *glyph)
            }
            Figure::InCell(_, glyph) => Figure::InCell(middle, *glyph),
            Figure::Pill(cells) => Figure::Pill(row[..cells.len().min(2)].to_vec()),
            Figure::Arrow(_) => Figure::Arrow(row.to_vec()),
            Figure::Shading(_) => Figure::Shading(vec![middle]),
            Figure::Twins(_) => Figure::Twins([vec![left], vec![right]]),
            Figure::Tint { colour, label, .. } => {
                Figure::Tint { cells: vec![middle], colour: *colour, label: label.clone() }
            }
            Figure::Cage { .. } => Figure::Cage { cells: row.to_vec(), label: String::new() },
            Figure::DottedCage { .. } => {
                Figure::DottedCage { cells: row.to_vec(), label: String::new() }
            }
            &Figure::Chevrons { point_out, .. } => {
                Figure::Chevrons { cells: vec![middle], point_out }
            }
            Figure::OnEdge(..) | Figure::AtCorner { .. } | Figure::Outside { .. } => return None,
        };
        if !moved.contains(&figure) {
            moved.push(figure);
        }
    }
    Some(moved)
}
