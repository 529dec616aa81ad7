//! Lays grids out on printable pages. Lengths are in millimetres.

use super::figures::Margins;
use super::outline::CELL;
use super::print::pencil_marks;
use super::svg::{self, Board};
use crate::model::Grid;
use crate::puzzle::Puzzle;

/// The pages are A4.
const PAGE_WIDTH: f64 = 210.0;
const PAGE_HEIGHT: f64 = 297.0;
/// Round the page, and between grids.
const MARGIN: f64 = 15.0;
/// The top margin is deeper, as the first captions stand in it.
const TOP_MARGIN: f64 = MARGIN * 1.3;

/// The title stands in the top margin, above the first captions.
const TITLE_BASELINE: f64 = 11.0;
const TITLE_SIZE: f64 = 6.0;

const GRIDS_PER_PAGE: usize = 6;
/// A larger grid has a page to itself, or its cells would be too small to write in.
const LARGEST_TO_SHARE: usize = 12;
/// More grids than this on a page stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 2;

/// An SVG drawing of grids, up to six on each A4 page. Further pages follow below the first.
#[derive(Default)]
pub struct Pages {
    title: Option<String>,
    pages: Vec<Vec<Drawing>>,
}

/// One grid, in its own units.
struct Drawing {
    size: usize,
    markup: String,
    margins: Margins,
}

impl Pages {
    /// No pages yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a title at the top of the first page.
    pub fn set_title(&mut self, title: &str) {
        self.title = Some(title.to_owned());
    }

    /// Adds a puzzle under a caption. `grid` is its givens, or a solution.
    pub fn add(&mut self, puzzle: &Puzzle, grid: &Grid, caption: &str) {
        let Board { markup: board, margins } = Board::of(puzzle);
        let parts = [
            svg::description(puzzle, grid),
            svg::caption(puzzle, caption, margins),
            board,
            svg::digits(puzzle, grid),
            pencil_marks(puzzle, grid),
        ];
        let drawing = Drawing { size: grid.size(), markup: parts.concat(), margins };
        match self.pages.last_mut() {
            Some(page) if has_room(page, &drawing) => page.push(drawing),
            _ => self.pages.push(vec![drawing]),
        }
    }

    /// Leaves the rest of this page empty.
    pub fn turn(&mut self) {
        self.pages.push(Vec::new());
    }

    /// Adds the pages of `other`, from a new page on.
    #[doc(hidden)]
    pub fn append(&mut self, other: Self) {
        self.pages.extend(other.pages);
    }

    /// The SVG document.
    pub fn to_svg(&self) -> String {
        let pages: Vec<_> = self.pages.iter().filter(|page| !page.is_empty()).collect();
        let height = PAGE_HEIGHT * pages.len().max(1) as f64;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" \
             width=\"{PAGE_WIDTH}mm\" height=\"{height}mm\" \
             viewBox=\"0 0 {PAGE_WIDTH} {height}\" font-family=\"sans-serif\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
        );
        if let Some(title) = &self.title {
            svg += &heading(title);
        }
        // A page that is not full has the slots of one that is, so that grids are of one size.
        let most_on_a_page = pages.iter().map(|page| page.len()).max().unwrap_or(1);
        for (number, page) in pages.iter().enumerate() {
            let slots = if page.iter().all(can_share) { most_on_a_page } else { 1 };
            svg += &lay_out(page, slots, number as f64 * PAGE_HEIGHT);
        }
        svg + "</svg>\n"
    }
}

/// The title, made smaller if it might not fit. No character is wider than it is high.
fn heading(title: &str) -> String {
    let size_that_fits = (PAGE_WIDTH - 2.0 * MARGIN) / title.chars().count().max(1) as f64;
    let size = size_that_fits.min(TITLE_SIZE);
    let title = svg::escaped(title);
    let middle = PAGE_WIDTH / 2.0;
    format!(
        "<text x=\"{middle}\" y=\"{TITLE_BASELINE}\" font-size=\"{size:.2}\" font-weight=\"bold\" \
         text-anchor=\"middle\" style=\"unicode-bidi: plaintext\">{title}</text>\n"
    )
}

fn can_share(drawing: &Drawing) -> bool {
    drawing.size <= LARGEST_TO_SHARE
}

fn has_room(page: &[Drawing], drawing: &Drawing) -> bool {
    let all_share = can_share(drawing) && page.iter().all(can_share);
    page.is_empty() || (all_share && page.len() < GRIDS_PER_PAGE)
}

/// Cuts the page that starts at `page_top` into equal slots, and scales each grid to fit one.
fn lay_out(page: &[Drawing], slots: usize, page_top: f64) -> String {
    let columns = if slots > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let rows = slots.div_ceil(columns);
    let slot_width = (PAGE_WIDTH - MARGIN) / columns as f64;
    let slot_height = (PAGE_HEIGHT - MARGIN) / rows as f64;
    let side = slot_width.min(slot_height) - MARGIN;
    let indent = (MARGIN + slot_width - side) / 2.0;
    let mut svg = String::new();
    for (index, Drawing { size, markup, margins }) in page.iter().enumerate() {
        let scale = side / (size * CELL + margins.across().max(margins.down())) as f64;
        let left = (index % columns) as f64 * slot_width + indent;
        let top = (index / columns) as f64 * slot_height + TOP_MARGIN + page_top;
        let x = left + margins.left as f64 * scale;
        let y = top + margins.top as f64 * scale;
        let transform = format!("translate({x:.2} {y:.2}) scale({scale:.4})");
        svg += &format!("<g transform=\"{transform}\">\n{markup}</g>\n");
    }
    svg
}
