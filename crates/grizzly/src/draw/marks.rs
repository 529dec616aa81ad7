//! Draws the picture of a step as SVG.
//!
//! A long explanation has hundreds of pictures, so each is kept small. They share one blank grid,
//! and each kind of mark is a pattern, so that a run of squares is one short stroke.

use std::collections::BTreeMap;

use super::blocks::Square;
use super::staircase::{CELL, Point, Staircase};
use super::text::FONT_SIZE;
use crate::reason::{Picture, Role};

const TICK: &str = "M5 11l4 4l6 -10";
const CROSS: &str = "M6.5 6.5l7 7m0 -7l-7 7";

/// How the marks of one role are drawn. Each has a shape of its own, for print and for readers who
/// cannot tell the colours apart.
struct Look {
    role: Role,
    /// What is behind the mark, in a square of [`CELL`] pixels.
    backdrop: &'static str,
    tick_colour: &'static str,
    cross_colour: &'static str,
}

const LOOKS: [Look; 7] = [
    Look { role: Role::Earlier, backdrop: "", tick_colour: "#222", cross_colour: "#999" },
    Look {
        role: Role::Supposed,
        backdrop: r##"<path d="M0 0h7l-7 7z" fill="#8a4fbf"/>"##,
        tick_colour: "#6b2fa3",
        cross_colour: "#a883c9",
    },
    Look {
        role: Role::Premise,
        backdrop: r##"<circle cx="10" cy="10" r="8.5" fill="#fc3" fill-opacity=".35" stroke="#a85f00"/>"##,
        tick_colour: "#663a00",
        cross_colour: "#663a00",
    },
    Look {
        role: Role::New,
        backdrop: r##"<path d="M1 1h18v18h-18z" fill="#1d4f9e"/>"##,
        tick_colour: "white",
        cross_colour: "white",
    },
    Look {
        role: Role::SupposedPremise,
        backdrop: r##"<path d="M0 0h9l-9 9z" fill="#8a4fbf"/><circle cx="10" cy="10" r="8.5" fill="#eadcf7" stroke="#6b2fa3" stroke-dasharray="3 2"/>"##,
        tick_colour: "#6b2fa3",
        cross_colour: "#6b2fa3",
    },
    Look {
        role: Role::SupposedNew,
        backdrop: r##"<path d="M2 2h16v16h-16z" fill="#d5b8f0" stroke="#6b2fa3" stroke-width="2"/><path d="M1 1h9l-9 9z" fill="#6b2fa3"/>"##,
        tick_colour: "#3d1266",
        cross_colour: "#3d1266",
    },
    Look {
        role: Role::Wrong,
        backdrop: r##"<path d="M10 -2l12 12l-12 12l-12 -12z" fill="#c4161c"/>"##,
        tick_colour: "white",
        cross_colour: "white",
    },
];

impl Picture {
    /// An SVG document of the staircase grid. The step's new marks are in filled squares, and those
    /// that it rests on are in circles. Supposed marks have a corner filled, and a wrong one is in a
    /// diamond.
    ///
    /// For several pictures on one web page, use a [`PictureSet`].
    pub fn to_svg(&self) -> String {
        let set = PictureSet::new(0);
        let paper = "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>";
        element(self, &format!("{}{paper}{}", set.shared(self), set.content(self)))
    }
}

/// Draws the pictures of one puzzle for one web page, on which they share their blank grid.
#[derive(Clone, Copy, Debug)]
pub struct PictureSet {
    number: usize,
}

impl PictureSet {
    /// Each set on a page needs a `number` of its own.
    pub fn new(number: usize) -> Self {
        Self { number }
    }

    /// An `svg` element that takes no room, which the page must hold once. Any of the puzzle's
    /// pictures will do.
    pub fn definitions(self, picture: &Picture) -> String {
        let shared = self.shared(picture);
        format!("<svg width=\"0\" height=\"0\" style=\"position:absolute\">{shared}</svg>\n")
    }

