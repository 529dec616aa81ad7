//! The dots, letters and circles that stand on the lines of the grid.

use std::collections::BTreeMap;

use super::elements::{arrowhead, edged, filled, size_to_fit, stroke, text};
use super::{Scene, lines};
use crate::draw::point::{Point, circle};
use crate::model::{Cell, Digit, Figure, Offset, Sign};

const DOT_RADIUS: f64 = 4.5;
/// Several signs on one edge stand this far apart along it.
const PITCH: f64 = 12.0;
const CORNER_RADIUS: f64 = 10.5;

pub(super) fn signs(scene: Scene<'_>) -> String {
    let mut svg = String::new();
    let mut by_edge = BTreeMap::<[Cell; 2], Vec<([Cell; 2], Sign)>>::new();
    for (index, figure) in scene.figures.iter().enumerate() {
        match figure {
            &Figure::OnEdge(cells @ [one, other], sign) if one != other => {
                by_edge.entry([one.min(other), one.max(other)]).or_default().push((cells, sign));
            }
            Figure::AtCorner { digits, .. } => {
                if let Some(centre) = corner(scene, index) {
                    svg += &circled(centre, &symbols(scene, digits));
                }
            }
            _ => {}
        }
    }
    for (edge, signs) in by_edge {
        svg += &on_edge(scene, edge, &signs);
    }
    svg
}

fn on_edge(scene: Scene<'_>, edge: [Cell; 2], signs: &[([Cell; 2], Sign)]) -> String {
    let centres = |cells: [Cell; 2]| cells.map(|cell| Point::centre_of(scene.geometry, cell));
    let [from, to] = centres(edge);
    let across = (to - from).unit();
    let (mut svg, middle, along) = if scene.geometry.are_neighbours(edge[0], edge[1]) {
        (String::new(), from.toward(to, 0.5), across.turned())
    } else {
        (lines::arc(from, to, "#333"), lines::apex(from, to), across)
    };
    for (index, &(cells, sign)) in signs.iter().enumerate() {
        let steps = index as f64 - (signs.len() - 1) as f64 / 2.0;
        let [first, second] = centres(cells);
        svg += &markup(middle + along * (steps * PITCH), (second - first).unit(), sign);
    }
    svg
}

/// `onward` leads from the sign's first cell to its second.
fn markup(centre: Point, onward: Point, sign: Sign) -> String {
    let patch = filled(&circle(centre, 5.5), "white");
    match sign {
        Sign::WhiteDot(number) => dot(centre, number, "white", "black"),
        Sign::BlackDot(number) => dot(centre, number, "black", "white"),
        Sign::Letter(letter) => {
            let letter = text(centre, 12.5, "black", &letter.to_string());
            format!("{patch}<g font-weight=\"bold\">{letter}</g>\n")
        }
        Sign::Greater => {
            patch + &stroke(&arrowhead(centre + onward * 3.0, onward, 6.0, 4.5), "black", 1.4)
        }
    }
}

fn dot(centre: Point, number: Option<usize>, fill: &str, ink: &str) -> String {
    let Some(number) = number else {
        return edged(&circle(centre, DOT_RADIUS), fill, "black", 1.0);
    };
    let radius = DOT_RADIUS + 1.0;
    let number = number.to_string();
    edged(&circle(centre, radius), fill, "black", 1.0)
        + &text(centre, size_to_fit(&number, 1.5 * radius, 8.5), ink, &number)
}

/// Where the figure with this index stands, if its cells are the four round a corner that no
/// earlier figure has taken.
pub(super) fn corner(scene: Scene<'_>, index: usize) -> Option<Point> {
    let place = |figure: &Figure| {
        let Figure::AtCorner { cells, digits } = figure else { return None };
        let first = *cells.iter().min()?;
        let step = |down, right| scene.geometry.step(first, Offset { down, right });
        let block = [first, step(0, 1)?, step(1, 0)?, step(1, 1)?];
        let is_block = cells.len() == block.len() && block.iter().all(|cell| cells.contains(cell));
        (is_block && digits.len() <= block.len())
            .then(|| Point::corner_of(scene.geometry, block[3]))
    };
    let own = place(&scene.figures[index])?;
    scene.figures[..index].iter().all(|earlier| place(earlier) != Some(own)).then_some(own)
}

pub(super) fn symbols(scene: Scene<'_>, digits: &[usize]) -> Vec<String> {
    digits.iter().map(|&digit| scene.symbols.name(digit as Digit)).collect()
}

/// Up to four symbols, two to a line.
fn circled(centre: Point, symbols: &[String]) -> String {
    const FONT_SIZE: f64 = 8.5;
    const LINE_HEIGHT: f64 = 7.5;
    let rows: Vec<String> = symbols.chunks(2).map(|row| row.join(" ")).collect();
    let fitting = |row: &String| size_to_fit(row, 1.7 * CORNER_RADIUS, FONT_SIZE);
    let font_size = rows.iter().map(fitting).fold(FONT_SIZE, f64::min);
    let mut svg = edged(&circle(centre, CORNER_RADIUS), "white", "black", 1.0);
    for (index, row) in rows.iter().enumerate() {
        let y = (index as f64 - (rows.len() - 1) as f64 / 2.0) * LINE_HEIGHT;
        svg += &text(centre + Point { x: 0.0, y }, font_size, "black", row);
    }
    svg
}
