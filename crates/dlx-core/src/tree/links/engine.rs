//! The moves of the `links` engine: tries the rows of a column one by one.

use typed_index_collections::TiVec;

use super::choose::Chooser;
use super::dance::{ColumnState, Dance, Mark, SATISFIED};
use super::node::{Header, NodeId};
use super::setup;
use super::wide::WideFork;
use crate::fuel::Fuel;
use crate::matrix::{Column, Demand, Matrix, Residue, Row};
use crate::tree::walk::{Layer, MANY_ROWS, Moves, Settled, Step, Stop, Walk};

// The fuel for a node of the tree, and for each 1 that is unlinked and later linked again. Scanning
// a column costs 1.
const FUEL_PER_NODE: Fuel = 20;
const FUEL_PER_UNLINK: usize = 2;

pub struct Links {
    dance: Dance,
    /// The matrix's number for each required column.
    required: TiVec<Header, Column>,
    /// The state at the top of the subproblem.
    top: Mark,
    /// By level.
    forks: Vec<Branching>,
    /// Those among them that are wide, deepest last.
    wide_forks: Vec<WideFork>,
    chooser: Chooser,
    /// The column that was chosen last.
    column: Header,
    /// Work done and not yet paid for in fuel.
    effort: usize,
}

/// A column whose rows are being tried.
#[derive(Clone, Copy)]
struct Branching {
    column: Header,
    /// The node of the row tried last; at first the header.
    node: NodeId,
    /// The state from which the next row is tried.
    mark: Mark,
    /// Whether it has a [`WideFork`], which then keeps that state.
    is_wide: bool,
}

impl Links {
    pub fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let dance = setup::link(matrix, residue);
        Self {
            top: dance.mark(),
            dance,
            required: residue.demands.iter().map(|demand| demand.column).collect(),
            forks: Vec::new(),
            wide_forks: Vec::new(),
            chooser: Chooser::default(),
            column: Header(0),
            effort: 0,
        }
    }

    /// The column that was chosen last, and its number of live rows.
    pub(super) fn chosen_column(&self) -> (Column, u32) {
        (self.required[self.column], self.dance.size(self.column))
    }

    /// The first live row of that column.
    pub(super) fn first_row(&self) -> Row {
        self.dance.rows[self.dance.nodes[self.column.node()].down]
    }

    /// [`Moves::settle`], calling `on_forced` before the first row of the chosen column is forced.
    #[inline(always)]
    pub(super) fn settle_with(
        &mut self,
        chosen: &mut Vec<Row>,
        mut on_forced: impl FnMut(&Self),
    ) -> Settled {
        loop {
            let candidate = self.chooser.choose(&self.dance, &mut self.effort);
            self.column = candidate.column();
            match candidate.degree() {
                ..=0 => return Settled::Dead,
                1 => {
                    on_forced(self);
                    let mut branching = self.begin(self.column);
                    self.take_next(&mut branching, chosen);
                }
                SATISFIED.. => return self.fork_on_surplus(),
                degree => return Settled::Fork { width: degree as u32 },
            }
        }
    }

    /// Once no column needs a row: forks on the first that has any.
    #[inline(always)]
    fn fork_on_surplus(&mut self) -> Settled {
        let open = self.dance.open.as_slice().iter().copied();
        let Some(column) = open.filter(|&column| self.dance.size(column) > 0).min() else {
            return Settled::Solution;
        };
        self.column = column;
        Settled::Fork { width: self.dance.size(column) + 1 }
    }

    #[inline(always)]
    fn begin(&mut self, column: Header) -> Branching {
        // A column with room for one row is covered once, for all of its rows.
        if !self.dance.has_spare_room(column) {
            self.dance.cover(column);
        }
        Branching { column, node: column.node(), mark: self.dance.mark(), is_wide: false }
    }

    /// Moves on to the column's next row, if it has one, and rules that out for the later children.
    #[inline(always)]
    fn next_row(&mut self, branching: &mut Branching) -> Option<NodeId> {
        let node = self.dance.nodes[branching.node].down;
        branching.node = node;
        if node == branching.column.node() {
            return None;
        }
        if self.dance.has_spare_room(branching.column) {
            self.dance.tweak(node);
            branching.mark = self.dance.mark();
        }
        Some(node)
    }

    /// Takes the column's next row. The last child of a fork on a surplus has none to take.
    #[inline(always)]
    fn take_next(&mut self, branching: &mut Branching, chosen: &mut Vec<Row>) {
        let Some(node) = self.next_row(branching) else { return };
        if self.dance.has_spare_room(branching.column) {
            self.dance.count_row(branching.column);
        }
        self.dance.commit(node);
        self.effort += FUEL_PER_UNLINK * (self.dance.unlinked - branching.mark.unlinked);
        chosen.push(self.dance.rows[node]);
    }

    /// Goes from anywhere below a wide fork to the state from which its next child starts.
    #[cold]
    fn prepare_wide_child(&mut self, level: usize, branching: &mut Branching) {
        self.forget_wide_forks_from(level + 1);
        let fork = self.wide_forks.last_mut().expect("a wide fork was noted when it was opened");
        let prepared = fork.prepare_child(&mut self.dance, branching.node);
        self.effort += FUEL_PER_UNLINK * prepared.unlinked;
        branching.node = prepared.previous;
        branching.mark = self.dance.mark();
    }

    fn forget_wide_forks_from(&mut self, level: usize) {
        let above = self.wide_forks.partition_point(|fork| fork.level < level);
        self.wide_forks.truncate(above);
    }
}

