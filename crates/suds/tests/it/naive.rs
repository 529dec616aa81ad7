//! Sudoku by plain backtracking, from the rules as a person would state them.

use rand::prelude::*;
use rand_pcg::Pcg64;
use suds::{Puzzle, Reader, Shape};

pub const PLATINUM: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";

#[derive(Clone, Debug)]
pub struct Sudoku {
    pub height: usize,
    pub width: usize,
    pub variants: Vec<&'static str>,
    pub regions: Option<Vec<usize>>,
    pub cages: Vec<(usize, Vec<usize>)>,
    pub digits: Vec<u8>,
}

impl Sudoku {
    pub fn empty(height: usize, width: usize) -> Self {
        let digits = vec![0; (height * width).pow(2)];
        Self { height, width, variants: Vec::new(), regions: None, cages: Vec::new(), digits }
    }

    /// A full plain grid.
    pub fn full(height: usize, width: usize, random: &mut Pcg64) -> Self {
        let size = height * width;
        let mut shuffled = |groups: usize, each: usize| {
            let mut order: Vec<Vec<usize>> =
                (0..groups).map(|group| (group * each..(group + 1) * each).collect()).collect();
            order.iter_mut().for_each(|group| group.shuffle(random));
            order.shuffle(random);
            order.concat()
        };
        let (rows, columns, names) =
            (shuffled(width, height), shuffled(height, width), shuffled(1, size));
        let digit = |row: usize, column: usize| {
            names[(row % height * width + row / height + column) % size] as u8 + 1
        };
        let digits =
            (0..size * size).map(|cell| digit(rows[cell / size], columns[cell % size])).collect();
        Self { digits, ..Self::empty(height, width) }
    }

    /// A small or classic puzzle under random rules, with a few solutions or none.
    pub fn random(seed: u64) -> Self {
        let random = &mut Pcg64::seed_from_u64(seed);
        let (height, width) = *[(2, 2), (2, 3), (3, 2), (3, 3)].choose(random).unwrap();
        let (mut sudoku, size) = (Self::empty(height, width), height * width);
        let names = ["x", "anti-king", "anti-knight", "windoku"];
        sudoku.variants.extend(
            names[..3 + usize::from(height == width)]
                .sample(random, if size == 6 { 2 } else { 1 })
                .filter(|_| seed & 1 == 0),
        );
        let mut full = Self::full(height, width, random).digits;
        if !sudoku.variants.is_empty() {
            full = sudoku.solutions(1).pop().unwrap_or(full);
        }
        if random.random_bool(0.3) {
            // Cells that hold the same digit can swap regions.
            let mut regions: Vec<usize> =
                (0..size * size).map(|cell| sudoku.region(cell)).collect();
            for _ in 0..4 * size {
                let [a, b] = [(); 2].map(|()| random.random_range(0..size * size));
                regions.swap(a, if full[a] == full[b] { b } else { a });
            }
            sudoku.regions = Some(regions);
        }
        for row in 0..if random.random_bool(0.3) { size } else { 0 } {
            let start = row * size + random.random_range(0..size - 2);
            let cells: Vec<usize> = (start..start + random.random_range(1..=3)).collect();
            sudoku.cages.push((cells.iter().map(|&cell| usize::from(full[cell])).sum(), cells));
        }
        sudoku.digits = full;
        sudoku.thin(0.05 * size as f64, random)
    }

    /// Keeps a share of the digits, and sometimes spoils one.
    pub fn thin(mut self, share: f64, random: &mut Pcg64) -> Self {
        self.digits.iter_mut().filter(|_| !random.random_bool(share)).for_each(|digit| *digit = 0);
        if random.random_bool(0.2) {
            *self.digits.choose_mut(random).unwrap() = 1;
        }
        self
    }

    pub fn size(&self) -> usize {
        self.height * self.width
    }

    fn region(&self, cell: usize) -> usize {
        let plain =
            cell / self.size() / self.height * self.height + cell % self.size() / self.width;
        self.regions.as_ref().map_or(plain, |regions| regions[cell])
    }

