//! A subproblem laid out along an order: which columns pass and which last, and each row as a word.

use std::cmp::Reverse;

use typed_index_collections::{TiVec, ti_vec};

use crate::fuel::Fuel;
use crate::matrix::{Compact, Lists, LocalColumn, LocalRow, Row};

/// The most rows that may start at one position: enough for every way to turn the hexominoes.
pub const MOST_CHOICES: usize = 256;
/// A column that starts rows lasts only if it is open this many times as long as most are. Otherwise the order
/// would be spoilt to save a bit or two.
const LONG_LIFE: usize = 2;
/// For each 1 that is laid out.
const FUEL_PER_ONE: Fuel = 4;

/// A node of the tree.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// That of its first open column.
    pub position: usize,
    pub state: u64,
}

/// A row, seen from the position that it starts at.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub mask: u64,
    pub row: Row,
}

#[derive(Debug)]
pub(crate) struct Layout {
    /// By position, the rows that start there.
    pub(super) choices: Lists<usize, Choice>,
    /// By position and for the end, the lasting columns that need a row and have none from there on.
    pub(super) overdue: Vec<u64>,
    pub(super) window: Window,
    /// The number of bits in a state.
    pub(super) bits: u32,
}

/// The mask of a state's passing columns. The bit above them stays clear.
#[derive(Clone, Copy, Debug)]
pub struct Window(u64);

impl Window {
    /// The node that comes of taking a row with this `mask`.
    #[inline(always)]
    pub fn child(self, parent: Node, mask: u64) -> Node {
        let state = parent.state | mask;
        let covered = state.trailing_ones();
        let passing = (state & self.0).wrapping_shr(covered);
        Node { position: parent.position + covered as usize, state: passing | (state & !self.0) }
    }
}

impl Layout {
    /// The fuel that it takes to make one.
    pub fn cost(compact: &Compact) -> Fuel {
        FUEL_PER_ONE * compact.ones() as Fuel
    }

    /// The columns that should pass, in sequence, where rows are decided in the `order` of some columns.
    pub fn passing_columns(compact: &Compact, order: &[LocalColumn]) -> Vec<LocalColumn> {
        let mut steps: TiVec<LocalRow, usize> = ti_vec![0; compact.rows.len()];
        for (step, &column) in order.iter().enumerate().rev() {
            for &row in &compact.members[column] {
                steps[row] = step;
            }
        }
        let life = |column: LocalColumn| {
            let own_steps = || compact.members[column].iter().map(|&row| steps[row]);
            let last = own_steps().max().unwrap_or(0);
            let length = last - own_steps().min().unwrap_or(0);
            Life { column, last, length, starts_rows: order.get(last) == Some(&column) }
        };
        let needy = compact.bounds.keys().filter(|&column| compact.bounds[column].need > 0);
        let mut lives: Vec<Life> = needy.map(life).collect();
        lives.sort_by_key(|life| Reverse(life.length));

        let median = lives.get(lives.len() / 2).map_or(0, |life| life.length);
        let may_last = |life: &&Life| !life.starts_rows || life.length > LONG_LIFE * median;
        let most_lasting = lives.iter().take_while(may_last).count();
        // Each column that is made lasting takes a bit, and may let the window shrink.
        let bits = |(lasting, longest): (usize, &Life)| (lasting + longest.length, lasting);
        let fewest_bits = lives.iter().enumerate().take(most_lasting + 1).map(bits).min();
        let mut passing = lives.split_off(fewest_bits.map_or(0, |(_, lasting)| lasting));
        passing.sort_by_key(|life| (life.last, !life.starts_rows));
        passing.into_iter().map(|life| life.column).collect()
    }

    /// `None` unless every column takes at most one row, every row has a `passing` column, and it all fits.
    pub fn new(compact: &Compact, passing: &[LocalColumn]) -> Option<Self> {
        if !compact.bounds.iter().all(|bound| bound.is_exclusive() && bound.need <= 1) {
            return None;
        }
        let mut positions: TiVec<LocalColumn, Option<usize>> = ti_vec![None; compact.bounds.len()];
        for (position, &column) in passing.iter().enumerate() {
            positions[column] = Some(position);
        }
        let mut starts: TiVec<LocalRow, usize> = TiVec::new();
        let mut reach = 0;
        for cells in compact.cells.iter() {
            let own = || cells.iter().filter_map(|cell| positions[cell.column]);
            let start = own().min()?;
            reach = reach.max(own().max()? - start);
            starts.push(start);
        }

        let window_bits = reach + 1;
        let mut bits = window_bits + 1;
        let mut lasting: TiVec<LocalColumn, u64> = ti_vec![0; compact.bounds.len()];
        for column in compact.bounds.keys().filter(|&column| positions[column].is_none()) {
            lasting[column] = 1_u64.checked_shl(bits as u32)?;
            bits += 1;
        }
        if bits > u64::BITS as usize {
            return None;
        }

        let mut by_start = vec![Vec::new(); passing.len()];
        for (row, &start) in starts.iter_enumerated() {
            let bit_of = |column: LocalColumn| match positions[column] {
                Some(position) => 1 << (position - start),
                None => lasting[column],
            };
            let mask = compact.cells[row].iter().map(|cell| bit_of(cell.column)).sum();
            by_start[start].push(Choice { mask, row: compact.rows[row] });
        }
        if by_start.iter().any(|choices| choices.len() > MOST_CHOICES) {
            return None;
        }
        let mut choices = Lists::with_capacity(compact.rows.len());
        for some in by_start {
            choices.push(some);
        }
        let needy =
            lasting.iter_enumerated().filter(|&(column, _)| compact.bounds[column].need > 0);
        let overdue = overdue(&choices, needy.map(|(_, bit)| bit).sum());
        Some(Self { choices, overdue, window: Window((1 << window_bits) - 1), bits: bits as u32 })
    }

    /// The position past the last.
    pub(super) fn end(&self) -> usize {
        self.choices.len()
    }
}

/// The steps of an order at which the rows of some column are decided.
struct Life {
    column: LocalColumn,
    last: usize,
    /// From the first to the last.
    length: usize,
    /// Whether the last is its own.
    starts_rows: bool,
}

/// For each position and the end, those of the `needy` lasting columns that no later choice has.
fn overdue(choices: &Lists<usize, Choice>, needy: u64) -> Vec<u64> {
    let mut overdue = vec![needy; choices.len() + 1];
    for position in (0..choices.len()).rev() {
        let offered = choices[position].iter().fold(0, |all, choice| all | choice.mask);
        overdue[position] = overdue[position + 1] & !offered;
    }
    overdue
}
