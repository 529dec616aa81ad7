//! Sparse Gaussian elimination, which splits a basis into two triangles and a diagonal.
//!
//! Rows and columns here are those of the basis: its rows are constraints. Pivots are chosen by
//! Markowitz's rule, for little fill. Both are then numbered by *place*, the order of their pivots.

use smallvec::SmallVec;

use super::vector::NEGLIGIBLE;
use crate::fuel::Fuel;
use crate::matrix::Lists;

/// A pivot is at least this share of the largest entry in its column, which bounds the growth of
/// rounding errors. It is the usual threshold.
const PIVOT_THRESHOLD: f64 = 0.1;
/// A column with no larger entry left depends on the others.
const LEAST_PIVOT: f64 = 1e-7;
/// The shortest so many columns are searched for each pivot, as Suhl and Suhl advise.
const COLUMNS_SEARCHED: usize = 4;
/// The fuel for each row or column, and for each entry that is read.
const FUEL_PER_LINE: Fuel = 100;
const FUEL_PER_ENTRY: Fuel = 3;
/// Most rows and columns of a basis have no more entries, and so take no allocation.
const SHORT: usize = 8;

#[derive(Clone, Copy)]
pub struct Entry {
    pub index: u32,
    pub value: f64,
}

pub type Line = SmallVec<[Entry; SHORT]>;

/// The basis is `lower × diagonal × upper`. The triangles are by column, without their 1s.
pub struct Factors {
    /// The row of each place.
    pub rows: Vec<u32>,
    /// The column of each of the first places. Each later one is filled by the unit column of its row.
    pub columns: Vec<u32>,
    /// The place of each row.
    pub places: Vec<u32>,
    pub diagonal: Vec<f64>,
    pub lower: Lists<usize, Entry>,
    /// This one is by row.
    pub upper: Lists<usize, Entry>,
    pub fuel: Fuel,
}

/// Factors as many of `columns` as are independent, and fills them up to a square of this `size`.
pub fn factor(size: usize, columns: Vec<Line>) -> Factors {
    let mut elimination = Elimination::new(size, columns);
    while let Some(pivot) = elimination.choose_pivot() {
        elimination.eliminate(pivot);
    }
    elimination.finish()
}

#[derive(Clone, Copy)]
struct Pivot {
    row: u32,
    column: u32,
    value: f64,
}

/// Columns by their length, which may since have changed.
#[derive(Default)]
struct Queue {
    by_length: Vec<Vec<u32>>,
    /// None is shorter.
    least: usize,
}

impl Queue {
    fn push(&mut self, column: u32, length: usize) {
        if self.by_length.len() <= length {
            self.by_length.resize_with(length + 1, Vec::new);
        }
        self.by_length[length].push(column);
        self.least = self.least.min(length);
    }

    /// A shortest column, and its length.
    fn pop(&mut self) -> Option<(u32, usize)> {
        loop {
            if let Some(column) = self.by_length.get_mut(self.least)?.pop() {
                return Some((column, self.least));
            }
            self.least += 1;
        }
    }
}

struct Elimination {
    /// The entries of each column in the rows that have had no pivot. It is empty after its own.
    columns: Vec<Line>,
    /// The columns that each row has had an entry in, and how many it has now.
    patterns: Vec<SmallVec<[u32; SHORT]>>,
    counts: Vec<u32>,
    shortest: Queue,
    /// Rows that were down to one entry.
    singletons: Vec<u32>,
    /// The pivot's column over the pivot, by row. Zero elsewhere.
    multipliers: Vec<f64>,
    /// For each row, the number of the latest update that found an entry there.
    updated_in: Vec<u32>,
    updates: u32,
    pivots: Vec<Pivot>,
    lower: Lists<usize, Entry>,
    upper: Lists<usize, Entry>,
    entries_read: usize,
}

impl Elimination {
    fn new(size: usize, columns: Vec<Line>) -> Self {
        let mut patterns = vec![SmallVec::new(); size];
        let mut shortest = Queue::default();
        for (column, entries) in (0..).zip(&columns) {
            shortest.push(column, entries.len());
            for entry in entries {
                patterns[entry.index as usize].push(column);
            }
        }
        let counts: Vec<u32> = patterns.iter().map(|pattern| pattern.len() as u32).collect();
        let entries = counts.iter().sum::<u32>() as usize;
        Self {
            shortest,
            singletons: (0..size as u32).filter(|&row| counts[row as usize] == 1).collect(),
            columns,
            patterns,
            counts,
            multipliers: vec![0.0; size],
            updated_in: vec![0; size],
            updates: 0,
            pivots: Vec::with_capacity(size),
            lower: Lists::with_capacity(entries),
            upper: Lists::with_capacity(entries),
            entries_read: entries,
        }
    }

    fn choose_pivot(&mut self) -> Option<Pivot> {
        while let Some(row) = self.singletons.pop() {
            if let Some(pivot) = self.lone_pivot_in(row) {
                return Some(pivot);
            }
        }
        let mut searched: SmallVec<[(u32, Pivot); COLUMNS_SEARCHED]> = SmallVec::new();
        while searched.len() < COLUMNS_SEARCHED
            && let Some((column, length)) = self.shortest.pop()
        {
            let is_outdated = self.columns[column as usize].len() != length;
            if is_outdated || searched.iter().any(|(_, pivot)| pivot.column == column) {
                continue;
            }
            let Some(pivot) = self.best_pivot_in(column) else {
                self.remove_column(column);
                continue;
            };
            let most_fill = (length as u32 - 1).saturating_mul(self.counts[pivot.row as usize] - 1);
            searched.push((most_fill, pivot));
            if most_fill == 0 {
                break;
            }
        }
        let &(_, best) = searched.iter().min_by_key(|&&(most_fill, _)| most_fill)?;
        for (_, other) in searched.iter().filter(|(_, other)| other.column != best.column) {
            self.queue(other.column);
        }
        Some(best)
    }

