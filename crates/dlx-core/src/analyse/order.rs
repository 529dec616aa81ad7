//! Finds an order of the columns that keeps the frontier narrow, whatever order the file has.
//!
//! A sweep takes the columns in order, and decides all the rows of each. The *frontier* is the
//! columns that have both decided and undecided rows. The number of ways to leave it grows with its
//! *entropy*: a column with half its rows decided is worth a whole bit, and one that is nearly
//! untouched or nearly done is worth less.
//!
//! Most tries are greedy: they take next the column that adds least entropy. Others follow the file's
//! own order, or run between two [landmarks](super::landmarks).

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use typed_index_collections::{TiVec, ti_vec};

use super::entropy::{Entropy, entropy, states_of};
use super::landmarks::{self, between_landmarks};
use crate::fuel::Fuel;
use crate::matrix::{Cell, Compact, LocalColumn, LocalRow};

/// A sweep keeps a bit or more for each column of the frontier, in at most this many.
const WIDEST_FRONTIER: usize = u128::BITS as usize;
/// Only so many columns are weighed at each step: those with the fewest undecided rows, which
/// nearly always include the best.
const CANDIDATES: usize = 10;
/// Nor is a column that has this many times the rows of another. Weighing one that runs through the whole
/// problem at each step would take quadratic time.
const HUB_FACTOR: usize = 16;
/// Tries come round in so many kinds: three greedy, and two between landmarks, which often lie badly.
const KINDS_OF_TRY: u32 = 5;
/// For each 1, or column of the frontier, that is looked at.
const FUEL_PER_LOOK: Fuel = 2;

pub(crate) struct ColumnOrder {
    /// Between them they hold every row that is in any column.
    pub columns: Vec<LocalColumn>,
    /// The most columns in the frontier.
    pub width: usize,
    /// A guess at the states that a sweep would go through. It is only good for comparing orders.
    pub states: f64,
}

/// Tries one order after another.
pub(crate) struct Orderer {
    tries: u32,
    /// Where the latest try ended, which is far from where it began.
    far_end: Option<LocalColumn>,
    random: Pcg64,
}

/// Which of several equally good columns is taken.
#[derive(Clone, Copy)]
enum Tie {
    /// The frontier moves as a wave.
    Oldest,
    /// It runs along a line, and then along the next.
    Newest,
}

impl Orderer {
    /// A guess at the fuel for one try.
    pub fn cost(compact: &Compact) -> Fuel {
        FUEL_PER_LOOK * (CANDIDATES * compact.ones()) as Fuel
    }

    pub fn new() -> Self {
        Self { tries: 0, far_end: None, random: Pcg64::seed_from_u64(0) }
    }

    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// The next order, unless it is too wide, and the fuel that it took.
    pub fn try_another(&mut self, compact: &Compact) -> (Option<ColumnOrder>, Fuel) {
        let mut trial = Trial::new(compact);
        let order = match self.tries {
            _ if compact.bounds.is_empty() => trial.in_sequence([]),
            0 => trial.greedy(corner(compact), Tie::Oldest),
            // The file's author may have chosen its order well.
            1 => trial.in_sequence(compact.bounds.keys()),
            tries => match tries % KINDS_OF_TRY {
                2 => trial.greedy(self.far_end, Tie::Newest),
                3 => trial.greedy(self.far_end, Tie::Oldest),
                4 => trial.greedy(Some(self.any_column(compact)), Tie::Oldest),
                _ => trial.across(self.any_column(compact), self.any_column(compact)),
            },
        };
        self.far_end = trial.taken.last().copied();
        self.tries += 1;
        (order, FUEL_PER_LOOK * trial.looks as Fuel)
    }

    fn any_column(&mut self, compact: &Compact) -> LocalColumn {
        // A `u32` takes the same draws from the generator on every target.
        LocalColumn(self.random.random_range(0..compact.bounds.len() as u32))
    }
}

/// A corner of a board has few rows.
fn corner(compact: &Compact) -> Option<LocalColumn> {
    compact.bounds.keys().min_by_key(|&column| compact.size(column))
}

/// An order that is being made.
struct Trial<'c> {
    compact: &'c Compact,
    taken: Vec<LocalColumn>,
    is_decided: TiVec<LocalRow, bool>,
    /// The number of undecided rows in each column.
    undecided: TiVec<LocalColumn, u32>,
    /// Oldest first.
    frontier: Vec<LocalColumn>,
    /// Columns with colours that have just come into it.
    newcomers: Vec<LocalColumn>,
    width: usize,
    states: f64,
    /// Scratch: how many undecided rows each column shares with a candidate, and those that share any.
    shared: TiVec<LocalColumn, u32>,
    sharing: Vec<LocalColumn>,
    looks: usize,
}

impl<'c> Trial<'c> {
    fn new(compact: &'c Compact) -> Self {
        Self {
            compact,
            taken: Vec::new(),
            is_decided: ti_vec![false; compact.rows.len()],
            undecided: compact.bounds.keys().map(|column| compact.size(column)).collect(),
            frontier: Vec::new(),
            newcomers: Vec::new(),
            width: 0,
            states: 0.0,
            shared: ti_vec![0; compact.bounds.len()],
            sharing: Vec::new(),
            looks: compact.bounds.len(),
        }
    }

    fn in_sequence(
        &mut self,
        columns: impl IntoIterator<Item = LocalColumn>,
    ) -> Option<ColumnOrder> {
        for column in columns {
            self.take(column)?;
        }
        Some(self.order())
    }

