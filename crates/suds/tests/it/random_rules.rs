//! Random rule lines, and loose puzzles to try them on.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suds::{Puzzle, Solver};

use crate::plain_rules::{Full, Line, Place, SIDES, box_shape};

/// Every rule that has a line of its own, but for `regions`.
pub const NAMES: &str = "cage sum thermo slow-thermo arrow pill double-arrow whisper dutch-whisper \
    renban nabner palindrome between lockout region-sum zipper entropic modular difference ratio x \
    v greater odd even minimum maximum quad clone counting-circles column-index row-index \
    little-killer sandwich x-sum skyscraper numbered-room";

/// A loose puzzle has up to so many solutions, which is all that an empty 4×4 grid has.
const MOST_GRIDS: u64 = 288;
/// How many lines are drawn in search of one that tells grids apart.
const TRIES: usize = 3000;

/// A puzzle with few rules or none, and all its solutions.
pub struct Loose {
    /// The rule lines that say what its houses are.
    head: String,
    /// With 0 for a blank.
    givens: Vec<usize>,
    pub grids: Vec<Full>,
}

pub fn seeded_random(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

impl Loose {
    /// One with the usual boxes, and one solution.
    pub fn full(size: usize, random: &mut Pcg64) -> Self {
        let (rows, columns) = box_shape(size);
        let mut labels = Vec::from_iter(1..=size);
        labels.shuffle(random);
        let places = || (0..size * size).map(|cell| (cell / size, cell % size));
        let digit = |(row, column)| labels[(row % rows * columns + row / rows + column) % size];
        let digits = Vec::from_iter(places().map(digit));
        let regions = places().map(|(row, column)| row / rows * rows + column / columns).collect();
        let grids = vec![Full { size, digits: digits.clone(), regions }];
        Self { head: format!("size: {size}\n"), givens: digits, grids }
    }

    /// One with the usual boxes.
    pub fn classic(size: usize, random: &mut Pcg64) -> Self {
        Self::full(size, random).loosened(random)
    }

    pub fn without_boxes(size: usize, random: &mut Pcg64) -> Self {
        let head = format!("size: {size}\nvariant: no-boxes\n");
        Self { head, ..Self::full(size, random) }.loosened(random)
    }

    /// A 5×5 one, with no givens.
    pub fn jigsaw() -> Self {
        let labels = "aaabb aacbb dcccb ddcee ddeee";
        let regions = labels.bytes().filter(|&label| label != b' ').map(usize::from).collect();
        let model = Full { size: 5, digits: Vec::new(), regions };
        Self { head: format!("regions: {labels}\n"), givens: vec![0; 25], grids: vec![model] }
            .solved()
    }

    pub fn puzzle(&self, lines: &[Line]) -> Puzzle {
        self.with_givens(lines, &self.givens)
    }

    pub fn with_givens(&self, lines: &[Line], givens: &[usize]) -> Puzzle {
        let mut text = self.head.clone() + &String::from_iter(lines.iter().map(Line::to_string));
        let symbol = |&digit: &usize| if digit == 0 { ".".to_owned() } else { digit.to_string() };
        let size = self.grids[0].size;
        let gap = if size > 9 { " " } else { "" };
        for row in givens.chunks(size) {
            text += &(Vec::from_iter(row.iter().map(symbol)).join(gap) + "\n");
        }
        Puzzle::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
    }

    /// The digits of the grids that obey the lines, in order.
    pub fn solutions(&self, lines: &[Line]) -> Vec<Vec<usize>> {
        let obedient = self.grids.iter().filter(|grid| grid.obeys_all(lines));
        obedient.map(|grid| grid.digits.clone()).collect()
    }

    /// A line that `target` obeys, and if possible one that some other grid breaks.
    pub fn line(&self, name: &'static str, target: &Full, random: &mut Pcg64) -> Option<Line> {
        let mut obeyed = None;
        for _ in 0..TRIES {
            let lines = [line(name, target, random)];
            if target.obeys_all(&lines) {
                let tells =
                    self.grids.len() == 1 || self.grids.iter().any(|it| !it.obeys_all(&lines));
                obeyed = lines.into_iter().next();
                if tells {
                    break;
                }
            }
        }
        obeyed
    }

    fn loosened(mut self, random: &mut Pcg64) -> Self {
        let full = self.givens.clone();
        let mut cells = Vec::from_iter(0..full.len());
        cells.shuffle(random);
        let without = |blanks: &[usize]| {
            let digit = |cell| if blanks.contains(&cell) { 0 } else { full[cell] };
            Vec::from_iter((0..full.len()).map(digit))
        };
        let has_few = |&count: &usize| {
            let puzzle = self.with_givens(&[], &without(&cells[..count]));
            Solver::new().count(&puzzle, MOST_GRIDS + 1).unwrap() <= MOST_GRIDS
        };
        let blanks = Vec::from_iter(1..=cells.len()).partition_point(has_few);
        self.givens = without(&cells[..blanks]);
        self.solved()
    }

    fn solved(mut self) -> Self {
        let model = self.grids[0].clone();
        let solutions = covers(&self.puzzle(&[]));
        self.grids = solutions.into_iter().map(|digits| Full { digits, ..model.clone() }).collect();
        self
    }
}

/// The digits of each solution of the puzzle's matrix, in order.
pub fn covers(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let Ok(cover) = puzzle.cover() else { return Vec::new() };
    let digits = |rows: Vec<usize>| digits_of(&cover.solution(&rows));
    let mut solutions = Vec::from_iter(cover.matrix().solutions().map(digits));
    solutions.sort();
    solutions
}

pub fn digits_of(grid: &suds::Grid) -> Vec<usize> {
    grid.digits().iter().map(|&digit| usize::from(digit)).collect()
}

/// Any line of this kind that can be read. It need not be one that a grid can obey.
pub fn line(name: &'static str, grid: &Full, random: &mut Pcg64) -> Line {
    let size = grid.size;
    let mut line = Line { name, ..Line::default() };
    let length = match name {
        "difference" | "ratio" | "x" | "v" | "greater" => 2,
        "little-killer" => 1,
        "clone" => 2 * random.random_range(1..=3),
        "double-arrow" => random.random_range(3..=6),
        "pill" => random.random_range(3..=size + 3),
        "cage" => random.random_range(1..=size.min(10)),
        "odd" | "even" | "minimum" | "maximum" | "column-index" | "row-index" => {
            random.random_range(1..=3)
        }
        _ => random.random_range(2..=7),
    };
    let may_revisit = length > 2 && !["cage", "quad", "counting-circles"].contains(&name);
    line.cells = path(grid, length, may_revisit && random.random_ratio(1, 4), random);
    match name {
        "cage" if random.random_ratio(3, 4) => {
            let least = length * (length + 1) / 2;
            line.numbers = vec![least + random.random_range(0..=length * (size - length))];
        }
        "sum" => line.numbers = vec![random.random_range(0..=length * size)],
        "pill" => line.numbers = vec![random.random_range(1..=2)],
        "whisper" | "lockout" | "modular" | "difference" | "ratio" if random.random() => {
            line.numbers = vec![random.random_range(1..=5)];
        }
        "quad" => {
            let count = random.random_range(1..=4);
            line.numbers = (0..count).map(|_| random.random_range(1..=size)).collect();
        }
        "little-killer" => {
            line.numbers = vec![random.random_range(0..=size * size / 2)];
            line.word = ["UL", "UR", "DL", "DR"].choose(random).unwrap();
        }
        "sandwich" | "x-sum" | "skyscraper" | "numbered-room" => {
            let is_sum = ["sandwich", "x-sum"].contains(&name);
            let clues = if is_sum { 0..=size * (size + 1) / 2 } else { 1..=size };
            line.numbers = vec![random.random_range(clues), random.random_range(1..=size)];
            line.word = SIDES.choose(random).unwrap();
            line.cells.clear();
        }
        _ => {}
    }
    line
}

/// Cells that are each a king's move from the one before.
fn path(grid: &Full, length: usize, may_revisit: bool, random: &mut Pcg64) -> Vec<Place> {
    let mut cells = vec![(random.random_range(1..=grid.size), random.random_range(1..=grid.size))];
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let ways = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        let near = ways.filter_map(|way| grid.step(last, way));
        let is_free = |cell: &Place| *cell != last && (may_revisit || !cells.contains(cell));
        match Vec::from_iter(near.filter(is_free)).choose(random) {
            Some(&next) => cells.push(next),
            None => return path(grid, length, may_revisit, random),
        }
    }
    cells
}

/// A negative variant, and the signs that let `target` obey it.
pub fn negative(name: &'static str, target: &Full, random: &mut Pcg64) -> Vec<Line> {
    let ratio = random.random_range(2..=3);
    let mut lines = vec![Line { name: "variant", word: name, ..Line::default() }];
    for mut cells in target.edges() {
        cells.shuffle(random);
        let sign = |name, numbers| Line { name, numbers, cells: cells.to_vec(), word: "" };
        let signs = match name {
            "all-xv" => vec![sign("x", vec![]), sign("v", vec![])],
            "all-ratios" => vec![sign("ratio", vec![ratio])],
            _ => vec![sign("ratio", vec![]), sign("difference", vec![])],
        };
        lines.extend(signs.into_iter().find(|sign| target.obeys(sign, &[])));
    }
    lines
}
