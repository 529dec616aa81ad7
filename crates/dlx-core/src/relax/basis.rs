//! Solves equations with the basis: by its triangles, and then by the updates since they were made.

use std::rc::Rc;

use super::lu::{Entry, Factors};
use super::vector::{NEGLIGIBLE, Vector};
use crate::fuel::Fuel;
use crate::matrix::Lists;

/// Keeping track of a vector's support pays only while at most one place in this many is in it.
const SPARSE_SHARE: usize = 16;
/// Rounding errors grow with each update, so there are no more than this even if they are quick.
const MOST_UPDATES: usize = 1000;
/// How many places of a sparse vector are passed over for each unit of fuel.
const PLACES_PER_FUEL: usize = 16;

#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

/// A triangle with 1s on its diagonal. The line of each place says what it takes from later ones.
struct Triangle {
    lines: Lists<usize, Entry>,
    /// The places whose lines are not empty, in the order of a solve.
    busy: Vec<u32>,
    direction: Direction,
}

impl Triangle {
    fn new(lines: Lists<usize, Entry>, direction: Direction) -> Self {
        let is_busy = |&place: &u32| !lines[place as usize].is_empty();
        let mut busy: Vec<u32> = (0..lines.len() as u32).filter(is_busy).collect();
        if let Direction::Backward = direction {
            busy.reverse();
        }
        Self { lines, busy, direction }
    }

    /// Returns the entries that it read.
    fn solve_dense(&self, values: &mut [f64]) -> usize {
        let mut read = self.busy.len();
        for &place in &self.busy {
            let value = values[place as usize];
            if value.abs() > NEGLIGIBLE {
                let line = &self.lines[place as usize];
                read += line.len();
                for entry in line {
                    values[entry.index as usize] -= value * entry.value;
                }
            }
        }
        read
    }

    /// Returns the entries that it read.
    fn solve_sparse(&self, vector: &mut Vector) -> usize {
        let mut read = 0;
        let mut unsolved = 0..vector.values.len();
        loop {
            let next = match self.direction {
                Direction::Forward => vector.support.first_from(unsolved.start),
                Direction::Backward => vector.support.last_before(unsolved.end),
            };
            let Some(place) = next else { return read };
            match self.direction {
                Direction::Forward => unsolved.start = place + 1,
                Direction::Backward => unsolved.end = place,
            }
            let value = vector.values[place];
            if value.abs() <= NEGLIGIBLE {
                vector.values[place] = 0.0;
                vector.support.set(place, false);
                continue;
            }
            read += 1 + self.lines[place].len();
            for entry in &self.lines[place] {
                vector.add(entry.index as usize, -value * entry.value);
            }
        }
    }
}

fn transposed(lines: &Lists<usize, Entry>) -> Lists<usize, Entry> {
    let flip = |line: usize, entry: &Entry| Entry { index: line as u32, value: entry.value };
    lines.regrouped(lines.len(), |entry| entry.index as usize, flip)
}

/// What does not change with an update.
struct Triangles {
    /// The constraint of each place, and the place of each constraint.
    constraints: Vec<u32>,
    places: Vec<u32>,
    reciprocals: Vec<f64>,
    /// The lower and the upper, in the order of a solve.
    plain: [Triangle; 2],
    transposed: [Triangle; 2],
    /// What it took to make them.
    fuel: Fuel,
}

/// The column at one place has been replaced.
#[derive(Clone, Copy)]
struct Update {
    place: usize,
    /// The new column's own entry there, in terms of the old basis.
    pivot: f64,
}

/// Vectors are indexed by place, both those over the constraints and those over the basic unknowns.
#[derive(Clone)]
pub struct Basis {
    triangles: Rc<Triangles>,
    updates: Vec<Update>,
    /// For each update, the other entries of the new column.
    columns: Lists<usize, Entry>,
    /// Whether the latest solve had a dense result, as the next is then likely to.
    is_dense: bool,
    fuel_on_updates: Fuel,
    /// What it has spent since it was last asked.
    fuel: Fuel,
}

impl Basis {
    pub fn new(factors: Factors) -> Self {
        let Factors { rows, places, diagonal, lower, upper, fuel, .. } = factors;
        let upper_by_column = Triangle::new(transposed(&upper), Direction::Backward);
        let lower_by_row = Triangle::new(transposed(&lower), Direction::Backward);
        let triangles = Triangles {
            constraints: rows,
            places,
            reciprocals: diagonal.into_iter().map(f64::recip).collect(),
            plain: [Triangle::new(lower, Direction::Forward), upper_by_column],
            transposed: [Triangle::new(upper, Direction::Forward), lower_by_row],
            fuel,
        };
        Self {
            triangles: Rc::new(triangles),
            updates: Vec::new(),
            columns: Lists::with_capacity(0),
            is_dense: false,
            fuel_on_updates: 0,
            fuel,
        }
    }

