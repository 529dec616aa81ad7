//! Where each digit of a picture stands, and how large it is.

use crate::draw::figures;
use crate::draw::point::{Point, SIDE, candidates_per_line};
use crate::model::{BLANK, Cell, Geometry, Picture, Placement};
use crate::puzzle::Puzzle;

/// The room that candidates leave along the sides of their cell.
const MARGIN: f64 = 2.0;
/// Where there are cages or dots, candidates stay inside them, and below any labels.
const WIDE_MARGIN: f64 = 4.5;
const LABEL_ROOM: f64 = 11.5;
/// The squares of candidates are this many pixels apart at a drawing's natural size.
const PITCH_PIXELS: f64 = 18.0;
/// Past three candidates in a line they are closer, so that a 16×16 grid fits on a screen.
const CLOSE_PITCH_PIXELS: f64 = 14.0;
/// The pitch of a placed digit, as if it were a large candidate.
const PLACED_PITCH: f64 = 27.0;

pub(super) struct Layout<'p> {
    pub puzzle: &'p Puzzle,
    pub geometry: Geometry,
    /// The candidates in each line of a cell.
    per_line: usize,
    /// From a cell's corner to the middle of its first candidate.
    first: Point,
    /// From one candidate to the next, across and down.
    step: Point,
    /// That of a placed digit, from its cell's corner.
    placed: Slot,
    /// Whether some symbol has two characters.
    pub has_wide_symbols: bool,
}

/// The square that one digit has to itself.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub centre: Point,
    pub pitch: f64,
}

impl<'p> Layout<'p> {
    pub fn of(puzzle: &'p Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let per_line = candidates_per_line(geometry);
        let lines = geometry.size.div_ceil(per_line);
        let figures = puzzle.rules.figures();
        let has_labels = figures::have_labels(&figures);
        let margin = if has_labels || figures::have_signs(&figures) { WIDE_MARGIN } else { MARGIN };
        let top = if has_labels { LABEL_ROOM } else { margin };
        let step = Point {
            x: (SIDE - 2.0 * margin) / per_line as f64,
            y: (SIDE - top - margin) / lines as f64,
        };
        let first = Point { x: margin, y: top } + step * 0.5;
        let placed = Slot {
            centre: Point { x: SIDE, y: top + SIDE - margin } * 0.5,
            pitch: PLACED_PITCH.min(SIDE - top - margin),
        };
        let has_wide_symbols = puzzle.widest_symbol() > 1;
        Self { puzzle, geometry, per_line, first, step, placed, has_wide_symbols }
    }

    /// The side of a candidate's square.
    pub fn pitch(&self) -> f64 {
        // In a 4×4 grid, candidates that filled their room would pass for placed digits.
        self.step.x.min(self.step.y).min(SIDE / 3.0)
    }

    pub fn pixels_per_unit(&self) -> f64 {
        let pixels = if self.per_line > 3 { CLOSE_PITCH_PIXELS } else { PITCH_PIXELS };
        pixels / self.pitch()
    }

    /// The top left corner of a cell.
    pub fn corner(&self, cell: Cell) -> Point {
        Point::corner_of(self.geometry, cell)
    }

    /// Where a candidate is, or the placed digit if its cell has one.
    pub fn slot(&self, picture: &Picture, Placement { cell, digit }: Placement) -> Slot {
        let corner = self.corner(cell);
        if picture.placed.get(cell) != BLANK {
            return Slot { centre: corner + self.placed.centre, ..self.placed };
        }
        let index = usize::from(digit) - 1;
        let x = (index % self.per_line) as f64 * self.step.x;
        let y = (index / self.per_line) as f64 * self.step.y;
        Slot { centre: corner + self.first + Point { x, y }, pitch: self.pitch() }
    }

    pub fn font_size(&self, slot: Slot) -> f64 {
        slot.pitch * if self.has_wide_symbols { 0.62 } else { 0.8 }
    }
}

impl Slot {
    /// The radius of a mark. Those of two neighbours do not quite touch.
    pub fn radius(self) -> f64 {
        self.pitch * 0.45
    }
}

/// The placed digits of a picture, and then its candidates.
pub(super) fn all_digits(picture: &Picture) -> impl Iterator<Item = Placement> {
    let candidates = picture
        .candidates
        .iter()
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| Placement { cell, digit }));
    picture.placed.placements().chain(candidates)
}
