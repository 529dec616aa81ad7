//! Dancing links: Knuth's Algorithm X, with the colours of his Algorithm C and the multiplicities
//! of his Algorithm M.
//!
//! Each column is a circular list of its live 1s, through a header node. A node that is taken out
//! of its list keeps its own links, so it can be put back, provided that nodes return in reverse
//! order. Knuth gets that order by running each loop backwards. Here a trail of the nodes keeps it,
//! so uncovering, unhiding and unpurifying are all one flat loop, [`Dance::rewind`].

use crate::matrix::Matrix;
use crate::matrix::PLAIN;
use crate::matrix::{Demand, Residue};

/// Added to the ways of a column that needs no row, so that it is the last choice for a fork.
pub const SATISFIED: i32 = 1 << 30;

/// Nodes `0..columns` are the headers; then come the rows.
#[derive(Clone, Copy)]
pub struct Node {
    pub up: u32,
    pub down: u32,
    /// The next node of the row, and round again.
    right: u32,
    column: u32,
}

#[derive(Clone, Copy)]
pub struct Column {
    /// How many more rows it needs.
    pub need: u32,
    /// How many more rows it can take. Covering it leaves this at 1.
    pub room: u32,
    /// The colour that it has been purified to.
    tint: u32,
}

/// What a column was before a row used it, and what that added to its ways.
#[derive(Clone, Copy)]
struct Use {
    column: u32,
    before: Column,
    bonus: i32,
}

/// Columns are numbered afresh: those of the residue's demands come first.
pub struct Dance {
    pub nodes: Vec<Node>,
    pub columns: Vec<Column>,
    /// For each column, its live rows plus one, less its need.
    pub ways: Vec<i32>,
    /// The required columns: the `now.open` open ones, then the covered, latest first.
    order: Vec<u32>,
    /// Where each required column is in `order`.
    places: Vec<u32>,
    /// The row and the tint of each node.
    pub rows: Vec<u32>,
    tints: Vec<u32>,
    /// The first `now.unlinked` of these are the nodes that are out of their lists.
    trail: Vec<u32>,
    uses: Vec<Use>,
    pub now: Mark,
    /// Whether there are no colours and no multiplicities.
    pub plain: bool,
}

/// A state to go back to.
#[derive(Clone, Copy)]
pub struct Mark {
    pub unlinked: usize,
    uses: u32,
    open: u32,
    /// Rows not hidden.
    pub live: u32,
}

impl Dance {
    pub fn new(matrix: &Matrix, residue: &Residue) -> Self {
        let mut numbers = vec![None; matrix.columns()];
        let mut columns = Vec::new();
        for (number, demand) in (0..).zip(&residue.demands) {
            numbers[demand.column as usize] = Some(number);
            columns.push(Column { need: demand.need, room: demand.room, tint: PLAIN });
        }
        let open = columns.len() as u32;
        let mut optional = open..;
        let numbers: Vec<u32> =
            numbers.iter().filter_map(|n| n.or_else(|| optional.next())).collect();
        columns.resize(numbers.len(), Column { need: 0, room: 1, tint: PLAIN });
        let ways =
            |column: &Column| if column.need > 0 { 1 - column.need as i32 } else { 1 + SATISFIED };

        let size = columns.len() + residue.ones(matrix);
        let mut dance = Self {
            nodes: Vec::with_capacity(size),
            ways: columns.iter().map(ways).collect(),
            columns,
            order: (0..open).collect(),
            places: (0..open).collect(),
            rows: vec![0; size],
            tints: vec![PLAIN; size],
            trail: vec![0; size],
            uses: Vec::new(),
            plain: matrix.tints() == 1 && residue.demands.iter().all(Demand::is_once),
            now: Mark { unlinked: 0, uses: 0, open, live: residue.live.len() as u32 },
        };
        let header = |column| Node { up: column, down: column, right: column, column };
        dance.nodes.extend((0..numbers.len() as u32).map(header));
        for &row in &residue.live {
            let first = dance.nodes.len();
            for entry in matrix.entries(row) {
                dance.append(row, numbers[entry.column as usize], entry.tint);
            }
            dance.nodes.last_mut().expect("a live row is not empty").right = first as u32;
        }
        dance
    }

    fn append(&mut self, row: u32, column: u32, tint: u32) {
        let (node, up) = (self.nodes.len() as u32, self.nodes[column as usize].up);
        self.nodes.push(Node { up, down: column, right: node + 1, column });
        self.nodes[up as usize].down = node;
        self.nodes[column as usize].up = node;
        self.ways[column as usize] += 1;
        self.rows[node as usize] = row;
        if tint != PLAIN {
            self.tints[node as usize] = tint;
        }
    }

    /// The required columns that are not covered, in no particular order.
    #[inline(always)]
    pub fn open_columns(&self) -> &[u32] {
        &self.order[..self.now.open as usize]
    }

