//! Lines round groups of cells, with their labels.
//!
//! Of two that overlap, one runs further inside its cells and has another colour. One that is in
//! several pieces has its label in each, with a letter.

use std::collections::{BTreeMap, BTreeSet};

use super::elements::path;
use super::{Scene, outside, signs};
use crate::draw::outline::{CELL, outline};
use crate::model::{Cell, Figure, PerCell, set_name};

/// How far inside its cells a line runs at each depth, to be clear of walls and of other lines, and
/// its colour. Any deeper one would run through the digits, so it takes these again.
const DEPTHS: [(isize, &str); 4] = [(4, "black"), (7, "#c40000"), (2, "#005a9c"), (9, "#006b4e")];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Border {
    Dashed,
    Dotted,
    Solid,
}

struct Enclosure {
    cells: Vec<Cell>,
    label: String,
    border: Border,
}

pub(super) fn cages(scene: Scene<'_>) -> String {
    let geometry = scene.geometry;
    let enclosures = enclosures(scene);
    let depths = depths(scene, &enclosures);

    // Those that look alike do not overlap, so they make one path.
    let mut by_look = BTreeMap::new();
    for (index, (enclosure, &depth)) in enclosures.iter().zip(&depths).enumerate() {
        let unowned = || PerCell::filled(None, geometry.cell_count());
        let owners = by_look.entry((depth, enclosure.border)).or_insert_with(unowned);
        for &cell in &enclosure.cells {
            owners[cell] = Some(index);
        }
    }
    let mut svg = String::new();
    for ((depth, border), owners) in by_look {
        let (inset, colour) = DEPTHS[depth % DEPTHS.len()];
        let style = format!("stroke=\"{colour}\" {}", border.style());
        svg += &path(&outline(geometry, inset, |cell| owners[cell]), &style);
    }
    svg + &labels(scene, &enclosures, &depths)
}

pub(super) fn notes(scene: Scene<'_>) -> Vec<&'static str> {
    let enclosures = enclosures(scene);
    let mut notes = Vec::new();
    if enclosures.iter().any(|enclosure| scene.geometry.pieces(&enclosure.cells).len() > 1) {
        notes.push("Outlines with the same capital letter count as one.");
    }
    if enclosures.iter().any(|enclosure| enclosure.label.starts_with(SUM_SIGN)) {
        notes.push("The digits in an outline marked = add up to its number, and may repeat.");
    }
    if enclosures.iter().any(|enclosure| enclosure.label.starts_with(HOLDS)) {
        notes.push("An outline marked “has” holds each of the digits after that word.");
    }
    notes
}

const SUM_SIGN: &str = "=";
const HOLDS: &str = "has";

/// The cages, and the figures that cannot stand where they usually do.
fn enclosures(scene: Scene<'_>) -> Vec<Enclosure> {
    let enclosure = |(index, figure): (usize, &Figure)| {
        let (cells, label, border) = match figure {
            Figure::Cage { cells, label } => (cells.clone(), label.clone(), Border::Dashed),
            Figure::DottedCage { cells, label } => (cells.clone(), label.clone(), Border::Dotted),
            Figure::AtCorner { cells, digits } if signs::corner(scene, index).is_none() => {
                let label = format!("{HOLDS} {}", signs::symbols(scene, digits).join(" "));
                (cells.clone(), label, Border::Solid)
            }
            &Figure::Outside { first, direction, number, .. }
                if !outside::starts_at_edge(scene, first, direction) =>
            {
                let next = |&cell: &Cell| scene.geometry.step(cell, direction);
                let cells = std::iter::successors(Some(first), next).collect();
                (cells, format!("{SUM_SIGN}{number}"), Border::Solid)
            }
            _ => return None,
        };
        Some(Enclosure { cells, label, border })
    };
    scene.figures.iter().enumerate().filter_map(enclosure).collect()
}

/// For each, the least depth that no earlier one has in any of its cells.
fn depths(scene: Scene<'_>, enclosures: &[Enclosure]) -> Vec<usize> {
    let mut taken = PerCell::filled(BTreeSet::new(), scene.geometry.cell_count());
    let mut depths = Vec::new();
    for Enclosure { cells, .. } in enclosures {
        let mut depth = 0;
        while cells.iter().any(|&cell| taken[cell].contains(&depth)) {
            depth += 1;
        }
        for &cell in cells {
            taken[cell].insert(depth);
        }
        depths.push(depth);
    }
    depths
}

fn labels(scene: Scene<'_>, enclosures: &[Enclosure], depths: &[usize]) -> String {
    let geometry = scene.geometry;
    let mut sharers = PerCell::filled(0, geometry.cell_count());
    for &cell in enclosures.iter().flat_map(|enclosure| &enclosure.cells) {
        sharers[cell] += 1;
    }
    // How much of each cell's width earlier labels have taken.
    let mut used = PerCell::filled(0, geometry.cell_count());
    let mut scattered = 0;
    let mut svg = String::new();
    for (enclosure, depth) in enclosures.iter().zip(depths) {
        let pieces = geometry.pieces(&enclosure.cells);
        let mut label = enclosure.label.clone();
        if pieces.len() > 1 {
            label += &set_name(scattered);
            scattered += 1;
        }
        if label.is_empty() {
            continue;
        }
        let (_, colour) = DEPTHS[depth % DEPTHS.len()];
        for piece in pieces {
            // In a cell of its own, a label cannot be taken for that of another cage.
            let best = piece.into_iter().min_by_key(|&cell| (sharers[cell], used[cell], cell));
            let cell = best.expect("a piece has a cell");
            let x = geometry.column_of(cell) * CELL + used[cell];
            let y = geometry.row_of(cell) * CELL;
            svg += &corner_label(x, y, &label, colour);
            used[cell] += patch_width(&label);
        }
    }
    svg
}

const PADDING: usize = 1;

fn patch_width(label: &str) -> usize {
    const CHARACTER_WIDTH: usize = 5;
    CHARACTER_WIDTH * label.len() + 2 * PADDING
}

/// Small text in a corner, on a white patch that hides the cage's line there.
fn corner_label(left: usize, top: usize, label: &str, colour: &str) -> String {
    const PATCH_INSET: usize = 2;
    const FONT_SIZE: usize = 9;
    let x = left + PATCH_INSET;
    let y = top + PATCH_INSET;
    let width = patch_width(label);
    let height = FONT_SIZE + PADDING;
    let start = x + PADDING;
    let baseline = y + FONT_SIZE;
    let fill = if colour == "black" { String::new() } else { format!(" fill=\"{colour}\"") };
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
         <text x=\"{start}\" y=\"{baseline}\" font-size=\"{FONT_SIZE}\"{fill}>{label}</text>\n"
    )
}

impl Border {
    fn style(self) -> &'static str {
        match self {
            Self::Dashed => r#"stroke-width="0.7" stroke-dasharray="2 2""#,
            Self::Dotted => {
                r#"stroke-width="1.5" stroke-dasharray="0.01 4" stroke-linecap="round""#
            }
            Self::Solid => r#"stroke-width="0.6""#,
        }
    }
}
