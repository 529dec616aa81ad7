//! What a pattern proves and why, before it is put into words.

use super::clue::ClueId;
use super::link::Link;
use super::position::Position;
use super::rating::Rating;
use super::submatrix::{Column, Row, RowSet, Submatrix};
use crate::model::{Cell, Digit};

pub(super) struct Deduction {
    pub rating: Rating,
    pub effect: Effect,
    pub reason: Reason,
}

pub(super) enum Effect {
    Place(Row),
    Remove(RowSet),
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
    Finned(FinnedFish),
    Colouring(Colouring),
    /// A path of cells that take two digits in turn.
    RemotePair(Vec<Column>),
    SueDeCoq(SueDeCoq),
    /// A cell with two candidates, beside cells of a house.
    Wing(Wing),
    /// The `pattern` would allow two solutions, so one of the `guards` is in.
    Deadly {
        pattern: RowSet,
        guards: RowSet,
        escape: Escape,
    },
    /// The first link's `off` is in, or else the last one's `on`.
    Chain(Vec<Link>),
    /// A chain whose ends conflict, so that every `on` is in, or else every `off`.
    Loop(Vec<Link>),
    /// Each row of the column leads to a conflict with what is removed.
    Forcing {
        column: Column,
        branches: Vec<Branch>,
    },
    /// What is removed would lead to a contradiction.
    Supposition(Supposition),
    /// The clue's test leaves its last open cell one digit, or rules out what is removed, or fails.
    Clue(ClueId),
    /// What is removed sees every place of a digit that the clue cannot do without.
    Required(RequiredDigit),
    /// A house's column has all its rows in the clue, which then rules out what is removed.
    Confined(Column, RequiredDigit),
    /// The solver found no solution with what is removed, which is in one cell; or none at all.
    BruteForce,
}

/// A clue has the `digit` in one of these `cells`.
pub(super) struct RequiredDigit {
    pub clue: ClueId,
    pub digit: Digit,
    pub cells: Vec<Cell>,
}

/// The rows of the `bases` all lie in as many `covers`, but for the `fins`.
pub(super) struct FinnedFish {
    pub bases: Vec<Column>,
    pub covers: Vec<Column>,
    pub fins: RowSet,
}

/// The rows of one of the `colours` are in, because the `pairs` join them all.
pub(super) struct Colouring {
    pub pairs: Vec<ConjugatePair>,
    pub colours: [RowSet; 2],
}

/// The only two rows of a column.
pub(super) struct ConjugatePair {
    pub column: Column,
    pub rows: [Row; 2],
}

/// A `core` of cells in both `houses`, and a wing of cells in each, that use up all their digits.
pub(super) struct SueDeCoq {
    pub core: Vec<Column>,
    pub houses: [usize; 2],
    pub wings: [Vec<Column>; 2],
}

/// A cell has two rows. The `trigger` would leave some `cells` of a `house` as many digits as
/// cells.
pub(super) struct Wing {
    pub trigger: Row,
    pub other: Row,
    pub house: usize,
    pub cells: Vec<Column>,
}

/// How the guards of a deadly pattern rule something out.
pub(super) enum Escape {
    /// They all conflict with it.
    Direct,
    /// They lie in two cells, which also hold this column's only rows.
    Conjugate(Column),
    /// They act as one more cell beside these cells of a house.
    Subset { house: usize, cells: Vec<Column> },
    /// It would lead by these singles to one half of the pattern, and so to no guard at all.
    Completion(Vec<Single>),
}

/// One case of a forcing chain: if `row` is in, these links follow.
pub(super) struct Branch {
    pub row: Row,
    pub links: Vec<Link>,
}

/// Placing `row` leads by these moves to a contradiction.
pub(super) struct Supposition {
    pub row: Row,
    pub moves: Vec<Move>,
    pub end: DeadEnd,
    /// The rows that it takes to be out already.
    pub needs: RowSet,
    /// How many rows it places and rules out, nested suppositions included.
    pub length: usize,
}

pub(super) enum DeadEnd {
    /// It has no row left.
    Column(Column),
    /// It cannot be filled, once the rows that it `needs` are settled.
    Clue { clue: ClueId, needs: RowSet },
}

/// The row is all that the column has left, so it is placed.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub column: Column,
    pub row: Row,
}

pub(super) enum Move {
    Single(Single),
    /// A nested supposition rules its row out.
    Refuted(Supposition),
    Narrowed(Narrowing),
}

/// A clue rules some rows `out`, once those that it `needs` are placed or ruled out.
pub(super) struct Narrowing {
    pub clue: ClueId,
    pub out: RowSet,
    pub needs: RowSet,
}

