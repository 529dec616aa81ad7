//! Draws puzzles on printable pages.

use crate::rules::{Cell, HouseKind, Rules};
use crate::{Grid, Puzzle};

/// A4, in millimetres.
const PAGE: [f64; 2] = [210.0, 297.0];
const MARGIN: f64 = 15.0;
/// A cell's side in a grid's own units.
const CELL: usize = 40;

/// An SVG drawing of grids, up to six on each A4 page. Further pages follow below the first.
#[derive(Default)]
pub struct Pages {
    /// Each grid's size and markup, by page.
    pages: Vec<Vec<(usize, String)>>,
}

impl Pages {
    /// No pages yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle under a caption. `grid` is its givens, or a solution.
    pub fn add(&mut self, puzzle: &Puzzle, grid: &Grid, caption: &str) {
        let room = |size: usize| if size > 12 { 1 } else { 6 };
        let fits = |page: &Vec<(usize, String)>| {
            page.iter()
                .map(|&(size, _)| size)
                .chain([grid.size()])
                .all(|size| page.len() < room(size))
        };
        if !self.pages.last().is_some_and(fits) {
            self.pages.push(Vec::new());
        }
        self.pages
            .last_mut()
            .expect("there is a page")
            .push((grid.size(), markup(puzzle, grid, caption)));
    }

    /// Leaves the rest of this page empty.
    pub fn turn(&mut self) {
        self.pages.push(Vec::new());
    }

    /// The SVG document.
    pub fn to_svg(&self) -> String {
        let pages: Vec<_> = self.pages.iter().filter(|page| !page.is_empty()).collect();
        let [width, height] = [PAGE[0], PAGE[1] * pages.len().max(1) as f64];
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"sans-serif\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
        );
        for (number, page) in pages.iter().enumerate() {
            let across = if page.len() > 2 { 2 } else { 1 };
            let slot = [
                (PAGE[0] - MARGIN) / across as f64,
                (PAGE[1] - MARGIN) / page.len().div_ceil(across) as f64,
            ];
            let side = slot[0].min(slot[1]) - MARGIN;
            for (index, (size, markup)) in page.iter().enumerate() {
                let x = (index % across) as f64 * slot[0] + (MARGIN + slot[0] - side) / 2.0;
                let y = (index / across) as f64 * slot[1] + MARGIN * 1.3 + number as f64 * PAGE[1];
                svg += &format!(
                    "<g transform=\"translate({x:.2} {y:.2}) scale({:.4})\">\n{markup}</g>\n",
                    side / (size * CELL) as f64
                );
            }
        }
        svg + "</svg>\n"
    }
}

fn markup(puzzle: &Puzzle, grid: &Grid, caption: &str) -> String {
    let (rules, side) = (&*puzzle.rules, puzzle.rules.size * CELL);
    let corner = |cell: Cell| (cell % rules.size * CELL, cell / rules.size * CELL);
    let variants: String = rules.variants.iter().map(|variant| format!(" · {variant}")).collect();
    let mut svg = format!(
        "<text y=\"-{}\" font-size=\"{}\">{}{variants}</text>\n",
        side / 45,
        side / 25,
        htmlize::escape_text(caption.replace(char::is_control, " "))
    );
    let shaded = rules
        .houses
        .iter()
        .filter(|house| matches!(house.kind, HouseKind::Diagonal | HouseKind::Window));
    for (x, y) in shaded.flat_map(|house| &house.cells).map(|&cell| corner(cell)) {
        svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"#e2e2e2\"/>\n"
        );
    }
    let path =
        |outline: String, style: &str| format!("<path d=\"{outline}\" fill=\"none\" {style}/>\n");
    let lines = (1..rules.size).map(|line| format!("M{0} 0V{side}M0 {0}H{side}", line * CELL));
    svg += &path(lines.collect(), "stroke=\"#888\" stroke-width=\"0.7\"");
    svg += &path(
        outline(rules, 0, |cell| Some(rules.boxes[cell])),
        "stroke=\"black\" stroke-width=\"2.4\" stroke-linecap=\"square\"",
    );
    if !rules.cages.is_empty() {
        let cage_of = |cell: Cell| rules.cages.iter().position(|cage| cage.cells.contains(&cell));
        svg += &path(
            outline(rules, 4, cage_of),
            "stroke=\"black\" stroke-width=\"0.7\" stroke-dasharray=\"2 2\"",
        );
    }
    for cage in &rules.cages {
        let ((x, y), sum) = (corner(cage.cells[0]), cage.sum.to_string());
        svg += &format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"10\" fill=\"white\"/>\n",
            x + 2,
            y + 2,
            2 + 5 * sum.len()
        );
        svg += &format!("<text x=\"{}\" y=\"{}\" font-size=\"9\">{sum}</text>\n", x + 3, y + 11);
    }
    for (cell, &digit) in grid.digits.iter().enumerate().filter(|(_, digit)| **digit > 0) {
        let ((x, y), is_given) =
            (corner(cell), puzzle.givens.digits.get(cell).is_some_and(|&given| given > 0));
        let ink = if is_given { "font-weight=\"bold\"" } else { "fill=\"#2456a6\"" };
        let symbol = puzzle.symbol(digit);
        svg += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"23\" text-anchor=\"middle\" {ink}>{symbol}</text>\n",
            x + CELL / 2,
            y + 29
        );
    }
    svg
}

/// The edges of each group of cells, drawn `inset` inside it.
fn outline(rules: &Rules, inset: isize, group: impl Fn(Cell) -> Option<usize>) -> String {
    let (size, half) = (rules.size as isize, CELL as isize / 2);
    let at = |x: isize, y: isize| {
        ((0..size).contains(&x) && (0..size).contains(&y))
            .then(|| group((y * size + x) as usize))
            .flatten()
    };
    let mut path = String::new();
    for (x, y) in
        (0..size * size).map(|cell| (cell % size, cell / size)).filter(|&(x, y)| at(x, y).is_some())
    {
        let joined = |dx: isize, dy: isize| at(x + dx, y + dy) == at(x, y);
        for (dx, dy) in
            [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(dx, dy)| !joined(dx, dy))
        {
            // An edge stops short at an outer corner, and runs on at an inner one.
            let end = |(ax, ay): (isize, isize)| {
                let reach = half
                    + if !joined(ax, ay) {
                        -inset
                    } else {
                        inset * isize::from(joined(ax + dx, ay + dy))
                    };
                format!(
                    "{} {}",
                    (2 * x + 1) * half + dx * (half - inset) + ax * reach,
                    (2 * y + 1) * half + dy * (half - inset) + ay * reach
                )
            };
            path += &format!("M{}L{}", end((dy, dx)), end((-dy, -dx)));
        }
    }
    path
}
