//! The squares of a staircase grid by number, for a front end that draws and plays them itself.

use super::blocks::{Blocks, Square};
use crate::model::{Fact, Puzzle, Shape};
use crate::reason::{Picture, Progress, Role};

/// The squares are numbered from 0, line by line down the grid. Lines get shorter at each stair.
pub struct Squares<'p> {
    puzzle: &'p Puzzle,
    shape: Shape,
    blocks: Blocks,
    /// The number of each line's first square, and then the number of squares.
    starts: Vec<usize>,
}

impl<'p> Squares<'p> {
    /// A puzzle with one category has none.
    pub fn of(puzzle: &'p Puzzle) -> Self {
        let shape = puzzle.shape();
        let blocks = Blocks::new(shape);
        let mut starts = vec![0];
        for line in 0..blocks.down.len() * shape.width {
            starts.push(starts[line] + blocks.in_row(line / shape.width).len() * shape.width);
        }
        Self { puzzle, shape, blocks, starts }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The categories along the top, from 0. Each category down the left meets one fewer of them
    /// than the one above it.
    pub fn across(&self) -> Vec<usize> {
        self.blocks.across.iter().map(|category| category.number()).collect()
    }

    /// The categories down the left.
    pub fn down(&self) -> Vec<usize> {
        self.blocks.down.iter().map(|category| category.number()).collect()
    }

    /// The other squares in the line and the column of this one's block, which a tick rules out.
    pub fn rivals(&self, number: usize) -> Vec<usize> {
        let Square { row, column } = self.square(number);
        let width = self.shape.width;
        let others = |own: usize| {
            let first = own - own % width;
            (first..first + width).filter(move |&other| other != own)
        };
        let beside = others(column).map(|column| Square { row, column });
        let above_and_below = others(row).map(|row| Square { row, column });
        beside.chain(above_and_below).map(|square| self.number(square)).collect()
    }

    /// A grid with these marks: for each, its square and whether it is a tick.
    pub fn progress(&self, marks: impl IntoIterator<Item = (usize, bool)>) -> Progress {
        let mut progress = Progress::new(self.puzzle.clone());
        let width = self.shape.width;
        for (number, is_tick) in marks {
            let Square { row, column } = self.square(number);
            let a = self.shape.symbol(self.blocks.down[row / width], row % width);
            let b = self.shape.symbol(self.blocks.across[column / width], column % width);
            progress.add(Fact { a, b, is_tick });
        }
        progress
    }

    /// For each square, whether its mark is a tick, and the role of that mark.
    pub fn marks(&self, picture: &Picture) -> Vec<Option<(bool, Role)>> {
        let mut marks = vec![None; self.count()];
        for &(fact, role) in &picture.marks {
            if let Some(square) = self.blocks.square(fact) {
                marks[self.number(square)] = Some((fact.is_tick, role));
            }
        }
        marks
    }

    fn number(&self, Square { row, column }: Square) -> usize {
        self.starts[row] + column
    }

    fn square(&self, number: usize) -> Square {
        let row = self.starts.partition_point(|&start| start <= number) - 1;
        Square { row, column: number - self.starts[row] }
    }
}