    fn queue(&mut self, column: u32) {
        self.shortest.push(column, self.columns[column as usize].len());
    }

    /// The only entry of `row`, if it has just one and that is large enough.
    fn lone_pivot_in(&self, row: u32) -> Option<Pivot> {
        if self.counts[row as usize] != 1 {
            return None;
        }
        self.patterns[row as usize].iter().find_map(|&column| {
            let entries = &self.columns[column as usize];
            let value = entries.iter().find(|entry| entry.index == row)?.value;
            (value.abs() >= least_pivot(entries)).then_some(Pivot { row, column, value })
        })
    }

    /// Of the entries that are large enough, the one in the shortest row.
    fn best_pivot_in(&self, column: u32) -> Option<Pivot> {
        let entries = &self.columns[column as usize];
        let least = least_pivot(entries);
        let stable = entries.iter().filter(|entry| entry.value.abs() >= least);
        let best = stable.min_by_key(|entry| self.counts[entry.index as usize])?;
        Some(Pivot { row: best.index, column, value: best.value })
    }

    fn remove_column(&mut self, column: u32) -> Line {
        let entries = std::mem::take(&mut self.columns[column as usize]);
        for entry in &entries {
            self.lose_entry(entry.index);
        }
        entries
    }

    fn lose_entry(&mut self, row: u32) {
        self.counts[row as usize] -= 1;
        if self.counts[row as usize] == 1 {
            self.singletons.push(row);
        }
    }

    fn eliminate(&mut self, pivot: Pivot) {
        let mut below = self.remove_column(pivot.column);
        below.retain(|entry| entry.index != pivot.row);
        for entry in &mut below {
            entry.value /= pivot.value;
            self.multipliers[entry.index as usize] = entry.value;
        }

        let mut beside = Line::new();
        for column in std::mem::take(&mut self.patterns[pivot.row as usize]) {
            let entries = &mut self.columns[column as usize];
            self.entries_read += entries.len();
            let Some(place) = entries.iter().position(|entry| entry.index == pivot.row) else {
                continue;
            };
            let value = entries.swap_remove(place).value;
            beside.push(Entry { index: column, value: value / pivot.value });
            if !below.is_empty() {
                self.subtract(column, value, &below);
            }
            self.queue(column);
        }

        for entry in &below {
            self.multipliers[entry.index as usize] = 0.0;
        }
        self.counts[pivot.row as usize] = 0;
        self.pivots.push(pivot);
        self.lower.push(below);
        self.upper.push(beside);
    }

    /// Takes so many `times` the multipliers, which are listed in `below`, from `column`.
    fn subtract(&mut self, column: u32, times: f64, below: &[Entry]) {
        let mut entries = std::mem::take(&mut self.columns[column as usize]);
        self.entries_read += entries.len() + below.len();
        self.updates += 1;
        entries.retain(|entry| {
            self.updated_in[entry.index as usize] = self.updates;
            entry.value -= times * self.multipliers[entry.index as usize];
            let has_cancelled = entry.value.abs() <= NEGLIGIBLE;
            if has_cancelled {
                self.lose_entry(entry.index);
            }
            !has_cancelled
        });
        for &Entry { index, value } in below {
            if self.updated_in[index as usize] != self.updates {
                entries.push(Entry { index, value: -times * value });
                self.patterns[index as usize].push(column);
                self.counts[index as usize] += 1;
            }
        }
        self.columns[column as usize] = entries;
    }

    fn finish(self) -> Factors {
        let size = self.counts.len();
        let mut rows: Vec<u32> = self.pivots.iter().map(|pivot| pivot.row).collect();
        let columns: Vec<u32> = self.pivots.iter().map(|pivot| pivot.column).collect();
        let left_over = (0..).zip(places_of(&rows, size)).filter(|(_, place)| place.is_none());
        rows.extend(left_over.map(|(row, _)| row));
        let row_places = places_of(&rows, size);
        let mut diagonal: Vec<f64> = self.pivots.iter().map(|pivot| pivot.value).collect();
        diagonal.resize(size, 1.0);
        let lines = size + self.columns.len();
        Factors {
            lower: renumbered(&self.lower, &row_places, size),
            upper: renumbered(&self.upper, &places_of(&columns, self.columns.len()), size),
            places: row_places.into_iter().flatten().collect(),
            rows,
            columns,
            diagonal,
            fuel: FUEL_PER_LINE * lines as Fuel + FUEL_PER_ENTRY * self.entries_read as Fuel,
        }
    }
}

fn least_pivot(column: &[Entry]) -> f64 {
    let largest = column.iter().map(|entry| entry.value.abs()).fold(0.0, f64::max);
    LEAST_PIVOT.max(PIVOT_THRESHOLD * largest)
}

/// Where in `order` each number below `count` comes.
fn places_of(order: &[u32], count: usize) -> Vec<Option<u32>> {
    let mut places = vec![None; count];
    for (place, &number) in (0..).zip(order) {
        places[number as usize] = Some(place);
    }
    places
}

/// So many `lines`, with places for indices. Entries that have no place are left out.
fn renumbered(
    triangle: &Lists<usize, Entry>,
    places: &[Option<u32>],
    lines: usize,
) -> Lists<usize, Entry> {
    let placed = |entry: &Entry| Some(Entry { index: places[entry.index as usize]?, ..*entry });
    let mut renumbered = Lists::with_capacity(triangle.items());
    for line in triangle.iter().chain(std::iter::repeat(&[][..])).take(lines) {
        renumbered.push(line.iter().filter_map(placed));
    }
    renumbered
}
