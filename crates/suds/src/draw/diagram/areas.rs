//! Shaded cells. Each area has a line round it, and a set has its letter in each cell.

use super::layout::Layout;
use crate::draw::outline::outline;
use crate::draw::point::{Point, SIDE, baseline, circle, rounded};
use crate::model::{Area, Picture, Shade, set_name};

/// Okabe and Ito's colours, which people with any common colour blindness tell apart. Each is with
/// a darker one for its lines and tags.
const SET_COLOURS: [Colours; 5] = [
    Colours { fill: "#009e73", edge: "#006b4e" },
    Colours { fill: "#cc79a7", edge: "#93406e" },
    Colours { fill: "#56b4e9", edge: "#1c6c99" },
    Colours { fill: "#e69f00", edge: "#8f6300" },
    Colours { fill: "#777777", edge: "#444444" },
];
const HOUSE_COLOURS: Colours = Colours { fill: "#f0d800", edge: "#a89400" };
const CONTRADICTION_COLOURS: Colours = Colours { fill: "#ff4040", edge: "#c40000" };
/// Light enough for candidates to be read where three areas overlap.
const OPACITY: f64 = 0.2;
/// How far inside its cells the line of an area runs, to be seen beside a wall.
const INSET: isize = 2;

#[derive(Clone, Copy)]
struct Colours {
    fill: &'static str,
    edge: &'static str,
}

fn colours(shade: Shade) -> Colours {
    match shade {
        Shade::House => HOUSE_COLOURS,
        Shade::Set(number) => SET_COLOURS[number % SET_COLOURS.len()],
        Shade::Contradiction => CONTRADICTION_COLOURS,
    }
}

pub(super) fn shading(layout: &Layout<'_>, picture: &Picture) -> String {
    let mut svg = String::new();
    for Area { cells, shade } in &picture.areas {
        let squares: String = cells.iter().map(|&cell| square(layout.corner(cell), SIDE)).collect();
        let edges = outline(layout.geometry, INSET, |cell| cells.contains(&cell).then_some(0));
        svg += &shaded(&squares, &edges, *shade);
    }
    svg
}

/// The path of a square from its top left corner.
pub(super) fn square(corner: Point, side: f64) -> String {
    format!("M{corner}h{side}v{side}h-{side}Z")
}

/// An area, from the paths of its inside and of its line.
pub(super) fn shaded(inside: &str, edges: &str, shade: Shade) -> String {
    let Colours { fill, edge } = colours(shade);
    let width = if shade == Shade::House { 0.7 } else { 1.2 };
    format!(
        "<path d=\"{inside}\" fill=\"{fill}\" opacity=\"{OPACITY}\"/>\
         <path d=\"{edges}\" fill=\"none\" stroke=\"{edge}\" stroke-width=\"{width}\"/>\n"
    )
}

pub(super) fn tags(layout: &Layout<'_>, picture: &Picture) -> String {
    // No candidate is in the very corner of a cell. The top left comes last, as cages' sums are
    // there.
    const NEAR: f64 = 1.5;
    const FAR: f64 = SIDE - NEAR;
    const CORNERS: [Point; 4] = [
        Point { x: FAR, y: NEAR },
        Point { x: FAR, y: FAR },
        Point { x: NEAR, y: FAR },
        Point { x: NEAR, y: NEAR },
    ];
    let mut svg = String::new();
    for cell in layout.geometry.cells() {
        let is_tagged = |area: &&Area| match area.shade {
            Shade::House => false,
            Shade::Set(_) => area.cells.contains(&cell),
            Shade::Contradiction => area.cells.first() == Some(&cell),
        };
        let shades = picture.areas.iter().filter(is_tagged).map(|area| area.shade);
        for (shade, corner) in shades.zip(CORNERS) {
            svg += &tag(layout.corner(cell) + corner, 0.38 * layout.pitch(), shade);
        }
    }
    svg
}

/// The letter of a set, or the sign of a contradiction. A house has none.
pub(super) fn tag(centre: Point, radius: f64, shade: Shade) -> String {
    let name = match shade {
        Shade::House => return String::new(),
        Shade::Set(number) => set_name(number),
        Shade::Contradiction => "!".to_owned(),
    };
    let font_size = 1.6 * radius;
    let Point { x, y } = baseline(centre, font_size);
    format!(
        "<path d=\"{}\" fill=\"{}\"/>\
         <text x=\"{}\" y=\"{}\" font-size=\"{}\" font-weight=\"bold\" fill=\"#fff\">{name}</text>\n",
        circle(centre, radius),
        colours(shade).edge,
        rounded(x),
        rounded(y),
        rounded(font_size),
    )
}
