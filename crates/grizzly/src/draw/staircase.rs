//! The staircase grid that puzzle magazines print, as SVG elements. All lengths are in pixels.

use super::blocks::Blocks;
use super::text::{COLUMN_WIDTH, FONT_SIZE, cut_to, escaped, length_of, shortened};
use crate::model::{CategoryId, Placement, Puzzle};

/// The side of a cell, and the thickness of the band that holds a category's name.
pub(super) const CELL: usize = 20;
/// The room round the grid for the outer half of its lines.
const BORDER: usize = 1;
/// The space at each end of a symbol's name.
const PADDING: usize = 6;
/// From the top of a cell to the baseline of its text.
const BASELINE: usize = 14;
/// The space that a category's name leaves free along its band, at both ends together.
const NAME_CLEARANCE: usize = 4;
/// A category's name that would need smaller letters than these is cut short instead.
const SMALLEST_NAME: f64 = 7.5;
/// How much wider bold text is taken to be.
const BOLD_FACTOR: f64 = 1.1;
/// From a cell's corner, right and down, to where the path of its mark starts.
const MARK_INSET: usize = 7;
const TICK_PATH: &str = "m-3 4l4 5l8 -11";
const CROSS_PATH: &str = "l6 6m0 -6l-6 6";

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

/// The side of the grid that a heading is on.
#[derive(Clone, Copy)]
enum Edge {
    Left,
    Top,
}

/// Where the parts of a puzzle's grid go.
pub(super) struct Staircase<'p> {
    puzzle: &'p Puzzle,
    pub blocks: Blocks,
    /// The top left of the whole, headings included.
    origin: Point,
    /// The top left of the first block.
    pub corner: Point,
    /// The side of a block, where two categories meet.
    block_side: usize,
}

impl<'p> Staircase<'p> {
    pub fn new(puzzle: &'p Puzzle, origin: Point) -> Self {
        let shape = puzzle.shape();
        let blocks = Blocks::new(shape);
        let corner = Point {
            x: origin.x + heading_depth(puzzle, &blocks.down),
            y: origin.y + heading_depth(puzzle, &blocks.across),
        };
        Self { puzzle, blocks, origin, corner, block_side: shape.width * CELL }
    }

    /// For a drawing that holds nothing else.
    pub fn alone(puzzle: &'p Puzzle) -> Self {
        Self::new(puzzle, Point { x: BORDER, y: BORDER })
    }

    /// The bottom right of such a drawing.
    pub fn extent(&self) -> Point {
        let end = self.bottom_right();
        Point { x: end.x + BORDER, y: end.y + BORDER }
    }

    pub fn bottom_right(&self) -> Point {
        self.block_corner(self.blocks.down.len(), self.blocks.across.len())
    }

    /// With a `solution`, the grid is filled in.
    pub fn markup(&self, solution: Option<&Placement>) -> String {
        let mut markup = String::new();
        for (column, &category) in self.blocks.across.iter().enumerate() {
            markup += &self.heading(category, Edge::Top, self.block_corner(0, column));
        }
        for (row, &down) in self.blocks.down.iter().enumerate() {
            markup += &self.heading(down, Edge::Left, self.block_corner(row, 0));
            for (column, &across) in self.blocks.in_row(row).iter().enumerate() {
                let corner = self.block_corner(row, column);
                markup += &self.empty_block(corner);
                if let Some(placement) = solution {
                    markup += &self.marks(corner, down, across, placement);
                }
            }
        }
        markup
    }

    fn block_corner(&self, row: usize, column: usize) -> Point {
        Point {
            x: self.corner.x + column * self.block_side,
            y: self.corner.y + row * self.block_side,
        }
    }

    /// A category's name and symbols, beside the block whose corner is at `x` and `y`.
    ///
    /// It is drawn as a strip along the x-axis, from that corner. A left heading runs to the left
    /// of it. A top heading runs to the right, and is then turned upright.
    fn heading(&self, category: CategoryId, edge: Edge, Point { x, y }: Point) -> String {
        let category = self.puzzle.category(category);
        let side = self.block_side;
        let strip = match edge {
            Edge::Left => Strip::left(self.corner.x - self.origin.x),
            Edge::Top => Strip::top(self.corner.y - self.origin.y),
        };
        let Strip { turn, depth, start, band_start, word_x, word_anchor, .. } = strip;
        let mut markup = format!(
            "<g transform=\"translate({x} {y}){turn}\">\n\
             <rect x=\"{band_start}\" width=\"{CELL}\" height=\"{side}\" fill=\"#e2e2e2\"/>\n\
             <rect x=\"{start}\" width=\"{depth}\" height=\"{side}\" fill=\"none\" \
             stroke=\"black\"/>\n"
        );
        if let Some(name) = &category.name {
            markup += &self.category_name(&cut_to(self.most_name_columns(), name), &strip);
        }
        for (index, word) in category.words.iter().enumerate() {
            let y = index * CELL + BASELINE;
            let word = escaped(&shortened(word));
            markup += &format!(
                "<text x=\"{word_x}\" y=\"{y}\" text-anchor=\"{word_anchor}\">{word}</text>\n"
            );
        }
        markup + "</g>\n"
    }

