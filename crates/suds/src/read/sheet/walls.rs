//! What the walls that are drawn in a grid say of its boxes.

use crate::model::Shape;
use crate::text::{ReadError, Token, WALLS};

/// A wall out of place in one row is a slip. The least change to the boxes moves walls in two.
const MIN_IRREGULAR_ROWS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Walls {
    /// There are none, or they say nothing against the usual boxes.
    #[default]
    Usual,
    /// They are round boxes of another shape.
    Boxes(Shape),
    /// They are round regions. This is the error, unless a rule line gives those.
    Irregular(ReadError),
}

/// The cells of a row that have a wall to their left, as a bit for each. The first never has.
#[derive(Clone, Copy, Default, PartialEq)]
struct RowWalls(u32);

impl RowWalls {
    fn of(row: &[Token<'_>]) -> Self {
        let mut walls = Self::default();
        for (column, pair) in (1..).zip(row.windows(2)) {
            let between = pair[0].line.ascii.get(pair[0].range().end..pair[1].at);
            if between.unwrap_or_default().iter().any(|c| WALLS.contains(c)) {
                walls.add(column);
            }
        }
        walls
    }

    fn add(&mut self, column: usize) {
        self.0 |= 1 << column;
    }

    /// Those of boxes that are `width` columns wide.
    fn every(width: usize, size: usize) -> Self {
        Self((width..size).step_by(width).map(|column| 1 << column).sum())
    }

    fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

impl Walls {
    /// `cells` are those of one grid, with a row on each line.
    pub fn of(cells: &[Token<'_>], size: usize) -> Self {
        let Some(usual) = Shape::of_size(size) else { return Self::Usual };
        let rows: Vec<RowWalls> = cells.chunks(size).map(RowWalls::of).collect();
        let is_in_place = |walls: RowWalls| {
            walls.is_within(RowWalls::every(usual.columns, size))
                || walls == RowWalls::every(1, size)
        };
        let odd_rows: Vec<usize> = (0..size).filter(|&row| !is_in_place(rows[row])).collect();
        if odd_rows.len() < MIN_IRREGULAR_ROWS {
            return Self::Usual;
        }
        if rows.iter().all(|&walls| walls == rows[0]) {
            let width = (2..size).find(|&width| rows[0] == RowWalls::every(width, size));
            let shape = width.and_then(|width| Shape::new(size / width, width));
            return shape.filter(|shape| shape.size() == size).map_or(Self::Usual, Self::Boxes);
        }
        let line = cells[odd_rows[0] * size].line;
        let error = line.trimmed().error("these walls are not round boxes, so they may be regions");
        let help = "for a jigsaw, put a `regions:` line above the grid, with a label for each cell";
        Self::Irregular(error.with_help(help))
    }
}
