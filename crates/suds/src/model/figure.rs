//! What a rule adds to a picture of the grid, apart from how any format draws that.

use super::cell::Cell;
use super::geometry::Offset;

/// The cells of a figure are usually neighbours, but need not be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// Cells with a grey background.
    Shading(Vec<Cell>),
    /// Cells with a pale background, and a label in the corner of each.
    Tint { cells: Vec<Cell>, colour: Colour, label: String },
    /// A dashed line round some cells, with a label in the corner. The label may be empty.
    Cage { cells: Vec<Cell>, label: String },
    /// As a cage, but with a dotted line.
    DottedCage { cells: Vec<Cell>, label: String },
    /// Two groups of cells that match cell by cell.
    Twins([Vec<Cell>; 2]),
    /// A line through the middles of cells. Its label is empty unless it has an unusual number.
    Line { cells: Vec<Cell>, pen: Pen, label: String },
    /// A thin line that ends in an arrowhead. It starts in the last cell of its circle or pill.
    Arrow(Vec<Cell>),
    /// A rounded outline along some cells. Round one cell, it is a circle.
    Pill(Vec<Cell>),
    /// A shape behind the digit of a cell.
    InCell(Cell, Glyph),
    /// Arrowheads on the sides of each cell that face no other of these cells.
    Chevrons { cells: Vec<Cell>, point_out: bool },
    /// A sign on the edge between two cells.
    OnEdge([Cell; 2], Sign),
    /// Digits in a circle, at the corner where the cells meet.
    AtCorner { cells: Vec<Cell>, digits: Vec<usize> },
    /// A number outside the grid, one step before `first` for someone who is going `direction`. A
    /// diagonal direction is shown by a small arrow.
    Outside { first: Cell, direction: Offset, number: usize, frame: Frame },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Grey,
    Green,
    Purple,
    Blue,
    Yellow,
    Peach,
    Teal,
    Lilac,
    Red,
}

/// How a line is drawn. Kinds of line that have no shapes at their ends differ in their strokes, so
/// that they can be told apart in black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Thin,
    Medium,
    Wide,
    /// Two thin lines side by side.
    Hollow,
    /// Wide, with a thin dark line along its middle.
    Cored,
    /// Wide, with white dashes along its middle.
    Dashed,
    /// Wide, with white dots along its middle.
    Dotted,
    /// Wide, with dark beads along its middle.
    Beaded,
    /// Wide, with dark bars across it.
    Barred,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    /// The round end of a line that this pen draws.
    Bulb(Pen),
    /// A grey disc.
    Disc,
    /// A grey square.
    Square,
    /// A white circle with a coloured edge.
    Circle(Colour),
    /// A white circle with a dashed edge.
    DashedCircle,
    /// A white diamond with a coloured edge.
    Diamond(Colour),
    /// A small disc that marks the middle of a line.
    Spot(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// It holds its number, if that is not the usual one.
    WhiteDot(Option<usize>),
    BlackDot(Option<usize>),
    Letter(char),
    /// `>`, which opens toward the first cell.
    Greater,
}

/// What stands round a number outside the grid, to tell the kinds of clue apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Bare,
    Circle,
    Square,
    Diamond,
}

impl Figure {
    /// A line with no label.
    pub fn line(cells: &[Cell], pen: Pen) -> Self {
        Self::Line { cells: cells.to_vec(), pen, label: String::new() }
    }
}

impl Pen {
    pub const fn new(colour: Colour, stroke: Stroke) -> Self {
        Self { colour, stroke }
    }
}
