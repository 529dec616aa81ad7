//! The dots, letters and circles that stand on the lines of the grid.

use std::collections::BTreeMap;

use super::elements::{arrowhead, edged, filled, size_to_fit, stroke, text};
use super::{Scene, lines};
use crate::draw::point::{Disc, Point, circle};
use crate::model::{Cell, Digit, Figure, Offset, Sign};

const DOT_RADIUS: f64 = 4.5;
/// No sign on an edge is larger.
const SIGN_RADIUS: f64 = 5.5;
/// Several signs on one edge stand this far apart along it.
const PITCH: f64 = 12.0;
const CORNER_RADIUS: f64 = 10.5;

/// A sign, and its cells in their own order.
type Signed = ([Cell; 2], Sign);

pub(super) fn signs(scene: Scene<'_>) -> String {
    let centres = |cells: [Cell; 2]| cells.map(|cell| Point::centre_of(scene.geometry, cell));
    let mut svg = String::new();
    for (centre, digits) in at_corners(scene) {
        svg += &circled(centre, &symbols(scene, digits));
    }
    for (edge, signs) in by_edge(scene) {
        if !scene.geometry.are_neighbours(edge[0], edge[1]) {
            let [from, to] = centres(edge);
            svg += &lines::arc(from, to, "#333");
        }
        for (place, &(cells, sign)) in places(scene, edge, signs.len()).zip(&signs) {
            let [first, second] = centres(cells);
            svg += &markup(place, (second - first).unit(), sign);
        }
    }
    svg
}

/// The room that all the signs take.
pub(super) fn covered(scene: Scene<'_>) -> Vec<Disc> {
    let corners = at_corners(scene).map(|(centre, _)| Disc { centre, radius: CORNER_RADIUS });
    let edges =
        by_edge(scene).into_iter().flat_map(|(edge, signs)| places(scene, edge, signs.len()));
    corners.chain(edges.map(|centre| Disc { centre, radius: SIGN_RADIUS })).collect()
}

fn at_corners(scene: Scene<'_>) -> impl Iterator<Item = (Point, &[usize])> {
    scene.figures.iter().enumerate().filter_map(move |(index, figure)| match figure {
        Figure::AtCorner { digits, .. } => Some((corner(scene, index)?, &digits[..])),
        _ => None,
    })
}

fn by_edge(scene: Scene<'_>) -> BTreeMap<[Cell; 2], Vec<Signed>> {
    let mut by_edge = BTreeMap::<[Cell; 2], Vec<Signed>>::new();
    for figure in scene.figures {
        if let &Figure::OnEdge(cells @ [one, other], sign) = figure
            && one != other
        {
            by_edge.entry([one.min(other), one.max(other)]).or_default().push((cells, sign));
        }
    }
    by_edge
}

/// Where so many signs stand on one edge.
fn places(scene: Scene<'_>, edge: [Cell; 2], count: usize) -> impl Iterator<Item = Point> {
    let [from, to] = edge.map(|cell| Point::centre_of(scene.geometry, cell));
    let across = (to - from).unit();
    let (middle, along) = if scene.geometry.are_neighbours(edge[0], edge[1]) {
        (from.toward(to, 0.5), across.turned())
    } else {
        (lines::apex(from, to), across)
    };
    (0..count).map(move |index| {
        let steps = index as f64 - (count - 1) as f64 / 2.0;
        middle + along * (steps * PITCH)
    })
}

/// `onward` leads from the sign's first cell to its second.
fn markup(centre: Point, onward: Point, sign: Sign) -> String {
    let patch = filled(&circle(centre, SIGN_RADIUS), "white");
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

/// Its class lets a page that inverts the drawing keep a black dot black.
fn dot(centre: Point, number: Option<usize>, fill: &str, ink: &str) -> String {
    let radius = if number.is_some() { DOT_RADIUS + 1.0 } else { DOT_RADIUS };
    let mut svg = edged(&circle(centre, radius), fill, "black", 1.0);
    if let Some(number) = number {
        let number = number.to_string();
        svg += &text(centre, size_to_fit(&number, 1.5 * radius, 8.5), ink, &number);
    }
    format!("<g class=\"{fill}-dot\">{svg}</g>\n")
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