    /// Looks for an open column with one way or none, among those that lost the nodes on the trail
    /// from `cursor` on. Moves `cursor` up to it.
    #[inline(always)]
    pub fn next_pressed(&self, cursor: &mut usize) -> Option<u32> {
        while *cursor < self.now.unlinked {
            let column = self.nodes[self.trail[*cursor] as usize].column;
            let is_open = |&place: &u32| place < self.now.open;
            if self.ways[column as usize] <= 1
                && self.places.get(column as usize).is_some_and(is_open)
            {
                return Some(column);
            }
            *cursor += 1;
        }
        None
    }

    /// Closes a column, and hides its rows from every other column.
    #[inline(always)]
    pub fn cover(&mut self, column: u32) {
        if let Some(&place) = self.places.get(column as usize) {
            self.now.open -= 1;
            let last = std::mem::replace(&mut self.order[self.now.open as usize], column);
            self.order[place as usize] = last;
            self.places[last as usize] = place;
            self.places[column as usize] = self.now.open;
        }
        self.hide_rows(column, PLAIN);
    }

    /// Hides the rows that use `column` in any way but `tint`.
    fn purify(&mut self, column: u32, tint: u32) {
        self.record(column, 0).tint = tint;
        self.hide_rows(column, tint);
    }

    /// Counts a row against a column that has room for more.
    pub fn spend(&mut self, column: u32) {
        let bonus = match self.columns[column as usize].need {
            0 => 0,
            1 => 1 + SATISFIED,
            _ => 1,
        };
        let state = self.record(column, bonus);
        state.need = state.need.saturating_sub(1);
        state.room -= 1;
    }

    /// Hides the row of `node` from every column, its own included.
    pub fn withdraw(&mut self, node: u32) {
        let mut lists = self.lists();
        lists.hide(node);
        lists.unlink(node);
        self.now.unlinked = lists.unlinked;
        self.now.live -= 1;
    }

    /// Applies a hidden row to its columns, other than that of `node`.
    #[inline(always)]
    pub fn commit(&mut self, node: u32) {
        let mut other = self.nodes[node as usize].right;
        while other != node {
            let Node { column, right, .. } = self.nodes[other as usize];
            if self.plain || self.is_filled_by(other, column) {
                self.cover(column);
            } else if self.tints[other as usize] == PLAIN {
                self.spend(column);
            } else if self.columns[column as usize].tint == PLAIN {
                self.purify(column, self.tints[other as usize]);
            }
            other = right;
        }
    }

    fn is_filled_by(&self, node: u32, column: u32) -> bool {
        self.tints[node as usize] == PLAIN && self.columns[column as usize].room == 1
    }

    /// Undoes every change since `mark`, latest first.
    #[inline(always)]
    pub fn rewind(&mut self, mark: Mark) {
        let (nodes, ways) = (&mut self.nodes[..], &mut self.ways[..]);
        for &node in self.trail[mark.unlinked..self.now.unlinked].iter().rev() {
            let Node { up, down, column, .. } = nodes[node as usize];
            nodes[up as usize].down = node;
            nodes[down as usize].up = node;
            ways[column as usize] += 1;
        }
        if mark.uses < self.now.uses {
            for Use { column, before, bonus } in self.uses.drain(mark.uses as usize..).rev() {
                self.columns[column as usize] = before;
                ways[column as usize] -= bonus;
            }
        }
        self.now = mark;
    }

    /// Notes that `column` is about to change, and adds `bonus` to its ways.
    fn record(&mut self, column: u32, bonus: i32) -> &mut Column {
        let state = &mut self.columns[column as usize];
        self.uses.push(Use { column, before: *state, bonus });
        self.now.uses += 1;
        self.ways[column as usize] += bonus;
        state
    }

    /// Hides the rows of `column`, except those that give it the colour `keep`.
    #[inline(always)]
    fn hide_rows(&mut self, column: u32, keep: u32) {
        let (mut lists, mut hidden) = (self.lists(), 0);
        let mut node = lists.nodes[column as usize].down;
        while node != column {
            let down = lists.nodes[node as usize].down;
            if keep == PLAIN || lists.tints[node as usize] != keep {
                lists.hide(node);
                hidden += 1;
            }
            node = down;
        }
        self.now.unlinked = lists.unlinked;
        self.now.live -= hidden;
    }

    #[inline(always)]
    fn lists(&mut self) -> Lists<'_> {
        let Self { nodes, ways, trail, tints, now, .. } = self;
        Lists { nodes, ways, trail, tints, unlinked: now.unlinked }
    }
}

/// What the innermost loop touches, borrowed apart so that it can stay in registers.
struct Lists<'d> {
    nodes: &'d mut [Node],
    ways: &'d mut [i32],
    trail: &'d mut [u32],
    tints: &'d [u32],
    unlinked: usize,
}

impl Lists<'_> {
    /// Takes the other nodes of a row out of their columns.
    #[inline(always)]
    fn hide(&mut self, node: u32) {
        let mut other = self.nodes[node as usize].right;
        while other != node {
            other = self.unlink(other);
        }
    }

    /// Returns the next node of the row.
    #[inline(always)]
    fn unlink(&mut self, node: u32) -> u32 {
        let Node { up, down, right, column } = self.nodes[node as usize];
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.ways[column as usize] -= 1;
        self.trail[self.unlinked] = node;
        self.unlinked += 1;
        right
    }
}
