//! Sudoku by plain backtracking, from the rules as a person would state them.

use suds::{Candidate, Puzzle, Reader, Shape};

/// Cells are numbered row by row from 0, and a blank is the digit 0.
#[derive(Clone, Debug)]
pub struct Sudoku {
    pub box_height: usize,
    pub box_width: usize,
    pub variants: Vec<&'static str>,
    /// The region of each cell, in a jigsaw.
    pub regions: Option<Vec<usize>>,
    pub cages: Vec<Cage>,
    pub digits: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Cage {
    pub sum: usize,
    pub cells: Vec<usize>,
}

impl Cage {
    /// The cage that these cells make in a full grid.
    pub fn around(cells: Vec<usize>, digits: &[u8]) -> Self {
        Self { sum: sum_of(&cells, digits), cells }
    }

    fn is_broken(&self, digits: &[u8]) -> bool {
        let is_full = self.cells.iter().all(|&cell| digits[cell] > 0);
        is_full && sum_of(&self.cells, digits) != self.sum
    }
}

fn sum_of(cells: &[usize], digits: &[u8]) -> usize {
    cells.iter().map(|&cell| usize::from(digits[cell])).sum()
}

/// A digit as a puzzle's text has it.
pub fn symbol(digit: u8) -> char {
    if digit == 0 { '.' } else { char::from_digit(digit.into(), 36).unwrap() }
}

impl Sudoku {
    pub fn empty(box_height: usize, box_width: usize) -> Self {
        let size = box_height * box_width;
        Self {
            box_height,
            box_width,
            variants: Vec::new(),
            regions: None,
            cages: Vec::new(),
            digits: vec![0; size * size],
        }
    }

    pub fn classic(digits: &[u8]) -> Self {
        Self { digits: digits.to_vec(), ..Self::empty(3, 3) }
    }

    pub fn size(&self) -> usize {
        self.box_height * self.box_width
    }

    pub fn cell_of(&self, candidate: &Candidate) -> usize {
        (candidate.row - 1) * self.size() + candidate.column - 1
    }

    /// The row and column of a cell, counted from 1.
    pub fn coordinates(&self, cell: usize) -> (usize, usize) {
        (cell / self.size() + 1, cell % self.size() + 1)
    }

    /// A cell's box, or its region in a jigsaw.
    pub fn region(&self, cell: usize) -> usize {
        if let Some(regions) = &self.regions {
            return regions[cell];
        }
        let band = cell / self.size() / self.box_height;
        let stack = cell % self.size() / self.box_width;
        band * self.box_height + stack
    }

    /// The cells whose row and column, counted from 0, pass a test.
    fn cells_where(&self, is_inside: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let size = self.size();
        (0..size * size).filter(|cell| is_inside(cell / size, cell % size)).collect()
    }

    /// The groups of cells that hold every digit.
    pub fn houses(&self) -> Vec<Vec<usize>> {
        let size = self.size();
        let mut houses = Vec::new();
        for index in 0..size {
            houses.push(self.cells_where(|row, _| row == index));
            houses.push(self.cells_where(|_, column| column == index));
            houses.push(self.cells_where(|row, column| self.region(row * size + column) == index));
        }
        if self.variants.contains(&"x") {
            houses.push(self.cells_where(|row, column| row == column));
            houses.push(self.cells_where(|row, column| row + column + 1 == size));
        }
        if self.variants.contains(&"windoku") {
            houses.extend(self.windows());
        }
        houses
    }

    /// Squares as large as a box, with one line of cells around each.
    fn windows(&self) -> Vec<Vec<usize>> {
        let side = self.box_width;
        let starts = (1..self.size() - 1).step_by(side + 1);
        let spans: Vec<_> = starts.map(|start| start..start + side).collect();
        let mut windows = Vec::new();
        for rows in &spans {
            for columns in &spans {
                let is_inside = |row, column| rows.contains(&row) && columns.contains(&column);
                windows.push(self.cells_where(is_inside));
            }
        }
        windows
    }

    /// For each cell, those that must differ from it.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let mut groups = self.houses();
        groups.extend(self.cages.iter().map(|cage| cage.cells.clone()));
        let must_differ = |a: usize, b: usize| {
            let share_a_group = groups.iter().any(|group| group.contains(&a) && group.contains(&b));
            a != b && (share_a_group || self.are_a_banned_move_apart(a, b))
        };
        let cells = 0..self.digits.len();
        let peers_of = |cell| cells.clone().filter(|&other| must_differ(cell, other)).collect();
        cells.clone().map(peers_of).collect()
    }

    fn are_a_banned_move_apart(&self, a: usize, b: usize) -> bool {
        let size = self.size();
        let down = (a / size).abs_diff(b / size);
        let across = (a % size).abs_diff(b % size);
        match (down, across) {
            (1, 1) => self.variants.contains(&"anti-king"),
            (1, 2) | (2, 1) => self.variants.contains(&"anti-knight"),
            _ => false,
        }
    }

    pub fn solutions(&self, limit: usize) -> Vec<Vec<u8>> {
        let peers = self.peers();
        let clashes = |cell: usize| {
            let digit = self.digits[cell];
            digit > 0 && peers[cell].iter().any(|&peer| self.digits[peer] == digit)
        };
        let mut found = Vec::new();
        if !(0..self.digits.len()).any(clashes) {
            self.fill(&peers, &mut self.digits.clone(), limit, &mut found);
        }
        found
    }

    /// Tries each digit in the blank cell that has the fewest left.
    fn fill(
        &self,
        peers: &[Vec<usize>],
        digits: &mut [u8],
        limit: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        if found.len() >= limit || self.cages.iter().any(|cage| cage.is_broken(digits)) {
            return;
        }
        let blanks = (0..digits.len()).filter(|&cell| digits[cell] == 0);
        let tightest = blanks.min_by_key(|&cell| taken_digits(&peers[cell], digits).count_zeros());
        let Some(cell) = tightest else {
            found.push(digits.to_vec());
            return;
        };
        let taken = taken_digits(&peers[cell], digits);
        for digit in 1..=self.size() as u8 {
            if taken & (1 << digit) == 0 {
                digits[cell] = digit;
                self.fill(peers, digits, limit, found);
            }
        }
        digits[cell] = 0;
    }

    /// The library's puzzle, read from this one's text.
    pub fn puzzle(&self) -> Puzzle {
        let shape = Shape::new(self.box_height, self.box_width).unwrap();
        let mut records = Reader::new().shape(shape).read(&self.text());
        records.remove(0).puzzle.unwrap()
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for name in &self.variants {
            text += &format!("variant: {name}\n");
        }
        if let Some(regions) = &self.regions {
            let labels = regions.iter().map(|&region| char::from(b'a' + region as u8));
            text += &format!("regions: {}\n", String::from_iter(labels));
        }
        for cage in &self.cages {
            text += &format!("cage: {}", cage.sum);
            for &cell in &cage.cells {
                let (row, column) = self.coordinates(cell);
                text += &format!(" r{row}c{column}");
            }
            text.push('\n');
        }
        text.extend(self.digits.iter().copied().map(symbol));
        text
    }
}

/// A bit for each digit in `cells`. Bit 0 is always set, so that blanks make no difference.
fn taken_digits(cells: &[usize], digits: &[u8]) -> u32 {
    cells.iter().fold(1, |taken, &cell| taken | (1 << digits[cell]))
}