    /// An `svg` element that looks as [`Picture::to_svg`] does.
    pub fn draw(self, picture: &Picture) -> String {
        element(picture, &self.content(picture))
    }

    /// An `svg` element with a tick and a cross of one role, for a key.
    pub fn sample(self, role: Role) -> String {
        let marks = [true, false]
            .into_iter()
            .enumerate()
            .map(|(column, is_tick)| ((Square { row: 0, column }, is_tick), role));
        let strokes = self.strokes(&marks.collect(), Point { x: 0, y: 0 });
        format!("<svg width=\"{}\" height=\"{CELL}\">{strokes}</svg>", 2 * CELL)
    }

    fn shared(self, picture: &Picture) -> String {
        let mut markup = format!(
            "<defs><g id=\"grid{}\" font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\">\n{}</g>\n",
            self.number,
            staircase(picture).markup(None)
        );
        for look in &LOOKS {
            let kinds =
                [(true, TICK, look.tick_colour, 2.2), (false, CROSS, look.cross_colour, 1.5)];
            for (is_tick, path, colour, thickness) in kinds {
                // A stroke runs along the middle of its squares, so the tiles start half way up.
                markup += &format!(
                    "<pattern id=\"{}\" y=\"-.5\" width=\"1\" height=\"1\" \
                     viewBox=\"0 0 {CELL} {CELL}\" patternUnits=\"userSpaceOnUse\">{}\
                     <path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" \
                     stroke-width=\"{thickness}\"/></pattern>\n",
                    self.pattern_id(look.role, is_tick),
                    look.backdrop
                );
            }
        }
        markup + "</defs>"
    }

    fn content(self, picture: &Picture) -> String {
        let Staircase { blocks, corner, .. } = staircase(picture);
        // A contradiction may have both a tick and a cross in one square.
        let mut marks = BTreeMap::new();
        for &(fact, role) in &picture.marks {
            marks.extend(blocks.square(fact).map(|square| ((square, fact.is_tick), role)));
        }
        format!("<use href=\"#grid{}\"/>{}", self.number, self.strokes(&marks, corner))
    }

    /// A path for each kind of mark, in units of one square. `corner` is that of the first square.
    fn strokes(self, marks: &BTreeMap<(Square, bool), Role>, corner: Point) -> String {
        let middle = corner.y + CELL / 2;
        let mut markup = format!("<g transform=\"translate({} {middle})scale({CELL})\">", corner.x);
        for Look { role, .. } in LOOKS {
            for is_tick in [false, true] {
                let own = marks.iter().filter(|&(key, &own)| own == role && key.1 == is_tick);
                let squares: Vec<Square> = own.map(|(&(square, _), _)| square).collect();
                if !squares.is_empty() {
                    let id = self.pattern_id(role, is_tick);
                    markup += &format!("<path d=\"{}\" stroke=\"url(#{id})\"/>", runs(&squares));
                }
            }
        }
        markup + "</g>"
    }

    fn pattern_id(self, role: Role, is_tick: bool) -> String {
        format!("{}{}-{}", if is_tick { "t" } else { "x" }, role as u8, self.number)
    }
}

/// A horizontal line through each run of `squares`, which are in reading order.
fn runs(squares: &[Square]) -> String {
    let are_neighbours = |a: &Square, b: &Square| a.row == b.row && a.column + 1 == b.column;
    let line = |run: &[Square]| format!("M{} {}h{}", run[0].column, run[0].row, run.len());
    squares.chunk_by(are_neighbours).map(line).collect()
}

fn staircase(picture: &Picture) -> Staircase<'_> {
    Staircase::alone(&picture.rows)
}

fn element(picture: &Picture, content: &str) -> String {
    let Point { x: width, y: height } = staircase(picture).extent();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">{content}</svg>\n"
    )
}
