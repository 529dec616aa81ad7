//! The `bits` engine: the live rows are a bitset, so a row is taken with one mask and never undone.
//!
//! Column sizes are not kept. They are counted afresh at each node, 32 columns to a vector, which
//! costs time in proportion to rows × columns but has no branch to mispredict. The walker keeps
//! that product small, by packing the live rows into a new and smaller `Bits` as they thin out.

mod cursor;
mod tables;

use fearless_simd::{Level, Simd, dispatch};

pub(super) use tables::Numbering;

use super::walk::{Layer, Step, Stop, Walk};
use crate::matrix::Matrix;
use crate::matrix::{Demand, Residue};
use cursor::Cursor;
use tables::{Lanes, Tables, refill};

/// Columns to a block.
const LANES: usize = 32;
/// The most words for which there is code with a fixed length.
const NARROW: usize = 8;

/// The size of a packed subproblem.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// 64-bit words in a set of rows.
    pub words: usize,
    /// Blocks of required columns.
    pub blocks: usize,
    /// Whether any column asks for something other than exactly one row.
    pub counted: bool,
}

impl Shape {
    pub fn of(residue: &Residue) -> Self {
        Self {
            words: Self::words(residue.live.len()),
            blocks: residue.demands.len().div_ceil(LANES).max(1),
            counted: !residue.demands.iter().all(Demand::is_once),
        }
    }

    pub fn words(rows: usize) -> usize {
        let words = rows.div_ceil(64);
        if words <= NARROW { words.next_power_of_two() } else { words }
    }

    /// Whether `residue` can be packed: sizes must fit a lane, and memory must stay modest.
    pub fn holds(matrix: &Matrix, residue: &Residue) -> bool {
        const LONGEST: usize = u16::MAX as usize - 2;
        const MOST_WORDS: usize = 1 << 21;
        let slots = (matrix.columns() + matrix.tints())
            .min(residue.demands.len() + 2 * residue.ones(matrix));
        let words = Self::words(residue.live.len());
        let longest_column = || {
            let mut sizes = vec![0; matrix.columns()];
            for entry in residue.live.iter().flat_map(|&row| matrix.entries(row)) {
                sizes[entry.column as usize] += 1;
            }
            residue.demands.iter().map(|demand| sizes[demand.column as usize]).max().unwrap_or(0)
        };
        slots * words <= MOST_WORDS
            && (residue.live.len() <= LONGEST || longest_column() <= LONGEST)
    }

    /// The fuel that it takes to count the columns once.
    pub fn step_cost(self) -> i64 {
        (8 + self.words * self.blocks * 3 / 2) as i64
    }
}

/// One node of the tree. [`Cursor`] keeps the first two fields in registers while it runs.
#[derive(Default)]
struct State {
    /// The row set that can still be taken.
    live: Vec<u64>,
    /// The column set that needs a row.
    needy: Vec<u32>,
    /// For each block of a counted shape, its columns' need and room.
    bounds: Vec<[Lanes; 2]>,
}

pub(super) struct Bits {
    level: Level,
    tables: Tables,
    top: State,
    now: State,
    /// The state at each open fork, one after another, less the rows already tried there.
    saved: State,
    /// The column of each open fork.
    fork_columns: Vec<u32>,
    /// The column of the fork found last.
    column: u32,
    /// The number of forks above this subproblem.
    base: usize,
    /// Scratch: each block's ways, and its forced columns.
    ways: Vec<Lanes>,
    forced: Vec<u32>,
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
            column: 0,
            base: 0,
            ways: Vec::new(),
            forced: Vec::new(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.tables.shape
    }

