//! What a `bits` engine keeps between runs: its tables, its current node, and its open forks.

use fearless_simd::Level;

use super::bitset::{members, refill};
use super::numbering::Numbering;
use super::shape::{LANES, PackedColumn, Shape, WORD_ROWS};
use super::tables::{Lanes, Tables};
use crate::matrix::{Demand, Matrix, Residue, Row};

/// Room for open forks is made this many at a time.
const FORKS_PER_GROWTH: usize = 16;

/// How many more rows each column of a block needs, and how many it can take.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub need: Lanes,
    pub room: Lanes,
}

/// One node of the tree. A cursor keeps the first two fields in registers while it runs.
#[derive(Default)]
pub struct State {
    /// The row set that can still be taken.
    pub live: Vec<u64>,
    /// The column set that needs a row.
    pub needy: Vec<u32>,
    /// For each block, if the shape has bounds.
    pub bounds: Vec<Bounds>,
}

pub struct Bits {
    pub(super) level: Level,
    pub(super) tables: Tables,
    /// The top of the subproblem, and the current node.
    pub(super) top: State,
    pub(super) now: State,
    /// The state at each open fork, one after another, less the rows already tried there.
    pub(super) saved: State,
    /// The column of each open fork.
    pub(super) fork_columns: Vec<PackedColumn>,
    /// The column of the fork found last.
    pub(super) column: PackedColumn,
    /// The number of forks above this subproblem.
    pub(super) base: usize,
    /// Scratch: each block's degrees, which are sure to be fresh only at a fork, and the column set
    /// that is forced.
    pub(super) degrees: Vec<Lanes>,
    pub(super) forced: Vec<u32>,
}

impl Bits {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            tables: Tables::default(),
            top: State::default(),
            now: State::default(),
            saved: State::default(),
            fork_columns: Vec::new(),
            column: PackedColumn(0),
            base: 0,
            degrees: Vec::new(),
            forced: Vec::new(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.tables.shape
    }

    /// Takes on a subproblem that [`Shape::holds`], reusing the memory of the last one.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue, numbering: &mut Numbering) {
        self.tables.pack(matrix, residue, numbering);
        let shape = self.shape();
        self.top.fill(residue, shape);
        self.now.live.clone_from(&self.top.live);
        self.now.needy.clone_from(&self.top.needy);
        self.now.bounds.clone_from(&self.top.bounds);
        self.fork_columns.clear();
        refill(&mut self.degrees, shape.blocks, Lanes::default());
        refill(&mut self.forced, shape.blocks, 0);
    }

    /// Makes room for more open forks.
    #[cold]
    pub(super) fn deepen(&mut self) {
        let depth = self.fork_columns.len() + FORKS_PER_GROWTH;
        let shape = self.shape();
        self.fork_columns.resize(depth, PackedColumn(0));
        self.saved.live.resize(depth * shape.words, 0);
        self.saved.needy.resize(depth * shape.blocks, 0);
        self.saved.bounds.resize(depth * self.top.bounds.len(), Bounds::default());
    }

    /// Appends the live rows of the current node.
    pub(super) fn push_live(&self, live: &mut Vec<Row>) {
        for (rows, &word) in self.tables.rows.chunks(WORD_ROWS).zip(&self.now.live) {
            live.extend(members(word).map(|bit| rows[bit]));
        }
    }

    /// Appends the demands of the current node, in a shape without bounds.
    pub(super) fn push_needy(&self, demands: &mut Vec<Demand>) {
        for (block, &needy) in self.tables.demands.chunks(LANES).zip(&self.now.needy) {
            demands.extend(members(needy.into()).map(|lane| block[lane]));
        }
    }

    /// Appends the demands of the current node, in a shape with bounds.
    pub(super) fn push_bounded(&self, demands: &mut Vec<Demand>) {
        let row_sets = self.tables.slots.chunks_exact(self.shape().words);
        for (index, (demand, rows)) in self.tables.demands.iter().zip(row_sets).enumerate() {
            let column = PackedColumn(index);
            let bounds = &self.now.bounds[column.block()];
            let need = u32::from(bounds.need.0[column.lane()]);
            let room = u32::from(bounds.room.0[column.lane()]);
            if need > 0 || (room > 0 && self.is_any_live(rows)) {
                demands.push(Demand { column: demand.column, need, room });
            }
        }
    }

    fn is_any_live(&self, rows: &[u64]) -> bool {
        rows.iter().zip(&self.now.live).any(|(rows, live)| rows & live != 0)
    }
}

impl State {
    /// Becomes the top node of `residue`.
    fn fill(&mut self, residue: &Residue, shape: Shape) {
        let full_word = |word: usize| {
            let rows_left = residue.live.len().saturating_sub(WORD_ROWS * word);
            !u64::MAX.unbounded_shl(rows_left as u32)
        };
        self.live.clear();
        self.live.extend((0..shape.words).map(full_word));

        let bounded_blocks = if shape.has_bounds { shape.blocks } else { 0 };
        refill(&mut self.needy, shape.blocks, 0);
        refill(&mut self.bounds, bounded_blocks, Bounds::default());
        // No column has as many rows as a lane can count, so a larger bound means the same.
        let to_lane = |bound: u32| u16::try_from(bound).unwrap_or(u16::MAX);
        for (index, demand) in residue.demands.iter().enumerate() {
            let column = PackedColumn(index);
            self.needy[column.block()] |= u32::from(demand.need > 0) << column.lane();
            if let Some(bounds) = self.bounds.get_mut(column.block()) {
                bounds.need.0[column.lane()] = to_lane(demand.need);
                bounds.room.0[column.lane()] = to_lane(demand.room);
            }
        }
    }
}
