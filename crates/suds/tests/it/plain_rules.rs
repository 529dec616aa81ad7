//! What each rule line means, as a plain test of a full grid. It shares nothing with the library.

use std::collections::BTreeSet;
use std::fmt;

/// A row and a column, from 1.
pub type Place = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub name: &'static str,
    pub numbers: Vec<usize>,
    pub cells: Vec<Place>,
    /// A variant's name, a direction, or a side, which stands between two numbers.
    pub word: &'static str,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, numbers, cells, word } = self;
        if SIDES.contains(word) {
            return writeln!(f, "{name}: {} {word} {}", numbers[0], numbers[1]);
        }
        write!(f, "{name}:")?;
        for number in numbers {
            write!(f, " {number}")?;
        }
        for (row, column) in cells {
            write!(f, " r{row}c{column}")?;
        }
        writeln!(f, " {word}")
    }
}

pub const SIDES: [&str; 4] = ["left", "right", "top", "bottom"];

/// A full grid, with its boxes or regions.
#[derive(Clone)]
pub struct Full {
    pub size: usize,
    /// Row by row, as the regions are.
    pub digits: Vec<usize>,
    pub regions: Vec<usize>,
}

/// The rows and columns of a usual box.
pub fn box_shape(size: usize) -> (usize, usize) {
    let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
    (rows, size / rows)
}

impl Full {
    pub fn at(&self, (row, column): Place) -> usize {
        self.digits[(row - 1) * self.size + column - 1]
    }

    fn along(&self, cells: &[Place]) -> Vec<usize> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    fn places(&self) -> Vec<Place> {
        (1..=self.size).flat_map(|row| (1..=self.size).map(move |column| (row, column))).collect()
    }

    pub fn step(&self, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
        let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        let inside = 1..=self.size;
        (inside.contains(&next.0) && inside.contains(&next.1)).then_some(next)
    }

    fn ray(&self, first: Place, way: (isize, isize)) -> Vec<usize> {
        self.along(&Vec::from_iter(std::iter::successors(Some(first), |&at| self.step(at, way))))
    }

    /// Every two cells that share an edge.
    pub fn edges(&self) -> Vec<[Place; 2]> {
        let with_next = |at| [(0, 1), (1, 0)].map(|way| Some([at, self.step(at, way)?]));
        self.places().into_iter().flat_map(with_next).flatten().collect()
    }

    pub fn obeys_all(&self, lines: &[Line]) -> bool {
        lines.iter().all(|line| self.obeys(line, lines))
    }

    pub fn obeys(&self, line: &Line, lines: &[Line]) -> bool {
        match line.name {
            "variant" => self.obeys_variant(line.word, lines),
            _ if SIDES.contains(&line.word) => self.clue(line) == line.numbers[0],
            "little-killer" => {
                let down = if line.word.starts_with('D') { 1 } else { -1 };
                let right = if line.word.ends_with('R') { 1 } else { -1 };
                sum(&self.ray(line.cells[0], (down, right))) == line.numbers[0]
            }
            "region-sum" => {
                let region =
                    |(row, column): Place| self.regions[(row - 1) * self.size + column - 1];
                let stretches = line.cells.chunk_by(|&a, &b| region(a) == region(b));
                BTreeSet::from_iter(stretches.map(|cells| sum(&self.along(cells)))).len() == 1
            }
            "column-index" => line.cells.iter().all(|&(r, c)| self.at((r, self.at((r, c)))) == c),
            "row-index" => line.cells.iter().all(|&(r, c)| self.at((self.at((r, c)), c)) == r),
            "minimum" | "maximum" => {
                let is_marked = |at| named(lines, line.name).any(|other| other.cells.contains(&at));
                let edges = self.edges().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
                let mut borders = edges.filter(|&[a, b]| line.cells.contains(&a) && !is_marked(b));
                borders.all(|[a, b]| (self.at(a) > self.at(b)) == (line.name == "maximum"))
            }
            _ => holds_on_digits(line, &self.along(&line.cells), self.size),
        }
    }

    /// The number that an outside clue in this line's place would have.
    fn clue(&self, line: &Line) -> usize {
        let index = line.numbers[1];
        let seen = match line.word {
            "left" => self.ray((index, 1), (0, 1)),
            "right" => self.ray((index, self.size), (0, -1)),
            "top" => self.ray((1, index), (1, 0)),
            _ => self.ray((self.size, index), (-1, 0)),
        };
        let is_crust = |digit: &usize| [1, self.size].contains(digit);
        let is_visible = |&at: &usize| seen[..at].iter().all(|&nearer| nearer < seen[at]);
        match line.name {
            "sandwich" => sum(seen.split(is_crust).nth(1).unwrap()),
            "x-sum" => sum(&seen[..seen[0]]),
            "skyscraper" => (0..self.size).filter(is_visible).count(),
            "numbered-room" => seen[seen[0] - 1],
            other => panic!("there is no clue {other}"),
        }
    }