    /// Takes on a subproblem that [`Shape::holds`], reusing the memory of the last one.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue, numbering: &mut Numbering) {
        self.tables.pack(matrix, residue, numbering);
        let Shape { words, blocks, counted } = self.shape();
        let rows = residue.live.len();
        let ones = |word: usize| !u64::MAX.unbounded_shl(rows.saturating_sub(64 * word) as u32);
        self.top.live.clear();
        self.top.live.extend((0..words).map(ones));
        refill(&mut self.top.needy, blocks, 0);
        refill(&mut self.top.bounds, if counted { blocks } else { 0 }, Default::default());
        for (column, demand) in residue.demands.iter().enumerate() {
            let (block, lane) = (column / LANES, column % LANES);
            self.top.needy[block] |= u32::from(demand.need > 0) << lane;
            if let Some([need, room]) = self.top.bounds.get_mut(block) {
                need.0[lane] = demand.need.min(u16::MAX.into()) as u16;
                room.0[lane] = demand.room.min(u16::MAX.into()) as u16;
            }
        }
        self.now.live.clone_from(&self.top.live);
        self.now.needy.clone_from(&self.top.needy);
        self.now.bounds.clone_from(&self.top.bounds);
        self.fork_columns.clear();
        refill(&mut self.ways, blocks, Lanes::default());
        refill(&mut self.forced, blocks, 0);
    }

    /// Makes room for more open forks.
    #[cold]
    fn deepen(&mut self) {
        let (depth, shape) = (self.fork_columns.len() + 16, self.shape());
        self.fork_columns.resize(depth, 0);
        self.saved.live.resize(depth * shape.words, 0);
        self.saved.needy.resize(depth * shape.blocks, 0);
        self.saved.bounds.resize(depth * self.top.bounds.len(), Default::default());
    }

    /// Runs code that is compiled for these lengths and for the processor. A `Vec` is any length.
    fn run_as<Rows, Columns, const COUNTED: bool>(&mut self, walk: &mut Walk, step: Step) -> Stop
    where
        Rows: cursor::Set<u64>,
        Columns: cursor::Set<u32>,
    {
        // An x86 without AVX2 is rare, and code for each of its shapes would double the build.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        match self.level {
            Level::Avx512(simd) => self.run_on::<_, Rows, Columns, COUNTED>(simd, walk, step),
            Level::Avx2(simd) => self.run_on::<_, Rows, Columns, COUNTED>(simd, walk, step),
            level => {
                dispatch!(level, simd => self.run_on::<_, Vec<u64>, Vec<u32>, COUNTED>(simd, walk, step))
            }
        }
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        dispatch!(self.level, simd => self.run_on::<_, Rows, Columns, COUNTED>(simd, walk, step))
    }

    #[inline(never)]
    fn run_on<S: Simd, Rows, Columns, const COUNTED: bool>(
        &mut self,
        simd: S,
        walk: &mut Walk,
        step: Step,
    ) -> Stop
    where
        Rows: cursor::Set<u64>,
        Columns: cursor::Set<u32>,
    {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut cursor = Cursor::<_, Rows, Columns, COUNTED>::new(simd, self);
                let stop = walk.run(&mut cursor, step);
                cursor.finish();
                stop
            },
        )
    }

    fn run_with_rows<Rows: cursor::Set<u64>>(&mut self, walk: &mut Walk, step: Step) -> Stop {
        match (self.shape().counted, self.shape().blocks) {
            (false, 1) => self.run_as::<Rows, [u32; 1], false>(walk, step),
            (false, 2) => self.run_as::<Rows, [u32; 2], false>(walk, step),
            (false, _) => self.run_as::<Rows, Vec<u32>, false>(walk, step),
            (true, _) => self.run_as::<Rows, Vec<u32>, true>(walk, step),
        }
    }
}

impl Layer for Bits {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        match self.shape().words {
            1 => self.run_with_rows::<[u64; 1]>(walk, step),
            2 => self.run_with_rows::<[u64; 2]>(walk, step),
            4 => self.run_with_rows::<[u64; 4]>(walk, step),
            8 => self.run_with_rows::<[u64; 8]>(walk, step),
            _ => self.run_with_rows::<Vec<u64>>(walk, step),
        }
    }

    fn list_live(&self, live: &mut Vec<u32>) {
        live.clear();
        for (rows, &word) in self.tables.rows.chunks(64).zip(&self.now.live) {
            live.extend(members(word).map(|bit| rows[bit]));
        }
    }

    fn list_demands(&self, demands: &mut Vec<Demand>) {
        demands.clear();
        let Shape { words, counted, .. } = self.shape();
        if !counted {
            for (block, &needy) in self.tables.demands.chunks(LANES).zip(&self.now.needy) {
                demands.extend(members(needy.into()).map(|lane| block[lane]));
            }
            return;
        }
        let columns = self.tables.demands.iter().zip(self.tables.slots.chunks_exact(words));
        for (index, (&Demand { column, .. }, rows)) in columns.enumerate() {
            let [need, room] = &self.now.bounds[index / LANES];
            let (need, room) = (need.0[index % LANES].into(), room.0[index % LANES].into());
            if need > 0 || (room > 0 && rows.iter().zip(&self.now.live).any(|(a, b)| a & b != 0)) {
                demands.push(Demand { column, need, room });
            }
        }
    }
}

/// The positions of a word's 1s.
#[inline(always)]
fn members(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit as usize
    })
}
