//! The `links` engine: chooses columns and rows for the [`dance`]. Its memory is linear.

mod dance;
mod observed;

pub(crate) use observed::observe;

use super::walk::{Board, Layer, Node, Step, Stop, Walk};
use crate::matrix::Matrix;
use crate::matrix::{Demand, Residue};
use dance::{Dance, Mark, SATISFIED};

/// Columns are scanned this many at a time.
const STRIDE: usize = 16;

pub(super) struct Links {
    dance: Dance,
    /// The matrix's number for each required column.
    required: Vec<u32>,
    top: Mark,
    forks: Vec<Choice>,
    /// The column that the last scan chose, and the start of the stride that it ended in.
    column: u32,
    resume: usize,
    /// How much of the dance's trail has been searched for forced columns.
    checked: usize,
    /// Work done and not yet paid for in fuel.
    effort: usize,
}

/// A column whose rows are being tried.
#[derive(Clone, Copy)]
struct Choice {
    column: u32,
    /// The node of the row tried last; at first the header.
    node: u32,
    mark: Mark,
}

impl Links {
    pub fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let dance = Dance::new(matrix, residue);
        let required = residue.demands.iter().map(|demand| demand.column).collect();
        Self {
            top: dance.now,
            dance,
            required,
            forks: Vec::new(),
            column: 0,
            resume: 0,
            checked: 0,
            effort: 0,
        }
    }

    /// Finds the first column with the fewest ways, and returns those ways.
    ///
    /// Any forced column will do, so the scan starts where the last one ended, and stops once it
    /// has one. A long run of forced rows then costs one pass over the columns, not one each.
    #[inline(always)]
    fn scan(&mut self) -> i32 {
        // Among many columns, it is quicker to look first at those that have just lost a row.
        if self.dance.open_columns().len() > 8 * STRIDE
            && let Some(column) = self.dance.next_pressed(&mut self.checked)
        {
            self.column = column;
            return self.dance.ways[column as usize];
        }
        let (open, ways) = (self.dance.open_columns(), &self.dance.ways[..]);
        let key = |&column: &u32| i64::from(ways[column as usize]) << 32 | i64::from(column);
        let (mut least, mut unseen) = (i64::MAX, open.len());
        let mut start = if self.resume < open.len() { self.resume } else { 0 };
        while unseen > 0 {
            let stride = &open[start..open.len().min(start + STRIDE)];
            least = stride.iter().map(key).fold(least, i64::min);
            unseen -= stride.len();
            if least >> 32 <= 1 {
                break;
            }
            start = if start + STRIDE < open.len() { start + STRIDE } else { 0 };
        }
        self.resume = start;
        self.effort += open.len() - unseen;
        self.column = least as u32;
        (least >> 32) as i32
    }

    /// Once no column needs a row: forks on the first that has any.
    #[inline(always)]
    fn surplus(&mut self) -> Node {
        let found = self.dance.open_columns().iter().copied().filter(|&c| self.size(c) > 0).min();
        self.column = found.unwrap_or(0);
        found.map_or(Node::Solved, |column| Node::Fork { width: self.size(column) + 1 })
    }

    #[inline(always)]
    fn begin(&mut self, column: u32) -> Choice {
        // A column with room for one row is covered once, for all of its rows.
        if !self.is_roomy(column) {
            self.dance.cover(column);
        }
        Choice { column, node: column, mark: self.dance.now }
    }

    /// Moves on to the column's next row, and rules it out for the rest of the choice.
    #[inline(always)]
    fn pass(&mut self, choice: &mut Choice) -> bool {
        choice.node = self.dance.nodes[choice.node as usize].down;
        let found = choice.node != choice.column;
        if found && self.is_roomy(choice.column) {
            self.dance.withdraw(choice.node);
            choice.mark = self.dance.now;
        }
        found
    }

    #[inline(always)]
    fn take_next(&mut self, choice: &mut Choice, chosen: &mut Vec<u32>) {
        if self.pass(choice) {
            if self.is_roomy(choice.column) {
                self.dance.spend(choice.column);
            }
            self.dance.commit(choice.node);
            self.effort += 2 * (self.dance.now.unlinked - choice.mark.unlinked);
            chosen.push(self.dance.rows[choice.node as usize]);
        }
    }

    /// Whether an open column has room for several rows.
    #[inline(always)]
    fn is_roomy(&self, column: u32) -> bool {
        !self.dance.plain && self.dance.columns[column as usize].room > 1
    }

    /// The number of live rows in an open column.
    fn size(&self, column: u32) -> u32 {
        let (ways, need) =
            (self.dance.ways[column as usize], self.dance.columns[column as usize].need);
        (ways - 1 + if need > 0 { need as i32 } else { -SATISFIED }) as u32
    }

    /// [`Board::settle`], calling `forced` before the first row of `self.column` is forced.
    #[inline(always)]
    fn settle_with(&mut self, chosen: &mut Vec<u32>, mut forced: impl FnMut(&Self)) -> Node {
        loop {
            match self.scan() {
                ..=0 => return Node::Dead,
                1 => {
                    forced(self);
                    let mut choice = self.begin(self.column);
                    self.take_next(&mut choice, chosen);
                }
                SATISFIED.. => return self.surplus(),
                ways => return Node::Fork { width: ways as u32 },
            }
        }
    }
}

impl Board for Links {
    fn restart(&mut self, _level: usize) {
        self.dance.rewind(self.top);
        self.checked = 0;
    }

    #[inline(always)]
    fn settle(&mut self, chosen: &mut Vec<u32>, fuel: &mut i64) -> Node {
        let node = self.settle_with(chosen, |_| {});
        *fuel -= 20 + std::mem::take(&mut self.effort) as i64;
        node
    }

    #[inline(always)]
    fn live(&self) -> u32 {
        self.dance.now.live
    }

    #[inline(always)]
    fn open(&mut self, level: usize, skipped: u32) {
        let mut choice = self.begin(self.column);
        for _ in 0..skipped {
            self.pass(&mut choice);
        }
        self.forks.truncate(level);
        self.forks.push(choice);
    }

    #[inline(always)]
    fn descend(&mut self, level: usize, chosen: &mut Vec<u32>) {
        let mut choice = self.forks[level];
        self.dance.rewind(choice.mark);
        self.checked = choice.mark.unlinked;
        self.take_next(&mut choice, chosen);
        self.forks[level] = choice;
    }
}

impl Layer for Links {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop {
        walk.run(self, step)
    }

    fn list_live(&self, live: &mut Vec<u32>) {
        live.clear();
        for &column in self.dance.open_columns() {
            let mut node = self.dance.nodes[column as usize].down;
            while node != column {
                live.push(self.dance.rows[node as usize]);
                node = self.dance.nodes[node as usize].down;
            }
        }
        live.sort_unstable();
        live.dedup();
    }

    fn list_demands(&self, demands: &mut Vec<Demand>) {
        demands.clear();
        demands.extend(self.dance.open_columns().iter().filter_map(|&column| {
            let dance::Column { need, room, .. } = self.dance.columns[column as usize];
            let demand = Demand { column: self.required[column as usize], need, room };
            (need > 0 || self.size(column) > 0).then_some(demand)
        }));
        demands.sort_unstable_by_key(|demand| demand.column);
    }
}
