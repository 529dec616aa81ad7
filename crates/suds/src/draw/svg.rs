//! The SVG elements for one grid, in its own units, with its top left corner at the origin.

use super::figures::{Layers, Margins, path};
use super::outline::{CELL, outline};
use crate::model::{BLANK, Geometry, Grid, Placement};
use crate::puzzle::Puzzle;

const CELL_LINES: &str = r##"stroke="#888" stroke-width="0.7""##;
const BOX_WALLS: &str = r#"stroke="black" stroke-width="2.4" stroke-linecap="square""#;
const DIGIT_FONT: &str = r#"font-size="23" text-anchor="middle""#;
pub(super) const GIVEN_INK: &str = r#"font-weight="bold""#;
pub(super) const SOLVED_INK: &str = r##"fill="#2456a6""##;

/// How far below the top of its cell a digit's baseline is, so that it looks centred.
const DIGIT_BASELINE: usize = 29;

/// The empty grid, with what its rules add to it.
pub(super) struct Board {
    pub markup: String,
    /// The room that clues take round the grid.
    pub margins: Margins,
}

impl Board {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::with(puzzle, puzzle.layers())
    }

    /// With lines and shading so faint that candidates can be read on them.
    pub fn faint(puzzle: &Puzzle) -> Self {
        let mut layers = puzzle.layers();
        if !layers.below.is_empty() {
            layers.below = format!("<g opacity=\"0.55\">\n{}</g>\n", layers.below);
        }
        Self::with(puzzle, layers)
    }

    fn with(puzzle: &Puzzle, Layers { below, above, margins, .. }: Layers) -> Self {
        let geometry = puzzle.geometry();
        let boxes = &puzzle.rules.constraints.boxes;
        // Each layer is drawn over those before it.
        let layers = [
            below,
            cell_lines(geometry),
            path(&outline(geometry, 0, |cell| Some(boxes[cell])), BOX_WALLS),
            above,
        ];
        Self { markup: layers.concat(), margins }
    }
}

impl Puzzle {
    pub(super) fn layers(&self) -> Layers {
        Layers::of(&self.rules.figures(), self.geometry(), self.givens.symbols)
    }
}

/// The caption, and the names of the variants, since not all of those show in the grid.
pub(super) fn caption(puzzle: &Puzzle, caption: &str, margins: Margins) -> String {
    // These are shares of the grid's side, so that captions are alike once grids are scaled alike.
    let side = puzzle.geometry().size * CELL;
    let rise = margins.top + side / 45;
    let font_size = side / 25;
    let mut text = escaped(caption);
    for variant in puzzle.rules.variants() {
        text += &format!(" · {variant}");
    }
    element(format!(r#"<text y="-{rise}" font-size="{font_size}">{text}</text>"#))
}

/// A user's words as the content of an element. XML has no way to write some characters.
pub(super) fn escaped(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    htmlize::escape_text(text.replace(is_unprintable, " ")).into_owned()
}

fn cell_lines(geometry: Geometry) -> String {
    let side = geometry.size * CELL;
    let mut lines = String::new();
    for at in (CELL..side).step_by(CELL) {
        lines += &format!("M{at} 0V{side}M0 {at}H{side}");
    }
    path(&lines, CELL_LINES)
}

/// A solution as text, for a screen reader or for `suds verify`. Givens get none, even if they fill
/// the grid, or a booklet would hold that answer twice.
pub(super) fn description(puzzle: &Puzzle, grid: &Grid) -> String {
    let is_solution = grid.is_full() && !puzzle.givens.is_full();
    if is_solution { format!("<desc>\n{grid}</desc>\n") } else { String::new() }
}

pub(super) fn digits(puzzle: &Puzzle, grid: &Grid) -> String {
    let mut svg = String::new();
    for Placement { cell, digit } in grid.placements() {
        let x = puzzle.geometry().column_of(cell) * CELL + CELL / 2;
        let y = puzzle.geometry().row_of(cell) * CELL + DIGIT_BASELINE;
        // The caller's grid may be larger than the puzzle's.
        let is_given = puzzle.givens.digits.get(cell.index()).is_some_and(|&given| given != BLANK);
        let ink = if is_given { GIVEN_INK } else { SOLVED_INK };
        let symbol = puzzle.symbol(digit);
        svg += &element(format!(r#"<text x="{x}" y="{y}" {DIGIT_FONT} {ink}>{symbol}</text>"#));
    }
    svg
}

/// Each element has a line of its own.
fn element(markup: String) -> String {
    markup + "\n"
}