    pub fn constraint_at(&self, place: usize) -> usize {
        self.triangles.constraints[place] as usize
    }

    pub fn place_of(&self, constraint: usize) -> usize {
        self.triangles.places[constraint] as usize
    }

    pub fn is_fresh(&self) -> bool {
        self.updates.is_empty()
    }

    /// Whether the updates have cost as much as factoring afresh would.
    pub fn is_stale(&self) -> bool {
        self.fuel_on_updates > self.triangles.fuel || self.updates.len() >= MOST_UPDATES
    }

    pub fn take_fuel(&mut self) -> Fuel {
        std::mem::take(&mut self.fuel)
    }

    /// Puts a new column at `place`. It is given as [`solve`](Self::solve) leaves it.
    pub fn replace(&mut self, place: usize, column: &Vector) {
        let entry = |index: usize| Entry { index: index as u32, value: column.values[index] };
        self.columns.push(column.support.iter().filter(|&other| other != place).map(entry));
        self.updates.push(Update { place, pivot: column.values[place] });
    }

    /// Turns a column into the amounts of the basic columns that add up to it.
    pub fn solve(&mut self, vector: &mut Vector) {
        let is_dense = self.is_dense || is_dense(vector);
        let triangles = Rc::clone(&self.triangles);
        self.solve_triangles(&triangles.plain, vector, is_dense);
        let mut read = self.updates.len();
        for (update, column) in self.updates.iter().zip(self.columns.iter()) {
            if vector.values[update.place].abs() <= NEGLIGIBLE {
                continue;
            }
            let value = vector.values[update.place] / update.pivot;
            vector.values[update.place] = value;
            read += column.len();
            if is_dense {
                for entry in column {
                    vector.values[entry.index as usize] -= value * entry.value;
                }
            } else {
                for entry in column {
                    vector.add(entry.index as usize, -value * entry.value);
                }
            }
        }
        self.finish_solve(vector, is_dense, read);
    }

    /// Turns an amount for each basic column into prices of the constraints that give it that amount.
    pub fn solve_transposed(&mut self, vector: &mut Vector) {
        for (index, update) in self.updates.iter().enumerate().rev() {
            let others = dot(&self.columns[index], &vector.values);
            let value = (vector.values[update.place] - others) / update.pivot;
            vector.values[update.place] = 0.0;
            if value.abs() > NEGLIGIBLE {
                vector.add(update.place, value);
            }
        }
        let is_dense = self.is_dense || is_dense(vector);
        let triangles = Rc::clone(&self.triangles);
        self.solve_triangles(&triangles.transposed, vector, is_dense);
        self.finish_solve(vector, is_dense, self.updates.len() + self.columns.items());
    }

    /// If the `vector` `is_dense`, this leaves its support out of date.
    fn solve_triangles(&mut self, triangles: &[Triangle; 2], vector: &mut Vector, is_dense: bool) {
        let [first, second] = triangles;
        let reciprocals = &self.triangles.reciprocals;
        let mut read = reciprocals.len() / PLACES_PER_FUEL;
        if is_dense {
            read += first.solve_dense(&mut vector.values);
            for (value, reciprocal) in vector.values.iter_mut().zip(reciprocals) {
                *value *= reciprocal;
            }
            read += second.solve_dense(&mut vector.values) + 2 * reciprocals.len();
        } else {
            read += 2 * first.solve_sparse(vector);
            for place in vector.support.iter() {
                vector.values[place] *= reciprocals[place];
            }
            read += 2 * second.solve_sparse(vector);
        }
        self.fuel += read as Fuel;
    }

    fn finish_solve(&mut self, vector: &mut Vector, was_dense: bool, read_in_updates: usize) {
        if was_dense {
            vector.find_support();
        }
        self.is_dense = is_dense(vector);
        self.fuel += read_in_updates as Fuel;
        self.fuel_on_updates += read_in_updates as Fuel;
    }
}

fn is_dense(vector: &Vector) -> bool {
    SPARSE_SHARE * vector.support.len() > vector.values.len()
}

fn dot(entries: &[Entry], values: &[f64]) -> f64 {
    // With several sums, an addition need not wait for the one before it.
    const LANES: usize = 4;
    let term = |entry: &Entry| entry.value * values[entry.index as usize];
    let (groups, rest) = entries.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for group in groups {
        for (sum, entry) in sums.iter_mut().zip(group) {
            *sum += term(entry);
        }
    }
    sums.into_iter().chain(rest.iter().map(term)).sum()
}
