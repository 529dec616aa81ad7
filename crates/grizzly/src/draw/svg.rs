//! Draws the staircase grid that puzzle magazines print, with the clues below it.

use unicode_width::UnicodeWidthStr;

use crate::model::Puzzle;
use crate::model::Solution;

const CELL: usize = 20;
const FONT: usize = 12;
/// A generous width for one column of text. Wide scripts take two.
const LETTER: f64 = 7.4;
const MARGIN: usize = 24;
const LINE: usize = 18;
/// Longer names are cut short.
const LONGEST: usize = 60;

/// An SVG drawing of puzzles, one below another.
#[derive(Default)]
pub struct Pages {
    markup: String,
    width: usize,
    height: usize,
}

fn escaped(text: &str) -> String {
    htmlize::escape_text(
        text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " "),
    )
    .into_owned()
}

fn shortened(name: &str) -> String {
    if name.width() <= LONGEST {
        name.to_owned()
    } else {
        name.chars().take(LONGEST / 2).chain(['…']).collect()
    }
}

fn length(columns: usize) -> usize {
    (columns as f64 * LETTER).ceil() as usize
}

impl Pages {
    /// Nothing drawn yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle's grid and clues. With a solution, the grid is filled in.
    pub fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        let (count, side) = (puzzle.categories.len(), puzzle.positions() * CELL);
        // Each pair of categories meets once: the first runs down, then the others from the last back.
        let (across, down): (Vec<_>, Vec<_>) =
            ((1..count).collect(), [0].into_iter().chain((2..count).rev()).collect());
        let room = |categories: &[usize]| {
            let widths = categories
                .iter()
                .flat_map(|&category| &puzzle.categories[category].words)
                .map(|word| shortened(word).width());
            CELL + length(widths.max().unwrap_or(0)) + 12
        };
        let (left, top) = (MARGIN + room(&down), self.height + MARGIN + room(&across));
        for (index, &category) in across.iter().enumerate() {
            self.heading(
                puzzle,
                category,
                &format!("translate({} {top}) rotate(-90)", left + index * side),
                top - self.height - MARGIN,
                false,
            );
        }
        let at = solution.map(Solution::positions);
        for (row, &a) in down.iter().enumerate() {
            self.heading(
                puzzle,
                a,
                &format!("translate({left} {})", top + row * side),
                left - MARGIN,
                true,
            );
            for (column, &b) in across[..across.len() - row].iter().enumerate() {
                let marks = at.as_ref().map(|at| {
                    [a, b]
                        .map(|category| &at[category * puzzle.positions()..][..puzzle.positions()])
                });
                self.block([left + column * side, top + row * side], side, marks);
            }
        }
        self.width = self.width.max(left + across.len() * side + MARGIN).max(640);
        self.height = top + down.len() * side + MARGIN;
        self.clues(puzzle);
    }

    /// A category's name and symbols, in a strip of `room` that ends at the origin, or starts there.
    fn heading(
        &mut self,
        puzzle: &Puzzle,
        category: usize,
        transform: &str,
        room: usize,
        at_left: bool,
    ) {
        let (category, side) = (&puzzle.categories[category], puzzle.positions() * CELL);
        let (start, band, x, anchor) = if at_left {
            (-(room as isize), -(room as isize), -6, "end")
        } else {
            (0, (room - CELL) as isize, 6, "start")
        };
        self.markup += &format!(
            "<g transform=\"{transform}\">\n<rect x=\"{band}\" width=\"{CELL}\" height=\"{side}\" fill=\"#e2e2e2\"/>\n"
        );
        self.markup += &format!(
            "<rect x=\"{start}\" width=\"{room}\" height=\"{side}\" fill=\"none\" stroke=\"black\"/>\n"
        );
        if let Some(name) = category.name.as_deref().map(shortened) {
            let size =
                (FONT as f64).min((FONT * (side - 4)) as f64 / (1.1 * length(name.width()) as f64));
            let (shift, turn) = if at_left { (14, -90) } else { (6, 90) };
            let place = format!("translate({} {}) rotate({turn})", band + shift, side / 2);
            self.markup += &format!(
                "<text transform=\"{place}\" text-anchor=\"middle\" font-weight=\"bold\" font-size=\"{size:.1}\">{}</text>\n",
                escaped(&name)
            );
        }
        for (index, word) in category.words.iter().enumerate() {
            self.markup += &format!(
                "<text x=\"{x}\" y=\"{}\" text-anchor=\"{anchor}\">{}</text>\n",
                index * CELL + 14,
                escaped(&shortened(word))
            );
        }
        self.markup += "</g>\n";
    }

    /// The square where two categories meet. `marks` are the positions of their symbols.
    fn block(&mut self, [x, y]: [usize; 2], side: usize, marks: Option<[&[usize]; 2]>) {
        let lines: String = (CELL..side)
            .step_by(CELL)
            .map(|at| format!("M{} {y}v{side}M{x} {}h{side}", x + at, y + at))
            .collect();
        self.markup += &format!("<path d=\"{lines}\" stroke=\"#999\" stroke-width=\"0.6\"/>\n");
        self.markup += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"none\" stroke=\"black\" stroke-width=\"1.6\"/>\n"
        );
        let Some([down, across]) = marks else { return };
        let (mut ticks, mut crosses) = (String::new(), String::new());
        for (row, column) in
            (0..down.len()).flat_map(|row| (0..across.len()).map(move |column| (row, column)))
        {
            let (path, shape) = if down[row] == across[column] {
                (&mut ticks, "m-3 4l4 5l8 -11")
            } else {
                (&mut crosses, "l6 6m0 -6l-6 6")
            };
            *path += &format!("M{} {}{shape}", x + column * CELL + 7, y + row * CELL + 7);
        }
        self.markup += &format!(
            "<path d=\"{crosses}\" stroke=\"#aaa\"/>\n<path d=\"{ticks}\" fill=\"none\" stroke=\"#2456a6\" stroke-width=\"2.4\"/>\n"
        );
    }

    fn clues(&mut self, puzzle: &Puzzle) {
        let indent = MARGIN + length(puzzle.clues.len().to_string().len() + 1);
        let columns = ((self.width - indent - MARGIN - 6) as f64 / (0.9 * LETTER)) as usize;
        for (clue, number) in puzzle.clues.iter().zip(1..) {
            self.markup += &format!(
                "<text x=\"{indent}\" y=\"{}\" text-anchor=\"end\">{number}.</text>\n",
                self.height + LINE
            );
            for line in textwrap::wrap(clue.wording(), columns) {
                self.height += LINE;
                self.markup += &format!(
                    "<text x=\"{}\" y=\"{}\">{}</text>\n",
                    indent + 6,
                    self.height,
                    escaped(&line)
                );
            }
        }
        self.height += MARGIN;
    }

    /// The SVG document.
    pub fn to_svg(&self) -> String {
        let Self { markup, width, height } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"sans-serif\" font-size=\"{FONT}\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{markup}</svg>\n"
        )
    }
}
