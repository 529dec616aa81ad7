//! Many figures in one tall drawing.

use super::figure::Figure;
use super::markup::{PAGE_WIDTH, escaped, text_width};

/// Between figures, and round them all.
const GAP: i32 = 20;
const HEADING_HEIGHT: i32 = 24;
const NOTE_HEIGHT: i32 = 10;

/// Figures that run from left to right, in rows as wide as a page.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    markup: String,
    width: i32,
    /// Where the last row starts and ends, and how far it reaches.
    row_top: i32,
    row_bottom: i32,
    row_width: i32,
}

impl Sheet {
    /// Adds a figure after the others.
    pub fn add(&mut self, figure: &Figure) {
        if self.row_width + figure.width > PAGE_WIDTH {
            self.end_row();
        }
        let left = self.row_width + GAP;
        let top = self.row_top + GAP;
        self.markup +=
            &format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", figure.markup);
        self.row_width = left + figure.width;
        self.row_bottom = self.row_bottom.max(top + figure.height);
        self.width = self.width.max(self.row_width);
    }

    /// Adds a line of plain text, in a row of its own.
    pub fn add_heading(&mut self, heading: &str) {
        let markup = format!(
            "<text y=\"18\" font-size=\"16\" font-weight=\"bold\" text-anchor=\"start\">{}</text>\n",
            escaped(heading)
        );
        // Its letters are half as large again as others.
        let width = text_width(heading) * 3 / 2;
        self.add_alone(&Figure { width, height: HEADING_HEIGHT, markup });
    }

    /// Adds a line of plain text in small letters, in a row of its own.
    pub fn add_note(&mut self, note: &str) {
        let markup = format!("<text y=\"8\" text-anchor=\"start\">{}</text>\n", escaped(note));
        self.add_alone(&Figure { width: text_width(note), height: NOTE_HEIGHT, markup });
    }

    fn add_alone(&mut self, figure: &Figure) {
        self.end_row();
        self.add(figure);
        self.end_row();
    }

    /// Has the next figure start a new row.
    pub fn end_row(&mut self) {
        self.row_top = self.row_bottom;
        self.row_width = 0;
    }

    /// The whole file.
    pub fn into_svg(self) -> String {
        Figure { width: self.width + GAP, height: self.row_bottom + GAP, markup: self.markup }
            .to_svg()
    }
}