    /// The columns of text that fit along a band, in the smallest letters.
    pub fn most_name_columns(&self) -> usize {
        let column = COLUMN_WIDTH * BOLD_FACTOR * SMALLEST_NAME / FONT_SIZE as f64;
        ((self.block_side - NAME_CLEARANCE) as f64 / column) as usize
    }

    /// The name along the middle of its band, made smaller if it would not fit.
    fn category_name(&self, name: &str, strip: &Strip) -> String {
        let room = self.block_side - NAME_CLEARANCE;
        let size_that_fits = (FONT_SIZE * room) as f64 / (BOLD_FACTOR * length_of(name) as f64);
        let size = size_that_fits.min(FONT_SIZE as f64);
        let Strip { name_x: x, name_angle: angle, .. } = strip;
        let y = self.block_side / 2;
        let name = escaped(name);
        format!(
            "<text transform=\"translate({x} {y}) rotate({angle})\" text-anchor=\"middle\" \
             font-weight=\"bold\" font-size=\"{size:.1}\">{name}</text>\n"
        )
    }

    fn empty_block(&self, Point { x, y }: Point) -> String {
        let side = self.block_side;
        let mut lines = String::new();
        for offset in (CELL..side).step_by(CELL) {
            lines += &format!("M{} {y}v{side}", x + offset);
            lines += &format!("M{x} {}h{side}", y + offset);
        }
        format!(
            "<path d=\"{lines}\" stroke=\"#999\" stroke-width=\"0.6\"/>\n\
             <rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"none\" \
             stroke=\"black\" stroke-width=\"1.6\"/>\n"
        )
    }

    /// The ticks and crosses of the block at `corner`, where `down` meets `across`.
    fn marks(
        &self,
        corner: Point,
        down: CategoryId,
        across: CategoryId,
        placement: &Placement,
    ) -> String {
        let shape = self.puzzle.shape();
        let mut ticks = String::new();
        let mut crosses = String::new();
        for (row, a) in shape.members(down).enumerate() {
            for (column, b) in shape.members(across).enumerate() {
                let x = corner.x + column * CELL + MARK_INSET;
                let y = corner.y + row * CELL + MARK_INSET;
                if placement[a] == placement[b] {
                    ticks += &format!("M{x} {y}{TICK_PATH}");
                } else {
                    crosses += &format!("M{x} {y}{CROSS_PATH}");
                }
            }
        }
        format!(
            "<path d=\"{crosses}\" stroke=\"#aaa\"/>\n\
             <path d=\"{ticks}\" fill=\"none\" stroke=\"#2456a6\" stroke-width=\"2.4\"/>\n"
        )
    }
}

/// The room that the headings of `categories` need: a band for the name, and the longest symbol.
fn heading_depth(puzzle: &Puzzle, categories: &[CategoryId]) -> usize {
    let words = categories.iter().flat_map(|&category| &puzzle.category(category).words);
    let longest = words.map(|word| length_of(&shortened(word))).max().unwrap_or(0);
    CELL + longest + 2 * PADDING
}

/// Where the parts of a heading lie along its x-axis, on which the grid's edge is at 0.
struct Strip {
    /// What follows the translation in the heading's `transform`.
    turn: &'static str,
    depth: usize,
    start: isize,
    /// The band is at the end that is away from the grid.
    band_start: isize,
    /// The baseline of the category's name.
    name_x: isize,
    name_angle: i32,
    word_x: isize,
    word_anchor: &'static str,
}

impl Strip {
    fn left(depth: usize) -> Self {
        let start = -(depth as isize);
        Self {
            turn: "",
            depth,
            start,
            band_start: start,
            name_x: start + BASELINE as isize,
            name_angle: -90,
            word_x: -(PADDING as isize),
            word_anchor: "end",
        }
    }

    fn top(depth: usize) -> Self {
        Self {
            turn: " rotate(-90)",
            depth,
            start: 0,
            band_start: (depth - CELL) as isize,
            name_x: (depth - BASELINE) as isize,
            name_angle: 90,
            word_x: PADDING as isize,
            word_anchor: "start",
        }
    }
}