    /// The groups of cells that hold every digit.
    pub fn houses(&self) -> Vec<Vec<usize>> {
        let size = self.size();
        let cells = |inside: &dyn Fn(usize, usize) -> bool| {
            (0..size * size).filter(|cell| inside(cell / size, cell % size)).collect()
        };
        let mut houses: Vec<Vec<usize>> = (0..size)
            .flat_map(|n| {
                [
                    cells(&|r, _| r == n),
                    cells(&|_, c| c == n),
                    cells(&|r, c| self.region(r * size + c) == n),
                ]
            })
            .collect();
        if self.variants.contains(&"x") {
            houses.extend([cells(&|r, c| r == c), cells(&|r, c| r + c + 1 == size)]);
        }
        let corners =
            || (1..size - 1).step_by(self.width + 1).filter(|_| self.variants.contains(&"windoku"));
        for (top, left) in corners().flat_map(|top| corners().map(move |left| (top, left))) {
            houses.push(cells(&|r, c| {
                (top..top + self.width).contains(&r) && (left..left + self.width).contains(&c)
            }));
        }
        houses
    }

    /// For each cell, those that must differ from it.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let (size, mut groups) = (self.size(), self.houses());
        groups.extend(self.cages.iter().map(|(_, cells)| cells.clone()));
        let differ = |a: usize, b: usize| {
            let leap = (a / size).abs_diff(b / size) * (a % size).abs_diff(b % size);
            let piece = ["", "anti-king", "anti-knight", ""][leap.min(3)];
            a != b
                && (self.variants.contains(&piece)
                    || groups.iter().any(|group| group.contains(&a) && group.contains(&b)))
        };
        (0..size * size).map(|a| (0..size * size).filter(|&b| differ(a, b)).collect()).collect()
    }

    pub fn solutions(&self, limit: usize) -> Vec<Vec<u8>> {
        let (peers, mut found) = (self.peers(), Vec::new());
        let clash = |cell: usize| {
            self.digits[cell] > 0
                && peers[cell].iter().any(|&peer| self.digits[peer] == self.digits[cell])
        };
        if !(0..self.digits.len()).any(clash) {
            self.fill(&peers, &mut self.digits.clone(), limit, &mut found);
        }
        found
    }

    fn fill(
        &self,
        peers: &[Vec<usize>],
        digits: &mut Vec<u8>,
        limit: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        let wrong = |(sum, cells): &(usize, Vec<usize>)| {
            cells.iter().all(|&cell| digits[cell] > 0)
                && cells.iter().map(|&cell| usize::from(digits[cell])).sum::<usize>() != *sum
        };
        if found.len() >= limit || self.cages.iter().any(wrong) {
            return;
        }
        let taken =
            |cell: usize| peers[cell].iter().fold(1u32, |taken, &peer| taken | 1 << digits[peer]);
        let open = (0..digits.len()).filter(|&cell| digits[cell] == 0);
        let Some((cell, taken)) =
            open.map(|cell| (cell, taken(cell))).min_by_key(|(_, taken)| taken.count_zeros())
        else {
            return found.push(digits.clone());
        };
        for digit in (1..=self.size() as u8).filter(|digit| taken >> digit & 1 == 0) {
            digits[cell] = digit;
            self.fill(peers, digits, limit, found);
        }
        digits[cell] = 0;
    }

    pub fn puzzle(&self) -> Puzzle {
        let size = self.size();
        let mut text: String =
            self.variants.iter().map(|name| format!("variant: {name}\n")).collect();
        if let Some(regions) = &self.regions {
            text += &format!(
                "regions: {}\n",
                regions.iter().map(|&region| char::from(b'a' + region as u8)).collect::<String>()
            );
        }
        for (sum, cells) in &self.cages {
            let names: Vec<_> = cells
                .iter()
                .map(|cell| format!("r{}c{}", cell / size + 1, cell % size + 1))
                .collect();
            text += &format!("cage: {sum} {}\n", names.join(" "));
        }
        text.extend(
            self.digits.iter().map(|&digit| {
                char::from_digit(digit.into(), 36).filter(|_| digit > 0).unwrap_or('.')
            }),
        );
        Reader::new()
            .shape(Shape::new(self.height, self.width).unwrap())
            .read(&text)
            .remove(0)
            .puzzle
            .unwrap()
    }
}
