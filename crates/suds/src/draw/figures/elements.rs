//! The colours and the SVG elements that figures are made of. Each element has a line of its own.

use crate::draw::point::{Point, baseline, rounded};
use crate::model::Colour;

/// The width of a numeral in the usual fonts, as a share of their size.
pub(super) const NUMERAL_WIDTH: f64 = 0.56;

/// One colour at three strengths.
#[derive(Clone, Copy)]
pub(super) struct Tones {
    /// For the background of a cell.
    pub pale: &'static str,
    /// For a wide line. A digit can still be read on it.
    pub middle: &'static str,
    /// For a thin line.
    pub dark: &'static str,
}

pub(super) fn tones(colour: Colour) -> Tones {
    let [pale, middle, dark] = match colour {
        Colour::Grey => ["#e2e2e2", "#c4c4c4", "#858585"],
        Colour::Green => ["#dcf5dc", "#6fdc6f", "#2a8a2a"],
        Colour::Purple => ["#f8e0f8", "#f0a8f0", "#a845a8"],
        Colour::Blue => ["#dcebfa", "#8cc4f5", "#3585d6"],
        Colour::Yellow => ["#fbf3cd", "#f2d85c", "#9c7f00"],
        Colour::Peach => ["#fde8d8", "#f9b583", "#c06a28"],
        Colour::Teal => ["#d6f2ef", "#5cc9bd", "#1d8277"],
        Colour::Lilac => ["#ece6fa", "#cdbdf5", "#7a5fc0"],
        Colour::Red => ["#fbdfdf", "#f29c9c", "#d45555"],
    };
    Tones { pale, middle, dark }
}

/// A path that is not filled.
pub(in crate::draw) fn path(commands: &str, style: &str) -> String {
    format!("<path d=\"{commands}\" fill=\"none\" {style}/>\n")
}

/// A line with round ends and corners.
pub(super) fn stroke(commands: &str, colour: &str, width: f64) -> String {
    path(commands, &round_style(colour, width))
}

/// A row of dots, `pitch` apart.
pub(super) fn dots(commands: &str, colour: &str, width: f64, pitch: f64) -> String {
    // Some viewers draw nothing for a dash of no length.
    path(commands, &format!("{} stroke-dasharray=\"0.01 {pitch}\"", round_style(colour, width)))
}

fn round_style(colour: &str, width: f64) -> String {
    format!(
        "stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\""
    )
}

/// A shape with no edge.
pub(super) fn filled(commands: &str, fill: &str) -> String {
    format!("<path d=\"{commands}\" fill=\"{fill}\"/>\n")
}

/// A shape with an edge.
pub(super) fn edged(commands: &str, fill: &str, edge: &str, width: f64) -> String {
    format!("<path d=\"{commands}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"{width}\"/>\n")
}

/// Centred text. It is a number or a symbol of ours, so it needs no escaping.
pub(super) fn text(centre: Point, font_size: f64, colour: &str, content: &str) -> String {
    let Point { x, y } = baseline(centre, font_size);
    format!(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"middle\" fill=\"{colour}\">\
         {content}</text>\n",
        rounded(x),
        rounded(y),
        rounded(font_size),
    )
}

/// The size, up to `font_size`, at which `content` is no wider than `width`.
pub(super) fn size_to_fit(content: &str, width: f64, font_size: f64) -> f64 {
    font_size.min(width / (NUMERAL_WIDTH * content.len().max(1) as f64))
}

pub(super) fn square(centre: Point, radius: f64) -> String {
    let side = rounded(2.0 * radius);
    format!("M{}h{side}v{side}h-{side}Z", centre - Point { x: radius, y: radius })
}

pub(super) fn diamond(centre: Point, radius: f64) -> String {
    let across = Point { x: radius, y: 0.0 };
    let down = across.turned();
    format!("M{}L{} {} {}Z", centre - down, centre + across, centre + down, centre - across)
}

/// A V whose point is at `tip`. It points along `direction`, whose length is 1.
pub(super) fn arrowhead(tip: Point, direction: Point, length: f64, half_width: f64) -> String {
    let base = tip - direction * length;
    let barb = direction.turned() * half_width;
    format!("M{}L{tip} {}", base + barb, base - barb)
}
