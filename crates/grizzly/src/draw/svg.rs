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

const TITLE_SIZE: usize = 22;
const CAPTION_SIZE: usize = 15;
/// The height of an A4 page, for each unit of its width.
const PAGE_RATIO: f64 = std::f64::consts::SQRT_2;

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

    /// Adds a heading in large letters.
    pub fn add_title(&mut self, title: &str) {
        self.add_heading(title, TITLE_SIZE);
    }

    /// Adds a heading for the puzzle that is added next.
    pub fn add_caption(&mut self, caption: &str) {
        self.add_heading(caption, CAPTION_SIZE);
    }

    fn add_heading(&mut self, text: &str, size: usize) {
        let columns = (MIN_WIDTH - 2 * MARGIN) * FONT_SIZE / size / length_of_columns(1);
        self.width = self.width.max(MIN_WIDTH);
        self.height += MARGIN / 2;
        for line in textwrap::wrap(text, columns) {
            self.height += size * LINE_HEIGHT / FONT_SIZE;
            let y = self.height;
            let line = escaped(&line);
            self.markup += &format!(
                "<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"bold\">\
                 {line}</text>\n"
            );
        }
    }

    /// Adds all that `other` has, from where a new page starts if the drawing is printed on A4.
    pub fn append(&mut self, other: Self) {
        self.width = self.width.max(other.width);
        let page_height = (self.width as f64 * PAGE_RATIO).ceil() as usize;
        let top = self.height.next_multiple_of(page_height.max(1));
        self.markup += &format!("<g transform=\"translate(0 {top})\">\n{}</g>\n", other.markup);
        self.height = top + other.height;
    }

    /// Adds a puzzle's story, grid and clues. With a solution, the grid is filled in.
    pub fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        self.add_story(puzzle.story());
        let grid = Staircase::new(puzzle, Point { x: MARGIN, y: self.height + MARGIN });
        let placement = solution.map(Solution::placement);
        self.markup.extend(solution.map(description));
        self.markup += &grid.markup(placement.as_ref());
        let end = grid.bottom_right();
        self.width = self.width.max(end.x + MARGIN).max(MIN_WIDTH);
        self.height = end.y + MARGIN;
        self.add_clues(puzzle);
    }

    fn add_story(&mut self, story: &str) {
        if story.is_empty() {
            return;
        }
        let columns = ((MIN_WIDTH - 2 * MARGIN) as f64 / PROSE_COLUMN_WIDTH) as usize;
        for line in textwrap::wrap(story, columns) {
            self.height += LINE_HEIGHT;
            let y = self.height;
            self.markup += &format!("<text x=\"{MARGIN}\" y=\"{y}\">{}</text>\n", escaped(&line));
        }
    }

    fn add_clues(&mut self, puzzle: &Puzzle) {
        let widest_number = format!("{}.", puzzle.clue_numbers().max().unwrap_or(0));
        let number_end = MARGIN + length_of_columns(widest_number.len());
        let text_start = number_end + NUMBER_GAP;
        let room = self.width - text_start - MARGIN;
        let columns = (room as f64 / PROSE_COLUMN_WIDTH) as usize;
        let numbered = puzzle.clues.iter().zip(puzzle.clue_numbers());
        for ((clue, number), sentence) in numbered.zip(puzzle.sentences()) {
            let y = self.height + LINE_HEIGHT;
            self.markup += &format!(
                "<text x=\"{number_end}\" y=\"{y}\" text-anchor=\"end\">{number}.</text>\n"
            );
            for line in textwrap::wrap(sentence.as_deref().unwrap_or(&clue.source), columns) {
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

/// A solution as text, for a screen reader or for `grizzly verify`.
fn description(solution: &Solution) -> String {
    let lines = Vec::from_iter(solution.to_string().lines().map(escaped));
    format!("<desc>\n{}\n</desc>\n", lines.join("\n"))
}