    fn obeys_variant(&self, name: &str, lines: &[Line]) -> bool {
        let unmarked = |signs: [&str; 2], allows: &dyn Fn(usize, usize) -> bool| {
            let signs = Vec::from_iter(lines.iter().filter(|line| signs.contains(&line.name)));
            self.edges().into_iter().all(|[a, b]| {
                signs.iter().any(|sign| sign.cells == [a, b] || sign.cells == [b, a])
                    || allows(self.at(a).min(self.at(b)), self.at(a).max(self.at(b)))
            })
        };
        match name {
            "diagonal+" => differ(&self.ray((self.size, 1), (-1, 1))),
            "diagonal-" => differ(&self.ray((1, 1), (1, 1))),
            "disjoint" => {
                let (rows, columns) = box_shape(self.size);
                let key = |(r, c): Place| (r % rows, c % columns, self.at((r, c)));
                differ(&Vec::from_iter(self.places().into_iter().map(key)))
            }
            "non-consecutive" => unmarked(["difference", "ratio"], &|low, high| high - low != 1),
            "all-xv" => unmarked(["x", "v"], &|low, high| low + high != 5 && low + high != 10),
            "all-ratios" => {
                let ratio_of = |line: &Line| line.numbers.first().copied().unwrap_or(2);
                let used = Vec::from_iter(named(lines, "ratio").map(ratio_of));
                let ratios = if used.is_empty() { vec![2] } else { used };
                unmarked(["difference", "ratio"], &|low, high| {
                    ratios.iter().all(|k| low * k != high)
                })
            }
            other => panic!("there is no variant {other}"),
        }
    }
}

fn holds_on_digits(line: &Line, digits: &[usize], size: usize) -> bool {
    let number_or = |default| line.numbers.first().copied().unwrap_or(default);
    let steps = || digits.windows(2).map(|pair| (pair[0], pair[1]));
    let count = digits.len();
    let first = digits[0];
    let last = digits[count - 1];
    let inner = digits.get(1..count - 1).unwrap_or_default();
    let range = first.min(last)..=first.max(last);
    let times = |wanted: usize, among: &[usize]| among.iter().filter(|&&it| it == wanted).count();
    let classes_differ = |span: usize, class_of: &dyn Fn(usize) -> usize| {
        let classes = Vec::from_iter(digits.iter().map(|&digit| class_of(digit)));
        classes.windows(span.min(count)).all(differ)
    };
    match line.name {
        "cage" => differ(digits) && sum(digits) == number_or(sum(digits)),
        "sum" => sum(digits) == line.numbers[0],
        "thermo" => steps().all(|(a, b)| a < b),
        "slow-thermo" => steps().all(|(a, b)| a <= b),
        "arrow" => first == sum(&digits[1..]),
        "pill" => {
            let (pill, shaft) = digits.split_at(line.numbers[0]);
            String::from_iter(pill.iter().map(usize::to_string)) == sum(shaft).to_string()
        }
        "double-arrow" => first + last == sum(inner),
        "whisper" => steps().all(|(a, b)| a.abs_diff(b) >= number_or(size.div_ceil(2))),
        "dutch-whisper" => steps().all(|(a, b)| a.abs_diff(b) >= size.div_ceil(2) - 1),
        "renban" => {
            let lowest = *digits.iter().min().unwrap();
            (lowest..lowest + count).all(|digit| digits.contains(&digit))
        }
        "nabner" => differ(digits) && digits.iter().all(|digit| !digits.contains(&(digit + 1))),
        "palindrome" => digits.iter().eq(digits.iter().rev()),
        "between" => inner.iter().all(|digit| range.start() < digit && digit < range.end()),
        "lockout" => {
            first.abs_diff(last) >= number_or(size / 2)
                && !inner.iter().any(|it| range.contains(it))
        }
        "zipper" => {
            let total = if count % 2 == 1 { digits[count / 2] } else { first + last };
            (0..count / 2).all(|at| digits[at] + digits[count - 1 - at] == total)
        }
        "entropic" => {
            let outer = (size as f64 / 3.0).round() as usize;
            let third = |digit| [outer, size - outer].iter().filter(|&&top| digit > top).count();
            classes_differ(3, &third)
        }
        "modular" => classes_differ(number_or(3), &|digit| digit % number_or(3)),
        "difference" => first.abs_diff(last) == number_or(1),
        "ratio" => first == last * number_or(2) || last == first * number_or(2),
        "x" => first + last == 10,
        "v" => first + last == 5,
        "greater" => first > last,
        "odd" => digits.iter().all(|digit| digit % 2 == 1),
        "even" => digits.iter().all(|digit| digit % 2 == 0),
        "quad" => line.numbers.iter().all(|&it| times(it, &line.numbers) <= times(it, digits)),
        "clone" => digits[..count / 2] == digits[count / 2..],
        "counting-circles" => digits.iter().all(|&digit| times(digit, digits) == digit),
        other => panic!("there is no rule {other}"),
    }
}

fn named<'l>(lines: &'l [Line], name: &'l str) -> impl Iterator<Item = &'l Line> {
    lines.iter().filter(move |line| line.name == name)
}

fn sum(digits: &[usize]) -> usize {
    digits.iter().sum()
}

fn differ<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}
