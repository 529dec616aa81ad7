//! Groups the live rows by what they do to the columns that *bind*: those that some set of live
//! rows would break.

use foldhash::HashMap;

use super::ids::{Colour, Column, Row};
use super::problem::{Entry, Matrix};
use super::residue::Residue;

pub struct Classes {
    /// Smallest first, and then in the order of their first rows.
    pub classes: Vec<Class>,
    /// For each column that binds.
    pub limits: HashMap<Column, Limit>,
}

/// Rows that can stand in for each other in any solution.
pub struct Class {
    pub rows: Vec<Row>,
    /// Their entries in the columns that bind.
    pub entries: Vec<Entry>,
}

/// What a column asks of its live rows.
#[derive(Clone, Copy)]
pub struct Limit {
    /// Their number.
    pub size: u32,
    pub need: u32,
    /// A row that gives a colour takes no room.
    pub room: u32,
}

impl Class {
    pub fn size(&self) -> u32 {
        self.rows.len() as u32
    }
}

impl Classes {
    pub fn of(matrix: &Matrix, residue: &Residue) -> Self {
        let limits = binding_limits(matrix, residue);
        let mut members: HashMap<Vec<Entry>, Vec<Row>> = HashMap::default();
        for &row in &residue.live {
            let entries = matrix.entries(row).iter().copied();
            let binding = entries.filter(|entry| limits.contains_key(&entry.column));
            members.entry(binding.collect()).or_default().push(row);
        }
        let mut classes: Vec<Class> =
            members.into_iter().map(|(entries, rows)| Class { rows, entries }).collect();
        classes.sort_unstable_by_key(|class| (class.size(), class.rows[0]));
        Self { classes, limits }
    }
}

fn binding_limits(matrix: &Matrix, residue: &Residue) -> HashMap<Column, Limit> {
    const OPTIONAL: Limit = Limit { size: 0, need: 0, room: 1 };
    let mut limits = HashMap::default();
    for demand in &residue.demands {
        limits.insert(demand.column, Limit { size: 0, need: demand.need, room: demand.room });
    }
    // The colour that all of a column's rows give it, or none if they differ.
    let mut shared_colours = HashMap::default();
    for entry in residue.live.iter().flat_map(|&row| matrix.entries(row)) {
        limits.entry(entry.column).or_insert(OPTIONAL).size += 1;
        let shared = shared_colours.entry(entry.column).or_insert(entry.colour);
        if *shared != entry.colour {
            *shared = Colour::NONE;
        }
    }
    limits.retain(|column, limit| {
        let can_overflow = limit.size > limit.room && shared_colours[column] == Colour::NONE;
        limit.need > 0 || can_overflow
    });
    limits
}
