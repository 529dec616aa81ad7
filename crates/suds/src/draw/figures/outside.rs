//! The clues round the grid. One that would cover another stands further out.

use super::Scene;
use super::elements::{arrowhead, diamond, edged, size_to_fit, square, stroke, text};
use crate::draw::point::{Disc, Point, SIDE, circle};
use crate::model::{Cell, Figure, Frame, Offset};

/// From the grid's wall to the middle of the nearest clues.
const GAP: f64 = 18.0;
/// A clue with its frame reaches this far from its middle.
const RADIUS: f64 = 14.0;
/// The clue of a diagonal has no frame, and is smaller, since two may stand before one cell.
const DIAGONAL_RADIUS: f64 = 8.0;

/// The room that is needed on each side of a grid.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Margins {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

/// Whether the place one step before `first` is outside the grid.
pub(super) fn starts_at_edge(scene: Scene<'_>, first: Cell, direction: Offset) -> bool {
    scene.geometry.step(first, -direction).is_none()
}

pub(super) fn clues(scene: Scene<'_>) -> (String, Margins) {
    let mut svg = String::new();
    let mut taken: Vec<Disc> = Vec::new();
    // Diagonals go first, since their clues must stay beside their arrows.
    for wants_diagonal in [true, false] {
        for figure in scene.figures {
            let &Figure::Outside { first, direction, number, frame } = figure else { continue };
            let is_diagonal = direction.down != 0 && direction.right != 0;
            if is_diagonal != wants_diagonal || !starts_at_edge(scene, first, direction) {
                continue;
            }
            let inward = Point::from(direction);
            let entrance = Point::centre_of(scene.geometry, first) - inward * (SIDE / 2.0);
            let outward = outward(scene, first, direction);
            let number = number.to_string();
            if is_diagonal {
                let centre = entrance - inward * 11.5 + outward * 6.5;
                let disc = clear_of(Disc { centre, radius: DIAGONAL_RADIUS }, &taken, outward);
                let font_size = size_to_fit(&number, 2.0 * DIAGONAL_RADIUS, 13.0);
                svg += &small_arrow(entrance, inward);
                svg += &text(disc.centre, font_size, "black", &number);
                taken.push(disc);
            } else {
                let centre = entrance + outward * GAP;
                let disc = clear_of(Disc { centre, radius: RADIUS }, &taken, outward);
                svg += &framed(disc.centre, &number, frame);
                taken.push(disc);
            }
        }
    }
    (svg, Margins::round(&taken, scene.geometry.size as f64 * SIDE))
}

/// Straight away from the wall that a line of sight comes in through, or from both at a corner.
fn outward(scene: Scene<'_>, first: Cell, direction: Offset) -> Point {
    let parts = [Offset { down: 0, ..-direction }, Offset { right: 0, ..-direction }];
    let leaving = parts.into_iter().filter(|&part| scene.geometry.step(first, part).is_none());
    Point::from(leaving.fold(Offset { down: 0, right: 0 }, |sum, part| sum + part)).unit()
}

/// It points at the corner where a diagonal enters the grid.
fn small_arrow(entrance: Point, inward: Point) -> String {
    let tip = entrance - inward * 2.8;
    let head = arrowhead(tip, inward.unit(), 3.5, 2.8);
    stroke(&format!("M{}L{tip}{head}", entrance - inward * 9.5), "black", 1.1)
}

fn framed(centre: Point, number: &str, frame: Frame) -> String {
    let (shape, room) = match frame {
        Frame::Bare => return text(centre, size_to_fit(number, 28.0, 19.0), "black", number),
        Frame::Circle => (circle(centre, 12.5), 19.0),
        Frame::Square => (square(centre, 11.5), 19.0),
        Frame::Diamond => (diamond(centre, RADIUS - 0.5), 14.0),
    };
    edged(&shape, "white", "#333", 1.0)
        + &text(centre, size_to_fit(number, room, 15.0), "black", number)
}

/// Moves a clue's disc `outward` until it covers none of `others`.
fn clear_of(mut disc: Disc, others: &[Disc], outward: Point) -> Disc {
    while others.iter().any(|&other| disc.overlaps(other)) {
        // Those that stand in a queue are in order, so one pass gets beyond them all.
        for &other in others {
            while disc.overlaps(other) {
                disc.centre = disc.centre + outward * disc.radius;
            }
        }
    }
    disc
}

impl Margins {
    /// Round a grid with this side.
    fn round(discs: &[Disc], side: f64) -> Self {
        let most = |overhang: &dyn Fn(Point) -> f64| {
            let reaches = discs.iter().map(|disc| overhang(disc.centre) + disc.radius);
            reaches.fold(0.0, f64::max).ceil() as usize
        };
        Self {
            left: most(&|centre| -centre.x),
            top: most(&|centre| -centre.y),
            right: most(&|centre| centre.x - side),
            bottom: most(&|centre| centre.y - side),
        }
    }

    pub fn across(self) -> usize {
        self.left + self.right
    }

    pub fn down(self) -> usize {
        self.top + self.bottom
    }
}