impl Deduction {
    /// Does what is left to do of it.
    pub fn apply(&self, position: &mut Position<'_>) {
        match &self.effect {
            Effect::Place(row) => {
                if position.live.contains(*row) {
                    position.place(*row);
                }
            }
            Effect::Remove(rows) => {
                let still_live = rows & &position.live;
                for row in still_live.iter() {
                    position.remove(row);
                }
            }
            Effect::Contradiction => {}
        }
    }

    /// The columns that it argues from, in ascending order.
    pub fn premises(&self, matrix: &Submatrix<'_>) -> Vec<Column> {
        let cell_columns = |cells: Vec<_>| cells.into_iter().map(|cell| matrix.cell_column(cell));
        let mut columns = Vec::new();
        match &self.reason {
            Reason::Column(column) => columns.push(*column),
            Reason::Cover { bases, .. } => columns.extend(bases),
            Reason::Finned(fish) => columns.extend(&fish.bases),
            Reason::Colouring(colouring) => {
                columns.extend(colouring.pairs.iter().map(|pair| pair.column));
            }
            Reason::RemotePair(cells) => columns.extend(cells),
            Reason::SueDeCoq(pattern) => columns.extend(pattern.sets().concat()),
            Reason::Wing(wing) => {
                columns.extend(cell_columns(matrix.cells_of([wing.trigger])));
                columns.extend(&wing.cells);
            }
            Reason::Deadly { pattern, escape, .. } => {
                columns.extend(cell_columns(matrix.cells_of(pattern.iter())));
                columns.extend(escape.columns());
            }
            Reason::Chain(links) | Reason::Loop(links) => {
                columns.extend(links.iter().flat_map(Link::premises));
            }
            Reason::Forcing { column, branches } => {
                let links = branches.iter().flat_map(|branch| &branch.links);
                columns.extend(links.flat_map(Link::premises));
                columns.push(*column);
            }
            Reason::Supposition(supposition) => supposition.add_columns_to(matrix, &mut columns),
            Reason::BruteForce => {}
            Reason::Confined(column, required) => {
                columns.push(*column);
                columns.extend(matrix.columns_of_clue(required.clue));
            }
            Reason::Clue(clue) | Reason::Required(RequiredDigit { clue, .. }) => {
                columns.extend(matrix.columns_of_clue(*clue));
            }
        }
        columns.sort_unstable();
        columns.dedup();
        columns
    }
}

impl Reason {
    /// The one clue that it argues from, if that is how it goes.
    pub fn clue(&self) -> Option<ClueId> {
        match self {
            Self::Clue(clue) => Some(*clue),
            Self::Required(required) | Self::Confined(_, required) => Some(required.clue),
            _ => None,
        }
    }
}

impl RequiredDigit {
    pub fn rows(&self, matrix: &Submatrix<'_>) -> Vec<Row> {
        self.cells.iter().map(|&cell| matrix.row(cell, self.digit)).collect()
    }
}

impl SueDeCoq {
    /// In the order in which the words and the picture letter them.
    pub fn sets(&self) -> [&[Column]; 3] {
        [&self.core, &self.wings[0], &self.wings[1]]
    }
}

impl Escape {
    fn columns(&self) -> Vec<Column> {
        match self {
            Self::Direct => Vec::new(),
            Self::Conjugate(column) => vec![*column],
            Self::Subset { cells, .. } => cells.clone(),
            Self::Completion(singles) => singles.iter().map(|single| single.column).collect(),
        }
    }
}

impl Supposition {
    /// How deep the suppositions within it nest.
    pub fn depth(&self) -> usize {
        let depth_of = |step: &Move| match step {
            Move::Refuted(inner) => inner.depth() + 1,
            Move::Single(_) | Move::Narrowed(_) => 0,
        };
        self.moves.iter().map(depth_of).max().unwrap_or(0)
    }

    fn add_columns_to(&self, matrix: &Submatrix<'_>, columns: &mut Vec<Column>) {
        for step in &self.moves {
            match step {
                Move::Single(single) => columns.push(single.column),
                Move::Refuted(inner) => inner.add_columns_to(matrix, columns),
                Move::Narrowed(narrowing) => columns.extend(matrix.columns_of_clue(narrowing.clue)),
            }
        }
        match self.end {
            DeadEnd::Column(empty) => columns.push(empty),
            DeadEnd::Clue { clue, .. } => columns.extend(matrix.columns_of_clue(clue)),
        }
    }
}