impl Moves for Links {
    fn restart(&mut self, _level: usize) {
        self.dance.rewind(self.top);
        self.chooser.trail_checked = 0;
    }

    #[inline(always)]
    fn settle(&mut self, chosen: &mut Vec<Row>, fuel: &mut Fuel) -> Settled {
        let settled = self.settle_with(chosen, |_| {});
        *fuel -= FUEL_PER_NODE + self.effort as Fuel;
        self.effort = 0;
        settled
    }

    #[inline(always)]
    fn live(&self) -> u32 {
        self.dance.live
    }

    #[inline(always)]
    fn forks_on_combination(&self, _width: u32) -> bool {
        self.dance.has_spare_room(self.column) && self.dance.size(self.column) >= MANY_ROWS
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let mut branching = self.begin(self.column);
        for _ in 0..skipped {
            self.next_row(&mut branching);
        }
        self.effort += skipped as usize;
        if let Some(fork) = WideFork::new(&self.dance, level, self.column, skipped) {
            branching.is_wide = true;
            self.forget_wide_forks_from(level);
            self.wide_forks.push(fork);
        }
        self.forks.truncate(level);
        self.forks.push(branching);
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, chosen: &mut Vec<Row>) {
        let mut branching = self.forks[level];
        if branching.is_wide {
            self.prepare_wide_child(level, &mut branching);
        } else {
            self.dance.rewind(branching.mark);
        }
        self.chooser.trail_checked = branching.mark.unlinked;
        self.take_next(&mut branching, chosen);
        self.forks[level] = branching;
    }
}

impl Layer for Links {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        walk.run(self, step)
    }

    fn list_live(&self, live: &mut Vec<Row>) {
        live.clear();
        for &column in self.dance.open.as_slice() {
            let mut node = self.dance.nodes[column.node()].down;
            while node != column.node() {
                live.push(self.dance.rows[node]);
                node = self.dance.nodes[node].down;
            }
        }
        live.sort_unstable();
        live.dedup();
    }

    fn list_demands(&self, demands: &mut Vec<Demand>) {
        demands.clear();
        for &column in self.dance.open.as_slice() {
            let ColumnState { need, room, .. } = self.dance.columns[column];
            if need > 0 || self.dance.size(column) > 0 {
                demands.push(Demand { column: self.required[column], need, room });
            }
        }
        demands.sort_unstable_by_key(|demand| demand.column);
    }
}
