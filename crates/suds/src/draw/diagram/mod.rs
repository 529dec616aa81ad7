//! Draws a [`Picture`] in SVG. Whatever a colour says, a shape, a letter or a dash says too.

mod areas;
mod arrows;
mod digits;
mod layout;
mod legend;
mod marks;
mod route;

use super::figures::Margins;
use super::outline::CELL;
use super::svg::Board;
use crate::model::Picture;
use crate::puzzle::Puzzle;
use layout::Layout;
use legend::Legend;

/// The room above the grid and to its left, for the labels.
const LABEL_ROOM: usize = 20;
/// The room to the right of the grid, for its wall and for an arrow that bulges out.
const BORDER: usize = 6;

/// Where the cells are in each picture of a puzzle, in shares of the picture's width.
#[derive(Clone, Copy, Debug)]
pub struct GridPlace {
    /// From the picture's left edge.
    pub left: f64,
    /// From its top edge.
    pub top: f64,
    /// The side of the grid.
    pub side: f64,
}

impl Puzzle {
    /// For a front end that lays its own controls over a picture.
    #[doc(hidden)]
    pub fn grid_place(&self) -> GridPlace {
        let margins = labelled_board(self).margins;
        let side = self.geometry().size * CELL;
        let share = |length: usize| length as f64 / width(side, margins) as f64;
        GridPlace { left: share(margins.left), top: share(margins.top), side: share(side) }
    }

    /// A picture of this puzzle as an `svg` element, with labels for its rows and columns and a
    /// key. It needs no style sheet, and its natural size is one at which candidates can be read.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// let steps = suds::Solver::new().explain(&puzzle)?.steps;
    /// assert!(puzzle.picture_to_svg(&steps[0].picture).contains(">goes here<"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture_to_svg(&self, picture: &Picture) -> String {
        diagram(&Layout::of(self), picture, &labelled_board(self))
    }

    /// Like [`picture_to_svg`](Self::picture_to_svg) for each picture, but smaller: the first draws
    /// the empty grid, and the others refer to it. So they must all be shown in one document, in
    /// which no other series has this `number`.
    pub fn pictures_to_svg<'p>(
        &self,
        pictures: impl IntoIterator<Item = &'p Picture>,
        number: usize,
    ) -> Vec<String> {
        let layout = Layout::of(self);
        let mut board = labelled_board(self);
        board.markup = format!("<g id=\"grid{number}\">\n{}</g>\n", board.markup);
        let mut drawings = Vec::new();
        for picture in pictures {
            drawings.push(diagram(&layout, picture, &board));
            board.markup = format!("<use href=\"#grid{number}\"/>\n");
        }
        drawings
    }
}

fn diagram(layout: &Layout<'_>, picture: &Picture, board: &Board) -> String {
    let Board { markup: board, margins } = board;
    let side = layout.geometry.size * CELL;
    let legend = Legend::of(picture, side, side + margins.bottom);
    // Each layer is drawn over those before it, so no line hides a digit.
    let layers = [
        areas::shading(layout, picture),
        arrows::arrows(layout, picture),
        digits::unmarked(layout, picture),
        marks::marks(layout, picture),
        areas::tags(layout, picture),
        legend.markup,
    ];
    let Margins { left, top, bottom, .. } = *margins;
    let width = width(side, *margins);
    let height = top + side + bottom + legend.height;
    let pixels = |units: usize| (units as f64 * layout.pixels_per_unit()).round();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{}\" height=\"{}\" \
         viewBox=\"-{left} -{top} {width} {height}\" font-family=\"sans-serif\">\n\
         {board}<g text-anchor=\"middle\">\n{}</g>\n</svg>\n",
        pixels(width),
        pixels(height),
        layers.concat(),
    )
}

fn width(side: usize, margins: Margins) -> usize {
    margins.left + side + margins.right + BORDER
}

/// The empty grid on white, with `r1`, `c1` and so on along its sides, beyond any clues.
fn labelled_board(puzzle: &Puzzle) -> Board {
    const STYLE: &str = r##"font-size="9" text-anchor="middle" fill="#444""##;
    /// Half the height of a label's letters.
    const HALF_HEIGHT: usize = 3;
    let Board { markup: board, margins } = Board::faint(puzzle);
    let beside = margins.left + LABEL_ROOM / 2 + 1;
    let above = margins.top + LABEL_ROOM / 2 + 1 - 2 * HALF_HEIGHT;
    let mut labels = String::new();
    for number in 1..=puzzle.geometry().size {
        let middle = number * CELL - CELL / 2;
        let baseline = middle + HALF_HEIGHT;
        labels += &format!("<text x=\"{middle}\" y=\"-{above}\">c{number}</text>");
        labels += &format!("<text x=\"-{beside}\" y=\"{baseline}\">r{number}</text>\n");
    }
    let left = margins.left + LABEL_ROOM;
    let top = margins.top + LABEL_ROOM;
    let markup = format!(
        "<rect x=\"-{left}\" y=\"-{top}\" width=\"100%\" height=\"100%\" \
         fill=\"white\"/>\n{board}<g {STYLE}>\n{labels}</g>\n"
    );
    Board { markup, margins: Margins { left, top, ..margins } }
}
