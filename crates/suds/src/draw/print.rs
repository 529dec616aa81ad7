//! What a player needs of one puzzle on paper: its picture, and its rules in words.

use super::figures::sample;
use super::outline::CELL;
use super::point::candidates_per_line;
use super::svg::{Board, description, digits};
use crate::model::{BLANK, Cell, Grid};
use crate::puzzle::Puzzle;

/// The room round a grid for the outer half of its walls.
const BORDER: usize = 2;
/// The room that pencil marks leave along the sides of their cell, for walls and cages.
const MARK_INSET: usize = 4;
/// How far down its own square a pencil mark's baseline is, so that it looks centred.
const MARK_BASELINE: f64 = 0.82;

/// One rule of a puzzle, as a player is told it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyEntry {
    /// The rule, in plain text.
    pub sentence: String,
    /// An `svg` element that shows how the rule is drawn. It is three times as wide as it is high.
    pub sample: Option<String>,
}

impl Puzzle {
    /// An `svg` element with no caption, which takes the width that it is given. `grid` is this
    /// puzzle's givens, or a solution.
    pub fn to_svg(&self, grid: &Grid) -> String {
        let Board { markup: board, margins } = Board::of(self);
        let side = self.geometry().size * CELL + 2 * BORDER;
        let left = BORDER + margins.left;
        let top = BORDER + margins.top;
        let width = side + margins.across();
        let height = side + margins.down();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" \
             viewBox=\"-{left} -{top} {width} {height}\" font-family=\"sans-serif\">\n\
             {}{board}{}{}</svg>\n",
            description(self, grid),
            digits(self, grid),
            pencil_marks(self, grid),
        )
    }

    /// Its rules as sentences, for a player who has its picture. The first is the one that every
    /// sudoku has.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("variant: x\n..1.\n.4..\n....\n....")?;
    /// let rules = puzzle.rules_in_words();
    /// assert_eq!(rules[0], "Put 1 to 4 once each in every row, column and box.");
    /// assert_eq!(rules[1], "Nothing repeats on either of the two long diagonals.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules_in_words(&self) -> Vec<String> {
        self.key().into_iter().map(|entry| entry.sentence).collect()
    }

    /// The sentences of [`rules_in_words`](Self::rules_in_words), with samples of what they are
    /// about.
    pub fn key(&self) -> Vec<KeyEntry> {
        let size = self.geometry().size;
        let digits = self.geometry().digits();
        let are_numbers = digits.iter().all(|digit| self.symbol(digit) == digit.to_string());
        let symbols = if are_numbers {
            format!("1 to {size}")
        } else {
            Vec::from_iter(digits.iter().map(|digit| self.symbol(digit))).join(" ")
        };
        let houses = match self.rules.constraints.box_kind() {
            Some(kind) => format!("row, column and {}", kind.noun()),
            None => "row and column".to_owned(),
        };
        let plain_rule = format!("Put {symbols} once each in every {houses}.");
        let mut key = vec![KeyEntry::plain(&plain_rule)];
        for (sentence, figures) in self.rules.statements() {
            let sample = sample(&figures, self.geometry(), self.givens.symbols);
            key.push(KeyEntry { sentence, sample });
        }
        key.extend(self.layers().notes.into_iter().map(KeyEntry::plain));
        if !are_numbers && !self.rules.treat_digits_alike() {
            key.push(KeyEntry::plain(&format!(
                "In that order, the symbols are worth 1 to {size}."
            )));
        }
        if marked_cells(self, &self.givens).next().is_some() {
            key.push(KeyEntry::plain("A cell with small grey marks holds one of them."));
        }
        key
    }
}

impl KeyEntry {
    fn plain(sentence: &str) -> Self {
        Self { sentence: sentence.to_owned(), sample: None }
    }
}

/// The cells that `grid` leaves blank, and whose pencil marks rule some digit out.
fn marked_cells(puzzle: &Puzzle, grid: &Grid) -> impl Iterator<Item = Cell> {
    let geometry = puzzle.geometry();
    let is_blank = |cell: &Cell| grid.digits().get(cell.index()) == Some(&BLANK);
    let is_narrowed = move |&cell: &Cell| {
        puzzle.givens.get(cell) == BLANK && puzzle.allowed(cell) != geometry.digits()
    };
    geometry.cells().filter(is_blank).filter(is_narrowed)
}

/// Pencil marks bind a solution as givens do, so without them the picture is of another puzzle.
pub(super) fn pencil_marks(puzzle: &Puzzle, grid: &Grid) -> String {
    let geometry = puzzle.geometry();
    let per_line = candidates_per_line(geometry);
    let pitch = (CELL - 2 * MARK_INSET) as f64 / per_line as f64;
    let mut svg = String::new();
    for cell in marked_cells(puzzle, grid) {
        let left = (geometry.column_of(cell) * CELL + MARK_INSET) as f64;
        let top = (geometry.row_of(cell) * CELL + MARK_INSET) as f64;
        for digit in puzzle.allowed(cell).iter() {
            let index = usize::from(digit) - 1;
            let x = left + ((index % per_line) as f64 + 0.5) * pitch;
            let y = top + ((index / per_line) as f64 + MARK_BASELINE) * pitch;
            svg += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\">{}</text>\n", puzzle.symbol(digit));
        }
    }
    if svg.is_empty() {
        return svg;
    }
    // Two numerals must fit side by side in a mark's square.
    let is_wide = puzzle.widest_symbol() > 1;
    let font_size = if is_wide { 0.7 * pitch } else { 0.9 * pitch };
    format!("<g font-size=\"{font_size:.1}\" text-anchor=\"middle\" fill=\"#555\">\n{svg}</g>\n")
}
