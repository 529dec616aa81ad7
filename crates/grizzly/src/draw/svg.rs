//! Lays out an SVG document: each puzzle's grid, with its clues below it. Lengths are in pixels.

use super::staircase::{Point, Staircase};
use super::text::{COLUMN_WIDTH, FONT_SIZE, escaped, length_of_columns};
use crate::model::{Puzzle, Solution};

const MARGIN: usize = 24;
/// This leaves room for the clues under a small grid.
const MIN_WIDTH: usize = 640;
const LINE_HEIGHT: usize = 18;
/// Between a clue's number and its words.
const NUMBER_GAP: usize = 6;
/// Running text has spaces and narrow letters, so it needs less room than a name may.
const PROSE_COLUMN_WIDTH: f64 = 0.9 * COLUMN_WIDTH;

/// An SVG drawing of puzzles, one below another.
#[derive(Default)]
pub struct Pages {
    markup: String,
    width: usize,
    height: usize,
}

impl Pages {
    /// Nothing drawn yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle's grid and clues. With a solution, the grid is filled in.
    pub fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        let grid = Staircase::new(puzzle, Point { x: MARGIN, y: self.height + MARGIN });
        let placement = solution.map(Solution::placement);
        self.markup += &grid.markup(placement.as_ref());
        let end = grid.bottom_right();
        self.width = self.width.max(end.x + MARGIN).max(MIN_WIDTH);
        self.height = end.y + MARGIN;
        self.add_clues(puzzle);
    }

    fn add_clues(&mut self, puzzle: &Puzzle) {
        let widest_number = format!("{}.", puzzle.clues.len());
        let number_end = MARGIN + length_of_columns(widest_number.len());
        let text_start = number_end + NUMBER_GAP;
        let room = self.width - text_start - MARGIN;
        let columns = (room as f64 / PROSE_COLUMN_WIDTH) as usize;
        for (clue, number) in puzzle.clues.iter().zip(1..) {
            let y = self.height + LINE_HEIGHT;
            self.markup += &format!(
                "<text x=\"{number_end}\" y=\"{y}\" text-anchor=\"end\">{number}.</text>\n"
            );
            for line in textwrap::wrap(clue.wording(), columns) {
                self.height += LINE_HEIGHT;
                let y = self.height;
                let line = escaped(&line);
                self.markup += &format!("<text x=\"{text_start}\" y=\"{y}\">{line}</text>\n");
            }
        }
        self.height += MARGIN;
    }

    /// The SVG document.
    pub fn to_svg(&self) -> String {
        let Self { markup, width, height } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" \
             font-size=\"{FONT_SIZE}\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
             {markup}</svg>\n"
        )
    }
}
