//! The SVG elements for one grid, in its own units, with its top left corner at the origin.

use super::outline::{CELL, outline};
use crate::model::{BLANK, Cell, Figure, Geometry, Grid, Placement};
use crate::puzzle::Puzzle;

const CELL_LINES: &str = r##"stroke="#888" stroke-width="0.7""##;
const BOX_WALLS: &str = r#"stroke="black" stroke-width="2.4" stroke-linecap="square""#;
const CAGE_LINES: &str = r#"stroke="black" stroke-width="0.7" stroke-dasharray="2 2""#;
const SHADING: &str = r##"fill="#e2e2e2""##;
const DIGIT_FONT: &str = r#"font-size="23" text-anchor="middle""#;
pub(super) const GIVEN_INK: &str = r#"font-weight="bold""#;
pub(super) const SOLVED_INK: &str = r##"fill="#2456a6""##;

/// How far below the top of its cell a digit's baseline is, so that it looks centred.
const DIGIT_BASELINE: usize = 29;
/// How far inside its cells a cage's line runs, to be clear of the walls.
const CAGE_INSET: isize = 4;

/// A puzzle under a caption. `grid` is its givens, or a solution.
pub(super) fn markup(puzzle: &Puzzle, grid: &Grid, caption: &str) -> String {
    [heading(puzzle, caption), board(puzzle), digits(puzzle, grid)].concat()
}

/// The empty grid, with what its rules add to it.
pub(super) fn board(puzzle: &Puzzle) -> String {
    let geometry = puzzle.geometry();
    let boxes = &puzzle.rules.constraints.boxes;
    let mut shading = String::new();
    let mut cages = Vec::new();
    let mut labels = String::new();
    for figure in puzzle.rules.figures() {
        match figure {
            Figure::Shading(cells) => shading += &shaded(geometry, &cells),
            Figure::Cage { cells, label } => {
                labels += &corner_label(geometry, cells[0], &label);
                cages.push(cells);
            }
            _ => {}
        }
    }
    // Each layer is drawn over those before it.
    let layers = [
        shading,
        cell_lines(geometry),
        path(&outline(geometry, 0, |cell| Some(boxes[cell])), BOX_WALLS),
        cage_lines(geometry, &cages),
        labels,
    ];
    layers.concat()
}

/// The caption, and the names of the variants, since not all of those show in the grid.
fn heading(puzzle: &Puzzle, caption: &str) -> String {
    // These are shares of the grid's side, so that captions are alike once grids are scaled alike.
    let side = puzzle.geometry().size * CELL;
    let rise = side / 45;
    let font_size = side / 25;
    let mut text = htmlize::escape_text(caption.replace(char::is_control, " ")).into_owned();
    for variant in puzzle.rules.variants() {
        text += &format!(" · {variant}");
    }
    element(format!(r#"<text y="-{rise}" font-size="{font_size}">{text}</text>"#))
}

fn shaded(geometry: Geometry, cells: &[Cell]) -> String {
    let square = |&cell: &Cell| {
        let Point { x, y } = corner(geometry, cell);
        element(format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" {SHADING}/>"#))
    };
    cells.iter().map(square).collect()
}

fn cell_lines(geometry: Geometry) -> String {
    let side = geometry.size * CELL;
    let mut lines = String::new();
    for at in (CELL..side).step_by(CELL) {
        lines += &format!("M{at} 0V{side}M0 {at}H{side}");
    }
    path(&lines, CELL_LINES)
}

fn cage_lines(geometry: Geometry, cages: &[Vec<Cell>]) -> String {
    if cages.is_empty() {
        return String::new();
    }
    let cage_of = |cell| cages.iter().position(|cells| cells.contains(&cell));
    path(&outline(geometry, CAGE_INSET, cage_of), CAGE_LINES)
}

/// Small text in a cell's corner, on a white patch that hides the cage's line there.
fn corner_label(geometry: Geometry, cell: Cell, label: &str) -> String {
    const PATCH_INSET: usize = 2;
    const PADDING: usize = 1;
    const FONT_SIZE: usize = 9;
    const CHARACTER_WIDTH: usize = 5;
    let corner = corner(geometry, cell);
    let x = corner.x + PATCH_INSET;
    let y = corner.y + PATCH_INSET;
    let width = CHARACTER_WIDTH * label.len() + 2 * PADDING;
    let height = FONT_SIZE + PADDING;
    let patch =
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>"#);
    let start = x + PADDING;
    let baseline = y + FONT_SIZE;
    let text =
        format!(r#"<text x="{start}" y="{baseline}" font-size="{FONT_SIZE}">{label}</text>"#);
    element(patch) + &element(text)
}

pub(super) fn digits(puzzle: &Puzzle, grid: &Grid) -> String {
    let mut svg = String::new();
    for Placement { cell, digit } in grid.placements() {
        let corner = corner(puzzle.geometry(), cell);
        let x = corner.x + CELL / 2;
        let y = corner.y + DIGIT_BASELINE;
        // The caller's grid may be larger than the puzzle's.
        let is_given = puzzle.givens.digits.get(cell.index()).is_some_and(|&given| given != BLANK);
        let ink = if is_given { GIVEN_INK } else { SOLVED_INK };
        let symbol = puzzle.symbol(digit);
        svg += &element(format!(r#"<text x="{x}" y="{y}" {DIGIT_FONT} {ink}>{symbol}</text>"#));
    }
    svg
}

fn path(commands: &str, style: &str) -> String {
    element(format!(r#"<path d="{commands}" fill="none" {style}/>"#))
}

/// Each element has a line of its own.
fn element(markup: String) -> String {
    markup + "\n"
}

struct Point {
    x: usize,
    y: usize,
}

/// The top left corner of a cell.
fn corner(geometry: Geometry, cell: Cell) -> Point {
    Point { x: geometry.column_of(cell) * CELL, y: geometry.row_of(cell) * CELL }
}
