//! The marked candidates. Any two marks differ in shape, or in being dark or light.

use super::layout::{Layout, Slot};
use crate::draw::point::{Point, SIDE, baseline, circle, rounded};
use crate::model::{Mark, Picture};

const RED: &str = "#c40000";
const GREEN: &str = "#00664b";

enum Shape {
    Circle,
    Square,
    Diamond,
    /// A circle with a stroke through it.
    Struck,
}

struct Look {
    shape: Shape,
    fill: &'static str,
    edge: &'static str,
    text: &'static str,
}

fn look(mark: Mark) -> Look {
    match mark {
        Mark::Pattern => {
            Look { shape: Shape::Circle, fill: "#cfe8ff", edge: "#005a9c", text: "#000" }
        }
        Mark::Extra => {
            Look { shape: Shape::Diamond, fill: "#f3d3f0", edge: "#8a2585", text: "#000" }
        }
        Mark::On => Look { shape: Shape::Circle, fill: "#005a9c", edge: "#005a9c", text: "#fff" },
        Mark::Off => Look { shape: Shape::Square, fill: "#ffe2a8", edge: "#9a5b00", text: "#000" },
        Mark::Placed => Look { shape: Shape::Square, fill: GREEN, edge: GREEN, text: "#fff" },
        Mark::Eliminated => Look { shape: Shape::Struck, fill: "#ffdcdc", edge: RED, text: "#000" },
    }
}

pub(super) fn marks(layout: &Layout<'_>, picture: &Picture) -> String {
    let mut svg = String::new();
    for &(placement, mark) in &picture.marks {
        if mark == Mark::Placed {
            svg += &cell_frame(layout.corner(placement.cell));
        }
        let slot = layout.slot(picture, placement);
        svg += &marked(slot, mark, &layout.puzzle.symbol(placement.digit), layout.font_size(slot));
    }
    svg
}

/// A symbol with its mark.
pub(super) fn marked(slot: Slot, mark: Mark, symbol: &str, font_size: f64) -> String {
    let Look { shape, fill, edge, text } = look(mark);
    let width = rounded(slot.pitch / 14.0);
    let Point { x, y } = baseline(slot.centre, font_size);
    format!(
        "<path d=\"{}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"{width}\"/>\
         <text x=\"{}\" y=\"{}\" font-size=\"{}\" font-weight=\"bold\" fill=\"{text}\">\
         {symbol}</text>\n",
        shape.path(slot.centre, slot.radius()),
        rounded(x),
        rounded(y),
        rounded(font_size),
    )
}

/// One small mark among hundreds of candidates is hard to find, so a single's cell is framed too.
fn cell_frame(Point { x, y }: Point) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\" fill=\"none\" \
         stroke=\"{GREEN}\" stroke-width=\"3\"/>\n"
    )
}

impl Shape {
    fn path(&self, centre: Point, radius: f64) -> String {
        let at = |x: f64, y: f64| centre + Point { x, y } * radius;
        let polygon = |[a, b, c, d]: [Point; 4]| format!("M{a}L{b} {c} {d}Z");
        match self {
            Self::Circle => circle(centre, radius),
            Self::Square => polygon([at(-0.9, -0.9), at(0.9, -0.9), at(0.9, 0.9), at(-0.9, 0.9)]),
            // Its corners reach further, to leave as much room for the digit.
            Self::Diamond => polygon([at(0.0, -1.3), at(1.3, 0.0), at(0.0, 1.3), at(-1.3, 0.0)]),
            // A cross would hide the digit, and a rising stroke would lie along a 2 or a 7.
            Self::Struck => {
                circle(centre, radius) + &format!("M{}L{}", at(-1.1, -1.1), at(1.1, 1.1))
            }
        }
    }
}