    /// Runs between the landmarks that are farthest from `first` and from `second`.
    fn across(&mut self, first: LocalColumn, second: LocalColumn) -> Option<ColumnOrder> {
        self.looks += landmarks::LOOKS_PER_ONE * self.compact.ones();
        self.in_sequence(between_landmarks(self.compact, first, second))
    }

    fn greedy(&mut self, start: Option<LocalColumn>, tie: Tie) -> Option<ColumnOrder> {
        // The frontier runs out at the end of each component.
        for first in start.into_iter().chain(self.compact.bounds.keys()) {
            self.take(first)?;
            while let Some(column) = self.best_next(tie) {
                self.take(column)?;
            }
        }
        Some(self.order())
    }

    fn order(&self) -> ColumnOrder {
        ColumnOrder { columns: self.taken.clone(), width: self.width, states: self.states }
    }

    fn best_next(&mut self, tie: Tie) -> Option<LocalColumn> {
        let rank = |age: usize| match tie {
            Tie::Oldest => age,
            Tie::Newest => WIDEST_FRONTIER - age,
        };
        let by_age = self.frontier.iter().enumerate();
        let mut candidates: Vec<_> =
            by_age.map(|(age, &column)| (self.undecided[column], rank(age), column)).collect();
        self.looks += candidates.len();
        if candidates.len() > CANDIDATES {
            candidates.select_nth_unstable(CANDIDATES);
            candidates.truncate(CANDIDATES);
        }
        let size = |&(_, _, column): &(u32, usize, LocalColumn)| self.compact.size(column) as usize;
        let smallest = candidates.iter().map(size).min()?;
        candidates.retain(|candidate| size(candidate) <= HUB_FACTOR * smallest);
        let weigh = |(_, rank, column)| (self.entropy_added(column), rank, column);
        candidates.into_iter().map(weigh).min().map(|(_, _, column)| column)
    }

    /// How much the frontier's entropy would grow if `candidate` were taken.
    fn entropy_added(&mut self, candidate: LocalColumn) -> Entropy {
        let members = &self.compact.members[candidate];
        self.looks += members.len() / 2;
        for &row in members.iter().filter(|&&row| !self.is_decided[row]) {
            self.looks += self.compact.cells[row].len();
            for cell in &self.compact.cells[row] {
                if self.shared[cell.column] == 0 {
                    self.sharing.push(cell.column);
                }
                self.shared[cell.column] += 1;
            }
        }
        self.looks += 3 * self.sharing.len();
        let takes_one_step = self.compact.bounds[candidate].room == 1;
        let mut added = 0;
        for column in self.sharing.drain(..) {
            let before = self.undecided[column];
            let after = before - std::mem::take(&mut self.shared[column]);
            added += entropy(self.compact, column, after) - entropy(self.compact, column, before);
            // Such a column is gone by the end, but is in the frontier on the way.
            if !takes_one_step && after == 0 && before == self.compact.size(column) {
                added += entropy(self.compact, column, before / 2);
            }
        }
        added
    }

    /// Takes `column`, and then any that this has enclosed. Fails if the frontier gets too wide.
    fn take(&mut self, column: LocalColumn) -> Option<()> {
        self.decide_rows(column)?;
        while let Some(newcomer) = self.newcomers.pop() {
            self.take_enclosed(newcomer)?;
        }
        Some(())
    }

    /// A column with colours may be set long before its last row is decided. A neighbour whose rows
    /// touch only the frontier then costs nothing to take, and rules out states.
    fn take_enclosed(&mut self, newcomer: LocalColumn) -> Option<()> {
        let compact = self.compact;
        for &row in &compact.members[newcomer] {
            for cell in &compact.cells[row] {
                // One row speaks for the whole neighbour.
                let is_first_row = compact.members[cell.column][0] == row;
                if is_first_row && self.is_enclosed(cell.column) {
                    self.decide_rows(cell.column)?;
                }
            }
        }
        Some(())
    }

    /// Whether `column` is untouched, and every other that its rows are in is not.
    fn is_enclosed(&mut self, column: LocalColumn) -> bool {
        let compact = self.compact;
        let is_untouched = |column: LocalColumn| self.undecided[column] == compact.size(column);
        if !is_untouched(column) {
            return false;
        }
        for cell in compact.members[column].iter().flat_map(|&row| &compact.cells[row]) {
            self.looks += 1;
            if cell.column != column && is_untouched(cell.column) {
                return false;
            }
        }
        true
    }

    fn decide_rows(&mut self, column: LocalColumn) -> Option<()> {
        if self.undecided[column] == 0 {
            return Some(());
        }
        self.taken.push(column);
        let takes_one_step = self.compact.bounds[column].room == 1;
        for &row in &self.compact.members[column] {
            if !self.is_decided[row] {
                self.decide(row);
                if !takes_one_step {
                    self.end_step()?;
                }
            }
        }
        self.end_step()
    }

    fn decide(&mut self, row: LocalRow) {
        self.is_decided[row] = true;
        self.looks += self.compact.cells[row].len();
        for &Cell { column, .. } in &self.compact.cells[row] {
            if self.undecided[column] == self.compact.size(column) {
                self.frontier.push(column);
                if self.compact.bounds[column].colours > 0 {
                    self.newcomers.push(column);
                }
            }
            self.undecided[column] -= 1;
        }
    }

    fn end_step(&mut self) -> Option<()> {
        self.frontier.retain(|&column| self.undecided[column] > 0);
        self.looks += self.frontier.len();
        let entropy = |&column: &LocalColumn| entropy(self.compact, column, self.undecided[column]);
        let entropy: Entropy = self.frontier.iter().map(entropy).sum();
        self.states += states_of(entropy);
        self.width = self.width.max(self.frontier.len());
        (self.width <= WIDEST_FRONTIER).then_some(())
    }
}
