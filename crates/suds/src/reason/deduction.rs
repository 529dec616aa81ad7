//! What a pattern proves and why, before it is put into words.

use smallvec::SmallVec;

use super::bit_set::BitSet;
use super::position::Position;
use super::submatrix::{Column, Row};

/// A difficulty on Sudoku Explainer's scale, in tenths.
pub(super) type Tenths = u8;
/// Rows of which at most one is in, and that act together in a chain.
pub(super) type Group = SmallVec<[Row; 3]>;

pub(super) struct Deduction {
    pub technique: &'static str,
    pub rating: Tenths,
    pub effect: Effect,
    pub reason: Reason,
}

pub(super) enum Effect {
    Place(Row),
    Remove(BitSet),
    Contradiction,
}

pub(super) enum Reason {
    /// The column has one row, or none, or only rows that all conflict with those removed.
    Column(Column),
    /// The rows of the `bases` all lie in as many `covers`, which they therefore use up.
    Cover {
        bases: Vec<Column>,
        covers: Vec<Column>,
    },
    /// A cell has two rows. One would leave some `cells` of a `house` as many digits as cells.
    Wing {
        trigger: Row,
        other: Row,
        house: usize,
        cells: Vec<Column>,
    },
    /// The `pattern` would allow two solutions, so one of the `guards` is in.
    Deadly {
        pattern: BitSet,
        guards: BitSet,
        escape: Escape,
    },
    /// The first link's `off` is in, or else the last one's `on`.
    Chain(Vec<Link>),
    /// Each row of the column leads along its links to a conflict with what is removed.
    Forcing {
        column: Column,
        branches: Vec<(Row, Vec<Link>)>,
    },
    Supposition(Supposition),
}

/// How the guards of a deadly pattern rule something out.
pub(super) enum Escape {
    /// They all conflict with it.
    Direct,
    /// They lie in two cells, which also hold this column's only rows.
    Conjugate(Column),
    /// They act as one more cell beside these cells of a house.
    Subset { house: usize, cells: Vec<Column> },
}

/// A column with two sides: if one is off, the other is on.
#[derive(Clone)]
pub(super) struct Link {
    pub column: Column,
    pub off: Group,
    pub on: Group,
}

/// Placing `row` leads by these moves to a column with no row.
pub(super) struct Supposition {
    pub row: Row,
    pub moves: Vec<Move>,
    pub empty: Column,
    /// The rows that it takes to be out already.
    pub needs: BitSet,
    /// How many rows it places and rules out, nested suppositions included.
    pub length: usize,
}

pub(super) enum Move {
    Only(Column, Row),
    Refuted(Supposition),
}

impl Deduction {
    /// Does what is left to do of it.
    pub fn apply(&self, position: &mut Position<'_>) {
        match &self.effect {
            Effect::Place(row) if position.live.contains(*row) => {
                drop(position.place(*row, &mut |_| {}))
            }
            Effect::Remove(rows) => {
                (rows & &position.live).iter().for_each(|row| position.remove(row, &mut |_| {}))
            }
            _ => {}
        }
    }

    /// The columns that it argues from.
    pub fn premises(&self, position: &Position<'_>) -> Vec<Column> {
        let matrix = position.matrix;
        let cell_of = |row: Row| matrix.candidate(row).map(|(cell, _)| matrix.column(cell));
        let mut columns = match &self.reason {
            Reason::Column(column) => vec![*column],
            Reason::Cover { bases, .. } => bases.clone(),
            Reason::Wing { trigger, cells, .. } => {
                cell_of(*trigger).into_iter().chain(cells.iter().copied()).collect()
            }
            Reason::Deadly { pattern, escape, .. } => {
                let extra = match escape {
                    Escape::Direct => &[],
                    Escape::Conjugate(column) => std::slice::from_ref(column),
                    Escape::Subset { cells, .. } => cells,
                };
                pattern.iter().filter_map(cell_of).chain(extra.iter().copied()).collect()
            }
            Reason::Chain(links) => links.iter().map(|link| link.column).collect(),
            Reason::Forcing { column, branches } => branches
                .iter()
                .flat_map(|(_, links)| links)
                .map(|link| link.column)
                .chain([*column])
                .collect(),
            Reason::Supposition(supposition) => supposition.columns(),
        };
        columns.sort_unstable();
        columns.dedup();
        columns
    }
}

impl Supposition {
    fn columns(&self) -> Vec<Column> {
        let of_move = |step: &Move| match step {
            Move::Only(column, _) => vec![*column],
            Move::Refuted(inner) => inner.columns(),
        };
        self.moves.iter().flat_map(of_move).chain([self.empty]).collect()
    }
}

/// What a chain of this many candidates, on and off, adds to a rating: a tenth for each of the
/// thresholds 4, 6, 8, 12, 16, 24… that it passes, not counting its ends.
pub(super) fn for_length(candidates: usize) -> Tenths {
    (0..40)
        .take_while(|step| candidates > 2 + (if step % 2 == 0 { 4 } else { 6 } << (step / 2)))
        .count() as Tenths
}

/// Gathers the easiest deductions of a rung.
pub(super) struct Findings {
    pub deductions: Vec<Deduction>,
    /// Everything up to this rating is wanted, however easy the easiest is.
    pub floor: Tenths,
    /// Nothing harder is wanted.
    pub ceiling: Tenths,
}

impl Findings {
    pub fn wants(&self, rating: Tenths) -> bool {
        rating <= self.ceiling
    }

    pub fn add(&mut self, technique: &'static str, rating: Tenths, effect: Effect, reason: Reason) {
        if rating.max(self.floor) < self.ceiling {
            self.ceiling = rating.max(self.floor);
            self.deductions.retain(|deduction| deduction.rating <= self.ceiling);
        }
        if self.wants(rating) {
            self.deductions.push(Deduction { technique, rating, effect, reason });
        }
    }

    /// Adds a deduction that removes `rows`, if there are any.
    pub fn remove(
        &mut self,
        technique: &'static str,
        rating: Tenths,
        rows: BitSet,
        reason: impl FnOnce() -> Reason,
    ) {
        if self.wants(rating) && !rows.is_empty() {
            self.add(technique, rating, Effect::Remove(rows), reason());
        }
    }
}
